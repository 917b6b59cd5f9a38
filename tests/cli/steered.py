"""Recipes for the tests of steering, and plain ways to judge their results."""

import json
from collections import deque

import numpy as np

CAVE = {
    "samples": [{"rows": ["###.....", "##....#.", "#....###", "..#..###", "..#...#.", "#......."]}],
    "model": {"type": "overlapping", "n": 2},
}

SIDES = ["-y", "+x", "+y", "-x"]
ENDS = {"grass": [], "end": [0], "bend": [0, 1], "line": [0, 2], "fork": [0, 1, 2]}
ROADS = {
    "tiles": [
        {
            "name": name,
            "turns": bool(ends),
            "sockets": {side: "road" if i in ends else "g" for i, side in enumerate(SIDES)},
        }
        for name, ends in ENDS.items()
    ]
}


def road_pixels(ends):
    pixels = np.zeros((3, 3), bool)
    for end in ends:
        pixels[1, 1] = pixels[[(0, 1), (1, 2), (2, 1), (1, 0)][end]] = True
    return pixels


NETWORK = {"grass": road_pixels([])} | {
    f"{name} {turns}": np.rot90(road_pixels(ends), turns)
    for name, ends in ENDS.items()
    for turns in range(4)
}


def free_tiles(names, **keys):
    """Any of these tiles may stand beside any other."""
    pairs = [[list(names), list(names)]]
    return {"tiles": [{"name": name} for name in names], "allow": {"x": pairs, "y": pairs}, **keys}


def write(tilewright, recipe):
    (tilewright.folder / "recipe.json").write_text(json.dumps(recipe))


def generate(tilewright, recipe, *options):
    """Leaves recipe.json and out.json, and returns the names of the cells."""
    write(tilewright, recipe)
    tilewright("generate", "recipe.json", "-o", "out.json", "--seed", 0, *options)
    return read_cells(tilewright.folder / "out.json")


def read_cells(path):
    """A result's tile names, indexed [z, y, x]. An undecided or absent cell is ''."""
    result = json.loads(path.read_text())
    return np.array(result["tiles"] + ["", ""])[result["cells"]].reshape(result["size"][::-1])


def steps_from(start, inside):
    steps, queue = {start: 0}, deque([start])
    while queue:
        y, x = queue.popleft()
        for at in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
            within = 0 <= at[0] < inside.shape[0] and 0 <= at[1] < inside.shape[1]
            if within and inside[at] and at not in steps:
                steps[at] = steps[y, x] + 1
                queue.append(at)
    return steps


def regions_of(inside):
    left, regions = set(map(tuple, np.argwhere(inside).tolist())), []
    while left:
        regions.append(set(steps_from(min(left), inside)))
        left -= regions[-1]
    return regions
