"""What constraints and other grids cost."""

import itertools
import json
import statistics
from collections.abc import Iterator
from pathlib import Path

import cells
from measure import Setup, duration, run_seeds, seconds_each, table

CAVES = Path(__file__).resolve().parents[1] / "tests" / "cases" / "caves.json"


def connected_rows(setup: Setup) -> Iterator[list[object]]:
    for side in (64, 128, 256, 512):
        timings = run_seeds(setup.generate(CAVES, "--size", f"{side}x{side}"), setup.seeds or 10)
        cost = statistics.fmean(1e9 * t.report["seconds"] / t.report["cells"] for t in timings)
        floor = cells.shares()[cells.read()[0].index("floor")]
        yield [f"{side}x{side}", duration(seconds_each(timings)), f"{cost:.0f} ns", f"{floor:.0%}"]


def connected(setup: Setup) -> None:
    table(["Connected caves", "Time", "A cell", "Floor"], connected_rows(setup))


def write_corner_set(grid: str, corners: int) -> None:
    """64 tiles: every way to give the corners one of two materials, repeated as needed."""
    ways = itertools.islice(itertools.cycle(itertools.product("ab", repeat=corners)), 64)
    tiles = [{"name": f"t{number}", "corners": way} for number, way in enumerate(ways)]
    Path("set.json").write_text(json.dumps({"tiles": tiles, "grid": {"type": grid}}))


def grid_rows(setup: Setup) -> Iterator[list[object]]:
    square: dict[int, tuple[float, float]] = {}
    for grid, corners in [("square", 4), ("hexagon", 6), ("triangle", 3), ("irregular", 4)]:
        write_corner_set(grid, corners)
        row: list[object] = [grid]
        for side in (64, 256, 1024):
            command = setup.generate("set.json", "--size", f"{side}x{side}", "--threads", 1)
            timings = run_seeds(command, setup.seeds or 10)
            search = statistics.fmean(timing.report["seconds"] for timing in timings)
            whole = seconds_each(timings)
            base = square.setdefault(side, (search, whole))
            row.append(f"{duration(search)}: {search / base[0]:.2f}, {whole / base[1]:.2f}")
        yield row


def grids(setup: Setup) -> None:
    table(["Grid", "64x64", "256x256", "1024x1024"], grid_rows(setup))
