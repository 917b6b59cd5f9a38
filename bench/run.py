"""Runs benchmarks, and prints their tables as Markdown. docs/internals/speed.md describes them."""

import argparse
import contextlib
import os
import tempfile
from pathlib import Path

import beside
import bindings
import evolving
import features
import finishing
import growth
import levels
import likeness
import peers
import shapes
import tiled_maps
from measure import Setup

SUITES = {
    "small": beside.small,
    "large": beside.large,
    "tile-sets": beside.tile_sets,
    "models": beside.models,
    "memory": beside.memory,
    "tails": beside.tails,
    "sizes": finishing.sizes,
    "samples": finishing.samples,
    "hard": finishing.hard,
    "threads": finishing.threads,
    "bias": finishing.bias,
    "connected": features.connected,
    "likeness": likeness.methods,
    "likeness-settings": likeness.settings,
    "likeness-costs": likeness.costs,
    "grids": features.grids,
    "levels": levels.levels,
    "growth": growth.scaling,
    "tiled": tiled_maps.scaling,
    "python": bindings.python,
    "wasm": bindings.wasm,
    "continuous": shapes.scaling,
    "evolve": evolving.against_chance,
}


def absolute(path: str) -> Path:
    return Path(path).resolve()


def main() -> None:
    release = Path(__file__).resolve().parents[1] / "build" / "release" / "bin" / "tilewright"
    corpus = os.environ.get("TILEWRIGHT_CORPUS")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="+", choices=SUITES)
    parser.add_argument("--program", type=absolute, default=release)
    parser.add_argument("--corpus", type=absolute, default=corpus, required=not corpus)
    for peer in peers.PEERS:
        parser.add_argument(f"--{peer}", dest=peer, type=absolute, metavar="PROGRAM")
    parser.add_argument("--seeds", type=int, help="runs for each figure, in place of the usual")
    args = parser.parse_args()
    programs = {peer: path for peer, path in vars(args).items() if peer in peers.PEERS and path}
    setup = Setup(args.program, args.corpus, programs, args.seeds)
    for name in args.suites:
        with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
            SUITES[name](setup)


if __name__ == "__main__":
    main()
