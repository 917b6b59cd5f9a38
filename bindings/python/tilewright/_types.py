"""The shapes of arguments and reports."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Protocol, TypeAlias, TypedDict

import numpy as np
from numpy.typing import NDArray


class Image(Protocol):
    """A PIL image, without importing PIL."""

    @property
    def mode(self) -> str:
        """Such as "RGB"."""

    def convert(self, mode: str) -> Any:
        """A copy in another mode."""


PathLike: TypeAlias = str | os.PathLike[str]
Recipe: TypeAlias = Mapping[str, Any]
Source: TypeAlias = (
    PathLike | Recipe | NDArray[Any] | Image | Sequence[PathLike] | Sequence[NDArray[Any] | Image]
)
Cells: TypeAlias = NDArray[np.int32]
#: Indexed [y, x, channel]: red, green, blue and alpha, not premultiplied.
Picture: TypeAlias = NDArray[np.uint8]
Size: TypeAlias = int | Sequence[int]
#: x, y, width, height
Region: TypeAlias = tuple[int, int, int, int]
#: A tile, a variant, "tag:NAME" or a list of these.
Tiles: TypeAlias = str | int | Sequence[str | int]
Pins: TypeAlias = Mapping[Any, Tiles]
#: Hears the share of the work that is done, from 0 to 1. It cancels the work by raising.
Progress: TypeAlias = Callable[[float], object]
Status: TypeAlias = Literal["running", "solved", "impossible", "gave_up", "stopped", "cancelled"]


class SearchOptions(TypedDict, total=False):
    """The command's options of a search."""

    order: Literal["auto", "entropy", "fewest", "scanline", "ring"] | None
    scan: str | None
    on_conflict: Literal[
        "auto", "repair", "backtrack", "restart", "blocks", "nested", "stop"
    ] | None
    block: Size | None
    overlap: int | None
    time_limit: float | None
    max_choices: int | None
    threads: int | None
    instructions: Literal["auto", "portable", "avx2", "avx512"] | None


class WorldOptions(SearchOptions, total=False):
    """Those, and the options of a world."""

    chunk_size: int | None
    cache_bytes: int | None


class Options(WorldOptions, total=False):
    """Those, and the options that say how to read the source."""

    #: For arrays and images: the rest of a recipe, such as tags and constraints.
    recipe: Recipe | None
    #: Where the paths in a recipe that is a dict start.
    folder: PathLike | None
    size: Size | None
    wrap: bool | None
    model: Literal["tiled", "overlapping"] | None
    #: The side of a pattern, or its length along each axis.
    n: Size | None
    symmetry: int | None
    wrap_input: bool | None
    ground: bool | None
    subset: str | None
    tile_size: Size | None
    margin: int | None
    spacing: int | None
    sheet: bool | None
    tolerance: float | None
    colours: int | None
    colors: int | None
    complete: PathLike | None
    reroll: PathLike | Sequence[int] | Sequence[PathLike | Sequence[int]] | None
    mask: PathLike | None
    frequencies: Literal["weighted", "match"] | None
    #: For results that are learnt from samples: from more new (0) to more faithful (1).
    likeness: float | None
    #: Gives the cells that a seed gave under this number in a report.
    algorithm: int | None
    background: PathLike | int | None


class PlayThrough(TypedDict, total=False):
    """What came of playing a map under one `reach` or `route`. A position is [x, y, ...]."""

    type: Literal["reach", "route"]
    text: str
    place: str
    reached: int
    goals: int
    moves: int
    shortest: bool
    way: list[list[int]]
    keys: list[list[int]]
    faults: list[str]
    missed: list[list[int]]
    stuck: list[list[int]]
    blockers: list[list[int]]
    traps: list[list[int]]


class Report(TypedDict, total=False):
    """What the command prints with --json."""

    status: Status
    seed: int
    algorithm: int
    patterns: int
    cells: int
    choices: int
    forced: int
    contradictions: int
    backtracks: int
    restarts: int
    repairs: int
    blocks: int
    background_blocks: int
    work: int
    order: str
    scan: str
    on_conflict: str
    pairs_checked: int
    colour_classes: int
    seconds: float
    message: str
    explanation: dict[str, Any]
    plays: list[PlayThrough]
