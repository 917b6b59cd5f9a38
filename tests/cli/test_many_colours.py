"""Pixel art of many shades is learnt in classes of colour, and comes out in its own colours."""

import json

import numpy as np
import pytest
from inputs import BRICK, CASES, colours_of, read_pixels
from PIL import Image

SHADES = CASES / "many-shades.png"


def is_mortar(pixels):
    return pixels[..., 0] < 110


@pytest.mark.parametrize(
    "command",
    [
        ["generate", "--size", "144x144", "--wrap"],
        ["generate", "--size", "144x144", "--on-conflict", "nested"],
        ["world", "--region=-144,0,144x144"],
    ],
    ids=["wrapped", "in blocks", "world"],
)
def test_a_wall_keeps_its_shades_and_its_courses(tilewright, tmp_path, command):
    (report,) = tilewright.reports(command[0], SHADES, *command[1:], "--seed", 1, "-o", "a.png")
    sample, wall = read_pixels(SHADES), read_pixels(tmp_path / "a.png")
    assert 2 <= report["colour_classes"] <= 8
    assert colours_of(wall) <= colours_of(sample)
    assert len(colours_of(wall)) > 0.8 * len(colours_of(sample))
    assert (wall[:-48] != wall[48:]).any(axis=2).mean() > 0.5
    bonds = (np.roll(np.tile(is_mortar(sample), (3, 3)), rows, axis=0) for rows in (0, 6))
    assert max((is_mortar(wall) == bond).mean() for bond in bonds) > 0.9


def test_check_judges_the_classes_and_the_colours(tilewright, tmp_path):
    done = tilewright("generate", SHADES, "--size", "60x60", "--seed", 1, "-o", "a.png")
    assert "classes of colour" in done.stderr
    tilewright("check", "a.png", SHADES)
    wall = read_pixels(tmp_path / "a.png")
    inside_a_brick = next(
        (y, x)
        for y, x in np.argwhere(~is_mortar(wall))
        if y > 1 and not is_mortar(wall)[y - 2 : y + 3, x - 2 : x + 3].any() and x > 1
    )
    for colour, words in ((255, 0, 255, 255), "unknown tile"), (wall[is_mortar(wall)][0], "window"):
        wall[inside_a_brick] = colour
        Image.fromarray(wall).save(tmp_path / "b.png")
        assert words in tilewright("check", "b.png", SHADES, code=1).stderr


def test_kept_and_pinned_pixels_keep_their_very_shades(tilewright, tmp_path):
    sample = read_pixels(SHADES)
    tilewright("generate", SHADES, "--complete", SHADES, "--size", "96x60", "-o", "a.png")
    assert (read_pixels(tmp_path / "a.png")[:48, :48] == sample).all()

    pin = {"type": "pin", "at": [20, 21], "tiles": "#" + bytes(sample[3, 6, :3]).hex()}
    recipe = {"samples": [{"file": str(SHADES)}], "constraints": [pin]}
    (tmp_path / "r.json").write_text(json.dumps(recipe))
    tilewright("generate", "r.json", "--seed", 1, "-o", "a.png")
    assert (read_pixels(tmp_path / "a.png")[21, 20] == sample[3, 6]).all()


def test_a_turned_sample_is_shaded_from_the_right_places(tilewright, tmp_path):
    tilewright("generate", SHADES, "--symmetry", 8, "--size", "50x40", "--seed", 3, "-o", "a.png")
    tilewright("check", "a.png", SHADES, "--symmetry", 8)
    assert len(colours_of(read_pixels(tmp_path / "a.png"))) > 200


@pytest.mark.parametrize("arguments", [[BRICK], [SHADES, "--colours", 4], [SHADES, "-n", 2]])
def test_a_small_palette_or_a_given_window_is_learnt_exactly(tilewright, arguments):
    (report,) = tilewright.reports("generate", *arguments, "--seed", 1, "-o", "a.png")
    assert "colour_classes" not in report
