"""What a well-formed puzzle can still raise, or warn of."""


class UnreachableError(ValueError):
    """It is proven that no moves lead to the goal."""


class LimitError(ValueError):
    """The question is past a stated limit, or its search ran out of memory."""


class PresumedWarning(UserWarning):
    """A result is the Frame-Stewart answer, which is presumed optimal but not proven."""
