"""Rules from pictures: folders, sheets, screenshots and photographs."""

import json
import shutil

import numpy as np
import pytest
from inputs import BRICK, colours_of, read_names, read_pixels
from PIL import Image

# Which of the top, right, bottom and left sides a pipe reaches.
PIPES = {"blank": "", "line": "rl", "bend": "tr", "tee": "rbl", "cross": "trbl"}


def pipe(sides, noise=0):
    art = np.full((12, 12, 3), (40, 120, 40))
    arms = {"t": np.s_[:8, 4:8], "r": np.s_[4:8, 4:], "b": np.s_[4:, 4:8], "l": np.s_[4:8, :8]}
    for side in sides:
        art[arms[side]] = (220, 200, 150)
    art += np.random.default_rng(len(sides)).integers(-noise, noise + 1, art.shape)
    return art.astype(np.uint8)


def write_pipes(folder, noise=0):
    (folder / "pipes").mkdir()
    for name, sides in PIPES.items():
        Image.fromarray(pipe(sides, noise)).save(folder / "pipes" / f"{name}.png")
    return "pipes"


def assert_pipes_join(path):
    piped = read_pixels(path)[..., 0] > 128
    assert piped.any()
    assert (piped[11:-1:12] == piped[12::12]).all()
    assert (piped[:, 11:-1:12] == piped[:, 12::12]).all()


def test_folder_finds_symmetry_and_sockets(tilewright, tmp_path):
    folder = write_pipes(tmp_path)
    (tmp_path / folder / "._bend.png").write_text("what macOS leaves")
    Image.fromarray(pipe("bl")).save(tmp_path / folder / "turned bend.PNG")
    (report,) = tilewright.reports("generate", folder, "-o", "a.png")
    assert report["patterns"] == 1 + 2 + 4 + 4 + 1
    assert_pipes_join(tmp_path / "a.png")
    (report,) = tilewright.reports("generate", folder, "--symmetry", 1, "-o", "a.png")
    assert report["patterns"] == 6


def test_tolerance_joins_noisy_edges(tilewright, tmp_path):
    folder = write_pipes(tmp_path, noise=10)

    def sockets(*options):
        tilewright("inspect", folder, *options, "-o", "r.json")
        tiles = json.loads((tmp_path / "r.json").read_text())["tiles"]
        return {str(socket) for tile in tiles for socket in tile["sockets"].values()}

    assert sockets() == {"e1", "e2"}
    assert len(sockets("--tolerance", 0)) > 10
    assert sockets("--tolerance", 1) == {"e1"}


def test_edge_that_is_not_symmetric_keeps_its_direction(tilewright, tmp_path):
    (tmp_path / "halves").mkdir()
    art = np.zeros((12, 12, 3), np.uint8)
    art[:, :6] = 255
    Image.fromarray(art).save(tmp_path / "halves/half.png")
    tilewright("generate", "halves", "-o", "a.png")
    assert_pipes_join(tmp_path / "a.png")


def test_sheet_with_margin_spacing_and_gaps(tilewright, tmp_path):
    sheet = Image.new("RGBA", (2 + 4 * 13 + 1, 2 + 2 * 13 + 1))
    for index, sides in enumerate(PIPES.values()):
        sheet.paste(Image.fromarray(pipe(sides)), (2 + index % 4 * 13, 2 + index // 4 * 13))
    sheet.save(tmp_path / "sheet.png")
    cut = ["--tile-size", 12, "--margin", 2, "--spacing", 1]
    (report,) = tilewright.reports("generate", "sheet.png", *cut, "-o", "a.png")
    assert report["patterns"] == 12
    assert_pipes_join(tmp_path / "a.png")


def write_sheet(path, tiles, columns, margin=0, spacing=0, colour=(0, 0, 0, 0), size=None):
    side = len(tiles[0])
    counts = columns, -(-len(tiles) // columns)
    size = size or [2 * margin + count * (side + spacing) - spacing for count in counts]
    sheet = Image.new("RGBA", size, colour)
    for index, tile in enumerate(tiles):
        corner = [margin + at * (side + spacing) for at in (index % columns, index // columns)]
        sheet.paste(Image.fromarray(tile), corner)
    sheet.save(path)


def grainy_tiles(count, side=8):
    return list(np.random.default_rng(0).integers(1, 256, (count, side, side, 3), np.uint8))


def assert_cut_into(tilewright, tiles, *options):
    cut = ["--tile-size", len(tiles[0]), "--symmetry", 1, *options]
    tilewright("inspect", "sheet.png", *cut, "-o", "r.json")
    listed = json.loads((tilewright.folder / "r.json").read_text())["tiles"]
    found = [read_pixels(tilewright.folder / tile["image"]) for tile in listed]
    assert np.array_equal(found, [np.array(Image.fromarray(t).convert("RGBA")) for t in tiles])


@pytest.mark.parametrize("colour", [(0, 0, 0, 0), (255, 0, 255, 255)])
@pytest.mark.parametrize(
    "columns, margin, spacing", [(3, 1, 1), (3, 0, 1), (3, 2, 0), (9, 0, 1), (1, 3, 2), (3, 2, 2)]
)
def test_gutters_are_found(tilewright, tmp_path, colour, columns, margin, spacing):
    tiles = grainy_tiles(9)
    write_sheet(tmp_path / "sheet.png", tiles, columns, margin, spacing, colour)
    assert_cut_into(tilewright, tiles)
    assert_cut_into(tilewright, tiles, "--spacing", spacing)


@pytest.mark.parametrize("spacing, size", [(1, (32, 32)), (0, (29, 30))])
def test_padded_sheet(tilewright, tmp_path, spacing, size):
    write_sheet(tmp_path / "sheet.png", grainy_tiles(8), 3, spacing=spacing, size=size)
    assert_cut_into(tilewright, grainy_tiles(8))


@pytest.mark.parametrize("count", [3, 4])
def test_extruded_sheet(tilewright, tmp_path, count):
    tiles = grainy_tiles(count * count)
    extruded = [np.pad(tile, [(1, 1), (1, 1), (0, 0)], "edge") for tile in tiles]
    write_sheet(tmp_path / "sheet.png", extruded, count)
    assert_cut_into(tilewright, tiles)


@pytest.mark.parametrize("margin, spacing", [(0, 0), (1, 1), (0, 2)])
def test_a_sprites_clear_border_is_no_gutter(tilewright, tmp_path, margin, spacing):
    solid = [np.dstack([tile, np.full((6, 6), 255, np.uint8)]) for tile in grainy_tiles(16, 6)]
    tiles = [np.pad(tile, [(1, 1), (1, 1), (0, 0)]) for tile in solid]
    write_sheet(tmp_path / "sheet.png", tiles, 4, margin, spacing)
    assert_cut_into(tilewright, tiles)


def test_flat_art_is_not_taken_for_extruded(tilewright, tmp_path):
    tiles = [pipe([s for bit, s in enumerate("trbl") if n >> bit & 1]) for n in range(16)]
    write_sheet(tmp_path / "sheet.png", tiles, 4)
    assert_cut_into(tilewright, tiles)


def test_sheet_that_no_cut_fills_is_refused(tilewright, tmp_path):
    write_sheet(tmp_path / "sheet.png", grainy_tiles(3), 3, size=(21, 8))
    message = tilewright("inspect", "sheet.png", "--tile-size", 8, code=2).stderr
    assert "do not fill" in message and "--margin 0 --spacing 0" in message
    assert_cut_into(tilewright, grainy_tiles(3)[:2], "--margin", 0, "--spacing", 0)


def test_desert_sheet_needs_no_options(tilewright, corpus):
    sheet = [corpus / "tiled/maps/tmw_desert_spacing.png", "--tile-size", 32]
    stated = tilewright.reports("inspect", *sheet, "--margin", 1, "--spacing", 1)
    assert tilewright.reports("inspect", *sheet) == stated


def test_tile_set_without_wang_set_gets_sockets_from_its_art(tilewright, tmp_path):
    Image.fromarray(np.hstack([pipe(s) for s in ("", "rl", "tb", "trbl")])).save(tmp_path / "p.png")
    tiles = {"name": "p", "tilewidth": 12, "tileheight": 12, "image": "p.png"}
    (tmp_path / "p.tsj").write_text(json.dumps(tiles))
    tilewright("generate", "p.tsj", "--seed", 1, "-o", "a.png", "-o", "a.tmx")
    assert_pipes_join(tmp_path / "a.png")
    assert 'source="p.tsj"' in (tmp_path / "a.tmx").read_text()


@pytest.mark.parametrize("scroll", [(0, 0), (5, 9)])
@pytest.mark.parametrize("model", [[], ["-n", 2]])
def test_screenshot_is_a_sample(tilewright, tmp_path, scroll, model):
    random = np.random.default_rng(0)
    art = random.integers(0, 256, (4, 12, 12, 3), np.uint8)
    level = np.vstack([np.hstack(art[row]) for row in random.integers(0, 4, (14, 14))])
    Image.fromarray(level[scroll[1] :, scroll[0] :]).save(tmp_path / "level.png")
    tilewright("generate", "level.png", "--tile-size", 12, *model, "-o", "a.png", "-o", "a.json")
    assert set(read_names(tmp_path / "a.json").ravel()) == {f"tile{n}" for n in range(4)}
    corner = read_pixels(tmp_path / "a.png")[:12, :12, :3]
    assert any((corner == tile).all() for tile in art)


def test_screenshot_in_jpeg(tilewright, tmp_path):
    art = np.array([pipe(sides) for sides in PIPES.values()])
    rows = np.random.default_rng(0).integers(0, 5, (10, 10))
    level = Image.fromarray(np.vstack([np.hstack(art[row]) for row in rows]))
    level.save(tmp_path / "level.jpg", quality=92, subsampling=0)
    (report,) = tilewright.reports("generate", "level.jpg", "--tile-size", 12, "-o", "a.json")
    assert report["patterns"] == 5
    level.crop((5, 5, 120, 120)).save(tmp_path / "level.jpg", quality=92, subsampling=0)
    cut = ["inspect", "level.jpg", "--tile-size", 12]
    assert "--margin" in tilewright(*cut, code=2).stderr
    assert len(tilewright.reports(*cut, "--margin", 7)[0]["tiles"]) == 5


def test_pictures_that_cannot_be_tiles(tilewright, tmp_path):
    folder = write_pipes(tmp_path)
    Image.new("RGB", (5, 5)).save(tmp_path / folder / "small.png")
    (tmp_path / "nothing").mkdir()
    for args, cause in [
        ([folder], "'small' is 5x5 and 'bend' is 12x12"),
        (["nothing"], "holds no pictures"),
        ([BRICK, "--tile-size", 500], "holds no tile of 500x500"),
        ([BRICK, "--tolerance", 0.1], "--tolerance applies"),
        ([BRICK, "--margin", 1], "need --tile-size"),
    ]:
        assert cause in tilewright("generate", *args, "-o", "a.png", code=2).stderr


def write_photograph(path, side):
    """Soft blobs with grain."""
    random = np.random.default_rng(0)
    blobs = Image.fromarray(random.integers(30, 220, (4, 4, 3), np.uint8))
    pixels = np.array(blobs.resize((side, side), Image.BICUBIC), int)
    grain = random.integers(-6, 7, pixels.shape)
    Image.fromarray((pixels + grain).clip(0, 255).astype(np.uint8)).save(path, quality=95)
    return path.name


def test_photograph_is_warned_of_and_can_be_quantised(tilewright, tmp_path):
    photograph = write_photograph(tmp_path / "a.jpg", 24)
    options = ["--size", "8x8", "-n", 3, "--symmetry", 1, "--seed", 1, "-o", "b.png"]
    message = tilewright("generate", photograph, *options).stderr
    assert "can only copy" in message and "--colours 8" in message
    assert colours_of(read_pixels(tmp_path / "b.png")) <= colours_of(
        read_pixels(tmp_path / "a.jpg")
    )
    assert "copy" not in tilewright("generate", photograph, "--colours", 3, *options).stderr
    tilewright("check", "b.png", photograph, "--colours", 3, "--symmetry", 1)
    assert "copy" not in tilewright("generate", BRICK, "-o", "c.png").stderr


@pytest.mark.parametrize("source", ["a.png", "a.json"])
def test_quantising_finds_the_colours_under_the_grain(tilewright, tmp_path, source):
    colours = np.array([(200, 30, 30), (30, 30, 30), (40, 90, 220)])
    pixels = colours[np.tile([0] * 13 + [1, 1, 2], (32, 2))]
    grain = np.random.default_rng(0).integers(-12, 13, pixels.shape)
    Image.fromarray((pixels + grain).astype(np.uint8)).save(tmp_path / "a.png")
    (tmp_path / "a.json").write_text(json.dumps({"samples": [{"file": "a.png"}]}))
    tilewright("generate", source, "--colours", 3, "-o", "b.json")
    names = json.loads((tmp_path / "b.json").read_text())["tiles"]
    assert np.abs([list(bytes.fromhex(name[1:])) for name in names] - colours).max() <= 2


@pytest.mark.parametrize("side, what", [(128, "patterns"), (600, "colours")])
def test_photograph_past_the_limit_is_refused_with_advice(tilewright, tmp_path, side, what):
    photograph = write_photograph(tmp_path / "a.jpg", side)
    message = tilewright("inspect", photograph, "-n", 3, code=2).stderr
    assert f"{what} are past the limit" in message and "--colours" in message


def test_truncated_jpeg(tilewright, tmp_path):
    whole = (tmp_path / write_photograph(tmp_path / "a.jpg", 24)).read_bytes()
    for length in 2, 200, len(whole) - 40:
        (tmp_path / "a.jpg").write_bytes(whole[:length])
        assert "a.jpg: the JPEG file is truncated" in tilewright("inspect", "a.jpg", code=2).stderr


def pairs_along_x(tilewright, tile_set, *options):
    """Those that the XML lists, and those that its pictures alone give, as pairs of pictures."""
    shutil.copytree(tile_set.with_suffix(""), tilewright.folder / "art", dirs_exist_ok=True)
    tilewright("inspect", tile_set, "-o", "listed.json")
    tilewright("inspect", "art", *options, "-o", "found.json")
    listed, found = (
        json.loads((tilewright.folder / name).read_text()) for name in ("listed.json", "found.json")
    )
    art = {
        t["name"]: read_pixels(tilewright.folder / t["image"]).tobytes() for t in listed["tiles"]
    }
    wanted = {
        (art[left], art[right])
        for left, rights in listed["allow"]["x"]
        for right in np.atleast_1d(rights)
    }
    variants = []
    for tile in found["tiles"]:
        pixels = read_pixels(tilewright.folder / tile["image"])
        ring = [list(np.atleast_1d(tile["sockets"][side])) for side in ("-y", "+x", "+y", "-x")]
        for _ in range(4):
            variants.append((pixels.tobytes(), ring[3], ring[1]))
            variants.append((pixels[:, ::-1].tobytes(), ring[1][::-1], ring[3][::-1]))
            pixels, ring = np.rot90(pixels), ring[1:] + ring[:1]
    return wanted, {(a[0], b[0]) for a in variants for b in variants if a[2] == b[1][::-1]}


def test_knots_from_its_pictures(tilewright, corpus):
    wanted, found = pairs_along_x(tilewright, corpus / "gumin/tilesets/Knots.xml")
    assert len(wanted) == 89 and found == wanted


@pytest.mark.parametrize("options, missed, added", [([], 0, 54), (["--tolerance", 0], 88, 46)])
def test_circuit_from_its_pictures(tilewright, corpus, options, missed, added):
    wanted, found = pairs_along_x(tilewright, corpus / "gumin/tilesets/Circuit.xml", *options)
    assert (len(wanted), len(wanted - found), len(found - wanted)) == (448, missed, added)
