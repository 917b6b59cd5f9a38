"""Great numbers of regions, constraints or tiles are solved under a cap on processor time."""

import json
import random
import resource
import subprocess

import pytest
from inputs import read_names

pytestmark = pytest.mark.slow


def free_tiles(count, side, **keys):
    tiles = [{"name": f"t{number}", "sockets": ["a"] * 4} for number in range(count)]
    return {"tiles": tiles, "grid": {"size": [side, side]}, **keys}


def cap():
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def generate(tilewright, recipe, code=0):
    (tilewright.folder / "in.json").write_text(json.dumps(recipe))
    job = "generate in.json --seed 1 --threads 1 -o out.json".split()
    process = tilewright.start(*job, stderr=subprocess.PIPE, text=True, preexec_fn=cap)
    message = process.communicate()[1]
    assert process.returncode == code, message
    return read_names(tilewright.folder / "out.json") if code == 0 else message


@pytest.mark.parametrize("effect", [{"tiles": "t1"}, {"weights": {"t0": 0, "t1": 2}}])
def test_regions(tilewright, effect):
    corners = [[k * 37 % 1000, k * 91 % 997] for k in range(20_000)]
    regions = [{"rect": {"at": at, "size": [3, 2]}, **effect} for at in corners]
    names = generate(tilewright, free_tiles(2, 1024, regions=regions))
    assert all((names[y : y + 2, x : x + 3] == "t1").all() for x, y in corners)
    assert (names == "t0").mean() > 0.4


def test_counts(tilewright):
    counts = [{"type": "count", "tiles": f"t{k}", "min": 1} for k in range(500)]
    names = generate(tilewright, free_tiles(500, 64, constraints=counts))
    assert len(set(names.flat)) == 500


def test_many_constraints_are_no_reason_to_start_again(tilewright):
    runs = [{"type": "max_run", "tiles": f"t{k}", "axis": "x", "length": 2} for k in range(600)]
    (tilewright.folder / "r.json").write_text(json.dumps(free_tiles(601, 48, constraints=runs)))
    (report,) = tilewright.reports("generate", "r.json", "--seed", 1, "-o", "a.json")
    assert report["restarts"] == report["contradictions"] == 0


def test_separations(tilewright):
    apart = [{"type": "separation", "tiles": f"t{k}", "distance": 3} for k in range(3000)]
    names = generate(tilewright, free_tiles(3000, 64, constraints=apart))
    assert (names[2:] != names[:-2]).all() and (names[:, 1:] != names[:, :-1]).all()


def test_counts_that_add_up_to_more_than_the_map(tilewright):
    counts = [{"type": "count", "tiles": f"t{k}", "min": 1} for k in range(600)]
    counts.append({"type": "count", "tiles": "t600", "min": 1024})
    message = generate(tilewright, free_tiles(601, 32, constraints=counts), code=3)
    assert "t600" in message


def test_constraints_count_toward_the_memory_limit(tilewright):
    counts = [{"type": "count", "tiles": "t0", "min": k} for k in range(1, 1000)]
    assert "8 GiB" in generate(tilewright, free_tiles(2, 1024, constraints=counts), code=2)


def test_modules(tilewright):
    recipe = free_tiles(1, 64)
    recipe["tiles"] += [
        {"name": f"m{k}", "size": [2, 3], "sockets": ["a"] * 4} for k in range(2000)
    ]
    assert len(set(generate(tilewright, recipe).flat)) > 1000


@pytest.mark.parametrize("frequencies", ["weighted", "match"])
def test_tiles_with_few_sockets(tilewright, frequencies):
    recipe = free_tiles(16_000, 64, frequencies=frequencies)
    draw = random.Random(1)
    for tile in recipe["tiles"]:
        tile["sockets"] = draw.choices("ab", k=4)
    assert len(set(generate(tilewright, recipe).flat)) > 2000
