"""A map without end."""

from __future__ import annotations

from functools import cached_property

from . import _arguments, _native
from ._compiled import Compiled
from ._result import Result
from ._types import Progress
from ._waiting import heedfully, long_call


class World:
    """What `Generator.world` gives. Its parts agree, in whatever order and process they are made.

    Threads may share one, and then share its cache.
    """

    def __init__(self, generator: Compiled, seed: int, options: bytes | None) -> None:
        self.generator = generator
        self.seed = seed
        self._options = options
        heedfully(lambda: self._handle)

    @cached_property
    def _handle(self) -> _native.World:
        handle: _native.World = _native.call(
            "world_new", self.generator._handle, self.seed, self._options
        )
        return handle

    def __getstate__(self) -> dict[str, object]:
        return {"generator": self.generator, "seed": self.seed, "_options": self._options}

    def __repr__(self) -> str:
        return f"<World of seed {self.seed}>"

    @property
    def chunk_size(self) -> int:
        """The cell x, y lies in the chunk x // chunk_size, y // chunk_size."""
        return int(_native.call("world_chunk_size", self._handle))

    def region(
        self, x: int, y: int, width: int, height: int, *, progress: Progress | None = None
    ) -> Result:
        """The cells from x, y onward, which may be any 64-bit numbers."""
        region = _arguments.region((x, y, width, height))
        handle = long_call("world_region", self._handle, *region, progress=progress)
        return Result(self.generator, handle, region)._or_raise()

    def chunk(self, column: int, row: int, *, progress: Progress | None = None) -> Result:
        """The square region that starts at column * chunk_size, row * chunk_size."""
        side = self.chunk_size
        x = _arguments.whole(column, "column", _arguments.INT64) * side
        y = _arguments.whole(row, "row", _arguments.INT64) * side
        return self.region(x, y, side, side, progress=progress)
