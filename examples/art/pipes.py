"""Builds the kit of 3D modules in examples/modules/pipes. Each has its origin in its middle."""

import math
from pathlib import Path

from palette import GOLD, ROOF, SEA, STONE
from solids import Model, circle, glb

FOLDER = Path(__file__).resolve().parents[1] / "modules/pipes"
RADIUS = 0.19
PAINT = SEA[3]


def flanges(model: Model, *turns: float) -> None:
    for turn in turns:
        with model.at(turn=turn):
            model.beam(GOLD[1], circle(RADIUS + 0.05), 0.45, 0.5)


def straight(model: Model) -> None:
    model.beam(PAINT, circle(RADIUS), -0.45, 0.45)
    flanges(model, 0, 180)


def bend(model: Model) -> None:
    rings = [
        [
            (0.45 - (0.45 - out) * math.sin(angle), 0.45 - (0.45 - out) * math.cos(angle), z)
            for out, z in circle(RADIUS)
        ]
        for angle in (math.radians(18 * step) for step in range(6))
    ]
    for ring, following in zip(rings, rings[1:]):
        model.loft(PAINT, following, ring)
    flanges(model, 0, 90)


def fork(model: Model) -> None:
    straight(model)
    with model.at(turn=90):
        model.beam(PAINT, circle(RADIUS), 0, 0.45)
    flanges(model, 90)


def valve(model: Model) -> None:
    straight(model)
    model.beam(STONE[3], circle(RADIUS + 0.04), -0.16, 0.16)
    model.prism(STONE[2], circle(0.05), 0, 0.38)
    model.prism(ROOF[2], circle(0.22), 0.38, 0.44)


def main() -> None:
    FOLDER.mkdir(parents=True, exist_ok=True)
    for build in (straight, bend, fork, valve):
        model = Model()
        build(model)
        (FOLDER / f"{build.__name__}.glb").write_bytes(glb(build.__name__, model))


if __name__ == "__main__":
    main()
