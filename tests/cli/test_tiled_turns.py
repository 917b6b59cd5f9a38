"""A map that is learnt turned or mirrored has its tiles turned with it."""

import json

import numpy as np
import pytest
from inputs import read_names, read_pixels
from PIL import Image, ImageDraw
from tiled_files import (
    D,
    H,
    R,
    V,
    assert_tiled_draws,
    layer,
    read_layers,
    run_tiled,
    tile_set,
    write_map,
)

# Copying from the sample, which is the default, leans to the upright way.
WEIGHTED = ["--frequencies", "weighted"]
MODELS = [[], WEIGHTED, ["-n", 3], ["-n", 3, *WEIGHTED]]
COUNTING = np.arange(1, 10).reshape(3, 3)


def drawn_by_tiled(path):
    picture = path.with_suffix(".drawn.png")
    run_tiled("tmxrasterizer", "--no-smoothing", path, picture, folder=path.parent)
    return read_pixels(picture)


def laid(picture, way):
    turned = np.rot90(picture, way // 2)
    return turned[:, ::-1] if way % 2 else turned


def ways_shown(tilewright, sample, *args, symmetry, size="3x3"):
    """No tile of the sample comes twice, so a result of its size is all of it, laid some way."""
    folder = tilewright.folder
    upright = drawn_by_tiled(folder / sample)
    options = ["--symmetry", symmetry, "--size", size, "--count", 4 * symmetry, "--seed", 1]
    tilewright("generate", sample, *args, *options, "-o", "b{seed}.tmx", "-o", "b{seed}.png")
    ways = []
    for path in {path.read_text(): path for path in folder.glob("b*.tmx")}.values():
        picture = read_pixels(path.with_suffix(".png"))
        ways += [way for way in range(8) if np.array_equal(picture, laid(upright, way))] or [None]
    assert_tiled_draws(path, path.with_suffix(".png"))
    return set(ways)


def write_roads(folder, grain=0, inner=""):
    """Grass, and a road from west to east."""
    art = np.zeros((16, 32, 3), int) + (40, 120, 40)
    art += np.random.default_rng(1).integers(-grain, grain + 1, (16, 32, 1))
    art[6:10, 16:] = (220, 180, 120)
    Image.fromarray(art.astype(np.uint8)).save(folder / "land.png")
    sizes = 'tilewidth="16" tileheight="16"'
    tiles = f'<tileset firstgid="1" name="land" {sizes}><image source="land.png"/>{inner}</tileset>'
    rows = np.repeat([[1], [1], [2], [1], [1], [1]], 6, axis=1)
    return tiles, rows


def write_road_map(folder, **how):
    tiles, rows = write_roads(folder, **how)
    return write_map(folder / "a.tmx", (6, 6), tiles, layer(rows), tilewidth=16, tileheight=16)


@pytest.mark.parametrize("model", MODELS)
def test_every_layer_turns_with_the_map(tilewright, tmp_path, model):
    flips = np.array([0, H, V, D, H | V, H | D, V | D, H | V | D, 0]).reshape(3, 3)
    layers = layer(COUNTING | flips), layer([[0, 10 | D, 0], [11, 0, 0], [0, 0, 12]], "Top")
    sample = write_map(tmp_path / "a.tmx", (3, 3), tile_set(tmp_path, count=(4, 3)), *layers)
    ways = ways_shown(tilewright, sample, *model, symmetry=8)
    assert None not in ways and len(ways) >= 5


@pytest.mark.parametrize("model", MODELS[1::2])
@pytest.mark.parametrize("cell, symmetry", [((16, 8), 2), ((16, 16), 8)])
def test_isometric_map_is_laid_as_the_screen_shows_it(tilewright, tmp_path, model, cell, symmetry):
    tiles = tile_set(tmp_path, tile=cell, count=(3, 3))
    # Only the middle of each tile, so that the order of drawing does not show.
    art = np.array(Image.open(tmp_path / "land.png"))
    y, x = np.indices(art.shape[:2])
    art[
        abs((x % cell[0] + 0.5) / cell[0] - 0.5) + abs((y % cell[1] + 0.5) / cell[1] - 0.5) > 0.4
    ] = 0
    art[art[..., 3] == 0] = 0
    Image.fromarray(art).save(tmp_path / "land.png")
    keys = {"orientation": "isometric", "tilewidth": cell[0], "tileheight": cell[1]}
    sample = write_map(tmp_path / "a.tmx", (3, 3), tiles, layer(COUNTING), **keys)
    ways = ways_shown(tilewright, sample, *model, symmetry=symmetry)
    assert ways <= set(range(symmetry)) and len(ways) > symmetry / 2


@pytest.mark.parametrize("model", MODELS[1::2])
@pytest.mark.parametrize("orientation, symmetry", [("hexagonal", 12), ("staggered", 8)])
@pytest.mark.parametrize("axis", "xy")
def test_roads_join_on_hexagons_and_diamonds(
    tilewright, tmp_path, model, orientation, symmetry, axis
):
    """Each road has a red side and a blue one, so that a wrong mirror shows too."""
    hexagons = orientation == "hexagonal"
    size = (28, 32) if hexagons else (32, 32)
    art = Image.new("RGBA", (2 * size[0], size[1]))
    pen = ImageDraw.Draw(art)
    for left in 0, size[0]:
        pen.ellipse([left + size[0] / 2 - 9, 7, left + size[0] / 2 + 8, 24], "green")
    # Down to the right, to the next row.
    step = np.array([14, 24] if hexagons else [16, 16])
    across = np.array([-step[1], step[0]]) / np.hypot(*step) * 2.5
    middle = np.array([size[0] * 1.5 - 0.5, 15.5])
    for side, colour in (1, "red"), (-1, "blue"):
        pen.line([tuple(middle + side * across + end * step / 2) for end in (-1, 1)], colour, 4)
    y, x = np.mgrid[0:12, 0:12]
    gids = 1 + ((x - y // 2) % 3 == 0)
    if axis == "x":
        halves = [art.crop((left, 0, left + size[0], 32)) for left in (0, size[0])]
        size, gids, art = size[::-1], gids.T, Image.new("RGBA", (64, size[0]))
        for index, half in enumerate(halves):
            art.paste(half.transpose(Image.TRANSPOSE), (32 * index, 0))
    art.save(tmp_path / "land.png")
    cell = {"tilewidth": size[0], "tileheight": size[1]}
    tiles = f'<tileset firstgid="1" name="land" tilewidth="{size[0]}" tileheight="{size[1]}">'
    tiles += '<image source="land.png"/></tileset>'
    keys = {"orientation": orientation, "staggeraxis": axis, "hexsidelength": 16, **cell}
    sample = write_map(tmp_path / "a.tmx", (12, 12), tiles, layer(gids), **keys)
    options = ["--symmetry", symmetry, "--size", "8x8", "--count", 12, "--seed", 1]
    tilewright("generate", sample, *options, "-o", "c{seed}.json", *model[:-2])
    tilewright("generate", sample, *options, "-o", "b{seed}.tmx", *model)

    roads = set()
    for path in tmp_path.glob("b*.tmx"):
        result = read_layers(path)["Ground"]
        result = result.T if axis == "x" else result
        cells = {(2 * x + y % 2, y): int(gid) for (y, x), gid in np.ndenumerate(result)}
        if set(cells.values()) <= roads | {1}:
            continue
        roads |= set(cells.values())
        picture = drawn_by_tiled(path).astype(int)
        picture = picture.swapaxes(0, 1) if axis == "x" else picture

        def sides(cell, toward):
            """The colours to the left and right of the way to a neighbour, near the border."""
            reach = np.array(toward) * step
            at = np.array(cell) * step + (step[0], 16)
            aside = np.array([-reach[1], reach[0]]) / np.hypot(*reach) * 2.5
            return [
                [
                    np.sign(pixel[0] - pixel[2])
                    for side in (1, -1)
                    for pixel in [
                        picture[tuple((at + share * reach + side * aside).astype(int)[::-1])]
                    ]
                ]
                for share in (0.36, 0.64)
            ]

        for x, y in cells:
            for toward in [(1, 1), (-1, 1)] + [(2, 0)] * hexagons:
                if (x + toward[0], y + toward[1]) in cells:
                    here, there = sides((x, y), toward)
                    assert here == there, (path.name, x, y, toward)
    assert len(roads) >= 4
    assert any(gid & R for gid in roads) == hexagons


@pytest.mark.parametrize("grain", [0, 12])
def test_plain_ground_stays_as_drawn_and_joins_the_ways(tilewright, tmp_path, grain):
    sample = write_road_map(tmp_path, grain=grain)
    options = ["--symmetry", 8, "--size", "8x8", "--count", 12, "--seed", 1]
    tilewright("generate", sample, *options, "-o", "b{seed}.tmx")
    gids = np.array([read_layers(path)["Ground"] for path in tmp_path.glob("b*.tmx")])
    assert set(gids[gids & 0xFF == 1]) == {1}
    for road, along in (gids & (D | 0xFF) == 2, 2), (gids & (D | 0xFF) == D | 2, 1):
        assert road.any() and (road.any(along) == road.all(along)).all()


def test_map_that_tiled_has_turned_is_valid_and_can_be_completed(tilewright, tmp_path):
    sample = write_road_map(tmp_path)
    tiles, rows = write_roads(tmp_path)
    cell = {"tilewidth": 16, "tileheight": 16}
    turned = np.rot90(rows) | D | V
    for name, gids in (
        ("turned", turned),
        ("moved", rows.T),
        ("half", turned * np.eye(6, dtype=int)),
    ):
        write_map(tmp_path / f"{name}.tmx", (6, 6), tiles, layer(gids), **cell)
    tilewright("check", "turned.tmx", sample, "--symmetry", 8)
    tilewright("check", "turned.tmx", sample, code=1)
    tilewright("check", "moved.tmx", sample, "--symmetry", 8, code=1)
    tilewright("generate", sample, "--symmetry", 8, "--complete", "half.tmx", "-o", "b.tmx")
    assert np.array_equal(
        drawn_by_tiled(tmp_path / "b.tmx"), drawn_by_tiled(tmp_path / "turned.tmx")
    )


def test_turned_tile_has_the_weight_and_tags_of_its_original(tilewright, tmp_path):
    recipe = {
        "samples": [{"file": write_road_map(tmp_path)}],
        "model": {"type": "tiled", "symmetry": 8},
        "tiles": [{"name": "land:1", "tags": ["road"]}],
        "constraints": [{"type": "pin", "at": [1, y], "tiles": "tag:road"} for y in (0, 1)],
    }
    (tmp_path / "r.json").write_text(json.dumps(recipe))
    tilewright("inspect", "r.json", "--size", "3x4", "-o", "spelt.json")
    for name in "r.json", "spelt.json":
        tilewright("generate", name, "--size", "3x4", "-o", "b.json")
        assert read_names(tmp_path / "b.json").tolist() == [["land:0", "land:1:d", "land:0"]] * 4
    recipe |= {"tiles": [{"name": "land:1", "weight": 0}], "constraints": []}
    (tmp_path / "r.json").write_text(json.dumps(recipe))
    tilewright("generate", "r.json", "--size", "20x20", "-o", "b.json")
    assert set(read_names(tmp_path / "b.json").flat) == {"land:0"}


def test_recipe_that_is_written_out_lists_only_the_upright_tiles(tilewright, tmp_path):
    options = ["--symmetry", 8, "-n", 2]
    tilewright("inspect", write_road_map(tmp_path), *options, "-o", "r.json")
    (turned,) = tilewright.reports("generate", "r.json", "-o", "b.tmx")
    (upright,) = tilewright.reports("generate", "r.json", "--symmetry", 1, "-o", "b.tmx")
    assert (upright["patterns"], turned["patterns"]) == (3, 5)


def test_screenshot_turns_with_its_tiles(tilewright, tmp_path):
    upright = np.random.default_rng(1).integers(0, 256, (16, 24, 3), np.uint8)
    Image.fromarray(upright).save(tmp_path / "shot.png")
    options = ["--tile-size", 8, "--no-sheet", "--symmetry", 8, "--count", 24, "--seed", 1]
    tilewright("generate", "shot.png", *options, *WEIGHTED, "--size", "2x3", "-o", "b{seed}.png")
    shown = {read_pixels(path)[..., :3].tobytes() for path in tmp_path.glob("b*.png")}
    assert shown == {laid(upright, way).tobytes() for way in (2, 3, 6, 7)}


def test_mirrored_ground_is_ground(tilewright, tmp_path):
    sample = write_map(
        tmp_path / "a.tmx", (3, 3), tile_set(tmp_path, count=(3, 3)), layer(COUNTING)
    )
    assert ways_shown(tilewright, sample, "-n", 2, "--ground", symmetry=2) == {0, 1}


@pytest.mark.parametrize(
    "tiles, keys, most, cause",
    [
        ({"inner": '<transformations hflip="1" vflip="1"/>'}, {}, 2, "'land' do not let"),
        ({"inner": '<transformations rotate="1"/>'}, {}, 1, "tiles be mirrored"),
        ({"tile": (16, 8)}, {"tilewidth": 16}, 2, "16x8 are not square"),
        ({"tile": (16, 8)}, {"tilewidth": 16, "orientation": "isometric"}, 2, "not square"),
        ({"tile": (16, 8)}, {"tilewidth": 16, "orientation": "hexagonal"}, 2, "regular hexagons"),
        ({"tile": (8, 16)}, {}, 2, "would slip apart when turned"),
        ({"tile": (16, 16)}, {}, 1, "would slip apart when mirrored"),
    ],
)
def test_what_flips_cannot_show_is_refused(tilewright, tmp_path, tiles, keys, most, cause):
    sets = tile_set(tmp_path, **tiles)
    sets += tile_set(tmp_path, "more", 9, tile=(keys.get("tilewidth", 8), 8))
    sample = write_map(tmp_path / "a.tmx", (2, 2), sets, layer([[1, 2], [9, 10]]), **keys)
    command = ["generate", sample, "--size", "2x1", "-o", "b.tmx", "--symmetry"]
    message = tilewright(*command, 8, code=2).stderr
    assert cause in message and message.rstrip().endswith(str(most))
    tilewright(*command, most)
