"""The tiles of platformer.json: crags at night, seen from the side."""

from collections.abc import Iterator

import numpy as np
from PIL.Image import Image

from canvas import Canvas, Point
from palette import AUTUMN, BLOSSOM, GOLD, GRASS, INK, LEAF, ROOF, SEA, SLATE, STONE, WHITE, WOOD
from props import pine

UNIT = 24
NIGHT = "#27335a"
ROCK = ("#4b4364", "#665a7d", "#7d7092")
EDGES = ("left", "middle", "right")


def sky() -> Canvas:
    canvas = Canvas(UNIT)
    canvas.fill(NIGHT)
    return canvas


def glow(canvas: Canvas, at: Point, colour: str) -> None:
    for radius in (0.48, 0.38, 0.28):
        canvas.paint(canvas.disc(at, radius), colour, 0.1)


def stars() -> Canvas:
    canvas = sky()
    canvas.paint(canvas.oval((0.35, 0.4), 0.035, 0.17), SLATE[3])
    canvas.paint(canvas.oval((0.35, 0.4), 0.17, 0.035), SLATE[3])
    canvas.paint(canvas.disc((0.35, 0.4), 0.05), WHITE)
    canvas.paint(canvas.disc((0.85, 0.85), 0.04), SLATE[3])
    return canvas


def water() -> Canvas:
    canvas = sky()
    surface = 0.3 + 0.05 * np.cos(canvas.x * 4 * np.pi) - canvas.y
    for depth, colour in ((0, SEA[4]), (0.07, SEA[2]), (0.35, SEA[1])):
        canvas.paint(surface + depth, colour)
    return canvas


def rock(edge: str, top: bool) -> Canvas:
    canvas = sky()
    left, right = (0.2 if edge == "left" else -1), (0.8 if edge == "right" else 2)
    body = canvas.line([(left, 0.2), (right, 0.2)], 0.4)
    body = np.minimum(body, canvas.box(left - 0.2, 0.2 if top else -1, right + 0.2, 2))
    canvas.paint(body, INK)
    canvas.paint(body + 0.04, ROCK[0])
    for start, end, y in ((0.2, 0.5, 0.25), (0.72, 1.0, 0.75), (0.0, 0.3, 0.75)):
        stone = np.maximum(canvas.line([(start, y), (end, y)], 0.38), body + 0.1)
        canvas.paint(stone, ROCK[1])
        canvas.paint(np.maximum(stone, canvas.y - y + 0.12), ROCK[2])
    if top:
        fringe = canvas.y - 0.26 - 0.14 * abs(np.sin(canvas.x * 2 * np.pi))
        for lift, colour in ((-0.07, INK), (0, LEAF[2]), (0.1, LEAF[4])):
            canvas.paint(np.maximum(body, fringe + lift), colour)
        canvas.paint(np.maximum(body, canvas.y - 0.07), GRASS[3])
    return canvas


def ledge(edge: str) -> Canvas:
    canvas = sky()
    left, right = (0.02 if edge == "left" else -1), (0.98 if edge == "right" else 2)
    canvas.paint(canvas.line([(0, 0.3), (0.5, 0.72), (1, 0.3)], 0.11), WOOD[1])
    canvas.paint(canvas.box(left, 0, right, 0.38), WOOD[0])
    canvas.paint(canvas.box(left + 0.04, 0, right - 0.04, 0.3), WOOD[2])
    canvas.paint(canvas.box(left + 0.04, 0, right - 0.04, 0.12), WOOD[3])
    canvas.paint(canvas.disc((0.5, 0.19), 0.05), WOOD[0])
    return canvas


def ladder(canvas: Canvas) -> Canvas:
    for y in (1 / 6, 1 / 2, 5 / 6):
        canvas.paint(canvas.box(0.2, y - 0.04, 0.8, y + 0.08), WOOD[1])
        canvas.paint(canvas.box(0.2, y - 0.04, 0.8, y + 0.04), AUTUMN[4])
    for x in (1 / 6, 17 / 24):
        canvas.paint(canvas.box(x, -1, x + 0.125, 2), WOOD[2])
        canvas.paint(canvas.box(x, -1, x + 0.08, 2), WOOD[3])
    return canvas


def gem() -> Canvas:
    canvas = sky()
    glow(canvas, (0.5, 0.5), BLOSSOM[2])
    cut = canvas.polygon([(0.33, 0.24), (0.67, 0.24), (0.83, 0.44), (0.5, 0.84), (0.17, 0.44)])
    canvas.paint(cut, "#e0487f")
    canvas.paint(np.maximum(cut, canvas.y - 0.44), BLOSSOM[3])
    canvas.paint(canvas.polygon([(0.36, 0.44), (0.64, 0.44), (0.5, 0.84)]), "#f77fa8")
    canvas.paint(canvas.polygon([(0.5, 0.24), (0.64, 0.44), (0.36, 0.44)]), WHITE)
    return canvas


def fir() -> Canvas:
    canvas = sky()
    pine(canvas, (0.5, 1.0), 1.0)
    return canvas


def lamp() -> Canvas:
    canvas = sky()
    for radius in (0.34, 0.27, 0.2):
        canvas.paint(canvas.disc((0.5, 0.34), radius), GOLD[2], 0.14)
    canvas.paint(canvas.box(0.46, 0.4, 0.54, 1), STONE[2])
    canvas.paint(canvas.box(0.38, 0.21, 0.62, 0.46), GOLD[2])
    canvas.paint(canvas.polygon([(0.5, 0.06), (0.7, 0.23), (0.3, 0.23)]), STONE[2])
    return canvas


def fox() -> Canvas:
    canvas = sky()
    fur = np.minimum.reduce(
        [
            canvas.line([(0.38, 0.76), (0.16, 0.62), (0.14, 0.46)], 0.22),
            canvas.oval((0.54, 0.72), 0.2, 0.22),
            canvas.oval((0.6, 0.38), 0.25, 0.2),
            canvas.polygon([(0.38, 0.03), (0.58, 0.24), (0.37, 0.34)]),
            canvas.polygon([(0.78, 0.03), (0.82, 0.34), (0.6, 0.24)]),
        ]
    )
    canvas.paint(canvas.box(0.38, 0.85, 0.5, 1), WOOD[2])
    canvas.paint(canvas.box(0.58, 0.85, 0.7, 1), WOOD[2])
    canvas.paint(fur, "#f08a3c")
    canvas.paint(np.maximum(fur, canvas.disc((0.12, 0.38), 0.16)), WHITE)
    canvas.paint(canvas.oval((0.6, 0.76), 0.1, 0.14), WHITE)
    canvas.paint(canvas.oval((0.73, 0.47), 0.19, 0.09), WHITE)
    canvas.paint(canvas.line([(0.42, 0.58), (0.7, 0.6)], 0.09), SEA[3])
    for at in ((0.56, 0.35), (0.73, 0.34), (0.89, 0.44)):
        canvas.paint(canvas.disc(at, 0.045), INK)
    return canvas


def flag() -> Canvas:
    canvas = sky()
    wave = 0.035 * np.sin(canvas.x * 3 * np.pi)
    cloth = np.maximum(abs(canvas.y - 0.34 + wave) - 0.22, abs(canvas.x - 0.6) - 0.36)
    canvas.paint(cloth, GOLD[2])
    canvas.paint(np.maximum(cloth, abs(canvas.y - 0.34 + wave) - 0.07), ROOF[2])
    canvas.paint(canvas.box(0.17, 0.08, 0.25, 1), WHITE)
    canvas.paint(canvas.disc((0.21, 0.08), 0.075), GOLD[1])
    canvas.paint(canvas.oval((0.21, 1), 0.19, 0.12), STONE[3])
    return canvas


def draw() -> Iterator[tuple[str, Image]]:
    for paint in (sky, stars, water, gem, fir, lamp, fox, flag):
        yield f"tiles/platformer/{paint.__name__}", paint().image()
    yield "tiles/platformer/ladder", ladder(sky()).image()
    yield "tiles/platformer/ladder-top", ladder(ledge("middle")).image()
    for edge in EDGES:
        yield f"tiles/platformer/moss-{edge}", rock(edge, top=True).image()
        yield f"tiles/platformer/rock-{edge}", rock(edge, top=False).image()
        yield f"tiles/platformer/ledge-{edge}", ledge(edge).image()
