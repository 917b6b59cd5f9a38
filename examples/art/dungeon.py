"""The tiles of dungeon.json and locks.json, seen from above and a little from the front."""

from collections.abc import Iterator, Sequence

import numpy as np
from PIL.Image import Image

from canvas import Canvas
from palette import AUTUMN, GOLD, GRASS, INK, ROOF, SEA, STONE, WHITE, WOOD, Colour

UNIT = 24
VOID = "#1a1828"
FLAGS = ("#6b5750", "#8a7260", "#957d68", "#a58d73")
LOCKS = {
    "red": ("#a82f3a", "#f0584f", "#ffa08c"),
    "yellow": ("#b9832f", "#f5cd3c", "#fff3a8"),
    "blue": ("#2a5cb0", "#4fa0f5", "#b0dcff"),
}


def pixels(
    canvas: Canvas, colour: str, *boxes: tuple[int, int, int, int], cover: float = 1
) -> None:
    for box in boxes:
        canvas.paint(canvas.box(*(edge / UNIT for edge in box)), colour, cover)


def filled(colour: str) -> Canvas:
    canvas = Canvas(UNIT)
    canvas.fill(colour)
    return canvas


def floor() -> Canvas:
    canvas = filled(FLAGS[0])
    for index, (left, top, right, bottom) in enumerate(
        ((0, 0, 14, 11), (15, 0, 23, 11), (0, 12, 8, 23), (9, 12, 23, 23))
    ):
        pixels(canvas, FLAGS[1 + index % 3 % 2], (left, top, right, bottom))
        pixels(canvas, FLAGS[3], (left, top, right, top + 1), cover=0.6)
    pixels(canvas, FLAGS[1], (0, 0, UNIT, UNIT), cover=0.4)
    return canvas


def wall_top() -> Canvas:
    canvas = filled(STONE[0])
    for left, top, right, bottom in ((0, 0, 11, 11), (12, 0, 23, 11), (0, 12, 23, 23)):
        pixels(canvas, STONE[1], (left, top, right, bottom))
        pixels(canvas, STONE[2], (left, top, right - 1, bottom - 2))
        pixels(canvas, STONE[3], (left, top, right - 1, top + 1), cover=0.7)
    return canvas


def wall_face() -> Canvas:
    canvas = floor()
    pixels(canvas, INK, (0, 0, UNIT, 18))
    pixels(canvas, INK, (0, 18, UNIT, 21), (0, 18, UNIT, 23), cover=0.25)
    for course in range(3):
        for left in range(-6 * (course % 2), UNIT, 12):
            pixels(canvas, STONE[0], (left, course * 6, left + 11, course * 6 + 5))
            pixels(canvas, STONE[1], (left, course * 6, left + 11, course * 6 + 2), cover=0.6)
    return canvas


def torch() -> Canvas:
    canvas = wall_face()
    for radius in (0.48, 0.36, 0.24):
        canvas.paint(canvas.disc((0.5, 0.48), radius), AUTUMN[3], 0.17)
    pixels(canvas, WOOD[1], (11, 10, 13, 17), (10, 10, 14, 12))
    canvas.paint(canvas.oval((0.5, 0.27), 0.12, 0.19), ROOF[3])
    canvas.paint(canvas.oval((0.5, 0.31), 0.07, 0.11), GOLD[2])
    return canvas


def banner() -> Canvas:
    canvas = wall_face()
    pixels(canvas, ROOF[1], (7, 2, 17, 14), (7, 14, 11, 16), (13, 14, 17, 16))
    pixels(canvas, GOLD[1], (5, 1, 19, 2), (11, 5, 13, 11), (9, 7, 15, 9))
    return canvas


def on_floor() -> Canvas:
    canvas = floor()
    canvas.paint(canvas.oval((0.5, 0.82), 0.42, 0.14), INK, 0.35)
    return canvas


def chest() -> Canvas:
    canvas = on_floor()
    pixels(canvas, INK, (2, 5, 22, 21), (3, 4, 21, 5))
    pixels(canvas, GOLD[1], (3, 5, 21, 20))
    pixels(canvas, ROOF[2], (6, 5, 18, 11))
    pixels(canvas, ROOF[0], (6, 13, 18, 19))
    pixels(canvas, INK, (3, 12, 21, 13))
    pixels(canvas, GOLD[2], (10, 10, 14, 15), (3, 5, 5, 7), (19, 5, 21, 7))
    return canvas


def slime() -> Canvas:
    canvas = on_floor()
    body = np.maximum(canvas.oval((0.5, 0.64), 0.37, 0.38), canvas.y - 0.84)
    canvas.paint(body - 0.04, INK)
    canvas.paint(body, GRASS[1])
    canvas.paint(canvas.oval((0.46, 0.52), 0.25, 0.2), GRASS[3])
    pixels(canvas, INK, (8, 13, 10, 16), (14, 13, 16, 16))
    pixels(canvas, WHITE, (8, 9, 10, 10))
    return canvas


def barrel() -> Canvas:
    canvas = on_floor()
    body = np.maximum(canvas.oval((0.5, 0.53), 0.32, 0.6), abs(canvas.y - 0.53) - 0.33)
    canvas.paint(body - 0.04, INK)
    canvas.paint(body, WOOD[2])
    canvas.paint(np.maximum(body, abs(abs(canvas.y - 0.6) - 0.15) - 0.03), STONE[0])
    canvas.paint(canvas.oval((0.5, 0.24), 0.27, 0.13), WOOD[0])
    canvas.paint(canvas.oval((0.5, 0.24), 0.22, 0.09), WOOD[3])
    return canvas


def hero() -> Canvas:
    canvas = on_floor()
    armour = [(8, 2, 16, 10), (7, 11, 17, 17), (8, 17, 11, 21), (13, 17, 16, 21), (19, 3, 21, 15)]
    pixels(canvas, INK, *((a - 1, b - 1, c + 1, d + 1) for a, b, c, d in armour))
    pixels(canvas, WHITE, *armour)
    pixels(canvas, SEA[2], (9, 11, 15, 18))
    pixels(canvas, INK, (9, 6, 15, 7), (11, 6, 13, 9))
    pixels(canvas, GOLD[1], (17, 13, 23, 15), (2, 10, 9, 18))
    pixels(canvas, ROOF[1], (11, 0, 13, 4), (3, 11, 8, 17))
    return canvas


def stairs() -> Canvas:
    canvas = filled(SEA[4])
    pixels(canvas, VOID, (2, 2, 22, 22))
    for step, colour in enumerate((SEA[5], SEA[4], SEA[3], SEA[1])):
        pixels(canvas, colour, (3 + step, 18 - 5 * step, 21 - step, 22 - 5 * step))
    return canvas


def key(ramp: Sequence[Colour]) -> Canvas:
    canvas = on_floor()
    for radius in (0.5, 0.4):
        canvas.paint(canvas.disc((0.5, 0.5), radius), ramp[2], 0.2)
    bow = abs(canvas.disc((0.27, 0.46), 0.15)) - 0.065
    teeth = [canvas.box(x, 0.46, x + 0.125, 0.71) for x in (0.58, 0.79)]
    metal = np.minimum.reduce([bow, canvas.box(0.42, 0.39, 0.92, 0.54), *teeth])
    canvas.paint(metal - 0.05, INK)
    canvas.paint(metal, ramp[1])
    canvas.paint(np.maximum(metal, canvas.y - 0.44), ramp[2], 0.7)
    return canvas


def door(ramp: Sequence[Colour]) -> Canvas:
    canvas = filled(INK)
    pixels(canvas, ramp[0], (1, 1, 23, 23))
    pixels(canvas, ramp[1], *((left, 2, left + 4, 22) for left in (2, 7, 13, 18)))
    pixels(canvas, ramp[2], (1, 1, 23, 2))
    pixels(canvas, STONE[0], (1, 4, 23, 6), (1, 18, 23, 20))
    pixels(canvas, INK, (7, 6, 17, 18))
    pixels(canvas, GOLD[2], (8, 7, 16, 17))
    pixels(canvas, INK, (10, 9, 14, 12), (11, 12, 13, 15))
    return canvas


def draw() -> Iterator[tuple[str, Image]]:
    yield "tiles/dungeon/void", filled(VOID).image()
    for paint in (floor, wall_top, wall_face, torch, banner, chest, slime, barrel, hero, stairs):
        yield f"tiles/dungeon/{paint.__name__.replace('_', '-')}", paint().image()
    for colour, ramp in LOCKS.items():
        yield f"tiles/dungeon/{colour}-key", key(ramp).image()
        yield f"tiles/dungeon/{colour}-door", door(ramp).image()
