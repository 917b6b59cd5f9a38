"""Windows that are not square."""

import json

import numpy as np
import pytest
from inputs import BRICK, read_names, write_towers
from numpy.lib.stride_tricks import sliding_window_view

SIDE_VIEW = [
    "------------------",
    "---o------oo------",
    "--==-----====---T-",
    "------T---------T-",
    "####--#######-####",
]
SAMPLE = np.array([list(row) for row in SIDE_VIEW])


def write_recipe(folder, grid=None, **model):
    model = {"symmetry": 1, "wrap_input": False} | model
    recipe = {"samples": [{"rows": SIDE_VIEW}], "model": model, "grid": grid or {"size": [40, 5]}}
    (folder / "r.json").write_text(json.dumps(recipe))


def windows_of(names, size, wrap=False):
    """`size` is x first, and `names` is indexed with x last."""
    shape = size[::-1]
    if wrap:
        names = np.pad(names, [(0, side - 1) for side in shape], mode="wrap")
    return set(map(tuple, sliding_window_view(names, shape).reshape(-1, np.prod(shape))))


@pytest.mark.parametrize("n", [(2, 5), (3, 2), (4, 1), (1, 3)])
@pytest.mark.parametrize("symmetry", [1, 2])
@pytest.mark.parametrize("wrap", [False, True])
def test_every_window_is_one_of_the_samples(tilewright, tmp_path, n, symmetry, wrap):
    write_recipe(tmp_path, {"size": [36, 5], "wrap": wrap}, n=n, symmetry=symmetry, wrap_input=wrap)
    (report,) = tilewright.reports("generate", "r.json", "--seed", 1, "-o", "a.json")
    images = [SAMPLE, SAMPLE[:, ::-1]][:symmetry]
    known = set().union(*(windows_of(image, n, wrap) for image in images))
    assert report["patterns"] == len(known)
    assert windows_of(read_names(tmp_path / "a.json"), n, wrap) <= known


def test_the_verifier_judges_the_whole_window(tilewright, tmp_path):
    write_recipe(tmp_path, {"size": [2, 5]})
    # Each 2x2 window is the sample's, but no ledge there is over a pit.
    (tmp_path / "a.csv").write_text("-,-\n-,o\n=,=\n-,-\n-,-\n")
    tilewright("check", "a.csv", "r.json", "-n", 2)
    refusal = tilewright("check", "a.csv", "r.json", "-n", "2x5", code=1).stderr
    assert "the 2x5 window at 0,0 occurs in no sample" in refusal


@pytest.mark.parametrize("n", ["2x4", "4x2"])
def test_ground_lies_along_the_bottom(tilewright, tmp_path, n):
    write_recipe(tmp_path, {"size": [30, 9]}, ground=True)
    tilewright("generate", "r.json", "-n", n, "--seed", 1, "-o", "a.json")
    names = read_names(tmp_path / "a.json")
    assert "#" in names[-1] and "#" not in names[:-1]


def test_a_solid_window_turns_if_it_is_square_from_above(tilewright, tmp_path):
    write_towers(tmp_path / "towers.txt")
    options = ["-n", "2x2x3", "--symmetry", 8, "--no-wrap-input", "--seed", 1]
    tilewright("generate", "towers.txt", *options, "--size", "6x6x5", "-o", "a.json")
    sample = np.full((5, 3, 3), "0")
    sample[0], sample[1:3, 1, 1], sample[3, 1, 1] = "1", "2", "3"
    assert windows_of(read_names(tmp_path / "a.json"), (2, 2, 3)) <= windows_of(sample, (2, 2, 3))


def test_a_window_as_high_as_the_sample_gives_the_default_height(tilewright, tmp_path):
    (tmp_path / "side.txt").write_text("\n".join(SIDE_VIEW))
    for n, shape in ("2x5", (5, 48)), ("2x3", (48, 48)):
        tilewright("generate", "side.txt", "-n", n, "--seed", 1, "-o", "a.json")
        assert read_names(tmp_path / "a.json").shape == shape


def test_equal_sides_are_the_same_as_one_number(tilewright, tmp_path):
    for n in "3", "3x3", "3x3x1":
        tilewright("generate", BRICK, "-n", n, "--size", "12x12", "--seed", 1, "-o", f"{n}.csv")
    assert len({path.read_text() for path in tmp_path.glob("*.csv")}) == 1


def test_a_picture_is_mirrored_but_not_turned(tilewright, tmp_path):
    tilewright("inspect", BRICK, "-n", "2x4", "-o", "r.json")
    model = json.loads((tmp_path / "r.json").read_text())["model"]
    assert (model["n"], model["symmetry"]) == ([2, 4], 2)


def test_regions_of_a_world_agree(tilewright, tmp_path):
    sample = np.tile(SAMPLE, (2, 2))
    write_recipe(tmp_path, n=[2, 3], wrap_input=True)
    for name, region in ("a", "0,0,20x12"), ("b", "7,3,13x9"):
        tilewright("world", "r.json", "--seed", 1, f"--region={region}", "-o", f"{name}.json")
    whole = read_names(tmp_path / "a.json")
    assert np.array_equal(whole[3:, 7:], read_names(tmp_path / "b.json"))
    assert len(set(whole.ravel())) > 2 and windows_of(whole, (2, 3)) <= windows_of(sample, (2, 3))


@pytest.mark.parametrize(
    "keys, options, words",
    [
        ({}, "-n 2x3 --symmetry 8", "a quarter turn would swap"),
        ({"grid": {"type": "hexagon"}}, "-n 2x3", "on hexagons and diamonds"),
        ({}, "-n 2x3x2", "the output is 2D"),
        ({}, "-n 2x6", "no 2x6 pattern fits"),
        ({}, "-n 1x1", "from 2 to the limit of 32"),
        ({}, "-n 0x3", "not 0x3"),
        ({}, "-n 3x33", "not 3x33"),
        ({}, "-n 3x", "expected a size"),
        ({"n": []}, "", "model.n"),
        ({"n": [1, 1]}, "", "model.n"),
        ({"n": "3x2"}, "", "a size such as [3, 14]"),
    ],
)
def test_refusals(tilewright, tmp_path, keys, options, words):
    write_recipe(tmp_path, **keys)
    assert words in tilewright("generate", "r.json", *options.split(), "-o", "a.csv", code=2).stderr
