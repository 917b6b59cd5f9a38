"""What playable levels cost, and the requests that are met by mending."""

import json
import statistics
from collections.abc import Iterator
from pathlib import Path

from measure import Setup, duration, run_seeds, table

ROOT = Path(__file__).resolve().parents[1]


def row(setup: Setup, name: str, recipe: Path, size: str, seeds: int) -> list[object]:
    timings = run_seeds(
        setup.generate(recipe, "--size", size, "--threads", 1), setup.seeds or seeds
    )
    times = [timing.seconds for timing in timings]
    cost = 1e9 * statistics.median(times) / timings[0].report["cells"]
    solved = f"{sum(timing.solved for timing in timings)} of {len(timings)}"
    return [
        name,
        size,
        solved,
        duration(statistics.median(times)),
        duration(max(times)),
        f"{cost:,.0f} ns",
    ]


def level_rows(setup: Setup) -> Iterator[list[object]]:
    for width, seeds in (200, 100), (2000, 10), (20000, 5):
        yield row(setup, "Mario", setup.corpus / "levels" / "mario.json", f"{width}x14", seeds)
    for side, seeds in (64, 20), (128, 20), (256, 5):
        yield row(setup, "Three locks", ROOT / "examples" / "locks.json", f"{side}x{side}", seeds)

    connected = [{"type": "connected", "tiles": name} for name in "abcd"]
    tiles = [{"name": name, "sockets": ["any"] * 4} for name in "abcd"]
    Path("four.json").write_text(json.dumps({"tiles": tiles, "constraints": connected}))
    yield row(setup, "Four territories", Path("four.json"), "48x48", 20)
    maze = {"samples": [{"file": str(setup.sample("Mazelike"))}]}
    white = [{"type": "connected", "tiles": "#ffffff"}]
    Path("maze.json").write_text(json.dumps({**maze, "constraints": white}))
    yield row(setup, "Mazelike, connected", Path("maze.json"), "48x48", 20)


def levels(setup: Setup) -> None:
    table(["What", "Size", "Solved", "Median", "Slowest", "A cell"], level_rows(setup))
