"""Every recipe in examples/ works as it stands, and is in the gallery."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "examples"
RECIPES = sorted(EXAMPLES.glob("*.json"))
SLOW = {"buildings", "pipes", "port"}


@pytest.mark.parametrize(
    "recipe",
    [
        pytest.param(path, id=path.stem, marks=[pytest.mark.slow] if path.stem in SLOW else [])
        for path in RECIPES
    ],
)
def test_an_example_is_solved_drawn_and_valid(tilewright, recipe):
    (report,) = tilewright.reports("generate", recipe, "--seed", 1, "-o", "a.json", "-o", "a.png")
    assert report["status"] == "solved"
    (verdict,) = tilewright.reports("check", "a.json", recipe, "--seed", 1)
    assert verdict["status"] == "valid"
    assert len(set(json.loads((tilewright.folder / "a.json").read_text())["cells"])) > 3


def test_the_coast_has_ten_tiles_that_become_36_variants(tilewright):
    (found,) = tilewright.reports("inspect", EXAMPLES / "coast.json")
    assert len({variant.split()[0] for variant in found["tiles"]}) == 10
    assert found["patterns"] == 36
    assert found["size"] == [40, 28]
    assert found["warnings"] == []


@pytest.mark.parametrize("name", ["coast", "island", "biomes", "village"])
def test_the_art_lines_up_across_every_joint(tilewright, name):
    tilewright("generate", EXAMPLES / f"{name}.json", "--seed", 1, "-o", "a.png")
    picture = np.array(Image.open(tilewright.folder / "a.png").convert("RGB"), int)
    tile = 32
    for pixels in (picture, picture.transpose(1, 0, 2)):
        steps = abs(pixels[tile::tile] - pixels[tile - 1 :: tile][:-1]).max(axis=2)
        # A band that is out of place by one pixel makes a step of about 100.
        assert steps.max() < 50


def test_the_sudoku_has_one_solution(tilewright):
    (report,) = tilewright.reports("generate", EXAMPLES / "sudoku.json", "--solutions", 2)
    assert report["solutions"] == 1


@pytest.mark.slow
@pytest.mark.parametrize("name", ["locks", "platformer"])
def test_a_level_is_found_for_every_seed(tilewright, name):
    reports = tilewright.reports(
        "generate", EXAMPLES / f"{name}.json", "--seed", 1, "--count", 30, "-o", "{seed}.txt"
    )
    assert [report["status"] for report in reports] == ["solved"] * 30


def test_the_sample_of_the_platformer_can_be_played(tilewright):
    level, recipe = EXAMPLES / "samples/crags.txt", EXAMPLES / "platformer.json"
    (verdict,) = tilewright.reports("check", level, recipe, "--constraints-only")
    assert verdict["status"] == "valid"
    assert verdict["plays"][0]["goals"] == 7


def test_the_gallery_shows_every_example():
    page = (ROOT / "docs/gallery.md").read_text()
    assert set(re.findall(r"examples/(\w+\.json)", page)) == {path.name for path in RECIPES}
    for picture in re.findall(r"!\[.*\]\((.*)\)", page):
        assert (ROOT / "docs" / picture).is_file()
