import json

import pytest
from inputs import BRICK, CASES, COLOURS, colours_of, read_pixels, write_shore, write_towers
from PIL import Image


@pytest.mark.parametrize(
    "source, result",
    [
        ("shore.json", "a.json"),
        ("shore.json", "a.csv"),
        ("towers.txt", "a.txt"),
        (BRICK, "a.png"),
        (BRICK, "a.csv"),
        (CASES / "odd-names.json", "a.csv"),
    ],
)
def test_check_accepts_what_generate_wrote(tilewright, tmp_path, source, result):
    write_shore(tmp_path)
    write_towers(tmp_path / "towers.txt")
    [made] = tilewright.reports("generate", source, "-o", result, "--seed", 1)
    [checked] = tilewright.reports("check", result, source)
    assert checked["violations"] == 0 and checked["pairs_checked"] == made["pairs_checked"] > 0


def test_one_list_of_options_serves_for_every_command(tilewright):
    options = ["--symmetry", 2, "--size", "9x9", "--seed", 3, "--order", "ring", "--threads", 1]
    [made] = tilewright.reports("generate", BRICK, "-o", "a.json", *options)
    [checked] = tilewright.reports("check", "a.json", BRICK, *options)
    [summary] = tilewright.reports("inspect", BRICK, *options)
    assert (made["patterns"], made["pairs_checked"]) == (summary["patterns"], 7 * 7)
    assert checked["pairs_checked"] == 7 * 7


def test_check_names_a_bad_pair(tilewright, tmp_path):
    (tmp_path / "a.csv").write_text("sand,sand,sand\nsand,sea,grass\n")
    done = tilewright("check", "a.csv", write_shore(tmp_path, size=(3, 2)), "--json", code=1)
    assert all(word in done.stderr for word in ["1,1", "sea", "grass"])
    assert json.loads(done.stdout)["violations"] == 1


def test_check_finds_a_changed_pixel(tilewright, tmp_path):
    tilewright("generate", BRICK, "-o", "a.png", "--seed", 1)
    pixels = read_pixels(tmp_path / "a.png")
    pixels[20, 20] = (1, 2, 3, 255)
    Image.fromarray(pixels).save(tmp_path / "a.png")
    assert "#010203" in tilewright("check", "a.png", BRICK, code=1).stderr


def test_check_holds_a_result_only_to_a_size_that_was_given(tilewright, tmp_path):
    shore = write_shore(tmp_path)
    tilewright("generate", shore, "--size", "5x4", "-o", "a.json")
    assert "5x4, not 12x8" in tilewright("check", "a.json", shore, code=1).stderr
    tilewright("check", "a.json", shore, "--size", "5x4")

    tilewright("generate", BRICK, "--size", "20x10", "-o", "b.png")
    tilewright("check", "b.png", BRICK)
    tilewright("check", "b.png", BRICK, "--size", "10x20", code=1)


def test_inspect_counts_patterns(tilewright):
    [summary] = tilewright.reports("inspect", BRICK, "--symmetry", 1)
    assert (summary["model"], summary["patterns"], summary["dead"]) == ("overlapping", 28, [])
    assert sum(summary["weights"]) == 12 * 6


def test_inspect_names_a_tile_that_can_never_be_placed(tilewright, tmp_path):
    shore = write_shore(tmp_path, tiles=[{"name": name} for name in [*COLOURS, "lava"]])
    assert "'lava' can never be placed" in tilewright("inspect", shore).stdout
    [summary] = tilewright.reports("inspect", shore)
    assert summary["dead"] == ["lava"] and summary["pairs"] == {"x": 7, "y": 7}


@pytest.mark.parametrize(
    "label, slip", [("sae", True), ("Sea", True), ("se", False), ("sea2", False), ("pier", False)]
)
def test_inspect_names_a_misspelt_socket_that_fits_itself(tilewright, tmp_path, label, slip):
    tiles = [{"name": "cape", "turns": True, "sockets": ["sea", "sea", "sea", label]}]
    (tmp_path / "cape.json").write_text(json.dumps({"tiles": tiles}))
    [summary] = tilewright.reports("inspect", "cape.json")
    warning = f"only one side of 'cape' has the socket '{label}'; did you mean 'sea'?"
    assert summary["warnings"] == [warning] * slip


def test_inspect_draws_every_tile(tilewright, tmp_path):
    tilewright("inspect", write_shore(tmp_path), "-o", "sheet.png")
    assert colours_of(read_pixels(tmp_path / "sheet.png")) > set(COLOURS.values())
