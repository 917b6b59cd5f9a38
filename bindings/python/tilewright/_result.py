"""A search that has ended, and the errors for one that has failed."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _arguments, _native, _notebook
from ._compiled import Compiled, how_made
from ._errors import InputError, TilewrightError
from ._output import Output
from ._samples import values_of_tiles
from ._types import Cells, Picture, Progress, Region, Report
from ._waiting import long_call

#: A cell that has no tile yet.
UNDECIDED = -1
#: A cell outside the map's outline.
ABSENT = -2

_AXES = ("gltf", "blender", "unity")


class Placements(NamedTuple):
    """Where to put a piece for each cell, or for each module of several. Empty space has none."""

    #: For each piece, its index in `cells.flat`.
    cells: Cells
    #: For each piece, its tile.
    tiles: Cells
    #: Indexed [piece, row, column]. They turn, mirror and move column vectors.
    matrices: NDArray[np.float32]
    #: To add to them all: where a part of a world lies in it.
    origin: tuple[float, float, float]


class SolutionCount(NamedTuple):
    found: int
    #: There are no others.
    exact: bool


class Result(Output):
    """A map that has passed the verifier, unless its report's status says otherwise."""

    _KIND = "result"

    def __init__(
        self, generator: Compiled, handle: _native.Result, region: Region | None = None
    ) -> None:
        self._generator: Compiled | None = generator
        self._handle = handle
        #: For a part of a world, its x, y, width and height.
        self.region = region

    def _or_raise(self) -> Result:
        status = _native.STATUSES[_native.call("result_status", self._handle)]
        if status in FAILURES:
            raise FAILURES[status](self.report, self)
        return self

    @property
    def _maker(self) -> Compiled:
        if self._generator is None:
            raise InputError("this result was pickled without its rules, so it has only its cells")
        return self._generator

    @cached_property
    def _handle(self) -> _native.Result:
        """An unpickled result is handed back to the engine when it is first drawn or saved."""
        return self._maker._adopted(
            np.array(self.cells, np.int32), how_made(self.seed, self.region)
        )

    def __getstate__(self) -> dict[str, object]:
        state = {name: getattr(self, name) for name in ("cells", "tiles", "report", "region")}
        state.update(_values=self._values, _generator=None)
        # A search's error must get through to another process, whatever became of the files.
        with contextlib.suppress(InputError):
            if self.report["status"] == "solved":
                maker = self._maker
                maker._packed_inputs()
                state["_generator"] = maker
        return state

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self.cells.flags.writeable = False

    def __repr__(self) -> str:
        size = "x".join(map(str, self.size))
        return (
            f"<Result {size} of {len(self.tiles)} tiles, seed {self.seed}: {self.report['status']}>"
        )

    def _repr_png_(self) -> bytes | None:
        with contextlib.suppress(InputError):
            tile = _native.call_for_picture("generator_tile_picture", self._maker._handle, 0, 1)
            if math.prod(self.size[:2]) * tile[..., 0].size <= _notebook.MOST_PIXELS:
                solved = self.report["status"] == "solved"
                return _notebook.png(self.picture() if solved else self.explanation_picture())
        return None

    @cached_property
    def cells(self) -> Cells:
        """Indexes of `tiles`, by [y, x] or [z, y, x]. It is read-only, so copy it to edit it."""
        address, _ = _native.call("result_cells", self._handle)
        shape = _native.call_for_size("result_size", self._handle)[::-1]
        return _native.view(self._handle, address, np.int32, shape, read_only=True)

    @cached_property
    def tiles(self) -> list[str]:
        """The names that cells index."""
        return list(_native.call("result_tiles", self._handle).json())

    @cached_property
    def report(self) -> Report:
        """What the command prints with --json."""
        report: Report = _native.call("result_report", self._handle).json()
        return report

    @property
    def size(self) -> tuple[int, ...]:
        """The width first."""
        return tuple(self.cells.shape[::-1])

    @property
    def seed(self) -> int:
        return self.report["seed"]

    @cached_property
    def _values(self) -> NDArray[Any]:
        return values_of_tiles(self.tiles, self._maker._blueprint.samples)

    @property
    def values(self) -> NDArray[Any]:
        """The map in the form of the array or image that was learnt from, or else as names.

        If any cell has no tile, it is a masked array.
        """
        values: NDArray[Any] = self._values[np.maximum(self.cells, 0)]
        if self.cells.min() < 0:
            values = np.ma.array(values)
            values[self.cells < 0] = np.ma.masked
        return values

    def explanation_picture(self, scale: int = 1) -> Picture:
        """The picture, marked with where and why the search failed."""
        scale = _arguments.whole(scale, "scale")
        return _native.call_for_picture("result_explanation_picture", self._handle, scale)

    def play_picture(self, scale: int = 1) -> Picture:
        """The map with the reached cells shaded and the way drawn, for each `reach` and `route`."""
        scale = _arguments.whole(scale, "scale")
        return _native.call_for_picture("result_play_picture", self._handle, scale)

    def placements(self, axes: Literal["gltf", "blender", "unity"] = "gltf") -> Placements:
        """Where a program with these axes puts each tile's model."""
        if axes not in _AXES:
            raise InputError(f"axes: expected one of {', '.join(_AXES)}, not {axes!r}")
        pairs, matrices, origin = _native.call("result_placements", self._handle, _AXES.index(axes))
        cells, tiles = pairs.array(np.int32).reshape(-1, 2).T
        by_rows = matrices.array(np.float32).reshape(-1, 4, 4).transpose(0, 2, 1)
        return Placements(cells, tiles, by_rows, tuple(origin))

    def count_solutions(self, limit: int, *, progress: Progress | None = None) -> SolutionCount:
        """Counts the distinct maps of the same input, this one included, up to `limit`."""
        limit = _arguments.whole(limit, "limit", _arguments.UINT64)
        found, exact = long_call("result_count_solutions", self._handle, limit, progress=progress)
        return SolutionCount(found, bool(exact))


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
