"""Tiled's own rasterizer draws each map that is written, and its pixels are those of the PNG."""

import base64
import json

import pytest
from inputs import BRICK, read_names, read_pixels, write_shore
from PIL import Image
from tiled_files import (
    ENCODINGS,
    D,
    H,
    V,
    assert_tiled_draws,
    layer,
    run_tiled,
    scatter,
    tile_set,
    write_map,
    write_sheet,
)

FLIPS = [0, H, V, D, H | V, H | D, V | D, H | V | D]
STAGGERS = [(axis, index) for axis in "xy" for index in ("odd", "even")]


def grow(tilewright, *args, size="9x7", formats=("tmx", "tmj"), levels=0):
    """Writes to another folder than the input's, so that paths must change."""
    out = tilewright.folder / "out" / "deep"
    out.mkdir(parents=True)
    outputs = [word for end in ("png", *formats) for word in ("-o", f"out/deep/map.{end}")]
    tilewright("generate", *args, "--size", size, "--seed", 1, "--time-limit", 120, *outputs)
    for end in formats:
        assert_tiled_draws(out / f"map.{end}", out / "map.png", levels=levels)
        tilewright("check", out / f"map.{end}", *args)


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_each_encoding(tilewright, tmp_path, encoding):
    ground = layer(scatter([1, 2, 3 | H]), encoding=encoding)
    grow(tilewright, write_map(tmp_path / "a.tmx", (12, 12), tile_set(tmp_path), ground))


@pytest.mark.parametrize("order", ["right-down", "right-up", "left-down", "left-up"])
def test_flipped_tiles_that_overhang(tilewright, tmp_path, order):
    tiles = tile_set(tmp_path, tile=(12, 18), inner='<tileoffset x="-3" y="2"/>')
    ground = layer(scatter([2 | flips for flips in FLIPS], (30, 30)))
    grow(tilewright, write_map(tmp_path / "a.tmx", (30, 30), tiles, ground, renderorder=order))


def test_isometric(tilewright, tmp_path):
    tiles = tile_set(tmp_path, tile=(16, 20), inner='<tileoffset x="0" y="4"/>')
    keys = {"orientation": "isometric", "tilewidth": 16, "tileheight": 8}
    ground = layer(scatter([1, 2, 3 | H]))
    grow(tilewright, write_map(tmp_path / "a.tmx", (12, 12), tiles, ground, **keys))


@pytest.mark.parametrize("orientation", ["staggered", "hexagonal"])
@pytest.mark.parametrize("axis, index", STAGGERS)
def test_staggered_and_hexagonal(tilewright, tmp_path, orientation, axis, index):
    keys = {"orientation": orientation, "staggeraxis": axis, "staggerindex": index}
    keys |= {"tilewidth": 14, "tileheight": 12, "hexsidelength": 6}
    parts = tile_set(tmp_path, tile=(18, 18)), layer(scatter([1, 2 | V, 3 | H]))
    grow(tilewright, write_map(tmp_path / "a.tmx", (12, 12), *parts, **keys))


def test_several_tile_sets_of_every_kind(tilewright, tmp_path):
    art = tmp_path / "art"
    sizes = write_sheet(art / "outer.png", margin=2, spacing=1)
    (art / "outer.tsx").write_text(
        f'<tileset name="outer" {sizes}><image source="outer.png" trans="ff00ff"/></tileset>'
    )
    write_sheet(art / "tree.png", tile=(10, 20), count=(1, 1))
    write_sheet(art / "rock.png", tile=(4, 6), count=(1, 1))
    props = [{"id": 0, "image": "tree.png"}, {"id": 7, "image": "rock.png"}]
    collection = {"type": "tileset", "name": "props", "tilewidth": 10, "tileheight": 20}
    (art / "props.tsj").write_text(json.dumps({**collection, "tilecount": 2, "tiles": props}))
    sample = write_map(
        tmp_path / "a.tmx",
        (30, 30),
        tile_set(tmp_path),
        '<tileset firstgid="9" source="art/outer.tsx"/>',
        '<tileset firstgid="100" source="art/props.tsj"/>',
        layer(scatter([1, 16], (30, 30))),
        layer(scatter([0, 100, 107], (30, 30), seed=1), "Props"),
    )
    grow(tilewright, sample)


def test_embedded_picture(tilewright, tmp_path):
    tiles, ground = tile_set(tmp_path), layer([[1, 2], [3, 4]])
    data = base64.b64encode((tmp_path / "land.png").read_bytes()).decode()
    image = f'format="png"><data encoding="base64">{data}</data></image>'
    write_map(tmp_path / "a.tmx", (2, 2), tiles, ground)
    write_map(tmp_path / "b.tmx", (2, 2), tiles.replace('source="land.png" />', image), ground)
    tilewright("generate", "b.tmx", "--size", "2x2", "-o", "c.tmx")
    assert data in (tmp_path / "c.tmx").read_text()
    tilewright("generate", "c.tmx", "--size", "2x2", "-o", "c.png")
    assert_tiled_draws(tmp_path / "a.tmx", tmp_path / "c.png")


@pytest.mark.parametrize("translucent", [False, True])
def test_groups_offsets_opacity_and_tints(tilewright, tmp_path, translucent):
    write_sheet(tmp_path / "sky.png", tile=(13, 9), count=(1, 1))
    sample = write_map(
        tmp_path / "a.tmx",
        (30, 30),
        tile_set(tmp_path, translucent=translucent),
        '<imagelayer name="Sky" offsetx="5" repeatx="1"><image source="sky.png"/></imagelayer>',
        layer(scatter([1, 2], (30, 30)), tintcolor="#aaffcc"),
        '<group name="Above" offsetx="-3" offsety="2.3" opacity="0.8" tintcolor="#c0ff8040">',
        layer(scatter([0, 3], (30, 30), seed=1), "Trees", offsety=4, opacity=0.6),
        layer(scatter([0, 4], (30, 30), seed=2), "Hidden", visible=0),
        "</group>",
    )
    # Tiled 1.8 does not read "repeatx" from JSON.
    grow(tilewright, sample, formats=["tmx"], levels=2)


def test_completed_map_shows_its_tile_objects(tilewright, tmp_path):
    tiles = tile_set(tmp_path)
    sample = write_map(tmp_path / "a.tmx", (12, 12), tiles, layer(scatter([1, 2])))
    objects = (
        '<objectgroup name="Things"><object id="1" gid="5" x="11" y="30" width="8" height="8"/>'
        f'<object id="2" gid="{6 | H}" x="14" y="27" width="8" height="8"/></objectgroup>'
    )
    half = write_map(tmp_path / "b.tmx", (9, 7), tiles, layer(scatter([0, 1], (9, 7))), objects)
    grow(tilewright, sample, "--complete", half)


def test_completed_map_shows_the_tiles_of_templates(tilewright, tmp_path):
    sizes = write_sheet(tmp_path / "art/props.png", tile=(6, 10))
    (tmp_path / "art/props.tsx").write_text(
        f'<tileset name="props" {sizes}><image source="props.png"/></tileset>'
    )
    (tmp_path / "art/tree.tx").write_text(
        '<template><tileset firstgid="1" source="props.tsx"/>'
        '<object gid="3" width="6" height="10"/></template>'
    )
    tiles = tile_set(tmp_path)
    sample = write_map(tmp_path / "a.tmx", (12, 12), tiles, layer(scatter([1, 2])))
    objects = (
        '<objectgroup name="Things"><object id="1" template="art/tree.tx" x="11" y="30"/>'
        '<object id="2" template="art/tree.tx" gid="5" x="30" y="20" width="8" height="8"/>'
        "</objectgroup>"
    )
    half = write_map(tmp_path / "b.tmx", (9, 7), tiles, layer(scatter([0, 1], (9, 7))), objects)
    tilewright("generate", sample, "--complete", half, "-o", "c.tmx", "-o", "c.png")
    # The rasterizer of Tiled 1.8 reads no templates, but the editor can put them into the map.
    paths = tmp_path / "c.tmx", tmp_path / "d.tmx"
    run_tiled("tiled", "--detach-templates", "--export-map", "tmx", *paths, folder=tmp_path)
    assert_tiled_draws(tmp_path / "d.tmx", tmp_path / "c.png")


def test_animated_tile_and_the_oldest_image_layer(tilewright, tmp_path):
    frames = '<frame tileid="5" duration="100"/><frame tileid="0" duration="100"/>'
    tiles = tile_set(tmp_path, inner=f'<tile id="0"><animation>{frames}</animation></tile>')
    sky = '<imagelayer name="Sky" x="5" y="3"><image source="land.png"/></imagelayer>'
    grow(tilewright, write_map(tmp_path / "a.tmx", (12, 12), tiles, layer(scatter([1, 2])), sky))


@pytest.mark.parametrize(
    "mode, level",
    {
        "add": 255, "multiply": 41, "screen": 214, "overlay": 82, "darken": 51, "lighten": 204,
        "color-dodge": 255, "color-burn": 0, "hard-light": 173, "soft-light": 89,
        "difference": 153, "exclusion": 173,
    }.items(),
)  # fmt: skip
def test_blend_mode(tilewright, tmp_path, mode, level):
    """Four fifths on one fifth. Tiled 1.8 has no blend modes, so the levels are worked out."""
    tiles = tile_set(tmp_path, count=(2, 1))
    art = Image.new("L", (16, 8), 51)
    art.paste(204, (8, 0, 16, 8))
    art.save(tmp_path / "land.png")
    layers = layer([[1, 0]]), layer([[2, 2]], "Light", mode=mode)
    tilewright(
        "generate",
        write_map(tmp_path / "a.tmx", (2, 1), tiles, *layers),
        "--size=2x1",
        "-o",
        "b.png",
    )
    assert read_pixels(tmp_path / "b.png")[0, ::8].tolist() == [
        [level] * 3 + [255],
        [204] * 3 + [255],
    ]


def test_recipe_gets_a_tile_set(tilewright, tmp_path):
    grow(tilewright, write_shore(tmp_path, size=(9, 7)))
    assert (tmp_path / "out/deep/map.tiles.png").exists()


@pytest.mark.parametrize(
    "grid",
    [
        {"type": "hexagon", "orientation": "pointy", "shift": "even"},
        {"type": "hexagon", "orientation": "flat"},
        {"type": "staggered", "stagger": "rows"},
        {"type": "staggered", "stagger": "columns", "shift": "even"},
    ],
)
def test_recipe_on_hexagons_or_diamonds_gets_a_tile_set(tilewright, tmp_path, grid):
    sides = 6 if grid["type"] == "hexagon" else 4
    write_sheet(tmp_path / "art.png", tile=(24, 24) if sides == 6 else (32, 16), count=(1, 1))
    art = Image.open(tmp_path / "art.png").convert("RGB")
    art.save(tmp_path / "art.png")
    tile = {"name": "a", "image": "art.png", "turns": True, "sockets": ["s"] * (sides - 1) + ["t"]}
    (tmp_path / "r.json").write_text(json.dumps({"tiles": [tile], "grid": grid}))
    grow(tilewright, "r.json")


def test_overlapping_picture_gets_a_tile_set(tilewright):
    grow(tilewright, BRICK, size="16x16")


@pytest.mark.slow
@pytest.mark.parametrize(
    "name",
    [
        "maps/desert.tmx",
        "maps/desert.tsx",
        "maps/hexagonal-mini.tmx",
        "maps/isometric_grass_and_water.tmx",
        "maps/isometric_staggered_grass_and_water.tmx",
        "maps/orthogonal-outside.tmx",
        "wang/walkways.tsx",
        "wang/wangblob.tsx",
    ],
)
def test_corpus_grows(tilewright, corpus, name):
    levels = 2 if "isometric" in name else 0  # Only these have translucent art.
    grow(tilewright, corpus / "tiled" / name, size="100x100", formats=["tmx"], levels=levels)


@pytest.mark.slow
def test_corpus_encodings_give_the_same_cells(tilewright, tmp_path, corpus):
    folder = corpus / "tiled/encodings/layer_tests"
    paths = [path for path in folder.glob("*/map.*") if path.parent.name != "group_layer_order"]
    assert len(paths) == 14
    outputs = ["-o", "a.json", "-o", "a.tmx", "-o", "a.png"]
    for path in paths:
        tilewright("generate", path, "--size", "8x6", *outputs)
        names = read_names(tmp_path / "a.json").ravel().tolist()
        assert names == [f"tile_set_image:{id}" for id in range(48)], path
        assert_tiled_draws(tmp_path / "a.tmx", tmp_path / "a.png")
        tilewright("generate", path, "--size", "100x100", "-o", "b.json", code=3)
