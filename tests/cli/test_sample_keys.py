"""What must not occur, cells that are not drawn, the weights of samples, and maps of density."""

import itertools

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image
from steered import CAVE, free_tiles, generate, read_cells, write
from tiled_files import layer, tile_set, write_map


def grid_of(rows):
    return np.array([list(row) for row in rows])


def occurs(motif, cells, wrap=False):
    if wrap:
        cells = np.pad(cells, [(0, size - 1) for size in motif.shape], "wrap")
    windows = sliding_window_view(cells, motif.shape)
    return bool(((windows == motif) | (motif == "?")).all((2, 3)).any())


def images_of(motif):
    return [np.rot90(side, turns) for side in (motif, motif[:, ::-1]) for turns in range(4)]


@pytest.mark.parametrize("rows", [["ab"], ["a?a"], ["ab", "ba"], ["?a", "b?"], ["a", "a", "b"]])
@pytest.mark.parametrize("wrap", [False, True])
def test_the_solutions_of_never_are_those_of_brute_force(tilewright, rows, wrap):
    write(tilewright, free_tiles("ab", grid={"size": [3, 3], "wrap": wrap}, never=[{"rows": rows}]))
    maps = (np.reshape(cells, (3, 3)) for cells in itertools.product("ab", repeat=9))
    expected = sum(not occurs(grid_of(rows), cells, wrap) for cells in maps)
    [report] = tilewright.reports("generate", "recipe.json", "--solutions", 5000)
    assert report["solutions"] == expected


@pytest.mark.parametrize("rows", [["#.", ".."], ["#..#"], ["###", "#?.", "#??"]])
def test_never_turns_with_the_samples(tilewright, rows):
    free = generate(tilewright, CAVE, "--size", "40x40", "--frequencies", "weighted")
    assert any(occurs(image, free) for image in images_of(grid_of(rows)))
    recipe = CAVE | {"never": [{"rows": rows}]}
    write(tilewright, recipe)
    assert "must never occur" in tilewright("check", "out.json", "recipe.json", code=1).stderr
    cells = generate(tilewright, recipe, "--size", "40x40")
    assert not any(occurs(image, cells) for image in images_of(grid_of(rows)))
    assert set(cells.flat) == set("#.")


@pytest.mark.parametrize("rows", [["#.", "##"], ["#..#"]])
def test_never_holds_inside_a_mask(tilewright, rows):
    mask = {"rows": [".##.", "####", "##.#", ".###"]}
    cells = generate(
        tilewright, CAVE | {"never": [{"rows": rows}], "mask": mask}, "--size", "32x32"
    )
    assert "#" in cells and not any(occurs(image, cells) for image in images_of(grid_of(rows)))


def test_the_margin_of_a_never_does_not_count(tilewright, tmp_path):
    recipe = free_tiles(["#ff0000", "#0000ff"], grid={"size": [2, 1]}, never=["bad.png"])
    pixels = np.zeros((5, 5, 4), np.uint8)
    pixels[2, 1:3] = (255, 0, 0, 255)
    Image.fromarray(pixels).save(tmp_path / "bad.png")
    write(tilewright, recipe)
    [report] = tilewright.reports("generate", "recipe.json", "--solutions", 9)
    assert report["solutions"] == 3


def test_a_world_keeps_a_never_that_fits_in_a_pattern(tilewright, tmp_path):
    command = ("world", "recipe.json", "--region", "-20,-20,60x60", "-o", "out.json")
    write(tilewright, CAVE | {"never": [{"rows": ["#.", "##"]}]})
    tilewright(*command)
    cells = read_cells(tmp_path / "out.json")
    assert "#" in cells and not occurs(grid_of(["##", "#."]), cells)
    write(tilewright, CAVE | {"never": [{"rows": ["#..#"]}]})
    assert "never[0]: an endless world keeps" in tilewright(*command, code=2).stderr


def test_a_clash_names_the_never(tilewright):
    pins = [{"type": "pin", "at": [x, 0], "tiles": "a"} for x in (0, 2)]
    never = [{"rows": ["bbbbb"]}, {"rows": ["x?x"], "legend": {"x": "a"}}]
    write(tilewright, free_tiles("ab", constraints=pins, never=never, grid={"size": [6, 1]}))
    message = tilewright("generate", "recipe.json", "-o", "out.json", code=3).stderr
    assert "never[1]" in message and "never[0]" not in message


SCRAPS = ["....  ....", ".##.  .oo.", ".##.  ....", "....      "]


@pytest.mark.parametrize("blank", [True, " ", [" "]])
@pytest.mark.parametrize("model", [{"type": "tiled"}, {"n": 2}])
def test_scraps_do_not_teach_their_gaps(tilewright, blank, model):
    recipe = {"samples": [{"rows": SCRAPS, "blank": blank}], "model": model}
    cells = generate(tilewright, recipe, "--size", "30x30")
    assert set(cells.flat) == set(".#o")
    assert not occurs(grid_of(["#o"]), cells)


def test_the_empty_cells_of_tiled_and_of_a_picture_are_blank(tilewright, tmp_path):
    gids = np.array([[1, 1, 1, 0, 1, 1, 1], [1, 2, 1, 0, 1, 3, 1], [1, 1, 1, 0, 1, 1, 1]])
    write_map(tmp_path / "scraps.tmx", (7, 3), tile_set(tmp_path), layer(gids))
    colours = np.array([(9, 9, 9, 0), (0, 0, 255, 255), (0, 255, 0, 255), (255, 0, 0, 255)])
    Image.fromarray(colours[gids].astype(np.uint8)).save(tmp_path / "scraps.png")
    for file in ("scraps.tmx", "scraps.png"):
        for blank, kinds in ((False, 4), (True, 3)):
            recipe = {"samples": [{"file": file, "blank": blank}], "model": {"type": "tiled"}}
            assert len(set(generate(tilewright, recipe, "--size", "30x30").flat)) == kinds


def garden(plant):
    return [".......", f".{plant}...{plant}.", ".......", f"...{plant}...", "......."]


@pytest.mark.parametrize("frequencies", ["match", "weighted"])
@pytest.mark.parametrize("model", [{"type": "tiled"}, {"n": 2}])
def test_a_sample_counts_by_its_weight(tilewright, model, frequencies):
    samples = [{"rows": garden("a"), "weight": 4}, {"rows": garden("b")}]
    recipe = {"samples": samples, "model": model, "frequencies": frequencies}
    cells = generate(tilewright, recipe, "--size", "80x80")
    assert 2.5 < (cells == "a").sum() / (cells == "b").sum() < 6.5


@pytest.mark.parametrize(
    "rules",
    [
        free_tiles("a.") | {"tiles": [{"name": "a", "weight": 0.1}, {"name": "."}]},
        {"samples": [{"rows": garden("a")}], "model": {"type": "tiled"}},
        {"samples": [{"rows": garden("a")}], "model": {"n": 2}},
    ],
)
def test_a_grey_picture_gives_a_density(tilewright, tmp_path, rules):
    Image.fromarray(np.array([[0, 64, 255]], np.uint8)).save(tmp_path / "grey.png")
    recipe = rules | {"regions": [{"density": "grey.png", "weights": {"a": 1}}]}
    cells = generate(tilewright, recipe, "--size", "120x80")
    black, grey, white = ((part == "a").sum() for part in np.hsplit(cells, 3))
    assert black == 0 and 2 < white / grey < 8
    generate(tilewright, rules, "--size", "120x80")
    write(tilewright, recipe)
    assert "is black" in tilewright("check", "out.json", "recipe.json", code=1).stderr


@pytest.mark.parametrize("model", [{"type": "tiled", "symmetry": 8}, {"n": 2}])
def test_the_rules_that_are_written_out_give_the_same_cells(tilewright, tmp_path, model):
    Image.fromarray(np.array([[0, 64, 255]], np.uint8)).save(tmp_path / "grey.png")
    recipe = {
        "samples": [{"rows": SCRAPS, "blank": True}, {"rows": garden("a"), "weight": 3}],
        "model": model,
        "grid": {"size": [24, 24]},
        "never": [{"rows": ["a?#"]}],
        "regions": [{"density": "grey.png", "weights": {"a": 2}}],
    }
    cells = generate(tilewright, recipe)
    tilewright("inspect", "recipe.json", "-o", "rules.json")
    tilewright("generate", "rules.json", "--seed", 0, "-o", "again.json")
    assert (read_cells(tmp_path / "again.json") == cells).all()


def with_sample(**keys):
    return {"samples": [{"rows": garden("a"), **keys}]}


@pytest.mark.parametrize(
    "recipe, words",
    [
        (with_sample(weight=0), "samples[0].weight: expected a number from"),
        (with_sample(weight=2) | {"model": {"equal_weights": True}}, "not both"),
        (with_sample(blank="x"), "samples[0].blank: the sample has no 'x'"),
        (with_sample(blank=["a", "."]), "samples[0].blank: this leaves nothing"),
        ({"samples": [{"weight": 2}]}, "give one of 'file'"),
        (CAVE | {"never": [{"rows": ["??"]}]}, "never[0]: nothing is drawn"),
        (CAVE | {"never": [{"rows": ["#x"]}]}, "never[0]"),
        (CAVE | {"never": [{"rows": ["#" * 257]}]}, "past the limit of 256"),
        (CAVE | {"never": [{"layers": [["#"], ["#"]]}]}, "never[0]: this map is 1x1x2"),
        (CAVE | {"never": [{"rows": ["#"]}], "grid": {"type": "hexagon"}}, "needs a square grid"),
        (CAVE | {"regions": [{"density": "grey.png"}]}, "regions[0].density: this scales"),
        (CAVE | {"regions": [{"density": 3, "weights": {"#": 1}}]}, "regions[0].density"),
    ],
)
def test_a_wrong_key_is_named(tilewright, tmp_path, recipe, words):
    Image.new("L", (2, 2), 99).save(tmp_path / "grey.png")
    write(tilewright, recipe)
    assert words in tilewright("inspect", "recipe.json", code=2).stderr
