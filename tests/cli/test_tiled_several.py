"""Several maps at once: their layers and tile sets are matched, and a world joins them."""

import json
import shutil
import xml.etree.ElementTree as xml

import numpy as np
import pytest
from inputs import read_names, read_pixels
from PIL import Image
from tiled_files import assert_tiled_draws, layer, read_layers, tile_set, write_map

COUNTING = np.arange(1, 9).reshape(2, 4)


def layer_tiles(path):
    return {name: set(gids.flat) - {0} for name, gids in read_layers(path).items()}


@pytest.mark.parametrize("order", [["a.tmx", "b.tmx"], ["b.tmx", "a.tmx"]])
def test_tiles_stay_in_the_layer_of_their_name(tilewright, tmp_path, order):
    tiles = tile_set(tmp_path)
    walls = layer([[2, 0]], "Walls", visible=0)
    write_map(tmp_path / "a.tmx", (2, 1), tiles, layer([[1, 1]]), walls, layer([[3, 0]], "Roofs"))
    flowers = f'<group name="Plants" opacity="0.5">{layer([[0, 4]], "Flowers")}</group>'
    write_map(tmp_path / "b.tmx", (2, 1), tiles, layer([[1, 1]]), flowers, layer([[0, 5]], "Roofs"))
    tilewright("inspect", *order, "-o", "r.json")
    for inputs in order, ["r.json"]:
        tilewright("generate", *inputs, "--size", "3x1", "-o", "c.tmx")
        found = layer_tiles(tmp_path / "c.tmx")
        assert found == {"Ground": {1}, "Walls": {2}, "Flowers": {4}, "Roofs": {3, 5}}
        assert list(found)[::3] == ["Ground", "Roofs"]
        root = xml.parse(tmp_path / "c.tmx")
        assert root.find("group[@opacity='0.5']/layer").get("name") == "Flowers"
        assert root.find("layer[@name='Walls']").get("visible") == "0"
        for sample in order:
            tilewright("check", sample, *inputs, "--size", "2x1")


def test_groups_tell_layers_of_one_name_apart(tilewright, tmp_path):
    def groups(**tiles):
        return [f'<group name="{name}">{layer([row])}</group>' for name, row in tiles.items()]

    write_map(tmp_path / "a.tmx", (2, 1), tile_set(tmp_path), *groups(Day=[1, 2], Night=[5, 6]))
    write_map(tmp_path / "b.tmx", (2, 1), tile_set(tmp_path), *groups(Night=[6, 7], Day=[2, 3]))
    tilewright("generate", "a.tmx", "b.tmx", "--size", "3x1", "-o", "c.tmx")
    root = xml.parse(tmp_path / "c.tmx")
    assert root.findtext("group[@name='Night']/layer/data").strip() == "5,6,7"


def test_completed_map_is_given_the_layers_that_it_lacks(tilewright, tmp_path):
    tiles = tile_set(tmp_path)
    write_map(tmp_path / "a.tmx", (2, 1), tiles, layer([[1, 2]]), layer([[3, 4]], "Roofs"))
    write_map(tmp_path / "b.tmx", (2, 1), tiles, layer([[8, 8]], "Notes"), layer([[3, 0]], "Roofs"))
    tilewright("generate", "a.tmx", "--complete", "b.tmx", "-o", "c.tmx")
    found = layer_tiles(tmp_path / "c.tmx")
    assert found == {"Notes": {8}, "Ground": {1, 2}, "Roofs": {3, 4}}
    assert list(found) == ["Ground", "Notes", "Roofs"]
    tilewright("inspect", "a.tmx", "--complete", "b.tmx", "-o", "r.json")
    tilewright("generate", "r.json", "-o", "d.tmx")
    assert layer_tiles(tmp_path / "d.tmx") == {"Ground": {1, 2}, "Roofs": {3, 4}}


def test_map_with_no_layer_in_common_is_not_judged(tilewright, tmp_path):
    write_map(tmp_path / "a.tmx", (2, 1), tile_set(tmp_path), layer([[1, 2]]))
    write_map(tmp_path / "b.tmx", (2, 1), tile_set(tmp_path), layer([[1, 0]], "Floor"))
    for command in ["check", "b.tmx", "a.tmx"], [
        "generate",
        "a.tmx",
        "--complete=b.tmx",
        "-o",
        "c.tmx",
    ]:
        assert "it has 'Floor', and that has 'Ground'" in tilewright(*command, code=2).stderr
    done = tilewright("generate", "a.tmx", "b.tmx", "--size", "2x1", "-o", "c.tmx")
    assert "their tiles never meet" in done.stderr
    assert set(read_layers(tmp_path / "c.tmx")) == {"Ground", "Floor"}


def write_season(folder, colours, embedded):
    """A tile set named "terrain". Returns its reference, for a firstgid to be put in."""
    folder.mkdir()
    Image.fromarray(np.uint8([colours]).repeat(8, 0).repeat(8, 1)).save(folder / "tiles.png")
    body = 'name="terrain" tilewidth="8" tileheight="8"><image source="{}tiles.png"/></tileset>'
    (folder / "terrain.tsx").write_text("<tileset " + body.format(""))
    rest = body.format(f"{folder.name}/") if embedded else f'source="{folder.name}/terrain.tsx"/>'
    return '<tileset firstgid="{}" ' + rest


@pytest.mark.parametrize("embedded", [False, True])
@pytest.mark.parametrize("both", [False, True])
def test_tile_sets_of_one_name_stay_apart(tilewright, tmp_path, embedded, both):
    summer = write_season(tmp_path / "summer", [(0, 200, 0), (200, 200, 0)], embedded)
    winter = write_season(tmp_path / "winter", [(250, 250, 250), (0, 0, 200)], embedded)
    write_map(tmp_path / "a.tmx", (1, 1), summer.format(1), winter.format(3) * both, layer([[1]]))
    write_map(tmp_path / "b.tmx", (3, 1), winter.format(1), summer.format(3), layer([[3, 2, 1]]))
    tilewright("generate", "a.tmx", "b.tmx", "--size", "3x1", "-o", "c.tmx", "-o", "c.png")
    assert_tiled_draws(tmp_path / "b.tmx", tmp_path / "c.png")
    assert_tiled_draws(tmp_path / "c.tmx", tmp_path / "c.png")
    write_map(tmp_path / "half.tmx", (3, 1), winter.format(1), layer([[0, 2, 0]]))
    tilewright("generate", "a.tmx", "b.tmx", "--complete", "half.tmx", "-o", "d.tmx")
    assert_tiled_draws(tmp_path / "d.tmx", tmp_path / "c.png")


def test_copy_of_a_tile_set_is_that_tile_set(tilewright, tmp_path):
    write_map(tmp_path / "a.tmx", (2, 1), tile_set(tmp_path), layer([[1, 2]]))
    (tmp_path / "copy").mkdir()
    write_map(tmp_path / "copy/b.tmx", (2, 1), tile_set(tmp_path), layer([[2, 3]]))
    shutil.copy(tmp_path / "land.png", tmp_path / "copy")
    tilewright("generate", "a.tmx", "copy/b.tmx", "--size", "3x1", "-o", "c.json")
    assert read_names(tmp_path / "c.json").tolist() == [["land:0", "land:1", "land:2"]]


def write_world(folder, **world):
    (folder / "a.world").write_text(json.dumps({"type": "world", **world}))
    return "a.world"


@pytest.mark.parametrize(
    "keys, x, y",
    [
        ({}, 16, 0),
        ({"orientation": "isometric", "tileheight": 4}, 8, 4),
        ({"orientation": "staggered", "tileheight": 4}, 16, 0),
        ({"orientation": "hexagonal", "staggeraxis": "x", "hexsidelength": 4}, 12, 0),
    ],
)
def test_maps_that_touch_in_a_world_are_one_sample(tilewright, tmp_path, keys, x, y):
    tiles = tile_set(tmp_path)
    write_map(tmp_path / "west.tmx", (2, 2), tiles, layer(COUNTING[:, :2]), **keys)
    write_map(tmp_path / "east.tmx", (2, 2), tiles, layer(COUNTING[:, 2:]), **keys)
    write_map(tmp_path / "blank.tmx", (2, 2), tiles, layer(np.zeros((2, 2))), **keys)
    for gap, code in (0, 0), (3, 3), (800, 3):
        maps = [
            {"fileName": "east.tmx", "x": x + gap - 40, "y": y},
            {"fileName": "west.tmx", "x": -40, "y": 0},
            {"fileName": "blank.tmx", "x": 0, "y": 64},
        ]
        tilewright(
            "generate", write_world(tmp_path, maps=maps), "--size=4x2", "-o", "b.tmx", code=code
        )
    assert (read_layers(tmp_path / "b.tmx")["Ground"] == COUNTING).all()
    tilewright("check", "east.tmx", "a.world")


def test_world_finds_its_maps_by_a_pattern(tilewright, tmp_path):
    for x, y in (-1, 0), (0, 0), (-1, 1):
        part = COUNTING[y : y + 1, 2 * x + 2 : 2 * x + 4]
        write_map(tmp_path / f"part_{x}_0{y}.tmx", (2, 1), tile_set(tmp_path), layer(part))
    (tmp_path / "part_0_01.tmx.bak").write_text("not a map")
    pattern = {"regexp": r"part_(-?\d+)_0*(\d+)\.tmx", "multiplierX": 16, "multiplierY": 8}
    recipe = {"samples": [{"file": write_world(tmp_path, patterns=[pattern])}], "model": {"n": 2}}
    (tmp_path / "r.json").write_text(json.dumps(recipe))
    tilewright("generate", "r.json", "--size", "2x2", "-o", "b.tmx", "-o", "b.png")
    assert (read_layers(tmp_path / "b.tmx")["Ground"] == COUNTING[:, :2]).all()
    assert read_pixels(tmp_path / "b.png").shape[:2] == (16, 16)
    tilewright("generate", "a.world", "--size", "4x1", "-o", "b.tmx")
    assert (read_layers(tmp_path / "b.tmx")["Ground"] == COUNTING[:1]).all()


@pytest.mark.parametrize(
    "world, cause",
    [
        ({}, "lists no map"),
        ({"maps": [{"fileName": "gone.tmx"}]}, "gone.tmx"),
        ({"maps": [{"fileName": "a.world"}]}, "only as a sample"),
        ({"patterns": [{"regexp": "(a)(b"}]}, "patterns[0].regexp: expected a regular expression"),
        ({"maps": [{"fileName": f"{n}.tmx"} for n in range(4097)]}, "the limit of 4096 maps"),
        ({"patterns": [{"regexp": "(a)"}]}, "two groups"),
        ({"patterns": [{"regexp": "(.*)*(.*)*!"}]}, "no map beside it fits"),
    ],
)
def test_wrong_world(tilewright, tmp_path, world, cause):
    (tmp_path / ("a" * 60)).touch()
    assert (
        cause
        in tilewright("generate", write_world(tmp_path, **world), "-o", "b.tmx", code=2).stderr
    )
