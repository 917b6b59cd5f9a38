"""The calls that made the bakes in bakes/algorithm-2, with the package of commit 990acef."""

from pathlib import Path

import tilewright
from recipes import ROOMS, SHORE
from tilewright.distributed import bake_seeds, bake_world

FOLDER = Path(__file__).parent / "bakes" / "algorithm-2"
PICTURE = FOLDER / "inputs" / "circuit.png"
#: A sample with "frequencies": "match".
MATCHED = FOLDER / "inputs" / "village.json"
#: Listed tiles, whose world was one tile repeated.
ROADS = FOLDER / "inputs" / "roads.json"


def _world(source, folder, **more):
    return bake_world(source, folder, region=(-12, 3, 24, 9), seed=7, chunk_size=12, **more)


def _seeds(source, folder, **more):
    return bake_seeds(source, folder, seeds=[1, 2], **more)


def _pinned():
    return tilewright.Generator(MATCHED, frequencies="weighted").pinning({(2, 3): "h"})


#: Each takes the folder, and further arguments.
CALLS = {
    "world-picture": lambda folder, **more: _world(PICTURE, folder, **more),
    "world-matched": lambda folder, **more: _world(MATCHED, folder, **more),
    "world-blank": lambda folder, **more: _world(ROADS, folder, **more),
    "seeds-picture": lambda folder, **more: _seeds(PICTURE, folder, size=(14, 10), **more),
    "seeds-matched": lambda folder, **more: _seeds(MATCHED, folder, **more),
    "seeds-array": lambda folder, **more: _seeds(ROOMS, folder, size=(14, 10), **more),
    "seeds-tiles": lambda folder, **more: _seeds(SHORE, folder, **more),
    "seeds-pinned": lambda folder, **more: _seeds(_pinned(), folder, **more),
}
