"""A solution is planted, and tight constraints are read off it. So they can be met, and the search
must meet them within a budget of work."""

import json
import random
from collections import Counter

import numpy as np
import pytest
from steered import ENDS, ROADS, free_tiles, regions_of, steps_from

BUDGET = 40_000_000  # some seconds of work; most take a twentieth of it
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]  # y and x, in the order of the sides of ROADS
JUMPS = [[[0, -1], [0, -2], [1, -2]], [[1, -1], [2, -1], [3, 0]]]


def beside(at, size):
    near = [(at[0] + dy, at[1] + dx) for dy, dx in STEPS]
    return [(y, x) for y, x in near if 0 <= y < size and 0 <= x < size]


def pin(at, tiles):
    return {"type": "pin", "at": [int(at[1]), int(at[0])], "tiles": str(tiles)}


def count(tiles, number, slack=0):
    return {"type": "count", "tiles": tiles, "min": max(number - slack, 0), "max": number + slack}


def flood(seeds, size, cells, rng):
    """Grows a tree from each seed at random. Gives each cell's parent, up to so many cells."""
    parents = {seed: seed for seed in seeds}
    edges = [(seed, to) for seed in seeds for to in beside(seed, size)]
    while edges and len(parents) < cells:
        at, to = edges.pop(rng.randrange(len(edges)))
        if to not in parents:
            parents[to] = at
            edges += [(to, further) for further in beside(to, size)]
    return parents


def territories(rng):
    size, names = rng.randint(16, 32), "abcdef"[: rng.randint(3, 6)]
    seeds = rng.sample([(y, x) for y in range(size) for x in range(size)], len(names))
    cells = np.empty((size, size), object)
    for at, parent in flood(seeds, size, size * size, rng).items():
        cells[at] = names[seeds.index(at)] if at == parent else cells[parent]
    constraints = [{"type": "connected", "tiles": name} for name in names]
    constraints += [pin(at, cells[at]) for at in seeds]
    constraints += [count(name, int((cells == name).sum()), 2) for name in names]
    return free_tiles(names, constraints=constraints), cells


def road(rng):
    """A walk with a few branches."""
    size = rng.randint(12, 24)
    sides = {(size // 2, size // 2): set()}
    for _ in range(rng.randint(1, 5)):
        at = rng.choice([cell for cell in sides if len(sides[cell]) < 3])
        for _ in range(3 * size):
            free = [to for to in beside(at, size) if to not in sides]
            if not free:
                break
            to = rng.choice(free)
            side = STEPS.index((to[0] - at[0], to[1] - at[1]))
            sides[at].add(side)
            sides[to], at = {(side + 2) % 4}, to
    names = {
        frozenset((end - turns) % 4 for end in ends): f"{name} {turns}" if ends else name
        for name, ends in ENDS.items()
        for turns in reversed(range(4))
    }
    cells = np.full((size, size), "grass", object)
    for at, open_sides in sides.items():
        cells[at] = names[frozenset(open_sides)]
    ends = [at for at in sides if len(sides[at]) == 1]
    constraints = [{"type": kind, "through": "road"} for kind in ("connected", "no_loops")]
    constraints += [count("end", len(ends)), pin(ends[0], "end")]
    constraints.append({"type": "count", "tiles": "grass", "max": size * size - len(sides)})
    return {**ROADS, "constraints": constraints}, cells


def noise(rng, size, floor):
    rows = [["." if rng.random() < floor else "#" for _ in range(size)] for _ in range(size)]
    return np.array(rows, object)


def longest_way(cells):
    """Through the largest piece of floor."""
    piece = steps_from(min(sorted(regions_of(cells == "."), key=len)[-1]), cells == ".")
    steps = steps_from(max(piece, key=piece.get), cells == ".")
    way = [max(steps, key=steps.get)]
    while steps[way[-1]] > 0:
        way.append(min(beside(way[-1], len(cells)), key=lambda at: steps.get(at, len(steps))))
    return way


def narrow_route(rng):
    cells = noise(rng, rng.randint(20, 40), 0.6)
    way = longest_way(cells)
    cells[:] = "#"
    cells[tuple(zip(*way))] = "."
    ends = {"from": way[0][::-1], "to": way[-1][::-1]}
    route = {"type": "route", "tiles": ".", **ends, "min_steps": len(way) - 1}
    return free_tiles(".#", constraints=[route, count(".", len(way))]), cells


def lakes(rng):
    size = rng.randint(24, 40)
    cells = np.full((size, size), "#", object)
    for _ in range(rng.randint(4, 12)):
        y, x = rng.randrange(size - 3), rng.randrange(size - 3)
        cells[y : y + rng.randint(3, 8), x : x + rng.randint(3, 8)] = "."
    sizes = sorted(map(len, regions_of(cells == ".")))
    bounds = {"min": len(sizes), "max": len(sizes), "min_size": sizes[0], "max_size": sizes[-1]}
    regions = {"type": "regions", "tiles": ".", "min_width": 3, **bounds}
    return free_tiles(".#", constraints=[regions, count(".", sum(sizes), 20)]), cells


def locked_maze(rng):
    """The way through a tree has two doors, each with its key earlier on. One thing is pinned."""
    size = 2 * rng.randint(8, 14) + 1
    cells = np.full((size, size), "#", object)
    for (y, x), parent in flood([(0, 0)], size // 2, size * size, rng).items():
        cells[2 * y + 1, 2 * x + 1] = cells[y + parent[0] + 1, x + parent[1] + 1] = "."
    way = longest_way(cells)
    things = dict(zip("<aAbB>", [way[0], *way[len(way) // 5 :: len(way) // 5][:4], way[-1]]))
    for name, at in things.items():
        cells[at] = name
    locks = [{"key": key, "door": key.upper()} for key in "ab"]
    reach = {"type": "reach", "from": "<", "to": ">", "tiles": list(".<>ab"), "locks": locks}
    constraints = [{**reach, "min_steps": len(way) - 1}, {"type": "border", "tiles": "#"}]
    constraints.append({"type": "connected", "tiles": [".", *things]})
    constraints += [count(name, 1) for name in things]
    pinned = rng.choice(list(things))
    return free_tiles(".#<>abAB", constraints=[*constraints, pin(things[pinned], pinned)]), cells


def hills(rng):
    """Ground that rises and falls by what a jump can climb. A tenth of the cells are pinned."""
    size = rng.randint(24, 40)
    cells, height = np.full((size, size), ".", object), size // 2
    for x in range(size):
        height = min(max(height + rng.randint(-2, 2), 4), size - 1)
        cells[height:, x] = "#"
    ends = {"from": {"side": "-x"}, "to": {"side": "+x"}}
    reach = {"type": "reach", "tiles": ".", **ends, "jumps": JUMPS, "no_traps": True}
    pins = [pin(at, cells[at]) for at in np.ndindex(size, size) if rng.random() < 0.1]
    air = count(".", Counter(cells.ravel())["."], size)
    return free_tiles(".#", constraints=[reach, air, *pins]), cells


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("plant", [territories, road, narrow_route, lakes, locked_maze, hills])
def test_what_was_planted_is_found(tilewright, tmp_path, plant, seed):
    recipe, cells = plant(random.Random(seed))
    size = list(cells.shape)
    (tmp_path / "in.json").write_text(json.dumps({**recipe, "grid": {"size": size}}))
    (tmp_path / "planted.csv").write_text("\n".join(",".join(row) for row in cells))
    tilewright("check", "planted.csv", "in.json")
    (report,) = tilewright.reports("generate", "in.json", "--seed", seed, "-o", "out.json")
    assert report["work"] < BUDGET
    tilewright("check", "out.json", "in.json")
