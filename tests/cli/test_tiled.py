"""What is learnt from Tiled's files, and what the maps that are written keep."""

import json
import xml.etree.ElementTree as xml

import numpy as np
import pytest
from inputs import read_names, write_shore
from tiled_files import (
    ENCODINGS,
    D,
    H,
    V,
    decode,
    layer,
    read_layers,
    run_tiled,
    scatter,
    tile_set,
    write_map,
    write_sheet,
)

COUNTING = np.arange(1, 7).reshape(2, 3)

RICH = """
<properties>
 <property name="title" value="A &lt;cave&gt; &amp; &quot;more&quot;"/>
 <property name="007" value="007"/>
 <property name="lines">one
two</property>
 <property name="depth" type="int" value="3"/>
 <property name="dark" type="bool" value="true"/>
 <property name="script" type="file" value="scripts/cave.lua"/>
</properties>
{tiles}
<group id="5" name="World"><properties><property name="g" type="float" value="0.5"/></properties>
 {ground}
 <objectgroup id="7" name="Things" color="#ff0000">
  <object id="1" name="start" type="Spawn" x="3.5" y="4"><point/></object>
  <object id="2" x="1" y="2" width="8" height="9" rotation="30" visible="0"><ellipse/></object>
  <object id="3" x="1" y="2"><polygon points="0,0 5.5,-2 3,4"/></object>
  <object id="4" x="1" y="2" width="40" height="9"><text wrap="1">A &amp; B</text></object>
  <object id="5" gid="2147483650" x="0" y="8" width="8" height="8">
   <properties><property name="to" type="object" value="1"/></properties></object>
 </objectgroup>
</group>
"""
RICH_TILES = """
<tileoffset x="1" y="2"/>
<tile id="1" type="Wall" probability="0.5">
 <objectgroup draworder="index"><object id="1" x="0" y="0" width="4" height="4"/></objectgroup>
 <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="50"/></animation>
</tile>
<wangsets><wangset name="W" type="corner" tile="-1">
 <wangcolor name="a" color="#ff0000" tile="-1" probability="1"/>
 <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
</wangset></wangsets>
"""


def neighbours(gids, orientation, axis, index):
    """Each pair of cells that share a side, as (direction, gid, gid)."""
    if axis == "x":
        gids = gids.T
    cells = {}
    for (y, x), gid in np.ndenumerate(gids):
        cells[2 * x + ((y % 2 == 0) == (index == "even")), y] = gid
    steps = [(1, 1), (-1, 1)] + [(2, 0)] * (orientation == "hexagonal")
    return {
        (step, gid, cells[x + step[0], y + step[1]])
        for (x, y), gid in cells.items()
        for step in steps
        if (x + step[0], y + step[1]) in cells
    }


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("chunk_at", [None, (-5, 17)])
def test_encodings_give_the_same_cells(tilewright, tmp_path, encoding, chunk_at):
    gids = np.pad(COUNTING, 2) if chunk_at else COUNTING
    parts = tile_set(tmp_path), layer(gids, encoding=encoding, chunk_at=chunk_at)
    sample = write_map(tmp_path / "a.tmx", (3, 2), *parts, infinite=int(bool(chunk_at)))
    tilewright("generate", sample, "--size", "3x2", "-o", "b.tmx", "-o", "b.tmj")
    assert (read_layers(tmp_path / "b.tmx")["Ground"] == COUNTING).all()
    tilewright("generate", "b.tmj", "--size", "3x2", "-o", "c.json")
    assert read_names(tmp_path / "c.json").ravel().tolist() == [f"land:{id}" for id in range(6)]
    tilewright("generate", sample, "--size", "4x2", "-o", "d.json", code=3)


def test_a_cell_is_its_stack(tilewright, tmp_path):
    layers = layer([[1, 1, 0, 0]]), layer([[0, 2 | H | D, 3 | V, 0]], "Top")
    sample = write_map(tmp_path / "a.tmx", (4, 1), tile_set(tmp_path), *layers)
    tilewright("generate", sample, "--size", "4x1", "-o", "b.json", "-o", "b.tmx")
    names = read_names(tmp_path / "b.json").ravel().tolist()
    assert names == ["land:0", "land:0+land:1:hd", "-+land:2:v", "-"]
    assert read_layers(tmp_path / "b.tmx")["Top"].tolist() == [[0, 2 | H | D, 3 | V, 0]]


@pytest.mark.parametrize("orientation", ["staggered", "hexagonal"])
@pytest.mark.parametrize("axis", "xy")
@pytest.mark.parametrize("index, first", [("odd", 0), ("even", 0), ("odd", -3)])
def test_stagger_decides_the_neighbours(tilewright, tmp_path, orientation, axis, index, first):
    # Bands that are straight on the screen, so that the wrong stagger breaks them.
    y, x = np.mgrid[first : first + 8, 0:8]
    gids = (2 * x + ((y % 2 == 0) == (index == "even")) + 3 * y) // 2 % 7 + 1
    gids, at = (gids.T, (first, 0)) if axis == "x" else (gids, (0, first))
    keys = {"orientation": orientation, "staggeraxis": axis, "staggerindex": index}
    parts = tile_set(tmp_path), layer(gids, chunk_at=at if first else None)
    sample = write_map(tmp_path / "a.tmx", (8, 8), *parts, infinite=int(first != 0), **keys)
    tilewright("generate", sample, "--size", "15x14", "-o", "b.tmx")
    written = xml.parse(tmp_path / "b.tmx").getroot().get("staggerindex")
    found = neighbours(read_layers(tmp_path / "b.tmx")["Ground"], orientation, axis, written)
    assert found == neighbours(gids, orientation, axis, "even" if first else index)


def test_overlapping_model_learns_from_a_map(tilewright, tmp_path):
    gids = np.tile([[1, 1, 2], [1, 3, 3]], (3, 3))
    sample = write_map(tmp_path / "a.tmx", (9, 6), tile_set(tmp_path), layer(gids))
    (report,) = tilewright.reports("generate", sample, "-n", 3, "--size", "12x10", "-o", "b.tmx")
    assert report["patterns"] == 6
    result = read_layers(tmp_path / "b.tmx")["Ground"]
    assert (result == np.tile(result[:2, :3], (5, 4))).all()


def test_maps_that_number_their_tiles_differently_combine(tilewright, tmp_path):
    land, late = tile_set(tmp_path), tile_set(tmp_path, first=20)
    write_map(tmp_path / "a.tmx", (2, 1), land, layer([[1, 2]]))
    write_map(tmp_path / "b.tmx", (2, 1), tile_set(tmp_path, "sea"), late, layer([[21, 4]]))
    tilewright("generate", "a.tmx", "b.tmx", "--size", "3x1", "-o", "c.tmx")
    assert read_layers(tmp_path / "c.tmx")["Ground"].tolist() == [[1, 2, 12]]
    tilewright("check", "b.tmx", "a.tmx", "b.tmx")


def test_check_finds_a_wrong_tile(tilewright, tmp_path):
    write_map(tmp_path / "a.tmx", (3, 2), tile_set(tmp_path), layer(COUNTING))
    write_map(tmp_path / "b.tmx", (3, 2), tile_set(tmp_path), layer([[1, 2, 3], [4, 5, 4]]))
    tilewright("check", "a.tmx", "a.tmx")
    done = tilewright("check", "b.tmx", "a.tmx", code=1)
    assert "land:3" in done.stdout + done.stderr


@pytest.mark.parametrize("steps", [["tmx"], ["tmj"], ["tmj", "tmx"]])
def test_completing_keeps_all_else(tilewright, tmp_path, steps):
    """Tiled itself reads both maps, and writes each again in its own way."""
    tiles = tile_set(tmp_path, inner=RICH_TILES)
    write_map(tmp_path / "a.tmx", (3, 2), tiles, layer(COUNTING))
    for name, gids in ("whole", COUNTING), ("half", [[0, 2, 0], [0, 0, 0]]):
        body = RICH.format(tiles=tiles, ground=layer(gids, id=6))
        write_map(tmp_path / f"{name}.tmx", (3, 2), body, backgroundcolor="#102030")
    (tmp_path / "out").mkdir()
    partial = "half.tmx"
    for end in steps:
        tilewright("generate", "a.tmx", "--complete", partial, "-o", f"out/b.{end}")
        partial = f"out/b.{end}"
    for source, target in (partial, "ours.tmx"), ("whole.tmx", "theirs.tmx"):
        run_tiled(
            "tiled", "--export-map", "tmx", tmp_path / source, tmp_path / target, folder=tmp_path
        )
    ours, theirs = (
        (tmp_path / name).read_text().splitlines() for name in ("ours.tmx", "theirs.tmx")
    )
    assert [line for line in ours if "tilewright:seed" not in line] == theirs


def test_new_map_keeps_layers_but_not_objects(tilewright, tmp_path):
    body = RICH.format(tiles=tile_set(tmp_path), ground=layer(COUNTING))
    tilewright("generate", write_map(tmp_path / "a.tmx", (3, 2), body), "--size=2x2", "-o", "b.tmx")
    root = xml.parse(tmp_path / "b.tmx").getroot()
    assert [child.tag for child in root.find("group")] == ["properties", "layer", "objectgroup"]
    assert root.find(".//object") is None


def test_new_map_refers_to_no_object(tilewright, tmp_path):
    start = '<properties><property name="start" type="object" value="4"/></properties>'
    sample = write_map(tmp_path / "a.tmx", (3, 2), start, tile_set(tmp_path), layer(COUNTING))
    tilewright("generate", sample, "--size=2x2", "-o", "b.tmx")
    assert xml.parse(tmp_path / "b.tmx").find("properties/property").get("value") == "0"


def test_map_is_completed_from_itself(tilewright, tmp_path):
    whole = np.tile([[1, 2], [3, 4]], (3, 4))
    half = whole * (np.arange(8) < 3)
    sample = write_map(tmp_path / "a.tmx", (8, 6), tile_set(tmp_path), layer(half))
    tilewright("generate", sample, "--complete", sample, "-o", "b.tmx")
    assert (read_layers(tmp_path / "b.tmx")["Ground"] == whole).all()


@pytest.mark.parametrize(
    "ground, top, wanted",
    [
        ([2, 0, 0], [0, 0, 0], [5, 6, 0]),  # the only stack on that ground
        ([0, 1, 0], [0, 0, 0], [5, 6, 0]),  # nothing is drawn on top, so anything may be
        ([0, 0, 0], [0, 6, 0], [5, 6, 0]),
        ([0, 1, 0], [5, 0, 0], None),  # a stack of the sample's stays as it is
    ],
)
def test_cell_that_is_drawn_in_only_one_layer(tilewright, tmp_path, ground, top, wanted):
    tiles = tile_set(tmp_path)
    write_map(tmp_path / "a.tmx", (3, 1), tiles, layer([[2, 1, 1]]), layer([[5, 6, 0]], "Top"))
    write_map(tmp_path / "half.tmx", (3, 1), tiles, layer([ground]), layer([top], "Top"))
    tilewright(
        "generate", "a.tmx", "--complete", "half.tmx", "-o", "b.tmx", code=0 if wanted else 3
    )
    if wanted:
        assert read_layers(tmp_path / "b.tmx")["Top"].tolist() == [wanted]


def test_tiled_map_is_completed_from_a_table(tilewright, tmp_path):
    write_map(tmp_path / "a.tmx", (3, 2), tile_set(tmp_path), layer(COUNTING))
    (tmp_path / "half.csv").write_text("land:1,\n,land:5\n")
    tilewright("generate", "a.tmx", "--complete", "half.csv", "-o", "b.tmx")
    assert (read_layers(tmp_path / "b.tmx")["Ground"] == COUNTING[:, 1:]).all()


def test_parts_of_a_hexagonal_world_agree(tilewright, tmp_path):
    parts = tile_set(tmp_path), layer(scatter([1, 2, 3]))
    write_map(tmp_path / "a.tmx", (12, 12), *parts, orientation="hexagonal", hexsidelength=4)
    for top, index in (0, "odd"), (1, "even"):
        where = [f"--region=0,{top},6x{6 - top}", "--seed", 1]
        tilewright("world", "a.tmx", *where, "-o", f"{index}.tmx")
        assert xml.parse(tmp_path / f"{index}.tmx").getroot().get("staggerindex") == index
        tilewright("check", f"{index}.tmx", "a.tmx", *where)
    odd, even = (read_layers(tmp_path / f"{index}.tmx")["Ground"] for index in ("odd", "even"))
    assert (odd[1:] == even).all()


def test_maps_of_either_stagger_index_go_together(tilewright, tmp_path):
    keys = {"orientation": "staggered", "staggeraxis": "y"}
    tiles, gids = tile_set(tmp_path), np.arange(1, 9).reshape(4, 2)
    write_map(tmp_path / "odd.tmx", (2, 4), tiles, layer(gids), staggerindex="odd", **keys)
    for name, rows in ("even", gids[1:]), ("half", gids[1:] * [[1], [0], [0]]), ("wrong", gids):
        write_map(
            tmp_path / f"{name}.tmx", rows.T.shape, tiles, layer(rows), staggerindex="even", **keys
        )
    tilewright("check", "even.tmx", "odd.tmx")
    tilewright("check", "wrong.tmx", "odd.tmx", code=1)
    tilewright("check", "wrong.tmx", "odd.tmx", "even.tmx", code=1)
    tilewright("check", "wrong.tmx", "odd.tmx", "wrong.tmx")
    tilewright("generate", "odd.tmx", "--complete", "half.tmx", "-o", "b.tmx")
    assert (read_layers(tmp_path / "b.tmx")["Ground"] == gids[1:]).all()


def test_infinite_map_is_completed_in_place(tilewright, tmp_path):
    tiles = tile_set(tmp_path)
    write_map(tmp_path / "a.tmx", (3, 2), tiles, layer(COUNTING))
    corners = layer([[1, 0, 0], [0, 0, 6]], chunk_at=(-14, 19))
    write_map(tmp_path / "half.tmx", (9, 9), tiles, corners, infinite=1)
    tilewright("generate", "a.tmx", "--complete", "half.tmx", "-o", "b.tmx")
    data = xml.parse(tmp_path / "b.tmx").find("layer/data")
    (chunk,) = data
    assert (chunk.get("x"), chunk.get("y")) == ("-16", "16")
    assert (decode(data, chunk, (16, 16)) == np.pad(COUNTING, ((3, 11), (2, 11)))).all()


def test_infinite_layer_in_json_states_the_box_of_its_chunks(tilewright, tmp_path):
    tiles = tile_set(tmp_path)
    write_map(tmp_path / "a.tmx", (3, 2), tiles, layer(COUNTING))
    settings = '<chunksize width="8" height="4"/><export target="half.lua" format="lua"/>'
    parts = f"<editorsettings>{settings}</editorsettings>", tiles
    corners = layer([[1, 0, 0], [0, 0, 6]], chunk_at=(-1, 5))
    write_map(tmp_path / "half.tmx", (9, 9), *parts, corners, infinite=1)
    (tmp_path / "out").mkdir()
    tilewright("generate", "a.tmx", "--complete", "half.tmx", "-o", "out/b.tmj")
    written = json.loads((tmp_path / "out/b.tmj").read_text())
    (ground,) = written["layers"]
    assert [ground[key] for key in ("startx", "starty", "width", "height")] == [-8, 4, 16, 4]
    assert [(chunk["x"], chunk["width"]) for chunk in ground["chunks"]] == [(-8, 8), (0, 8)]
    assert written["editorsettings"]["export"]["target"] == "../half.lua"
    tilewright("check", "out/b.tmj", "a.tmx")


def test_map_from_a_recipe_can_be_edited_and_completed(tilewright, tmp_path):
    recipe = write_shore(tmp_path, size=(3, 1))
    tilewright("generate", recipe, "-o", "a.tmx")
    tree = xml.parse(tmp_path / "a.tmx")
    tree.find("layer/data").text = "1,0,3"
    tree.write(tmp_path / "a.tmx")
    tilewright("check", "a.tmx", recipe, code=1)
    tilewright("generate", recipe, "--complete", "a.tmx", "-o", "b.json", "-o", "b.tmx")
    assert read_names(tmp_path / "b.json").tolist() == [["sea", "sand", "grass"]]
    assert read_layers(tmp_path / "b.tmx")["Tiles"].tolist() == [[1, 2, 3]]


def test_classes_and_properties_are_tags(tilewright, tmp_path):
    flag = '<properties><property name="wet" type="bool" value="true"/></properties>'
    tiles = tile_set(tmp_path, inner=f'<tile id="0" type="Wall"/><tile id="2">{flag}</tile>')
    write_map(tmp_path / "a.tmx", (12, 12), tiles, layer(scatter([1, 2, 3])))
    tags = ["tag:Wall", "tag:land:1", "tag:wet"]
    pins = [{"type": "pin", "at": [x, 0], "tiles": tag} for x, tag in enumerate(tags)]
    recipe = {"samples": [{"file": "a.tmx"}], "model": {"type": "tiled"}, "constraints": pins}
    (tmp_path / "r.json").write_text(json.dumps(recipe))
    tilewright("generate", "r.json", "--size", "3x1", "-o", "b.tmx")
    assert read_layers(tmp_path / "b.tmx")["Ground"].tolist() == [[1, 2, 3]]


def write_terrain(folder, inner):
    sizes = write_sheet(folder / "t.png", count=(4, 4))
    (folder / "t.tsx").write_text(
        f'<tileset name="t" {sizes}><image source="t.png"/>{inner}</tileset>'
    )
    return "t.tsx"


def wang_set(corners, name="Shore", wet=1):
    """`corners` gives each tile's, row by row, as 0 for dry and 1 for wet."""
    tiles = "".join(
        f'<wangtile tileid="{id}" wangid="0,{b + 1},0,{d + 1},0,{c + 1},0,{a + 1}"/>'
        for id, (a, b, c, d) in enumerate(corners)
    )
    colours = f'<wangcolor name="Dry"/><wangcolor name="Wet" probability="{wet}"/>'
    return f'<wangset name="{name}" type="corner">{colours}{tiles}</wangset>'


def assert_corners_meet(gids, corners):
    def square(gid):
        block = np.reshape(corners[(gid & 0xFFFF) - 1], (2, 2))
        block = block.T if gid & D else block
        return block[:: -1 if gid & V else 1, :: -1 if gid & H else 1]

    points = np.block([[square(int(gid)) for gid in row] for row in gids])
    assert (points[1:-1:2] == points[2::2]).all() and (points[:, 1:-1:2] == points[:, 2::2]).all()
    assert 0 < points.mean() < 1


ALL_CORNERS = [[id >> bit & 1 for bit in range(4)] for id in range(16)]


def test_wang_set_gives_sockets_and_weights(tilewright, tmp_path):
    sets = wang_set(ALL_CORNERS, wet=0.5) + wang_set(ALL_CORNERS[:1], "Plain")
    tiles = write_terrain(tmp_path, f'<tile id="3" probability="8"/><wangsets>{sets}</wangsets>')
    assert "--subset" in tilewright("generate", tiles, "-o", "a.tmx").stderr
    assert_corners_meet(read_layers(tmp_path / "a.tmx")["Tiles"], ALL_CORNERS)
    tilewright("inspect", tiles, "-o", "r.json")
    listed = json.loads((tmp_path / "r.json").read_text())["tiles"]
    assert [tile["weight"] for tile in listed[:4]] == [1, 0.5, 0.5, 2]
    assert listed[1]["sockets"]["-y"] == ["Wet", "Dry"]
    tilewright("generate", tiles, "--subset", "Plain", "-o", "b.tmx")
    assert (read_layers(tmp_path / "b.tmx")["Tiles"] == 1).all()
    assert (
        "'Plain'" in tilewright("generate", tiles, "--subset=Plian", "-o", "c.tmx", code=2).stderr
    )


def test_wang_tiles_are_flipped_where_the_set_allows(tilewright, tmp_path):
    corners = [[0, 0, 0, 0], [0, 1, 0, 0], [1, 1, 0, 0], [1, 1, 0, 1], [1, 1, 1, 1]]
    flips = '<transformations hflip="1" vflip="1" rotate="1" preferuntransformed="1"/>'
    tiles = write_terrain(tmp_path, f"{flips}<wangsets>{wang_set(corners)}</wangsets>")
    tilewright("generate", tiles, "--seed", 1, "-o", "a.tmx")
    gids = read_layers(tmp_path / "a.tmx")["Tiles"]
    assert_corners_meet(gids, corners)
    assert len(np.unique(gids >> 29)) == 8


@pytest.mark.parametrize(
    "kind, socket", [("corner", ["b", "b"]), ("edge", "a"), ("mixed", ["b", "a", "b"])]
)
def test_wang_set_has_only_the_places_of_its_type(tilewright, tmp_path, kind, socket):
    colours = '<wangcolor name="a"/><wangcolor name="b"/>'
    tile = '<wangtile tileid="0" wangid="1,2,1,2,1,2,1,2"/>'
    inner = f'<wangsets><wangset name="W" type="{kind}">{colours}{tile}</wangset></wangsets>'
    tilewright("inspect", write_terrain(tmp_path, inner), "-o", "r.json")
    (listed,) = json.loads((tmp_path / "r.json").read_text())["tiles"]
    assert list(listed["sockets"].values()) == [socket] * 4


def test_isometric_wang_tiles_are_flipped_on_the_screen(tilewright, tmp_path):
    grid = '<grid orientation="isometric" width="16" height="8"/>'
    flips = '<transformations hflip="1" vflip="1" rotate="1"/>'
    wang = f"<wangsets>{wang_set([[0, 1, 0, 0]])}</wangsets>"
    tilewright("inspect", write_terrain(tmp_path, grid + flips + wang), "-o", "r.json")
    listed = json.loads((tmp_path / "r.json").read_text())["tiles"]
    # The wet corner is the diamond's right one, which only a horizontal flip moves.
    wet_on_top = {tile["name"]: "Wet" in tile["sockets"]["-y"] for tile in listed}
    assert wet_on_top == {"t:0": True, "t:0:v": True, "t:0:h": False, "t:0:hv": False}


def test_older_terrains_are_a_wang_set(tilewright, tmp_path):
    types = '<terraintypes><terrain name="Dry"/><terrain name="Wet"/></terraintypes>'
    tiles = "".join(
        f'<tile id="{id}" terrain="{",".join(map(str, corners))}"/>'
        for id, corners in enumerate(ALL_CORNERS)
    )
    tilewright("generate", write_terrain(tmp_path, types + tiles), "-o", "a.tmx")
    assert_corners_meet(read_layers(tmp_path / "a.tmx")["Tiles"], ALL_CORNERS)


def test_wang_set_completes_a_staggered_map(tilewright, tmp_path):
    tiles = write_terrain(tmp_path, f"<wangsets>{wang_set(ALL_CORNERS)}</wangsets>")
    parts = '<tileset firstgid="1" source="t.tsx"/>', layer(np.zeros((9, 6)))
    write_map(tmp_path / "half.tmx", (6, 9), *parts, orientation="staggered")
    tilewright("generate", tiles, "--complete", "half.tmx", "-o", "a.tmx")
    gids = read_layers(tmp_path / "a.tmx")["Ground"]
    for step, upper, lower in neighbours(gids, "staggered", "y", "odd"):
        upper, lower = (np.reshape(ALL_CORNERS[gid - 1], (2, 2)) for gid in (upper, lower))
        # The map's own x runs down to the right, and its y down to the left.
        assert (upper[:, 1] == lower[:, 0]).all() if step[0] == 1 else (upper[1] == lower[0]).all()
