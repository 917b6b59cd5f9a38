"""A separation with `from` keeps two sets of tiles apart."""

import itertools

import numpy as np
import pytest
from steered import CAVE, free_tiles, generate, write


def apart(tiles, others, distance):
    return {"type": "separation", "tiles": list(tiles), "from": list(others), "distance": distance}


def least_steps(cells, tiles, others):
    """Between two different cells."""
    first, second = (np.argwhere(np.isin(cells, list(names))) for names in (tiles, others))
    steps = abs(first[:, None] - second[None]).sum(2)
    return steps[steps > 0].min(initial=cells.size)


@pytest.mark.parametrize("tiles, others", [("a", "b"), ("ab", "bc"), ("a", "ab"), ("ab", "ab")])
@pytest.mark.parametrize("distance", [1, 2, 3])
def test_the_solutions_are_those_of_brute_force(tilewright, tiles, others, distance):
    recipe = free_tiles("abc.", grid={"size": [3, 2]}, constraints=[apart(tiles, others, distance)])
    write(tilewright, recipe)
    maps = (np.reshape(cells, (2, 3)) for cells in itertools.product("abc.", repeat=6))
    expected = sum(least_steps(cells, tiles, others) >= distance for cells in maps)
    [report] = tilewright.reports("generate", "recipe.json", "--solutions", 5000)
    assert report["solutions"] == expected


def test_each_set_may_still_crowd_together(tilewright):
    cells = generate(
        tilewright, free_tiles("ab.", constraints=[apart("a", "b", 4)]), "--size", "40x40"
    )
    assert least_steps(cells, "a", "b") == 4
    assert least_steps(cells, "a", "a") == least_steps(cells, "b", "b") == 1


@pytest.mark.parametrize("weight", [0.01, 1])
def test_neither_set_crowds_the_other_out(tilewright, weight):
    recipe = free_tiles("ab.", grid={"size": [64, 64]})
    recipe["tiles"][0]["weight"] = weight
    free = generate(tilewright, recipe)
    cells = generate(tilewright, recipe | {"constraints": [apart("a", "b", 5)]})
    assert all(0.3 < (cells == name).sum() / (free == name).sum() < 2 for name in "ab")


def test_it_holds_with_samples(tilewright):
    rows = CAVE["samples"][0]["rows"] + ["........", ".$...s..", "........"]
    recipe = CAVE | {"samples": [{"rows": rows}], "constraints": [apart("$", "s", 7)]}
    cells = generate(tilewright, recipe, "--size", "64x64")
    assert least_steps(cells, "$", "s") >= 7
    assert min((cells == "$").sum(), (cells == "s").sum()) > 5


@pytest.mark.parametrize("others", [["pond"], ["pond", "house"]])
def test_a_module_keeps_away_with_all_its_cells_but_not_from_itself(tilewright, others):
    tiles = [{"name": "grass", "weight": 9}, {"name": "pond"}, {"name": "house", "size": [3, 3]}]
    recipe = {"tiles": [tile | {"sockets": ["g"] * 4} for tile in tiles]}
    recipe["constraints"] = [apart(["house"], others, 3)]
    cells = generate(tilewright, recipe, "--size", "60x60")
    parts = [name for name in np.unique(cells) if name.startswith("house")]
    assert len(parts) == 9
    assert least_steps(cells, parts if others == ["pond"] else parts[:1], ["pond"]) == 3


def test_a_clash_names_both_sets(tilewright):
    pins = [{"type": "pin", "at": at, "tiles": name} for at, name in [([1, 1], "a"), ([3, 2], "b")]]
    spare = {"type": "separation", "tiles": "a", "distance": 2}
    recipe = free_tiles(
        "ab.", grid={"size": [8, 8]}, constraints=[*pins, spare, apart("a", "b", 4)]
    )
    write(tilewright, recipe)
    text = tilewright("generate", "recipe.json", "-o", "out.json", code=3).stderr
    assert "the separation of 'a' from 'b' by 4 steps" in text
    assert "the pin of 'a'" in text and "the pin of 'b'" in text and "by 2 steps" not in text
