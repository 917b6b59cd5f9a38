"""Paths, dicts, arrays and images, as sources."""

import json
import shutil
from pathlib import Path

import numpy as np
import PIL.Image
import pytest

import tilewright
from recipes import COAST, EXAMPLES, ROOMS, SHORE, windows

BRICK = EXAMPLES / "samples" / "brick.png"


@pytest.mark.parametrize("kind", [str, Path])
def test_a_path_gives_the_commands_cells(cells_of, kind):
    result = tilewright.generate(kind(COAST), size=(20, 12), seed=1)
    assert result.cells.shape == (12, 20)
    assert result.size == (20, 12)
    assert (result.cells == cells_of("generate", COAST, "--size=20x12", "--seed=1")).all()


def test_a_dict_is_read_as_its_file_would_be(cells_of):
    Path("shore.json").write_text(json.dumps(SHORE))
    result = tilewright.generate(SHORE, seed=5)
    assert result.tiles == ["sea", "beach", "grass"]
    assert (result.cells == cells_of("generate", "shore.json", "--seed=5")).all()


def test_a_dict_may_hold_paths_tuples_and_numpy_values():
    recipe = {"samples": [{"file": Path("brick.png")}], "grid": {"size": (np.int64(12), 6)}}
    result = tilewright.generate(recipe, folder=BRICK.parent, seed=np.uint8(1))
    assert (result.cells == tilewright.generate(BRICK, size=np.array([12, 6]), seed=1).cells).all()


def test_paths_need_not_be_ascii():
    shutil.copy(BRICK, "ladrillo ñ 砖.png")
    tilewright.generate("ladrillo ñ 砖.png", size=(9, 9), seed=1).save("ñ.png")
    assert PIL.Image.open("ñ.png").size == (9, 9)


@pytest.mark.parametrize("dtype", [np.int64, np.uint8, np.int16, ">i4", str, object])
def test_an_array_gives_a_map_of_its_own_windows(dtype):
    sample = ROOMS.astype(dtype)
    result = tilewright.generate(sample, size=(20, 14), seed=1, symmetry=1)
    assert result.values.shape == (14, 20)
    assert sorted(result.tiles) == ["0", "3", "7"]
    assert len(np.unique(result.values)) == 3
    assert windows(result.values, 3) <= windows(np.tile(sample, (2, 2)), 3)


def test_booleans_come_back_as_booleans():
    assert tilewright.generate(ROOMS == 7, size=(9, 9), seed=1).values.dtype == bool


def test_an_arrays_layout_in_memory_does_not_count():
    padded = np.zeros((12, 7), int)
    padded[::2] = ROOMS
    maps = [
        tilewright.generate(sample, size=(16, 10), seed=2, symmetry=1).cells
        for sample in (ROOMS, np.asfortranarray(ROOMS), padded[::2], ROOMS[::-1].copy()[::-1])
    ]
    assert all((each == maps[0]).all() for each in maps)


def test_the_last_index_is_x():
    stripes = np.array([[1, 2, 1, 2]] * 4)
    values = tilewright.generate(stripes, n=2, symmetry=1, size=(6, 3), seed=1).values
    assert (values == values[0]).all() and (values[:, 1:] != values[:, :-1]).all()


def test_the_first_of_three_indexes_is_z():
    floors = np.broadcast_to(np.array([5, 6, 5, 6])[:, None, None], (4, 5, 5))
    result = tilewright.generate(floors, n=2, symmetry=1, size=(7, 6, 3), seed=1)
    assert result.values.shape == (3, 6, 7)
    assert [len(np.unique(floor)) for floor in result.values] == [1, 1, 1]
    assert len(np.unique(result.values)) == 2


@pytest.mark.parametrize(
    "read",
    [
        lambda image: image,
        lambda image: image.convert("RGB").quantize(),
        lambda image: np.asarray(image.convert("RGB")),
        lambda image: np.asarray(image.convert("RGBA")),
    ],
    ids=["image", "palette", "rgb", "rgba"],
)
def test_a_picture_in_memory_gives_what_its_file_gives(read):
    expected = tilewright.generate(BRICK, size=(24, 12), seed=3)
    result = tilewright.generate(read(PIL.Image.open(BRICK)), size=(24, 12), seed=3)
    assert result.tiles == expected.tiles
    assert (result.cells == expected.cells).all()
    assert (result.values[..., :3] == expected.picture()[..., :3]).all()


def test_several_samples_are_all_learnt():
    generator = tilewright.Generator([ROOMS, np.where(ROOMS == 3, 4, ROOMS)])
    assert sorted(generator.tiles) == ["0", "3", "4", "7"]


def test_a_recipe_adds_constraints_to_an_array():
    recipe = {"constraints": [{"type": "pin", "at": [5, 2], "tiles": "3"}]}
    generator = tilewright.Generator(ROOMS, recipe=recipe, size=(12, 9))
    assert [generator.generate(seed).values[2, 5] for seed in range(5)] == [3] * 5


def test_a_generator_does_not_follow_later_changes_to_its_array():
    sample = ROOMS.copy()
    generator = tilewright.Generator(sample, size=(10, 10))
    sample[:] = 9
    assert set(generator.generate(1).values.flat) <= {0, 3, 7}


def test_a_warning_points_at_the_callers_line():
    noise = np.random.default_rng(1).integers(256, size=(16, 16, 3), dtype=np.uint8)
    with pytest.warns(tilewright.InputWarning, match="photograph") as caught:
        tilewright.generate(noise, size=(8, 8), seed=1, n=3, symmetry=1)
    assert caught[0].filename == __file__
