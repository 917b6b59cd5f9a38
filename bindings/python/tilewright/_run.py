"""A search under way."""

from __future__ import annotations

import threading
from typing import Any

import numpy as np

from . import _arguments, _native, _notebook
from ._compiled import Compiled
from ._result import Result
from ._types import Cells, Picture, Pins, Progress, Status
from ._waiting import interruptibly

#: A longer step is cut into these, and Ctrl-C is heard between them.
_WORK_AT_A_TIME = 2**20


class Run:
    """What `Generator.start` gives. How it is cut into steps never changes its cells."""

    def __init__(self, generator: Compiled, handle: _native.Run) -> None:
        self._generator = generator
        self._handle = handle
        self._lock = threading.Lock()

    def _call(self, name: str, *arguments: object) -> Any:
        with self._lock:
            return _native.call(name, self._handle, *arguments)

    def __repr__(self) -> str:
        return f"<Run {self.progress:.0%} decided: {self.status}>"

    def _repr_png_(self) -> bytes:
        return _notebook.png(self.picture())

    def step(self, work: int = 2000) -> bool:
        """Goes on for about this much of the report's "work". It is true while there is more."""
        left = _arguments.whole(work, "work", range(1, 2**64))
        while _native.STATUSES[self._call("run_step", min(left, _WORK_AT_A_TIME))] == "running":
            left -= _WORK_AT_A_TIME
            if left <= 0:
                return True
        return False

    def pin(self, pins: Pins) -> None:
        """Adds pins, even after the end. The run goes on, and changes the cells in their way."""
        self._call("run_pin", _arguments.pins(pins))

    def finish(self, *, progress: Progress | None = None) -> Result:
        """Goes on to the end, and gives the map or raises `Impossible` or `GaveUp`."""
        handle = interruptibly(lambda *hooks: self._call("run_finish", *hooks), progress)
        return Result(self._generator, handle)._or_raise()

    @property
    def status(self) -> Status:
        return _native.STATUSES[int(self._call("run_status")[0])]

    @property
    def progress(self) -> float:
        """The share of the cells that are decided. It may fall."""
        return float(self._call("run_status")[1])

    @property
    def counts(self) -> dict[str, int]:
        """The report's choices, contradictions, work and so on, so far."""
        return dict(self._call("run_counts").json())

    @property
    def cells(self) -> Cells:
        """A copy of them so far, with `UNDECIDED` for the rest."""
        cells: Cells = self._call("run_cells").array(np.int32, self._generator.size[::-1])
        return cells

    def picture(self, scale: int = 1) -> Picture:
        """So far, with undecided cells blended."""
        scale = _arguments.whole(scale, "scale")
        with self._lock:
            return _native.call_for_picture("run_picture", self._handle, scale)
