"""How like their samples results are, and what that costs, beside the plain algorithm."""

import statistics
from collections.abc import Iterator, Sequence
from pathlib import Path

import cells
from measure import Setup, duration, run, run_seeds, table
from resemblance import compare

MAPS = [f"tiled/maps/{name}.tmx" for name in ("desert", "island", "orthogonal-outside")]
MAPS += [f"levels/{name}.txt" for name in ("tloz1_1", "lode-runner-3", "E1M1", "kidicarus_1")]
PICTURES = [f"gumin/samples/{name}.png" for name in "Lake Town Dungeon Cat Sewers Forest".split()]
METHODS: list[list[str]] = [[], ["--frequencies", "weighted"]]
SIDE = 80
HEADS = ["Shares", "Lost", "Alien", "Copied", "Time"]


def sample_cells(setup: Setup, path: Path) -> cells.Cells:
    """Completing a sample gives it back, with its tiles numbered as a result's are."""
    run(setup.generate(path, "--complete", path))
    return cells.read()[1]


def figures(setup: Setup, name: str, options: Sequence[object]) -> list[float]:
    """The means of the figures for the far corner, and of the search's time."""
    path = setup.corpus / name
    sample = sample_cells(setup, path)
    rows = []
    for seed in range(1, (setup.seeds or 3) + 1):
        command = setup.generate(path, *options, "--seed", seed, "--threads", 1)
        if any(str(option).startswith("--region") for option in options):
            command[1] = "world"
        seconds = run(command).report["seconds"]
        corner = cells.read()[1][-SIDE:, -SIDE:]
        rows.append([*compare(corner, sample, path.suffix == ".png"), seconds])
    return [statistics.fmean(column) for column in zip(*rows)]


def shown(row: Sequence[float]) -> list[str]:
    return [*(f"{figure:.2f}" for figure in row[:-1]), duration(row[-1])]


def means(rows: Sequence[Sequence[float]]) -> list[float]:
    *measures, times = zip(*rows)
    return [*map(statistics.fmean, measures), statistics.geometric_mean(times)]


def method_rows(setup: Setup) -> Iterator[list[str]]:
    size = ["--size", f"{SIDE}x{SIDE}"]
    for title, names in ("Maps", MAPS), ("Pictures", PICTURES):
        both = []
        for name in names:
            both.append([figures(setup, name, size + method) for method in METHODS])
            yield [Path(name).name, *map(" / ".join, zip(*map(shown, both[-1])))]
        mean = [shown(means(rows)) for rows in zip(*both)]
        yield [f"**{title}**", *(f"**{ours}** / {plain}" for ours, plain in zip(*mean))]


def methods(setup: Setup) -> None:
    table([f"{SIDE}x{SIDE}: default / weighted", *HEADS], method_rows(setup))


def setting_rows(setup: Setup) -> Iterator[list[str]]:
    size = ["--size", f"{SIDE}x{SIDE}"]
    settings: dict[str, list[str]] = {
        "`--likeness 0`": [*size, "--likeness", "0"],
        "`--likeness 1`": [*size, "--likeness", "1"],
        "the far corner of 640x640": ["--size", "640x640"],
        "a world": [f"--region=-5000,7000,{SIDE}x{SIDE}"],
    }
    for title, names in ("Maps", MAPS), ("Pictures", PICTURES):
        for setting, options in settings.items():
            rows = [figures(setup, name, options) for name in names]
            yield [f"{title}, {setting}", *shown(means(rows))]


def settings(setup: Setup) -> None:
    table(["Mean", *HEADS], setting_rows(setup))


def median_seconds(setup: Setup, seeds: int, *arguments: object) -> float:
    timings = run_seeds(setup.generate(*arguments, "--threads", 1), setup.seeds or seeds)
    return statistics.median(timing.seconds for timing in timings)


def tiled_rows(setup: Setup) -> Iterator[list[str]]:
    for path in sorted(setup.corpus.glob("tiled/maps/*.tmx")):
        ours, plain = (
            median_seconds(setup, 7, path, "--size", "256x256", *method) for method in METHODS
        )
        yield [path.name, duration(ours), duration(plain), f"{ours / plain:.1f}"]


def size_rows(setup: Setup) -> Iterator[list[str]]:
    for name in MAPS[1], MAPS[5], PICTURES[2]:
        row = [Path(name).name]
        for side in 250, 700, 2000:
            seconds = median_seconds(setup, 1, setup.corpus / name, "--size", f"{side}x{side}")
            row.append(f"{1e9 * seconds / side**2:.0f} ns")
        yield row


def sample_rows(setup: Setup) -> Iterator[list[str]]:
    """Larger samples of one kind are made by growing a small one."""
    for name, suffix in (MAPS[1], ".tmx"), (PICTURES[2], ".png"):
        for side in 100, 316, 1000:
            sample = f"sample{suffix}"
            run(setup.generate(setup.corpus / name, "--size", f"{side}x{side}", output=sample))
            times = [
                median_seconds(setup, 5, sample, "--size", "128x128", *method) for method in METHODS
            ]
            yield [f"{Path(name).name} grown to {side}x{side}", *map(duration, times)]


def costs(setup: Setup) -> None:
    table(["256x256", "Default", "Weighted", "Ratio"], tiled_rows(setup))
    table(["Time for a cell", "250x250", "700x700", "2000x2000"], size_rows(setup))
    table(["128x128, from", "Default", "Weighted"], sample_rows(setup))
