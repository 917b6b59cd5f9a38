"""What can go wrong."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from ._result import Result


class TilewrightError(Exception):
    """The base of all the errors here."""


class InputError(TilewrightError, ValueError):
    """A bad recipe, file, array or option, or a failed write. The message names the cause."""


class InternalError(TilewrightError, RuntimeError):
    """A fault in Tilewright itself."""


class InputWarning(UserWarning):
    """The input can be used, but may not do what was meant."""


class Unsolved(TilewrightError):
    """A search ended without a result. Its text says why."""

    def __init__(self, report: Mapping[str, Any], result: Result | None = None) -> None:
        super().__init__(report, result)
        self.report = report
        #: The map as far as it got. Continuous synthesis has none.
        self.result = result

    def __str__(self) -> str:
        return str(self.report["message"])

    @property
    def explanation(self) -> dict[str, Any]:
        """The same as data: `clash`, `gaps`, `struggles` and `hints`."""
        return dict(self.report.get("explanation", {}))


class Impossible(Unsolved):
    """It is proved that no result exists."""


class GaveUp(Unsolved):
    """The search ended at a limit. Nothing is proved, and another seed may do."""


FAILURES = {"impossible": Impossible, "gave_up": GaveUp, "cancelled": GaveUp}
