"""Bakes that the release with algorithm 2 began."""

import json
import re
import shutil
from pathlib import Path

import pytest

import tilewright
from old_bakes import CALLS, FOLDER
from tilewright import InputError


def contents(folder):
    """Without the reports, which hold times, and what a result says of how it was made."""
    files = (path for path in Path(folder).iterdir() if not path.name.endswith(".report.json"))
    made = re.compile(rb'(?<="version": 1, )"seed": [^ ]+ ("world_region": [^ ]+ )?(?="size")')
    return {path.name: made.sub(b"", path.read_bytes()) for path in files}


def stop_halfway(name):
    shutil.copytree(FOLDER / name, "bake")
    for file in ["0_0.json"] if name.startswith("world") else ["2.json", "2.report.json"]:
        Path("bake", file).unlink()


def algorithm_of(folder):
    return json.loads(Path(folder, "manifest.json").read_bytes())["algorithm"]


@pytest.mark.parametrize("name", CALLS)
def test_the_same_call_resumes_with_the_same_cells(client, name):
    stop_halfway(name)
    CALLS[name]("bake", client=client)
    assert contents("bake") == contents(FOLDER / name)


def test_the_call_may_name_the_bakes_algorithm(client):
    stop_halfway("seeds-picture")
    assert CALLS["seeds-picture"]("bake", client=client, algorithm=2).report(2)["algorithm"] == 2
    assert contents("bake") == contents(FOLDER / "seeds-picture")


@pytest.mark.parametrize(
    "change, says", [({"algorithm": 3}, "algorithm;"), ({"likeness": 0.8}, "algorithm, input;")]
)
def test_the_cells_of_two_algorithms_are_never_mixed(client, change, says):
    stop_halfway("world-picture")
    before = contents("bake")
    with pytest.raises(InputError, match=f"differs in its {says}"):
        CALLS["world-picture"]("bake", client=client, **change)
    assert contents("bake") == before


def test_a_new_bake_has_the_current_algorithm_unless_it_names_another(client):
    old = contents(FOLDER / "seeds-picture")
    CALLS["seeds-picture"]("new", client=client)
    assert algorithm_of("new") == tilewright.ALGORITHM
    assert contents("new")["1.json"] != old["1.json"]
    CALLS["seeds-picture"]("named", client=client, algorithm=2)
    assert contents("named") == old


def test_a_bake_of_an_algorithm_that_is_gone_is_refused(client):
    stop_halfway("seeds-tiles")
    manifest = Path("bake/manifest.json")
    manifest.write_text(json.dumps({**json.loads(manifest.read_bytes()), "algorithm": 1}))
    with pytest.raises(InputError, match="differs in its algorithm;"):
        CALLS["seeds-tiles"]("bake", client=client)
