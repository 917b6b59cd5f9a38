"""Rules, compiled once."""

from __future__ import annotations

import os
import warnings
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from . import _arguments, _native
from ._blueprint import Blueprint, Inputs, edited
from ._compiled import Compiled, how_made
from ._errors import InputError, InputWarning
from ._result import UNDECIDED, Result
from ._run import Run
from ._types import Cells, Options, PathLike, Picture, Pins, Progress, Region, SearchOptions
from ._types import PlayThrough, Source, Tiles, WorldOptions
from ._waiting import heedfully, long_call
from ._world import World

if TYPE_CHECKING:
    from typing_extensions import Unpack


class Variant(NamedTuple):
    """The tile `base`, turned anticlockwise and then perhaps flipped from left to right.

    A cube whose name ends in 8 or more is first tipped over, which placements take in.
    """

    name: str
    base: str
    turns: int
    mirrored: bool


class Grid(NamedTuple):
    #: "square", "hexagon", "staggered", "triangle", "mesh" or "graph"
    type: str
    #: 1 if every other row is shifted, and 0 if every other column is.
    shift_axis: int | None
    #: The even ones are shifted, and not the odd.
    shift_even: bool
    #: From one cell to the next along x, y and z, in the units of `Result.placements`.
    pitch: tuple[float, float, float]


@dataclass(frozen=True)
class Verdict:
    """What `Generator.check` found. It is true if the map is valid."""

    violations: int
    messages: list[str]
    pairs_checked: int
    #: Always empty: a rule that cannot be checked is an `InputError`.
    skipped: str
    #: One for each `reach` and `route`.
    plays: list[PlayThrough] = field(default_factory=list)

    def __bool__(self) -> bool:
        return self.violations == 0


def generate(
    source: Source,
    *,
    seed: int | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> Result:
    """Makes one map, or raises `Impossible` or `GaveUp`. The arguments are as for `Generator`."""
    return Generator._of(source, options).generate(seed, progress=progress)


class Generator(Compiled):
    """Rules that are read and compiled once, for any number of maps. Threads may share one.

    `source` is a path or a list of paths, as the command takes them; a recipe as a dict; or a
    NumPy array, a PIL image or a list of those, to learn from. `options` are the command's, in
    snake_case. Those of a search and of a world become this generator's defaults.
    """

    def __init__(self, source: Source, **options: Unpack[Options]) -> None:
        self.__dict__.update(Generator._of(source, options).__dict__)

    @staticmethod
    def _of(source: Generator | Source, options: Options) -> Generator:
        """Warnings point at the line that called the caller."""
        if isinstance(source, Generator):
            if options:
                raise InputError(f"{next(iter(options))}: give this when the generator is made")
            return source
        blueprint = Blueprint.of(source, options)
        handle = heedfully(blueprint.build)
        generator = Generator._made(blueprint, Inputs.of(handle), handle)
        for warning in generator.warnings:
            warnings.warn(warning, InputWarning, stacklevel=3)
        return generator

    @staticmethod
    def _made(blueprint: Blueprint, inputs: Inputs | None, handle: _native.Generator) -> Generator:
        generator = Generator.__new__(Generator)
        generator.__dict__.update(_blueprint=blueprint, _inputs=inputs, _handle=handle)
        return generator

    def __repr__(self) -> str:
        return f"<Generator {'x'.join(map(str, self.size))} of {len(self._tiles)} tiles>"

    @property
    def grid(self) -> Grid:
        """The kind of its cells."""
        kind, axis, even, pitch = _native.call("generator_grid", self._handle)
        return Grid(kind.decode(), None if axis < 0 else axis, bool(even), tuple(pitch))

    @cached_property
    def _tiles(self) -> tuple[str, ...]:
        return tuple(_native.call("generator_tiles", self._handle).json())

    @property
    def tiles(self) -> list[str]:
        """The names that cells index."""
        return list(self._tiles)

    @property
    def variants(self) -> list[Variant]:
        """For each of `tiles`, what it is a turn or a mirror image of."""
        tiles = (_native.call("generator_tile", self._handle, i) for i in range(len(self._tiles)))
        return [
            Variant(name.decode(), base.decode(), turns, bool(mirrored))
            for name, base, turns, mirrored in tiles
        ]

    @property
    def warnings(self) -> list[str]:
        """What was also given as an `InputWarning`."""
        return list(_native.call("generator_warnings", self._handle).json())

    def select(self, tiles: Tiles) -> list[int]:
        """The indexes of a tile's variants, of a variant, of "tag:NAME" or of a list of these."""
        words = (_arguments.text(str(word)) for word in np.atleast_1d(np.array(tiles, object)))
        found = (_native.call("generator_select", self._handle, word) for word in words)
        return sorted({index for each in found for index in each.array(np.int32).tolist()})

    def generate(
        self,
        seed: int | None = None,
        *,
        progress: Progress | None = None,
        **options: Unpack[SearchOptions],
    ) -> Result:
        """Makes a map, or raises `Impossible` or `GaveUp`. Without a seed, one is drawn."""
        search = (_arguments.seed_or_drawn(seed), _arguments.options(options))
        handle = long_call("generate", self._handle, *search, progress=progress)
        return Result(self, handle)._or_raise()

    def start(self, seed: int | None = None, **options: Unpack[SearchOptions]) -> Run:
        """Begins the search that `generate` would make, to step through it."""
        search = (_arguments.seed_or_drawn(seed), _arguments.options(options))
        return Run(self, _native.call("run_start", self._handle, *search))

    def world(self, seed: int | None = None, **options: Unpack[WorldOptions]) -> World:
        """A map without end along x and y."""
        return World(self, _arguments.seed_or_drawn(seed), _arguments.options(options))

    def pinning(self, pins: Pins) -> Generator:
        """A copy with more pins, such as {(2, 3): "sea"} for x = 2 and y = 3."""
        return self._with(_arguments.pins(pins))

    def keeping(self, cells: ArrayLike | Result) -> Generator:
        """A copy whose maps keep these cells, and decide those that are `UNDECIDED` or masked."""
        return self._with(self._fitting(cells, self.size))

    def check(
        self,
        map: ArrayLike | Result | PathLike,
        *,
        seed: int | None = None,
        region: Region | None = None,
        constraints_only: bool = False,
    ) -> Verdict:
        """Verifies cells, a result or a file, made by anyone.

        Noise and generated coarse maps need the `seed`, and a part of a world its `region`. A
        result brings its own, as do most of its files. A rule is never left out for want of them.
        With `constraints_only`, any tile may stand beside any other.
        """
        if isinstance(map, Result):
            seed, region = map.seed if seed is None else seed, region or map.region
        how = how_made(seed, region, constraints_only=constraints_only)
        if isinstance(map, (str, os.PathLike)):
            file = _arguments.path(map)
            found = heedfully(lambda: _native.call("generator_check_file", self._handle, file, how))
        else:
            cells = _native.span(self._fitting(map, self._size_of(region)))
            found = _native.call("generator_check", self._handle, *cells, how)
        data = found.json()
        return Verdict(
            data["violations"],
            data["messages"],
            data["pairs_checked"],
            data.get("skipped", ""),
            data.get("plays", []),
        )

    def adopt(
        self, cells: ArrayLike, *, seed: int | None = None, region: Region | None = None
    ) -> Result:
        """Makes a result of cells that pass `check`, to draw or save. Others are an error."""
        how = how_made(seed, region)
        return Result(self, self._adopted(self._fitting(cells, self._size_of(region)), how), region)

    def inspect(self) -> dict[str, Any]:
        """What was learnt and what is wrong with it, as `tilewright inspect --json` prints it."""
        return dict(heedfully(lambda: _native.call("generator_inspect", self._handle)).json())

    def contact_sheet(self, scale: int = 1) -> Picture:
        """A picture of every variant or pattern, with its name and weight."""
        scale = _arguments.whole(scale, "scale")
        return _native.call_for_picture("generator_contact_sheet", self._handle, scale)

    def save_rules(self, path: PathLike, scale: int = 1) -> list[Path]:
        """As .png the contact sheet, or as .json the rules that were learnt, as a recipe."""
        scale = _arguments.whole(scale, "scale")
        _native.call("generator_save_rules", self._handle, _arguments.path(path), scale)
        return _native.saved_files()

    def _with(self, edit: bytes | Cells) -> Generator:
        blueprint = replace(self._blueprint, edits=(*self._blueprint.edits, edit))
        return Generator._made(blueprint, self._inputs, edited(self._handle, edit))

    def _size_of(self, region: Region | None) -> tuple[int, ...]:
        return self.size if region is None else (*region[2:], *self.size[2:])

    def _fitting(self, cells: ArrayLike | Result, size: tuple[int, ...]) -> Cells:
        given: Any = np.ma.asarray(self._renumbered(cells) if isinstance(cells, Result) else cells)
        array = _arguments.int32_array(given.filled(0), "cells")
        array[np.ma.getmaskarray(given)] = UNDECIDED
        if array.shape != size[::-1]:
            raise InputError(
                f"cells: the size {'x'.join(map(str, size))} needs an array of shape {size[::-1]}, "
                f"with x last, not {array.shape}"
            )
        return array

    def _renumbered(self, result: Result) -> Cells:
        """Another generator may have the same tiles in another order."""
        indexes = {name: index for index, name in enumerate(self._tiles)}
        cells = result.cells.copy()
        used, places = np.unique(cells[cells >= 0], return_inverse=True)
        try:
            own = np.array([indexes[result.tiles[tile]] for tile in used], np.int32)
        except KeyError as name:
            raise InputError(f"cells: this generator has no tile {name}") from None
        cells[cells >= 0] = own[places]
        return cells
