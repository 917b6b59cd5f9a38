"""What a result holds, and what can be done with it."""

import copy
import gc
import io
import json
import pickle
import shutil
from pathlib import Path

import numpy as np
import PIL.Image
import pytest

import tilewright
from recipes import CASES, COAST, EXAMPLES, GOLDEN, ROOMS, SHORE, pigeons


@pytest.fixture(scope="module")
def coast():
    return tilewright.generate(COAST, size=(10, 6), seed=1)


def test_the_report_is_the_commands(command, coast):
    printed = command("generate", COAST, "--size=10x6", "--seed=1", "--json", "-o", "map.json")
    others = {"seconds": None, "files": None}
    assert {**coast.report, **others} == {**json.loads(printed), **others}
    assert coast.report.keys() <= tilewright.Report.__annotations__.keys()
    assert coast.report["algorithm"] == tilewright.ALGORITHM


def test_a_drawn_seed_is_reported():
    results = [tilewright.generate(SHORE) for _ in range(4)]
    assert len({result.seed for result in results}) > 1
    assert (tilewright.generate(SHORE, seed=results[0].seed).cells == results[0].cells).all()


@pytest.mark.parametrize("format", ["png", "json", "csv"])
def test_files_are_the_commands(command, coast, format):
    command("generate", COAST, "--size=10x6", "--seed=1", "-o", f"command.{format}")
    coast.save(Path(f"python.{format}"))
    expected = Path(f"command.{format}").read_bytes()
    assert Path(f"python.{format}").read_bytes() == expected
    assert coast.encode(format) == expected


def test_the_picture_is_that_of_the_file(coast):
    coast.save("map.png", scale=2)
    expected = np.asarray(PIL.Image.open("map.png").convert("RGBA"))
    assert (coast.picture(2) == expected).all()
    assert (np.asarray(coast.image(2)) == expected).all()


def test_a_notebook_shows_small_pictures_enlarged():
    result = tilewright.generate(EXAMPLES / "samples" / "reef.png", size=(40, 20), seed=1)
    shown = np.asarray(PIL.Image.open(io.BytesIO(result._repr_png_())).convert("RGBA"))
    assert (shown == result.picture(10)).all()


@pytest.mark.parametrize("name", ["petersen", "pillars", "sphere", "hexagons"])
def test_a_notebook_shows_any_grid(name):
    png = tilewright.generate(GOLDEN / f"{name}.json", seed=1)._repr_png_()
    assert 200 <= max(PIL.Image.open(io.BytesIO(png)).size) <= 1600


def test_arrays_outlive_their_result():
    result = tilewright.generate(SHORE, seed=1)
    cells, picture = result.cells[1:], result.picture()
    expected = cells.copy(), picture.copy()
    del result
    gc.collect()
    others = [tilewright.generate(SHORE, seed=seed).picture() for seed in range(2, 9)]
    assert (cells == expected[0]).all() and (picture == expected[1]).all()
    assert (others[0] != picture).any()


def test_cells_cannot_be_changed_behind_the_verifiers_back(coast):
    with pytest.raises(ValueError, match="read-only"):
        coast.cells[0, 0] = 1


def test_impossible_carries_the_explanation():
    with pytest.raises(tilewright.Impossible) as caught:
        tilewright.generate(CASES / "clashing-pins.json", seed=1)
    error = caught.value
    assert not isinstance(error, tilewright.GaveUp)
    assert "2,3" in str(error) and "3,3" in str(error) and "7,7" not in str(error)
    assert [cause["type"] for cause in error.explanation["clash"]] == ["pin", "pin"]
    assert error.report["status"] == "impossible"
    assert error.result._repr_png_().startswith(b"\x89PNG")


def test_gave_up_carries_the_explanation():
    with pytest.raises(tilewright.GaveUp, match="time limit") as caught:
        tilewright.generate(pigeons(30), seed=1, time_limit=0.05)
    assert not isinstance(caught.value, tilewright.Impossible)
    assert caught.value.explanation["hints"]
    assert (caught.value.result.cells == tilewright.UNDECIDED).any()


def test_a_search_that_stops_as_asked_is_no_error():
    result = tilewright.generate(SHORE, seed=1, max_choices=5)
    assert result.report["status"] == "stopped"
    assert (result.values.mask == (result.cells == tilewright.UNDECIDED)).all()
    assert 5 <= result.values.count() < result.cells.size


def test_check_finds_a_changed_cell():
    generator = tilewright.Generator(SHORE)
    cells = np.zeros((8, 12), int)
    assert generator.check(cells)
    cells[3, 7] = generator.tiles.index("grass")
    verdict = generator.check(cells)
    assert not verdict and verdict.violations == 4
    assert "7,3" in verdict.messages[0]
    with pytest.raises(tilewright.InputError, match="7,3"):
        generator.adopt(cells)


def test_check_takes_results_and_files():
    generator = tilewright.Generator(GOLDEN / "biomes.json")
    result = generator.generate(2**64 - 1)
    result.save("map.json")
    verdict = generator.check(result)
    assert verdict and verdict == generator.check("map.json")
    assert verdict == generator.check(result.cells, seed=result.seed)
    for unseeded in generator.check, generator.adopt:
        with pytest.raises(tilewright.InputError, match="seed"):
            unseeded(result.cells)


def test_check_matches_another_generators_tiles_by_name():
    result = tilewright.generate(SHORE, seed=1)
    first, second, third = SHORE["tiles"]
    other = tilewright.Generator({**SHORE, "tiles": [second, first, third]})
    assert other.check(result)
    assert not other.check(result.cells)


def test_placements_put_each_piece_in_its_cell():
    result = tilewright.generate(SHORE, seed=1)
    placements = result.placements("blender")
    y, x = np.unravel_index(placements.cells, result.cells.shape)
    assert len(x) == result.cells.size
    assert (placements.tiles == result.cells[y, x]).all()
    assert (placements.matrices[:, 0, 3] == x + 0.5).all()
    assert (placements.matrices[:, 1, 3] == -y - 0.5).all()


def test_solutions_are_counted():
    # Of the nine pairs, sea and grass in either order are not allowed.
    result = tilewright.generate(SHORE, size=(2, 1), seed=1)
    assert result.count_solutions(100) == (7, True)
    assert result.count_solutions(3) == (3, False)


def test_a_generator_tells_what_it_learnt(command):
    generator = tilewright.Generator(COAST)
    assert generator.size == (40, 28)
    assert generator.grid == ("square", None, False, (1, 1, 1))
    assert tilewright.Generator(GOLDEN / "hexagons.json").grid.type == "hexagon"
    assert generator.inspect() == json.loads(command("inspect", COAST, "--json"))
    assert generator.variants[generator.tiles.index("bay 3")] == ("bay 3", "bay", 3, False)
    chosen = [generator.tiles[tile] for tile in generator.select(["tag:home", "bay 1"])]
    assert chosen == ["bay 1", "cottage 0", "cottage 4"]
    generator.save_rules("sheet.png")
    sheet = np.asarray(PIL.Image.open("sheet.png").convert("RGBA"))
    assert (generator.contact_sheet() == sheet).all()


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda it: pickle.loads(pickle.dumps(it))])
def test_results_are_pickled_with_their_rules(coast, duplicate):
    twin = duplicate(coast)
    assert (twin.tiles, twin.report) == (coast.tiles, coast.report)
    assert (twin.picture() == coast.picture()).all()


def test_errors_are_pickled():
    with pytest.raises(tilewright.Impossible) as caught:
        tilewright.generate(CASES / "clashing-pins.json", seed=1)
    twin = pickle.loads(pickle.dumps(caught.value))
    assert type(twin) is tilewright.Impossible
    assert (str(twin), twin.explanation) == (str(caught.value), caught.value.explanation)


def test_generators_are_pickled_with_their_pins_and_samples():
    generator = tilewright.Generator(ROOMS, size=(12, 9)).pinning({(4, 4): 3})
    twin = pickle.loads(pickle.dumps(generator))
    assert (twin.generate(1).values == generator.generate(1).values).all()
    assert twin.generate(1).values[4, 4] == 3


@pytest.mark.parametrize("name", ["coast.json", "port.json", "level.json", "samples/reef.png"])
def test_generators_are_pickled_with_their_files(name):
    shutil.copytree(EXAMPLES, "here")
    generator = tilewright.Generator(f"here/{name}")
    pickled = pickle.dumps(generator)
    shutil.rmtree("here")
    assert pickle.loads(pickled).generate(1).encode("json") == generator.generate(1).encode("json")


def test_a_generator_whose_file_has_changed_is_not_pickled():
    Path("shore.json").write_text(json.dumps(SHORE))
    generator = tilewright.Generator("shore.json")
    Path("shore.json").write_text("{}")
    with pytest.raises(tilewright.InputError, match="shore.json: it has changed"):
        pickle.dumps(generator)
