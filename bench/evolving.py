"""Evolution beside random search, judged on seeds that neither saw."""

import json
import random
import statistics
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np

import cells
from measure import Setup, duration, run, table

FRESH_SEEDS = range(1000, 1020)
MAPS = 4


def longest_route(path: str) -> int:
    """Floods from every floor cell at once, a bit for each, until no flood grows."""
    tiles, grid = cells.read(path)
    floor = grid == tiles.index(".")
    sources = np.zeros((*floor.shape, floor.size), bool)
    sources.reshape(floor.size, -1)[np.diag_indices(floor.size)] = floor.ravel()
    reached, steps = np.packbits(sources, axis=2), 0
    while True:
        grown = reached.copy()
        grown[1:] |= reached[:-1]
        grown[:-1] |= reached[1:]
        grown[:, 1:] |= reached[:, :-1]
        grown[:, :-1] |= reached[:, 1:]
        grown[~floor] = 0
        if np.array_equal(grown, reached):
            return steps
        reached, steps = grown, steps + 1


def fresh_mean(setup: Setup, recipe: str) -> float:
    """A seed that gives no map counts as 0."""
    seeds = ["--seed", FRESH_SEEDS.start, "--count", len(FRESH_SEEDS)]
    output = run(setup.generate(recipe, *seeds, output="result.{seed}.json")).output
    files = [path for line in output.splitlines() for path in json.loads(line).get("files", [])]
    return sum(map(longest_route, files)) / len(FRESH_SEEDS)


def write_random_sample(seed: int, symmetry: int, frequencies: str) -> None:
    tosses = random.Random(seed)
    rows = ["".join(tosses.choices(".#", k=4)) for _ in range(4)]
    model = {"type": "overlapping", "n": 3, "symmetry": symmetry}
    recipe = {"version": 1, "samples": [{"rows": rows}], "model": model, "grid": {"size": [24, 24]}}
    Path("start.json").write_text(json.dumps(recipe | {"frequencies": frequencies}))


def trial(setup: Setup, seed: int, generations: int) -> tuple[float, ...]:
    goal = ["--maximise", "longest-route", "--tiles", ".", "--seed", seed, "--maps", MAPS]
    command = [setup.program, "evolve", "start.json", *goal, "--json", "-o", "better.json"]
    evolved = run([*command, "--generations", generations])
    solves = json.loads(evolved.output.splitlines()[-1])["solves"]
    by_evolution = fresh_mean(setup, "better.json")
    # The first generation is drawn at random, so on its own it is a random search.
    run([*command, "--generations", 1, "--population", solves // MAPS])
    by_chance = fresh_mean(setup, "better.json")
    return solves, evolved.seconds, fresh_mean(setup, "start.json"), by_chance, by_evolution


def rows(setup: Setup) -> Iterator[list[object]]:
    for frequencies, symmetry, generations in product(("match", "weighted"), (8, 1), (40, 10)):
        trials = []
        for seed in range(1, (setup.seeds or 20) + 1):
            write_random_sample(seed, symmetry, frequencies)
            trials.append(trial(setup, seed, generations))
        solves, seconds, *routes = map(statistics.fmean, zip(*trials))
        wins = sum(evolved > chance for *_, chance, evolved in trials)
        losses = sum(evolved < chance for *_, chance, evolved in trials)
        means = [f"{route:.1f}" for route in routes]
        name = f"{frequencies}, {symmetry}, {generations}"
        yield [name, f"{solves:.0f}", duration(seconds), *means, f"{wins}, {losses}"]


def against_chance(setup: Setup) -> None:
    heads = [
        "Frequencies, symmetry, generations",
        "Solves",
        "Time",
        "Start",
        "Random search",
        "Evolution",
    ]
    table([*heads, "Won, lost"], rows(setup))
