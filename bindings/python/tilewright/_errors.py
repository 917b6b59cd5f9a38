"""What can go wrong."""


class TilewrightError(Exception):
    """The base of all the errors here."""


class InputError(TilewrightError, ValueError):
    """A bad recipe, file, array or option, or a failed write. The message names the cause."""


class InternalError(TilewrightError, RuntimeError):
    """A fault in Tilewright itself."""


class InputWarning(UserWarning):
    """The input can be used, but may not do what was meant."""
