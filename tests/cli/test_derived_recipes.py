"""A recipe that `inspect` writes gives the same cells and the same picture as its input."""

import json

import numpy as np
import pytest
from inputs import BRICK, CASES, read_names, read_pixels, write_shore, write_towers
from test_sheets import write_pipes
from tiled_files import layer, read_layers, scatter, tile_set, write_map


def assert_same_results(tilewright, *args, size="9x8"):
    (tilewright.folder / "rules").mkdir()
    tilewright("inspect", *args, "--size", size, "-o", "rules/r.json")
    recipe = json.loads((tilewright.folder / "rules/r.json").read_text())
    # Listed pairs have no sample to look like.
    args += () if "samples" in recipe else ("--frequencies", "weighted")
    tilewright("generate", *args, "--size", size, "--seed", 5, "-o", "a.json", "-o", "a.png")
    tilewright("generate", "rules/r.json", "--seed", 5, "-o", "b.json", "-o", "b.png")
    for read, end in (read_names, "json"), (read_pixels, "png"):
        assert np.array_equal(*(read(tilewright.folder / f"{name}.{end}") for name in "ab"))
    return recipe


def test_folder_of_pictures(tilewright, tmp_path):
    recipe = assert_same_results(tilewright, write_pipes(tmp_path))
    assert recipe["tiles"][0]["image"] == "../pipes/bend.png"


@pytest.mark.parametrize(
    "options", [[], ["-n", 2, "--no-wrap-input"], ["--model", "tiled", "--wrap"]]
)
def test_picture(tilewright, options):
    assert_same_results(tilewright, BRICK, *options)


def test_picture_of_many_shades(tilewright):
    assert_same_results(tilewright, CASES / "many-shades.png")


def test_solid(tilewright, tmp_path):
    write_towers(tmp_path / "towers.txt")
    assert_same_results(tilewright, "towers.txt", size="6x6x5")


def test_tile_set_with_symmetry_letters(tilewright, tmp_path):
    tiles = '<tile name="bend" symmetry="L" weight="3"/><tile name="line" symmetry="I"/>'
    pairs = [("bend", "bend 1"), ("bend", "bend 2"), ("bend 1", "bend"), ("bend", "line")]
    listed = "".join(f'<neighbor left="{left}" right="{right}"/>' for left, right in pairs)
    (tmp_path / f"{write_pipes(tmp_path)}.xml").write_text(
        f"<set><tiles>{tiles}</tiles><neighbors>{listed}</neighbors></set>"
    )
    assert_same_results(tilewright, "pipes.xml")


@pytest.mark.parametrize("orientation", ["orthogonal", "staggered", "hexagonal"])
@pytest.mark.parametrize("options", [[], ["-n", 2]])
def test_tiled_map(tilewright, tmp_path, orientation, options):
    parts = tile_set(tmp_path), layer(scatter([1, 1, 1, 1, 2, 3])), layer(scatter([0, 4]), "Top")
    keys = {"orientation": orientation, "staggeraxis": "x", "staggerindex": "even"}
    assert_same_results(
        tilewright, write_map(tmp_path / "m.tmx", (12, 12), *parts, **keys), *options
    )


def test_tiled_maps_with_different_tile_sets(tilewright, tmp_path):
    land, sea = tile_set(tmp_path), tile_set(tmp_path, "sea", first=9, count=(3, 3))
    write_map(tmp_path / "m.tmx", (12, 12), land, layer(scatter([1, 2])))
    write_map(tmp_path / "n.tmx", (12, 12), land, sea, layer(scatter([1, 9])))
    assert_same_results(tilewright, "m.tmx", "n.tmx")


def test_exception_can_be_added(tilewright, tmp_path):
    write_map(tmp_path / "m.tmx", (12, 12), tile_set(tmp_path), layer(scatter([1, 2])))
    tilewright("inspect", "m.tmx", "-o", "r.json")
    recipe = json.loads((tmp_path / "r.json").read_text())
    recipe["forbid"] = {"x": [["land:1", "land:1"]]}
    (tmp_path / "r.json").write_text(json.dumps(recipe))
    tilewright("generate", "r.json", "-o", "a.tmx")
    second = read_layers(tmp_path / "a.tmx")["Ground"] == 2
    assert second.any() and not (second[:, 1:] & second[:, :-1]).any()


def test_recipe_with_samples_keeps_its_other_keys(tilewright, tmp_path):
    (tmp_path / "half.csv").write_text("a,b\nb,\n")
    recipe = {
        "samples": [{"rows": ["aab", "abb", "bba"]}],
        "model": {"type": "tiled"},
        "tiles": [{"name": "a", "tags": ["floor"], "weight": 2}],
        "constraints": [{"type": "count", "tiles": "tag:floor", "max": 20}],
        "complete": "half.csv",
    }
    (tmp_path / "s.json").write_text(json.dumps(recipe))
    derived = assert_same_results(tilewright, "s.json")
    assert derived["constraints"] == recipe["constraints"] and "samples" not in derived


def test_listed_rules_are_not_derived(tilewright, tmp_path):
    assert "already" in tilewright("inspect", write_shore(tmp_path), "-o", "r.json", code=2).stderr
