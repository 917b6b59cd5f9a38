"""Every phase ends at a time limit or a signal. Left alone, each job here would pass its cap on
processor time.
"""

import json
import random
import resource
import signal
import subprocess
import time

import pytest
from inputs import BRICK, EXAMPLES

pytestmark = pytest.mark.slow

LIMIT = ["--time-limit", 0.2]


def free_tiles(count, **keys):
    tiles = [{"name": f"t{number}", "sockets": ["a"] * 4} for number in range(count)]
    return {"tiles": tiles, **keys}


def noise():
    draw = random.Random(1)
    return {"samples": [{"rows": ["".join(draw.choices("abc", k=24)) for _ in range(24)]}]}


def noisy_regions(**keys):
    fields = [{"name": f"n{number}", "max": 0.5, "octaves": 8} for number in range(400)]
    regions = [{"noise": field, "tiles": ["t0", "t1"]} for field in fields]
    return free_tiles(2, regions=regions, grid={"size": [1000, 1000]}, **keys)


def slow_rules():
    """Each pair changes the rules of every tile, and no two tiles have the same."""
    recipe = free_tiles(8000)
    for tile in recipe["tiles"]:
        tile["tags"] = ["all"]
    own = [[tile["name"]] * 2 for tile in recipe["tiles"]]
    return {**recipe, "forbid": {"x": own + [["tag:all", "t0"]] * 50_000}}


def slow_choices():
    counts = [{"type": "count", "tiles": f"t{number}", "max": 2} for number in range(3000)]
    return free_tiles(3001, constraints=counts, grid={"size": [100, 100]})


JOBS = {
    "regions": (noisy_regions, "generate in.json -o out.json"),
    "constraints": (slow_choices, "generate in.json -o out.json"),
    "one block": (noise, "generate in.json -o out.json --size 1500x1500 --block 1400"),
    "a world": (noise, "world in.json -o out.json --region=0,0,9x9 --block 1024 --threads 1"),
    "threads": (noise, "world in.json -o out.json --region=0,0,3000x9 --block 1024 --threads 2"),
    "a film": (noise, "generate in.json -o out.gif --size 1000x1000 --scale 8"),
    "evolving": (noise, "evolve in.json -o out.json --maximise variety --size 512x512"),
    "rules": (slow_rules, "generate in.json -o out.json"),
    "inspecting": (slow_rules, "inspect in.json"),
    "checking": (slow_rules, "check in.json in.json"),
}


def start(tilewright, *args):
    def prepare():
        resource.setrlimit(resource.RLIMIT_CPU, (4, 4))
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a shell's background jobs ignore it

    return tilewright.start(*args, stderr=subprocess.PIPE, text=True, preexec_fn=prepare)


def start_job(tilewright, name, *more):
    recipe, command = JOBS[name]
    (tilewright.folder / "in.json").write_text(json.dumps(recipe()))
    return start(tilewright, *command.split(), "--seed", 1, *more)


@pytest.mark.parametrize("name", JOBS)
def test_a_time_limit_ends_it(tilewright, name):
    process = start_job(tilewright, name, *LIMIT)
    message = process.communicate()[1]
    assert process.returncode == 4, message
    assert "the time limit of 0.2 s ran out" in message
    assert tilewright.files() == {"in.json"}


@pytest.mark.parametrize("name", ["constraints", "one block", "threads", "a film"])
def test_a_signal_ends_it_and_the_old_output_stays(tilewright, name):
    output = tilewright.folder / JOBS[name][1].split()[3]
    output.write_text("precious")
    process = start_job(tilewright, name)
    while not any(tilewright.folder.glob(".tilewright-*")) and process.poll() is None:
        time.sleep(0.002)
    process.send_signal(signal.SIGTERM)
    message = process.communicate()[1]
    assert process.returncode == -signal.SIGTERM, message
    assert tilewright.files() == {"in.json", output.name} and output.read_text() == "precious"


def test_writing_counts_toward_the_limit(tilewright):
    job = ["generate", BRICK, "--size", "64x64", "--scale", 100, "-o", "a.json"]
    films = [word for number in range(40) for word in ("-o", f"{number}.gif")]
    process = start(tilewright, *job, *films, *LIMIT)
    message = process.communicate()[1]
    assert process.returncode == 4 and "time limit" in message, message
    assert tilewright.files() == set()


def test_shapes_end_at_a_time_limit(tilewright):
    job = ["continuous", EXAMPLES / "shapes/box.obj", "--size", "150x150x30", "-o", "a.obj"]
    process = start(tilewright, *job, *LIMIT)
    message = process.communicate()[1]
    assert process.returncode == 4 and "time limit" in message, message
    assert tilewright.files() == set()
