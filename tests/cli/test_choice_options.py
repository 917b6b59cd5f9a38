"""`likeness`, `frequencies` and `algorithm`, as options and as keys."""

import json

import pytest
from inputs import write_towers

LEARNT = {"samples": [{"rows": ["aab", "aba", "aaa"]}], "model": {"n": 2}}
LISTED = {"tiles": [{"name": "a", "sockets": ["s", "s", "s", "s"]}]}


def written(tilewright, *args):
    """The keys that say how tiles are chosen, in the recipe that `inspect` writes."""
    tilewright("inspect", *args, "-o", "out.json")
    recipe = json.loads((tilewright.folder / "out.json").read_text())
    return {key: recipe[key] for key in ("frequencies", "likeness", "algorithm") if key in recipe}


@pytest.mark.parametrize(
    "recipe, options, words",
    [
        (LISTED, "--likeness 0.5", "--likeness applies to samples"),
        (LISTED | {"likeness": 0.5}, "", "'likeness' applies to samples"),
        (LEARNT, "--likeness 2", "from 0 to 1"),
        (LEARNT | {"likeness": -1}, "", "from 0 to 1"),
        (LEARNT, "--likeness 1 --frequencies weighted", "no effect with --frequencies weighted"),
        (LEARNT, "--likeness 1 --algorithm 2", "no effect with --algorithm 2"),
        (LEARNT | {"likeness": 1, "frequencies": "weighted"}, "", '"frequencies": "weighted"'),
        (LEARNT | {"likeness": 1, "algorithm": 2}, "", '"algorithm": 2'),
        (LEARNT, "--algorithm 1", "--algorithm: expected at least 2"),
        (LEARNT | {"algorithm": 4}, "", "the limit of 3"),
    ],
)
def test_refusals(tilewright, tmp_path, recipe, options, words):
    (tmp_path / "r.json").write_text(json.dumps(recipe))
    assert words in tilewright("generate", "r.json", *options.split(), "-o", "a.csv", code=2).stderr


@pytest.mark.parametrize(
    "keys, options, expected",
    [
        ({}, "", {}),
        ({}, "--frequencies weighted --algorithm 2", {"frequencies": "weighted", "algorithm": 2}),
        ({"likeness": 0.3}, "", {"likeness": 0.3}),
        ({"likeness": 0.3}, "--frequencies weighted", {"frequencies": "weighted"}),
        ({"frequencies": "weighted", "algorithm": 2}, "--likeness 0", {"likeness": 0}),
        ({"model": {"type": "tiled"}}, "--likeness 1", {"likeness": 1}),
        ({"model": {"n": 2, "equal_weights": True}}, "", {"frequencies": "weighted"}),
    ],
)
def test_a_written_recipe_says_what_was_stated(tilewright, tmp_path, keys, options, expected):
    (tmp_path / "r.json").write_text(json.dumps(LEARNT | keys))
    assert written(tilewright, "r.json", *options.split()) == expected
    tilewright("generate", "out.json", "--size", "8x8", "-o", "a.csv")


def test_the_equal_weights_of_a_bare_file_do_not_mean_weighted(tilewright, tmp_path):
    write_towers(tmp_path / "towers.txt")
    assert written(tilewright, "towers.txt", "-n", 2) == {"frequencies": "match"}
    assert written(tilewright, "towers.txt", "-n", 2, "--algorithm", 2) == {"algorithm": 2}
