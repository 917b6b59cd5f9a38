"""A SAT solver, CaDiCaL, confirms each "impossible" and each clash on random problems."""

import collections
import itertools
import json
import random
import re
import subprocess

import pytest

UNSATISFIABLE, SATISFIABLE = 20, 10


def random_recipe(seed):
    """Rules about as tight as can still fill a grid, of 36 to 196 cells."""
    draw = random.Random(seed)
    names = [f"t{number}" for number in range(draw.randint(5, 12))]
    size = [draw.randint(6, 14), draw.randint(6, 14)]
    partners = draw.uniform(1.6, 3.4)

    def pairs():
        ring = draw.sample(names, len(names))  # so that every tile has a partner on each side
        more = [[a, b] for a in names for b in names if draw.random() < (partners - 1) / len(names)]
        return [list(pair) for pair in zip(ring, ring[1:] + ring[:1])] + more

    def constraint():
        tile, kind = draw.choice(names), draw.choice(["pin", "pin", "pin", "count", "separation"])
        return {"type": kind, "tiles": tile} | {
            "pin": {"at": [draw.randrange(side) for side in size]},
            "count": {"max": draw.randrange(6)},
            "separation": {"distance": draw.randint(2, 4)},
        }[kind]

    return {
        "tiles": [{"name": name} for name in names],
        "allow": {"x": pairs(), "y": pairs()},
        "grid": {"size": size, "wrap": draw.random() < 0.5},
        "constraints": [constraint() for _ in range(draw.randrange(7))],
    }


def steps(grid, a, b):
    gaps = [(abs(p - q), side) for p, q, side in zip(a, b, grid["size"])]
    return sum(min(gap, side - gap) if grid["wrap"] else gap for gap, side in gaps)


def rule_clauses(recipe, cells, holds):
    names = [tile["name"] for tile in recipe["tiles"]]
    width, height = recipe["grid"]["size"]
    for x, y in cells:
        yield [holds[(x, y), name] for name in names]
        yield from (
            [-holds[(x, y), a], -holds[(x, y), b]] for a, b in itertools.combinations(names, 2)
        )
        for axis, (u, v) in {"x": (x + 1, y), "y": (x, y + 1)}.items():
            if recipe["grid"]["wrap"] or (u < width and v < height):
                for name in names:
                    after = [
                        holds[(u % width, v % height), b]
                        for a, b in recipe["allow"][axis]
                        if a == name
                    ]
                    yield [-holds[(x, y), name], *after]


def constraint_clauses(number, constraint, grid, cells, holds):
    here = {cell: holds[cell, constraint["tiles"]] for cell in cells}
    if constraint["type"] == "pin":
        yield [here[tuple(constraint["at"])]]
    elif constraint["type"] == "separation":
        for a, b in itertools.combinations(cells, 2):
            if steps(grid, a, b) < constraint["distance"]:
                yield [-here[a], -here[b]]
    else:  # Sinz's counter: holds[number, i, n] if the first i cells have n of them or more
        yield [holds[number, 0, 0]]
        for (i, cell), n in itertools.product(enumerate(cells), range(constraint["max"] + 2)):
            yield [-holds[number, i, n], holds[number, i + 1, n]]
            yield [-holds[number, i, n], -here[cell], holds[number, i + 1, n + 1]]
        yield [-holds[number, len(cells), constraint["max"] + 1]]


def is_satisfiable(recipe, constraints):
    cells = list(itertools.product(*map(range, recipe["grid"]["size"])))
    holds = collections.defaultdict(itertools.count(1).__next__)
    clauses = list(rule_clauses(recipe, cells, holds))
    for number, constraint in enumerate(constraints):
        clauses += constraint_clauses(number, constraint, recipe["grid"], cells, holds)
    lines = [f"p cnf {len(holds)} {len(clauses)}", *(" ".join(map(str, [*c, 0])) for c in clauses)]
    done = subprocess.run(
        ["cadical", "-q", "-n"], input="\n".join(lines) + "\n", capture_output=True, text=True
    )
    assert done.returncode in (SATISFIABLE, UNSATISFIABLE), done.stderr
    return done.returncode == SATISFIABLE


def judge(tilewright, seed):
    """Says how the problem ended."""
    recipe = random_recipe(seed)
    (tilewright.folder / "a.json").write_text(json.dumps(recipe))
    job = ["generate", "a.json", "--seed", 1, "--time-limit", 1, "--json", "-o", "b.json"]
    process = tilewright.start(*job, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
    report = json.loads(process.communicate()[0])
    if report["status"] == "solved":
        # Otherwise clauses that nothing satisfies would confirm everything.
        assert is_satisfiable(recipe, recipe["constraints"]), seed
    if report["status"] != "impossible":
        return report["status"]
    places = [demand["place"] for demand in report["explanation"]["clash"]]
    clash = [recipe["constraints"][int(re.search(r"\[(\d+)\]", place)[1])] for place in places]
    assert not is_satisfiable(recipe, clash), seed
    if clash and report["explanation"]["minimal"]:
        for shorter in itertools.combinations(clash, len(clash) - 1):
            assert is_satisfiable(recipe, shorter), seed
    if clash:
        return "clash"
    return "searched" if "every way of choosing" in report["message"] else "propagated"


@pytest.mark.slow
@pytest.mark.parametrize("first", [0, 50])
def test_what_is_called_impossible_has_no_solution(tilewright, first):
    ends = collections.Counter(judge(tilewright, seed) for seed in range(first, first + 50))
    assert min(ends[end] for end in ("solved", "clash", "searched")) >= 3, ends
