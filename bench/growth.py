"""How the time grows with the number of regions, constraints, tiles and so on."""

import json
import random
import resource
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from measure import Setup, duration, run_seeds, table

Recipe = dict[str, Any]


def free_tiles(count: int, side: int, **keys: object) -> Recipe:
    """Any tile may stand beside any other."""
    tiles = [{"name": f"t{number}", "sockets": ["a"] * 4} for number in range(count)]
    return {"tiles": tiles, "grid": {"size": [side, side]}, **keys}


def scattered(count: int, side: int) -> list[list[int]]:
    return [list(divmod(cell, side)) for cell in random.Random(1).sample(range(side**2), count)]


def regions(**effect: Any) -> Callable[[int], Recipe]:
    def recipe(count: int) -> Recipe:
        boxes = [{"rect": {"at": at, "size": [10, 10]}, **effect} for at in scattered(count, 500)]
        return free_tiles(2, 512, regions=boxes)

    return recipe


def one_for_each_tile(kind: str, **keys: Any) -> Callable[[int], Recipe]:
    """The last tile has no constraint, and so can fill the rest of the map."""

    def recipe(count: int) -> Recipe:
        constraints = [{"type": kind, "tiles": f"t{number}", **keys} for number in range(count)]
        return free_tiles(count + 1, 64, constraints=constraints)

    return recipe


def modules(count: int) -> Recipe:
    recipe = free_tiles(1, 48)
    module: Recipe = {"size": [2, 3], "sockets": ["a"] * 4}
    recipe["tiles"] += [{"name": f"m{number}", **module} for number in range(count)]
    return recipe


def three_labels(count: int) -> Recipe:
    recipe = free_tiles(count, 48)
    draw = random.Random(1)
    for tile in recipe["tiles"]:
        tile["sockets"] = draw.choices("abc", k=4)
    return recipe


def pins(count: int) -> Recipe:
    constraints = [{"type": "pin", "at": at, "tiles": "t1"} for at in scattered(count, 512)]
    return free_tiles(2, 512, constraints=constraints)


def tagged_pairs(count: int) -> Recipe:
    tiles = [{"name": f"t{number}", "tags": [f"g{number % 8}"]} for number in range(count)]
    pairs = [[f"tag:g{a}", f"tag:g{b}"] for a in range(8) for b in range(8) if abs(a - b) != 4]
    return {"tiles": tiles, "allow": {"x": pairs, "y": pairs}, "grid": {"size": [48, 48]}}


def samples(count: int) -> Recipe:
    draw = random.Random(1)
    maps = [["".join(draw.choices("abcd", k=8)) for _ in range(8)] for _ in range(count)]
    return {
        "samples": [{"rows": rows} for rows in maps],
        "model": {"type": "tiled"},
        "grid": {"size": [48, 48]},
    }


ROWS: list[tuple[str, Callable[[int], Recipe], int, int]] = [
    ("10x10 regions on 512x512", regions(tiles="t1"), 30, 3000),
    ("The same, with weights", regions(weights={"t1": 2}), 30, 3000),
    ("Pins on 512x512", pins, 500, 50_000),
    ("`count` with a `min`, 64x64", one_for_each_tile("count", min=1), 100, 300),
    ("The same", one_for_each_tile("count", min=1), 100, 1000),
    ("`count` with a `max`, 64x64", one_for_each_tile("count", max=5), 100, 300),
    ("`separation`, 64x64", one_for_each_tile("separation", distance=3), 100, 1000),
    ("`max_run`, 64x64", one_for_each_tile("max_run", axis="x", length=2), 100, 1000),
    ("`no_loops`, 64x64", one_for_each_tile("no_loops"), 100, 1000),
    ("2x3 modules, 48x48", modules, 60, 600),
    ("Tiles with three socket labels, 48x48", three_labels, 1600, 8000),
    ("Tiles with `match`, 48x48", lambda n: free_tiles(n, 48, frequencies="match"), 1000, 10_000),
    ("Tiles in pairs of tags, 48x48", tagged_pairs, 1600, 8000),
    ("8x8 samples, 48x48", samples, 100, 10_000),
]


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def seconds(setup: Setup, recipe: Recipe) -> float:
    """The mean processor time of a whole process."""
    Path("recipe.json").write_text(json.dumps(recipe))
    before = processor_seconds()
    timings = run_seeds(setup.generate("recipe.json", "--threads", 1), setup.seeds or 5)
    if not all(timing.solved for timing in timings):
        raise SystemExit(f"this was not solved: {json.dumps(recipe)[:200]}")
    return (processor_seconds() - before) / len(timings)


def rows(setup: Setup) -> Iterator[list[object]]:
    for name, recipe, few, many in ROWS:
        short, long = seconds(setup, recipe(few)), seconds(setup, recipe(many))
        times = f"{duration(short)}, {duration(long)}"
        yield [name, f"{few:,}, {many:,}", times, f"{many / few:.0f}", f"{long / short:.1f}"]


def scaling(setup: Setup) -> None:
    table(["How many", "Numbers", "Times", "Ratio of numbers", "Ratio of times"], rows(setup))
