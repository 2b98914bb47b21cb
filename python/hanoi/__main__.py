"""The `hanoi` command."""

import signal
import sys

from . import _native


def main() -> int:
    """Run the command and return its exit status."""
    # Python's own handler would wait for the engine to return.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return _native.run_command(["hanoi", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
