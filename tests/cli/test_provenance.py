"""`check` judges every rule or refuses, and results say what it needs to know."""

import json

import pytest
from PIL import Image
from steered import free_tiles

SEA, LAND = "#0000ff", "#00ff00"
NOISE = {"noise": {"scale": 3, "min": 0.5}}
BIOMES = free_tiles(
    [SEA, LAND],
    grid={"size": [12, 10]},
    regions=[NOISE | {"tiles": LAND}, NOISE | {"outside": True, "tiles": SEA}],
)
PLAN = free_tiles([SEA, LAND], grid={"size": [6, 5]})
COARSE = free_tiles([SEA, LAND], grid={"size": [12, 10]}, coarse={"recipe": PLAN, "margin": 0})
CARRIERS = ["a.json", "a.png", "a.tmx", "a.tmj"]


def write(tilewright, recipe, name="r.json"):
    (tilewright.folder / name).write_text(json.dumps(recipe))
    return name


@pytest.mark.parametrize("recipe", [BIOMES, COARSE], ids=["noise", "coarse"])
@pytest.mark.parametrize("seed", [0, 10**15 + 1, 2**64 - 1])
def test_a_result_carries_its_seed(tilewright, recipe, seed):
    outputs = [word for name in [*CARRIERS, "a.csv"] for word in ("-o", name)]
    tilewright("generate", write(tilewright, recipe), "--seed", seed, *outputs)
    assert int(json.loads((tilewright.folder / "a.json").read_text())["seed"]) == seed
    assert Image.open(tilewright.folder / "a.png").text["tilewright:seed"] == str(seed)
    for name in CARRIERS:
        tilewright("check", name, "r.json")
        tilewright("check", name, "r.json", "--seed", 5, code=1)
    done = tilewright("check", "a.csv", "r.json", "--json", code=2)
    assert "--seed" in done.stderr and not done.stdout
    tilewright("check", "a.csv", "r.json", "--seed", seed)


def test_the_results_seed_comes_before_the_recipes(tilewright):
    write(tilewright, BIOMES | {"search": {"seed": 3}})
    tilewright("generate", "r.json", "--seed", 4, "-o", "four.json", "-o", "four.csv")
    tilewright("generate", "r.json", "-o", "three.csv")
    tilewright("check", "four.json", "r.json")
    tilewright("check", "three.csv", "r.json")
    tilewright("check", "four.csv", "r.json", code=1)


@pytest.mark.parametrize("keys", [{}, {"seed": "mine"}, {"seed": -1}, {"seed": 0.5}, {"seed": [1]}])
def test_a_seed_is_asked_for_only_where_a_rule_needs_it(tilewright, keys):
    write(tilewright, {"size": [12, 10], "tiles": [SEA], "cells": [0] * 120} | keys, "a.json")
    assert "regions[0]" in tilewright("check", "a.json", write(tilewright, BIOMES), code=2).stderr
    write(tilewright, BIOMES | {"regions": [NOISE | {"weights": {LAND: 5}}]})
    tilewright("check", "a.json", "r.json")
    write(tilewright, BIOMES | {"regions": [NOISE | {"weights": {SEA: 0}}]})
    tilewright("check", "a.json", "r.json", code=2)


@pytest.mark.parametrize("name", CARRIERS)
def test_a_part_of_a_world_carries_its_place(tilewright, name):
    write(tilewright, BIOMES)
    tilewright("world", "r.json", "--seed", 2, "--region=-1000,77,9x7", "-o", name)
    tilewright("check", name, "r.json")
    tilewright("check", name, "r.json", "--region=0,0,9x7", code=1)
    assert "9x7, not 9x8" in tilewright("check", name, "r.json", "--size", "9x8", code=1).stderr


def test_a_part_of_a_solid_world_carries_its_height(tilewright):
    recipe = free_tiles("ab", regions=[{"height": {"min": 2}, "tiles": "b"}])
    recipe["allow"]["z"] = recipe["allow"]["x"]
    tilewright("world", write(tilewright, recipe), "--region=5,5,4x4x3", "-o", "a.json")
    tilewright("check", "a.json", "r.json")


def test_a_map_from_a_part_of_a_world_is_none_itself(tilewright):
    tilewright("world", write(tilewright, BIOMES), "--seed", 2, "--region=50,0,9x7", "-o", "a.tmx")
    tilewright("generate", "a.tmx", "--seed", 3, "-o", "b.tmj")
    properties = json.loads((tilewright.folder / "b.tmj").read_text())["properties"]
    assert [(one["name"], one["value"]) for one in properties] == [("tilewright:seed", "3")]


def test_no_rule_of_a_whole_map_is_dropped_for_a_part_of_a_world(tilewright):
    recipe = free_tiles("ab", grid={"size": [2, 2]})
    tilewright("world", write(tilewright, recipe), "--region=4,4,2x2", "-o", "a.json")
    write(tilewright, recipe | {"mask": {"rows": ["#.", "##"]}})
    assert "outside the outline" in tilewright("check", "a.json", "r.json", code=1).stderr
    assert "mask" in tilewright("check", "a.json", "r.json", "--region=4,4,2x2", code=2).stderr
