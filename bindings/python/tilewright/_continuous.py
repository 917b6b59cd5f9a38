"""Continuous model synthesis: new shapes from one polygon or closed mesh."""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _arguments, _native, _notebook
from ._output import Output
from ._result import FAILURES
from ._types import PathLike, Progress
from ._waiting import long_call


class Material(NamedTuple):
    name: str
    colour: str


class Face(NamedTuple):
    #: An index of `materials`.
    material: int
    #: The outline and then any holes, as indexes of `vertices`.
    loops: list[list[int]]


def continuous(
    example: PathLike,
    *,
    size: Sequence[float],
    seed: int | None = None,
    spacing: float | None = None,
    density: float | None = None,
    ground: bool | None = None,
    time_limit: float | None = None,
    progress: Progress | None = None,
) -> Shapes:
    """Grows shapes that look locally like an .svg, .obj, .gltf or .glb file's.

    `size` and `spacing` are in the example's units. It may raise `Impossible` or `GaveUp`.
    """
    options = dict(
        size=size, spacing=spacing, density=density, ground=ground, time_limit=time_limit
    )
    arguments = (
        _arguments.path(example),
        _arguments.seed_or_drawn(seed),
        _arguments.options(options),
    )
    shapes = Shapes(long_call("shapes_grow", *arguments, progress=progress))
    if failure := FAILURES.get(shapes.report["status"]):
        raise failure(shapes.report)
    return shapes


class Shapes(Output):
    """Polygons or closed solids, as `continuous` gives them."""

    _KIND = "shapes"

    def __init__(self, handle: _native.Shapes) -> None:
        self._handle = handle
        #: What the command prints with --json.
        self.report: dict[str, Any] = _native.call("shapes_report", handle).json()

    def __repr__(self) -> str:
        return f"<Shapes of {len(self.faces)} faces, seed {self.seed}>"

    def _repr_png_(self) -> bytes:
        return _notebook.png(self.picture())

    @cached_property
    def _data(self) -> Any:
        return json.loads(self.encode("json"))

    @property
    def seed(self) -> int:
        return int(self.report["seed"])

    @cached_property
    def vertices(self) -> NDArray[np.float64]:
        """A row of two or three numbers for each."""
        return np.array(self._data["vertices"], np.float64).reshape(-1, len(self._data["size"]))

    @cached_property
    def faces(self) -> list[Face]:
        return [Face(face["material"], face["loops"]) for face in self._data["faces"]]

    @cached_property
    def triangles(self) -> NDArray[np.int32]:
        """In 3D, the faces cut up: a row of three indexes of `vertices` for each."""
        rows = [row for face in self._data["faces"] for row in face.get("triangles", [])]
        return np.array(rows, np.int32).reshape(-1, 3)

    @cached_property
    def materials(self) -> list[Material]:
        return [Material(each["name"], each["colour"]) for each in self._data["materials"]]
