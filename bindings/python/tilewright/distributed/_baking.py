"""Baking. The generator travels to the workers with its files, and only the client writes."""

from __future__ import annotations

import itertools
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from .. import _arguments, _native
from .._errors import InputError
from .._generator import Generator
from .._result import Result, Unsolved
from .._types import Options, PathLike, Progress, Region, Source
from .._world import World
from ._bakes import SeedBake, WorldBake
from ._cluster import spread
from ._folder import claim, write_whole
from ._rules import described, rules_for

if TYPE_CHECKING:
    from distributed import Client
    from typing_extensions import Unpack

_FORMATS = ("csv", "glb", "json", "png", "txt", "vox")
_MOST_PARTS = 2**22

#: The bytes of each format.
Files = dict[str, bytes]


def bake_world(
    source: Generator | Source,
    output: PathLike,
    *,
    region: Region,
    seed: int,
    formats: Sequence[str] = (),
    client: Client | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> WorldBake:
    """Bakes a region (x, y, width, height) of a world into a folder, a file for each chunk.

    The same call resumes a bake that was stopped. `formats` are written besides "json". Chunks are
    256 cells wide unless `chunk_size` says otherwise. Without a `client` it uses this machine.
    """
    side = options.pop("chunk_size", None)
    side = _arguments.whole(256 if side is None else side, "chunk_size", _arguments.SIDE)
    region, formats = _arguments.region(region), _checked(formats)
    _limit(-(-region[2] // side) * -(-region[3] // side), "chunks")
    _arguments.region((region[0] + region[2] - 1, region[1] + region[3] - 1, 1, 1))
    generator = rules_for(Path(output), "world", Generator._of(source, options))
    world = generator.world(
        _arguments.whole(seed, "seed", _arguments.UINT64), threads=1, chunk_size=side
    )
    # What cannot be written is refused before the folder is claimed.
    _encoded(world.region(*region[:2], 1, 1), formats)

    extent = {
        "seed": world.seed,
        "region": region,
        "chunk_size": side,
        "layers": generator.size[2:],
    }
    claim(Path(output), {"kind": "world", **described(generator), "formats": formats, **extent})
    bake = WorldBake(output)
    regions = bake.chunks()

    def store(chunk: tuple[int, int], files: Files) -> None:
        for format, data in files.items():
            write_whole(bake.path(*chunk, format), data)

    jobs = {chunk: (regions[chunk], formats, _native.algorithm()) for chunk in bake.missing()}
    spread(_make_chunk, world, jobs, store, len(regions), client, progress)
    return bake


def bake_seeds(
    source: Generator | Source,
    output: PathLike,
    *,
    seeds: Iterable[int],
    formats: Sequence[str] = (),
    client: Client | None = None,
    progress: Progress | None = None,
    **options: Unpack[Options],
) -> SeedBake:
    """Bakes a map and a report for each seed into a folder, and goes on past those that fail.

    The other arguments are as for `bake_world`.
    """
    listed = list(itertools.islice(seeds, _MOST_PARTS + 1))
    _limit(len(listed), "seeds")
    listed = sorted({_arguments.whole(seed, "seed", _arguments.UINT64) for seed in listed})
    formats = _checked(formats)
    generator = rules_for(Path(output), "seeds", Generator._of(source, options))

    manifest = {"kind": "seeds", **described(generator), "formats": formats, "seeds": listed}
    claim(Path(output), manifest)
    bake = SeedBake(output)

    def store(seed: int, files: Files) -> None:
        for format, data in files.items():
            write_whole(bake.path(seed, format), data)

    jobs = {seed: (seed, formats, _native.algorithm()) for seed in bake.missing()}
    spread(_make_map, generator, jobs, store, len(listed), client, progress)
    return bake


def _make_chunk(world: World, region: Region, formats: list[str], algorithm: int) -> Files:
    _require(algorithm)
    return _encoded(world.region(*region), formats)


def _make_map(generator: Generator, seed: int, formats: list[str], algorithm: int) -> Files:
    _require(algorithm)
    try:
        result = generator.generate(seed, threads=1)
    except Unsolved as failure:
        return _reported(failure.report)
    return {**_reported(result.report), **_encoded(result, formats)}


def _reported(report: object) -> Files:
    return {"report.json": json.dumps(report).encode() + b"\n"}


def _require(algorithm: int) -> None:
    if _native.algorithm() != algorithm:
        raise InputError(
            f"a worker has Tilewright {_native.version()}, whose seeds give other cells than the "
            "client's; install the same version everywhere"
        )


def _encoded(result: Result, formats: list[str]) -> Files:
    return {format: result.encode(format) for format in [*formats, "json"]}


def _checked(formats: Sequence[str]) -> list[str]:
    words = {word.lstrip(".") for word in ([formats] if isinstance(formats, str) else formats)}
    if unknown := sorted(words.difference(_FORMATS)):
        raise InputError(f"formats: expected some of {', '.join(_FORMATS)}, not {unknown[0]!r}")
    return sorted(words - {"json"})


def _limit(count: int, parts: str) -> None:
    if count > _MOST_PARTS:
        raise InputError(f"a bake has at most {_MOST_PARTS} {parts}")
