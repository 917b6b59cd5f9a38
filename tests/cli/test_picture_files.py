"""PNG and JPEG as cameras, editors and printers really save them."""

import io
import json
import struct

import numpy as np
import pytest
from inputs import read_names, read_pixels
from PIL import Image, ImageOps

COLOURS = np.array(
    [[(250, 10, 10), (10, 10, 250), (10, 250, 10)], [(250,) * 3, (9,) * 3, (99,) * 3]]
)
BLOCKS = Image.fromarray(COLOURS.repeat(8, 0).repeat(8, 1).astype(np.uint8))


def jpeg(image=BLOCKS, **options):
    saved = io.BytesIO()
    image.save(saved, "JPEG", quality=100, subsampling=0, **options)
    return saved.getvalue()


def as_read(tilewright, data, name="a.jpg"):
    """The pixels of a picture, by way of a recipe whose one tile it is the art of."""
    (tilewright.folder / name).write_bytes(data)
    tile = {"name": "a", "image": name, "corners": ["a"] * 4}
    (tilewright.folder / "r.json").write_text(json.dumps({"tiles": [tile]}))
    tilewright("generate", "r.json", "--size", "1x1", "--scale", 1, "-o", "out.png")
    return read_pixels(tilewright.folder / "out.png")[..., :3].astype(int)


def assert_near(found, image):
    assert found.shape == np.shape(image) and np.abs(found - np.array(image)).max() <= 3


def refusal(tilewright, data, name="a.jpg"):
    (tilewright.folder / name).write_bytes(data)
    return tilewright("inspect", name, code=2).stderr


def test_jpeg_in_inks(tilewright):
    inks = np.array(BLOCKS.convert("CMYK"))
    inks[:8, :8, 3] = 128
    wanted = np.array(BLOCKS)
    wanted[:8, :8] //= 2
    assert_near(as_read(tilewright, jpeg(Image.fromarray(inks, "CMYK"))), wanted)


def test_jpeg_in_inks_as_luma_and_chroma(tilewright):
    """The inks are stored as if they were red, green and blue, with Adobe's transform 2."""
    stored = np.dstack([ImageOps.invert(BLOCKS).convert("YCbCr"), np.full((16, 24), 255, np.uint8)])
    data = bytearray(jpeg(Image.fromarray(255 - stored, "CMYK")))
    data[data.index(b"Adobe") + 11] = 2
    assert_near(as_read(tilewright, bytes(data)), BLOCKS)


@pytest.mark.parametrize("orientation", range(1, 9))
@pytest.mark.parametrize("mark, order", [(b"II", "<"), (b"MM", ">")])
def test_jpeg_is_turned_upright(tilewright, orientation, mark, order):
    tiff = mark + struct.pack(f"{order}HIHHHIHHI", 42, 8, 1, 274, 3, 1, orientation, 0, 0)
    data = jpeg(exif=b"Exif\0\0" + tiff)
    assert_near(as_read(tilewright, data), ImageOps.exif_transpose(Image.open(io.BytesIO(data))))


HARMLESS = {
    "zeros between segments": lambda data: data.replace(b"\xff\xdb", b"\0\0\0\xff\xdb", 1),
    "fill": lambda data: data.replace(b"\xff\xc0", b"\xff\xff\xff\xc0", 1),
    "zeros before the end": lambda data: data[:-2] + bytes(40) + data[-2:],
    "bytes after the end": lambda data: data + b"a film of the moment",
    "no end marker": lambda data: data[:-2],
    "JFIF 2": lambda data: data.replace(b"JFIF\0\1", b"JFIF\0\2"),
    "no spectral range": lambda data: data.replace(b"\x11\x00\x3f\x00", b"\x11\x00\x00\x00"),
}


@pytest.mark.parametrize("flaw", HARMLESS)
def test_a_flaw_that_costs_no_pixel_is_passed_and_hides_no_damage(tilewright, flaw):
    data = HARMLESS[flaw](jpeg())
    assert data != jpeg()
    assert_near(as_read(tilewright, data), BLOCKS)
    cut = data[: data.index(b"\xff\xda") + 18]
    assert "truncated" in refusal(tilewright, cut)
    assert "premature end of data" in refusal(tilewright, cut + b"\xff\xd9")


def test_progressive_jpeg_that_lacks_its_last_scan(tilewright):
    data = jpeg(progressive=True)
    assert_near(as_read(tilewright, data), BLOCKS)
    assert "truncated" in refusal(tilewright, data[: data.rindex(b"\xff\xda")])


def test_a_picture_is_known_by_its_bytes(tilewright):
    assert_near(as_read(tilewright, jpeg(), "a.png"), BLOCKS)
    for name in "PNG", "GIF", "BMP", "TIFF":
        saved = io.BytesIO()
        BLOCKS.save(saved, name)
        if name == "PNG":
            assert_near(as_read(tilewright, saved.getvalue()), BLOCKS)
        else:
            assert f"in {name} format" in refusal(tilewright, saved.getvalue(), "a.png")


def write_erased(path, hidden):
    pixels = np.zeros((6, 6, 4), np.uint8)
    pixels[..., :3] = np.resize(hidden, (6, 6, 3))
    pixels[1:3, 1:4] = 200, 0, 0, 255
    Image.fromarray(pixels).save(path)


def test_all_that_is_transparent_is_one_tile(tilewright, tmp_path):
    write_erased(tmp_path / "clean.png", [0])
    write_erased(tmp_path / "erased.png", [255, 0, 7, 9])
    indices = Image.fromarray(
        np.where(read_pixels(tmp_path / "clean.png")[..., 3], 2, [0, 1] * 3).astype(np.uint8), "P"
    )
    indices.putpalette([1, 2, 3, 4, 5, 6, 200, 0, 0])
    indices.save(tmp_path / "indexed.png", transparency=b"\0\0\xff")
    for name in "clean", "erased", "indexed":
        tilewright("generate", f"{name}.png", "--size", "12x12", "--seed", 1, "-o", f"{name}.json")
        assert (read_names(tmp_path / f"{name}.json") == read_names(tmp_path / "clean.json")).all()
        tilewright("check", f"{name}.png", "clean.png")


def test_any_hidden_colour_names_the_transparent_tile(tilewright, tmp_path):
    write_erased(tmp_path / "a.png", [255])
    recipe = {"samples": [{"file": "a.png"}], "tiles": [{"name": "#ffffff00", "weight": 2}]}
    (tmp_path / "r.json").write_text(json.dumps(recipe))
    tilewright("generate", "r.json", "--size", "12x12", "--seed", 1, "-o", "a.json")
    result = (tmp_path / "a.json").read_text()
    assert "#00000000" in result
    (tmp_path / "a.json").write_text(result.replace("#00000000", "#ffffff00"))
    tilewright("check", "a.json", "r.json")


def test_labels_in_16_bits_are_not_read_as_black(tilewright, tmp_path):
    Image.fromarray(np.arange(16, dtype=np.uint16).reshape(4, 4)).save(tmp_path / "a.png")
    assert "16-bit" in tilewright("inspect", "a.png", code=2).stderr
    Image.fromarray(np.zeros((4, 4), np.uint16)).save(tmp_path / "a.png")
    assert tilewright.reports("inspect", "a.png")[0]["tiles"] == ["#000000"]


def test_frames_and_files_that_are_left_out_are_named(tilewright, tmp_path):
    (tmp_path / "tiles").mkdir()
    BLOCKS.save(tmp_path / "tiles/a.png", save_all=True, append_images=[ImageOps.invert(BLOCKS)])
    BLOCKS.save(tmp_path / "tiles/a.bmp")
    BLOCKS.save(tmp_path / "tiles/b.bmp")
    said = tilewright("inspect", "tiles").stdout
    assert "a.png: this PNG is animated" in said and "b.bmp" in said and "a.bmp" not in said
    assert "animated" in tilewright("inspect", "tiles/a.png").stdout
