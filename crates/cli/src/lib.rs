//! The `hanoi` command as a library, so that the Python package can ship it too.

mod args;
mod commands;
mod interrupt;
mod output;
mod report;
mod writer;

use std::ffi::OsString;

use clap::Parser;

// For the Python package, whose `memory` means what `--memory` does.
#[doc(hidden)]
pub use self::args::{default_memory, parse_size};

/// Runs the command with these arguments, the first of which is its own name, and returns the
/// exit status: 0 done, 1 the answer is no, 2 bad input, an I/O error or a limit.
pub fn run(arguments: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let status = match commands::Cli::try_parse_from(arguments) {
        Ok(cli) => cli.run().unwrap_or_else(|error| report::failure(&error)),
        Err(usage) => {
            let _ = usage.print();
            if usage.use_stderr() { report::Status::Failed } else { report::Status::Done }
        }
    };
    status as u8
}
