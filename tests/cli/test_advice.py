"""A failure is blamed on what the user wrote, and the advice is of use."""

import json

import pytest
from inputs import read_names, write_shore
from kits import box, write_kit
from PIL import Image

CUBE = box((-1, 1), (-1, 1), (0, 2))


@pytest.mark.parametrize("name", ["stone", "empty"])
def test_a_kit_with_no_roof_fills_the_map(tilewright, tmp_path, name):
    write_kit(tmp_path, {name: CUBE})
    tilewright("generate", "kit", "--size", "4x4x3", "--seed", 1, "-o", "a.json")
    assert set(read_names(tmp_path / "a.json").flat) == {f"{name} 0"}


def test_the_rule_that_closes_a_kits_top_says_where_it_comes_from(tilewright, tmp_path):
    shaft = box((-0.4, 0.4), (0, 2), (-0.4, 0.4))
    capital = box((-0.4, 0.4), (0, 0.5), (-0.4, 0.4)) + box((-1, 1), (0.5, 1), (-1, 1))
    write_kit(tmp_path, {"shaft": shaft, "capital": capital})
    (tmp_path / "half.csv").write_text("z=0\n?\n\nz=1\nshaft\n")
    job = ["generate", "kit", "--complete", "half.csv", "--size", "1x1x2", "-o", "a.json"]
    assert "holds only modules that are open above" in tilewright(*job, code=3).stderr


def strip(tiles, x, width):
    return {"tiles": tiles, "rect": {"at": [x, -1000], "size": [width, 2000]}}


@pytest.mark.parametrize("x", [0, -(10**9)])
def test_a_world_names_the_regions_that_clash(tilewright, tmp_path, x):
    regions = [strip("sand", x - 9, 2), strip("sea", x, 5), strip("grass", x + 5, 5)]
    job = ["world", write_shore(tmp_path, regions=regions), f"--region={x - 12},0,30x8"]
    done = tilewright(*job, "--seed", 1, "-o", "a.png", "--json", code=3)
    clash = json.loads(done.stdout)["explanation"]["clash"]
    assert [cause["text"] for cause in clash] == ["the region of 'sea'", "the region of 'grass'"]
    assert "regions[1]" in done.stderr and "regions[2]" in done.stderr
    assert "--block" not in done.stderr


def test_a_larger_block_is_advised_where_it_helps(tilewright, tmp_path):
    """From the background to the region it takes more steps than a small block has room for."""
    names = "abcdefghijkl"
    pairs = [[[a, b], [a, b]] for a, b in zip(names, names[1:])]
    recipe = {
        "tiles": [{"name": name} for name in names],
        "allow": {"x": pairs, "y": pairs},
        "regions": [{"tiles": "l", "rect": {"at": [0, 0], "size": [1, 1]}}],
        "background": "a",
    }
    (tmp_path / "steps.json").write_text(json.dumps(recipe))
    job = ["world", "steps.json", "--seed", 1, "--region=-4,-4,8x8", "-o", "a.csv"]
    said = tilewright(*job, "--block", 4, code=4).stderr
    assert "regions[0]" in said and "try a larger --block" in said
    tilewright(*job, "--block", 64)


def test_patterns_need_diamonds_that_touch(tilewright, tmp_path):
    model = {"type": "overlapping", "n": 2, "symmetry": 2}
    recipe = {"samples": [{"rows": [".", "#"]}], "model": model, "grid": {"type": "staggered"}}
    (tmp_path / "r.json").write_text(json.dumps(recipe))
    job = ["generate", "r.json", "--seed", 1, "-o", "a.csv", "--size"]
    assert "give it a second row" in tilewright(*job, "8x1", code=2).stderr
    tilewright(*job, "8x2")


def test_pictures_that_lie_deeper_in_a_folder_are_named(tilewright, tmp_path):
    for folder in ["tiles", "tiles/roads"]:
        (tmp_path / folder).mkdir()
        Image.new("RGB", (4, 4)).save(tmp_path / folder / "a.png")
    (tmp_path / "tiles/notes").mkdir()
    warnings = tilewright.reports("inspect", "tiles")[0]["warnings"]
    assert [text.split(":")[0] for text in warnings if "folder" in text] == ["tiles/roads"]


def test_the_texture_of_obj_models_is_no_tile(tilewright, tmp_path):
    (tmp_path / "kit").mkdir()
    Image.new("RGB", (4, 4)).save(tmp_path / "kit/atlas.png")
    (tmp_path / "kit/wall.obj").write_text("v 0 0 0\n")
    assert "export them as .glb" in tilewright("inspect", "kit", code=2).stderr


def test_a_part_of_a_world_is_not_completed_elsewhere(tilewright, tmp_path):
    recipe = write_shore(tmp_path, regions=[strip("sea", -20, 5)])
    tilewright("world", recipe, "--seed", 1, "--region=-22,0,8x8", "-o", "far.json")
    tilewright("world", recipe, "--seed", 1, "--region=0,0,8x8", "-o", "near.json")
    job = ["generate", recipe, "--reroll", "1,1,4x4", "-o", "a.json", "--complete"]
    assert "the part -22,0,8x8 of a world" in tilewright(*job, "far.json", code=2).stderr
    tilewright(*job, "near.json")
