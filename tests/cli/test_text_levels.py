"""Levels as text, in and out."""

import json

import numpy as np
import pytest
from inputs import EXAMPLES, colours_of, read_names, read_pixels, write_towers
from PIL import Image

# It has Windows line ends, a last blank line, and spaces as a tile.
ROOMS = EXAMPLES.parent / "tests/fuzz/corpus/level/rooms.txt"


def rows_of(path):
    return path.read_text().splitlines()


def cells_of(rows):
    return np.array([list(row) for row in rows if row])


def pairs_of(cells):
    across = zip(cells[:, :-1].flat, cells[:, 1:].flat)
    down = zip(cells[:-1].flat, cells[1:].flat)
    return {("x", *pair) for pair in across} | {("y", *pair) for pair in down}


def generate(tilewright, level, *options, size="30x20"):
    tilewright("generate", level, "--size", size, "--seed", 1, *options, "-o", "out.txt")
    return rows_of(tilewright.folder / "out.txt")


def test_a_level_is_learnt_as_pairs_and_written_as_rows(tilewright, tmp_path):
    rows = generate(tilewright, ROOMS, "-o", "out.json")
    assert [len(row) for row in rows] == [30] * 20
    assert np.array_equal(cells_of(rows), read_names(tmp_path / "out.json"))
    assert pairs_of(cells_of(rows)) <= pairs_of(cells_of(rows_of(ROOMS)))
    tilewright("check", "out.txt", ROOMS)


def test_check_finds_a_pair_that_the_level_lacks(tilewright, tmp_path):
    (tmp_path / "a.txt").write_text("..\n$@\n")
    assert "'$' at 0,1" in tilewright("check", "a.txt", ROOMS, code=1).stderr


def test_patterns_are_upright_and_do_not_wrap(tilewright, tmp_path):
    (tmp_path / "r.json").write_text(json.dumps({"samples": [{"file": str(ROOMS)}]}))
    expected = {"type": "overlapping", "n": 3, "symmetry": 1, "wrap_input": False}
    for source in ["r.json"], [ROOMS, "-n", 3]:
        tilewright("inspect", *source, "-o", "out.json")
        assert json.loads((tmp_path / "out.json").read_text())["model"] == expected


def test_a_world_is_written_as_rows(tilewright, tmp_path):
    tilewright("world", ROOMS, "--seed", 1, "--region=-5,9,12x7", "-o", "a.txt", "-o", "a.json")
    assert np.array_equal(cells_of(rows_of(tmp_path / "a.txt")), read_names(tmp_path / "a.json"))


def test_a_partial_level_is_completed(tilewright, tmp_path):
    (tmp_path / "half.txt").write_text("#????\n???$?\n?????\n")
    tilewright("generate", ROOMS, "--complete", "half.txt", "--seed", 1, "-o", "a.txt")
    rows = rows_of(tmp_path / "a.txt")
    assert [len(row) for row in rows] == [5] * 3
    assert (rows[0][0], rows[1][2:], rows[0][3], rows[2][3]) == ("#", ".$.", ".", ".")


def test_a_space_is_undecided_where_a_question_mark_is_a_tile(tilewright, tmp_path):
    (tmp_path / "blocks.txt").write_text("----\n-?--\n----\n")
    (tmp_path / "half.txt").write_text("-\n  ?\n-\n")
    tilewright("generate", "blocks.txt", "--complete", "half.txt", "--seed", 1, "-o", "a.txt")
    assert rows_of(tmp_path / "a.txt")[1][1:] == "-?"


def test_cells_outside_a_mask_are_spaces(tilewright, tmp_path):
    (tmp_path / "level.txt").write_text("aab\naba\nbba\n")
    (tmp_path / "mask.txt").write_text(" ##\n####\n##\n")
    rows = generate(tilewright, "level.txt", "--mask", "mask.txt", size="4x3")
    assert [row.replace("a", "#").replace("b", "#") for row in rows] == [" ## ", "####", "##  "]
    tilewright("check", "out.txt", "level.txt", "--mask", "mask.txt")


def test_a_result_whose_spaces_were_all_stripped_is_checked(tilewright, tmp_path):
    (tmp_path / "a.txt").write_text("###\n#\n")
    tilewright("check", "a.txt", ROOMS, "--size", "3x2")


def test_a_level_of_digits_stays_a_level(tilewright, tmp_path):
    (tmp_path / "digits.txt").write_text("1111\n1001\n1111\n")
    rows = generate(tilewright, "digits.txt", size="7x4")
    assert [len(row) for row in rows] == [7] * 4 and set("".join(rows)) <= set("01")
    (tmp_path / "gaps.txt").write_text("11111\n1 1 1\n11111\n")
    (tmp_path / "a.txt").write_text("1 1 1\n11111\n")
    tilewright("check", "a.txt", "gaps.txt")


def test_rows_in_a_recipe_are_written_as_a_level(tilewright, tmp_path):
    recipe = {"samples": [{"rows": ["🌲é🌊"] * 2}], "model": {"type": "tiled"}}
    (tmp_path / "r.json").write_text(json.dumps(recipe))
    assert generate(tilewright, "r.json", size="3x3") == ["🌲é🌊"] * 3


@pytest.mark.parametrize("model", [[], ["-n", 2]])
def test_a_picture_shows_the_characters_and_can_be_completed(tilewright, tmp_path, model):
    rows = generate(tilewright, ROOMS, *model, "-o", "a.png", size="12x9")
    pixels = read_pixels(tmp_path / "a.png")
    assert pixels.shape[:2] == (9 * 16, 12 * 16)
    for (y, x), name in np.ndenumerate(cells_of(rows)):
        cell = pixels[16 * y : 16 * y + 16, 16 * x : 16 * x + 16]
        assert len(colours_of(cell)) == (1 if name == " " else 2)

    pixels[-32:] = 0
    Image.fromarray(pixels).save(tmp_path / "half.png")
    assert (
        generate(tilewright, ROOMS, *model, "--complete", "half.png", size="12x9")[:7] == rows[:7]
    )


def test_a_broken_model_is_not_taken_for_a_level(tilewright, tmp_path):
    write_towers(tmp_path / "a.txt")
    (tmp_path / "a.txt").write_text((tmp_path / "a.txt").read_text().replace("3 3 5", "3 3"))
    assert "a.txt:4:1: expected the size X Y Z" in tilewright("inspect", "a.txt", code=2).stderr


def test_the_levels_of_real_games_grow(tilewright, corpus):
    for level in sorted((corpus / "levels").glob("*.txt")):
        cells = cells_of(generate(tilewright, level, size="40x40"))
        assert pairs_of(cells) <= pairs_of(cells_of(rows_of(level))), level.name
