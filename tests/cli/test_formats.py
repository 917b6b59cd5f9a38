"""The files that the program reads and writes, as other programs see them."""

import csv
import json

import numpy as np
import pytest
from inputs import read_names, read_pixels, write_shore, write_towers
from PIL import Image, ImageSequence


def stored_colours(path):
    """Pillow's reading of a PNG as 8-bit RGBA, with its quirks about grey and tRNS undone."""
    depth = path.read_bytes()[24]
    with Image.open(path) as image:
        key = image.info.get("transparency")
        if image.mode in ("1", "L", "I", "I;16"):
            wide = depth == 16
            grey = np.array(image if wide else image.convert("L")).astype(int)
            if key is not None and not wide:
                key = min(255, key * 255 // (2**depth - 1))
            return np.dstack([grey >> 8 if wide else grey] * 3 + [np.where(grey == key, 0, 255)])
        if depth == 16 and key is not None:
            image.info["transparency"] = tuple(level >> 8 for level in key)
        return np.array(image.convert("RGBA"))


def write_pinned_recipe(path, pixels):
    """A recipe whose only result is the picture. All that is transparent is one colour."""
    pixels = pixels * (pixels[..., 3:] > 0)
    names = {}
    for y, x in np.ndindex(pixels.shape[:2]):
        channels = pixels[y, x, :3] if pixels[y, x, 3] == 255 else pixels[y, x]
        names[x, y] = "#" + "".join(f"{channel:02x}" for channel in channels)
    anything = [["tag:any", "tag:any"]]
    recipe = {
        "tiles": [{"name": name, "tags": ["any"]} for name in sorted(set(names.values()))],
        "allow": {"x": anything, "y": anything},
        "grid": {"size": pixels.shape[1::-1]},
        "constraints": [{"type": "pin", "at": at, "tiles": name} for at, name in names.items()],
    }
    path.write_text(json.dumps(recipe))


@pytest.mark.slow
def test_every_pixel_of_pngsuite(tilewright, tmp_path, corpus):
    pictures = sorted((corpus / "pngsuite").glob("*.png"))
    assert pictures
    for picture in pictures:
        write_pinned_recipe(tmp_path / "pinned.json", stored_colours(picture))
        tilewright("check", picture, "pinned.json")


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGB", "RGBA"])
def test_every_pixel_of_a_png_that_pillow_wrote(tilewright, tmp_path, mode):
    noise = np.random.default_rng(1).integers(0, 256, (5, 9, 4), np.uint8)
    Image.fromarray(noise).convert(mode).save(tmp_path / "a.png")
    pixels = stored_colours(tmp_path / "a.png")
    write_pinned_recipe(tmp_path / "pinned.json", pixels)
    tilewright("check", "a.png", "pinned.json")
    write_pinned_recipe(tmp_path / "pinned.json", pixels[::-1])
    tilewright("check", "a.png", "pinned.json", code=1)


def test_a_film_of_changes_adds_up_to_the_picture(tilewright, tmp_path):
    tilewright("generate", write_shore(tmp_path), "--seed", 1, "-o", "a.gif", "-o", "a.png")
    with Image.open(tmp_path / "a.gif") as film:
        frames = [np.array(frame.convert("RGBA")) for frame in ImageSequence.Iterator(film)]
    assert len(frames) > 10 and all((frame[..., 3] == 255).all() for frame in frames)
    assert (frames[-1] == read_pixels(tmp_path / "a.png")).all()


@pytest.mark.parametrize("size", [[7], [4, 3], [4, 3, 2], [4, 3, 2, 2], [1, 1, 1, 3]])
def test_results_of_every_dimension_are_read_back(tilewright, tmp_path, size):
    steps = [[0, [0, 1]], [1, [0, 1, 2]], [2, [1, 2]]]
    recipe = {
        "tiles": [{"name": height} for height in range(3)],
        "allow": {axis: steps for axis in "xyzw"[: len(size)]},
        "grid": {"size": size},
    }
    (tmp_path / "slope.json").write_text(json.dumps(recipe))
    tilewright("generate", "slope.json", "--seed", 1, "-o", "a.json", "-o", "a.csv", "-o", "a.txt")
    for result in ["a.json", "a.csv", "a.txt"]:
        tilewright("check", result, "slope.json")
    rows = csv.reader((tmp_path / "a.csv").read_text().splitlines())
    cells = [row for row in rows if not row[0].startswith("z=")]
    assert cells == read_names(tmp_path / "a.json").reshape(-1, size[0]).tolist()


def test_a_film_with_a_clear_background_keeps_it(tilewright, tmp_path):
    write_towers(tmp_path / "towers.txt")
    outputs = ["-o", "a.gif", "-o", "a.png"]
    tilewright("generate", "towers.txt", "--size", "5x5x5", "--seed", 1, *outputs)
    with Image.open(tmp_path / "a.gif") as film:
        film.seek(film.n_frames - 1)
        last = np.array(film.convert("RGBA"))
    # The picture is cropped to what it shows, and the film is not.
    drawn = (read_pixels(tmp_path / "a.png")[..., 3] >= 128).sum()
    assert last[0, 0, 3] == 0 and (last[..., 3] == 255).sum() == drawn
