"""With no option, a result looks like its sample."""

import json

import cells
import numpy as np
import pytest
from inputs import EXAMPLES, read_names
from likeness import MAPS, PICTURES
from numpy.lib.stride_tricks import sliding_window_view
from resemblance import compare

ISLES = EXAMPLES / "samples/isles.png"
VILLAGE = EXAMPLES / "tiled/village.tmx"

# Pairs of these tiles allow a house of any size, and trees in any number.
HAMLET = """
..............................
..#####.......................
..#ooo#......T.......####.....
..#ooo#.....TTT......#oo#.....
..##+##......T.......#oo#.....
.....................#+##.....
..............................
.........######...............
.........#oooo#........T......
...T.....#oo$o#.......TTT.....
..TTT....#oooo#........T......
...T.....###+##...............
..............................
..................#####.......
..................#ooo#.......
.......T..........##+##.......
......TTT.....................
.......T......................
..............................
""".split()


@pytest.fixture
def hamlet(tmp_path):
    (tmp_path / "hamlet.txt").write_text("\n".join(HAMLET))
    return "hamlet.txt"


def grown(tilewright, *arguments, seed=1, command="generate"):
    tilewright(command, *arguments, "--seed", seed, "-o", "a.json")
    return cells.read(tilewright.folder / "a.json")[1]


def names(tilewright, *arguments, **keys):
    grown(tilewright, *arguments, **keys)
    return read_names(tilewright.folder / "a.json")


def figures(tilewright, sample, *options, seeds=(1, 2, 3), command="generate"):
    """The means for the far 80x80 cells."""
    own = grown(tilewright, sample, "--complete", sample)
    picture = str(sample).endswith(".png")
    results = [grown(tilewright, sample, *options, seed=s, command=command) for s in seeds]
    found = [compare(result[-80:, -80:], own, picture) for result in results]
    return type(found[0])(*np.mean(found, axis=0))


def write_recipe(tilewright, **keys):
    recipe = {"samples": [{"rows": HAMLET}], "model": {"type": "tiled"}} | keys
    (tilewright.folder / "r.json").write_text(json.dumps(recipe))
    return "r.json"


def test_the_measure_tells_a_copy_from_noise_and_from_nothing():
    sample = np.unique([list(row) for row in HAMLET], return_inverse=True)[1].reshape(19, 30)
    assert compare(sample, sample) == (0, 0, 0, 1)
    noise = compare(np.random.default_rng(1).permutation(sample.ravel()).reshape(19, 30), sample)
    assert noise.shares == 0 and noise.lost > 0.5 and noise.alien > 0.5 and noise.copied < 0.2
    bare = compare(np.full((20, 20), sample[0, 0]), sample)
    assert bare.shares == pytest.approx(0.5) and bare.lost >= 1


@pytest.mark.parametrize(
    "command, options",
    [
        ("generate", ["--size", "80x80"]),
        ("generate", ["--size", "80x80", "--wrap"]),
        ("generate", ["--size", "200x200", "--on-conflict", "nested"]),
        ("generate", ["--size", "120x120", "--on-conflict", "blocks"]),
        ("world", ["--region=-900,4000,80x80"]),
    ],
    ids=["whole", "wrapped", "nested", "blocks", "world"],
)
def test_houses_and_trees_keep_their_shapes_and_shares(tilewright, hamlet, command, options):
    ours = figures(tilewright, hamlet, *options, command=command)
    plain = figures(tilewright, hamlet, *options, "--frequencies", "weighted", command=command)
    assert ours.shares < 0.15 and ours.lost < 0.1 and ours.alien < 0.35 and ours.copied < 0.8
    assert plain.lost > 0.5


@pytest.mark.parametrize("sample", [ISLES, VILLAGE], ids=lambda path: path.name)
def test_the_dial_trades_new_shapes_for_copying(tilewright, sample):
    new, usual, faithful = (
        figures(tilewright, sample, "--size", "80x80", "--likeness", dial, seeds=(1, 2))
        for dial in (0, 0.5, 1)
    )
    assert new.alien > usual.alien > faithful.alien
    assert new.copied < faithful.copied


@pytest.mark.parametrize("options", [[], ["--frequencies", "match"]])
def test_content_is_spread_evenly_and_rare_things_appear(tilewright, hamlet, options):
    content = names(tilewright, hamlet, "--size", "180x180", *options) != "."
    due = np.mean([cell != "." for cell in "".join(HAMLET)])
    ninths = content.reshape(3, 60, 3, 60).mean(axis=(1, 3))
    assert abs(ninths / due - 1).max() < 0.25
    chests = (read_names(tilewright.folder / "a.json") == "$").sum()
    assert 0.5 < chests / (180 * 180 / (19 * 30)) < 2


def test_few_scraps_are_left(tilewright, hamlet):
    def windows(grid):
        return [window.tobytes() for window in sliding_window_view(grid, (3, 3)).reshape(-1, 9)]

    known = set(windows(grown(tilewright, hamlet, "--complete", hamlet)))
    result = windows(grown(tilewright, hamlet, "--size", "100x100"))
    assert np.mean([window not in known for window in result]) < 0.02


def test_courses_that_may_turn_stay_level(tilewright):
    wall = ["#" * 16, "." * 16, "...o......o.....", "." * 16] * 4
    recipe = write_recipe(tilewright, samples=[{"rows": wall}], model={})
    for command, size in ("generate", "--size=32x32"), ("world", "--region=0,0,32x32"):
        for seed in range(1, 5):
            mortar = names(tilewright, recipe, size, command=command, seed=seed) == "#"
            assert 0.15 < mortar.mean() < 0.35
            assert (mortar == mortar[:, :1]).all()


def test_ground_that_cannot_meet_the_sky_is_not_left_out(tilewright, tmp_path):
    (tmp_path / "side.txt").write_text("--------\n--?-----\n--------\nXXX--XXX\n")
    options = ["--size", "40x4", "--ground", "--wrap", "-o", "a.txt"]
    assert '"wrap": ["x"]' in tilewright("generate", "side.txt", *options, code=3).stderr


def test_a_tiny_picture_is_not_just_tiled(tilewright):
    block = [".........", ".#######.", *[".#ooooo#."] * 5, ".#######.", "........."]
    result = names(tilewright, write_recipe(tilewright, samples=[{"rows": block}], model={}))
    assert np.mean(result[9:, 9:] == result[:-9, :-9]) < 0.7


def test_threads_change_no_cell(tilewright, hamlet):
    maps = [
        grown(tilewright, hamlet, "--size", "400x400", "--threads", threads) for threads in (1, 3)
    ]
    assert (maps[0] == maps[1]).all()


def test_each_of_several_samples_shows(tilewright, hamlet, tmp_path):
    (tmp_path / "ponds.txt").write_text("\n".join(HAMLET).replace("#", "~").replace("o", "w"))
    result = names(tilewright, hamlet, "ponds.txt", "--size", "100x100")
    assert 0.7 < (result == "#").sum() / (result == "~").sum() < 1.4


def test_a_filled_part_continues_what_is_kept(tilewright, hamlet, tmp_path):
    kept = [row[:12] + "?" * 18 for row in HAMLET]
    (tmp_path / "half.txt").write_text("\n".join(kept))
    house = np.array([list(row[9:15]) for row in HAMLET[7:12]])
    results = [names(tilewright, hamlet, "--complete", "half.txt", seed=s) for s in range(1, 9)]
    assert sum((result[7:12, 9:15] == house).all() for result in results) >= 6


def test_the_weights_of_a_region_still_count(tilewright):
    woods = {"rect": {"at": [0, 0], "size": [60, 120]}, "weights": {"T": 5}}
    trees = names(tilewright, write_recipe(tilewright, regions=[woods]), "--size", "120x120") == "T"
    assert trees[:, :60].mean() > 1.7 * trees[:, 60:].mean()


def test_a_count_is_met_and_the_rest_still_looks_right(tilewright, hamlet):
    own = grown(tilewright, hamlet, "--complete", hamlet)
    count = {"type": "count", "tiles": "$", "min": 3, "max": 3}
    result = grown(tilewright, write_recipe(tilewright, constraints=[count]), "--size", "80x80")
    assert (read_names(tilewright.folder / "a.json") == "$").sum() == 3
    assert compare(result, own).alien < 0.4


@pytest.mark.parametrize("grid", ["hexagon", "staggered", "triangle"])
@pytest.mark.parametrize("symmetry", [1, 4])
def test_other_lattices_keep_the_shares_too(tilewright, grid, symmetry):
    model = {"type": "tiled", "symmetry": symmetry}
    result = names(tilewright, write_recipe(tilewright, model=model, grid={"type": grid}))
    for tile in "#oT":
        due = "".join(HAMLET).count(tile) / (19 * 30)
        assert 0.6 < np.mean(result == tile) / due < 1.5


def test_a_solid_sample_keeps_the_heights_of_its_towers(tilewright):
    floor, air = ["g" * 9] * 9, ["." * 9] * 9
    storey = [*air[:3], *["...###..."] * 3, *air[:3]]
    layers = [floor, storey, storey, storey, air, air, air, air]
    recipe = write_recipe(
        tilewright, samples=[{"layers": layers}], model={"type": "tiled", "keep_ends": True}
    )
    heights = (names(tilewright, recipe, "--size", "40x40x8") == "#").sum(axis=0)
    assert 0.05 < np.mean(heights > 0) < 0.25
    assert np.mean(heights[heights > 0] == 3) > 0.8


def test_a_side_view_keeps_its_platforms_at_their_heights(tilewright, tmp_path):
    rows = ["-" * 60] * 12
    rows[2], rows[7] = "----cc------------" * 3 + "------", "--====----" * 6
    rows += ["XXXXXXXXXXXX---XXXXX" * 3]
    (tmp_path / "side.txt").write_text("\n".join(rows))
    assert len(names(tilewright, "side.txt", "--ground")) == 13
    level = names(tilewright, "side.txt", "--size", "200x13", "--ground")
    assert set(np.nonzero(level == "c")[0]) == {2}
    assert set(np.nonzero(level == "=")[0]) == {7}
    assert 0.7 < np.mean(level[-1] == "X") < 0.95


def test_what_can_only_end_at_an_edge_stays_near_that_edge(tilewright, tmp_path):
    # Under rock there is only ever rock.
    rows = [*HAMLET, *["..." + "R" * 12 + "." * 15] * 3]
    (tmp_path / "cliff.txt").write_text("\n".join(rows))
    rock = names(tilewright, "cliff.txt", "--size", "150x150") == "R"
    assert rock[-1].any() and not rock[:-30].any()


def test_rooms_on_a_grid_stay_whole(tilewright, tmp_path):
    room = np.array([list(row) for row in ["#######", *["#.....#"] * 4, "#######"]])
    plan = np.random.default_rng(1).random((6, 6)) < 0.5
    level = np.block([[room if used else np.full((6, 7), "-") for used in row] for row in plan])
    (tmp_path / "rooms.txt").write_text("\n".join(map("".join, level)))
    result = names(tilewright, "rooms.txt", "--size", "140x120")
    slots = result.reshape(20, 6, 20, 7).transpose(0, 2, 1, 3)
    whole = (slots == room).all(axis=(2, 3))
    assert (whole | (slots == "-").all(axis=(2, 3))).all()
    assert abs(whole.mean() - plan.mean()) < 0.1


@pytest.mark.slow
def test_other_peoples_maps_and_pictures(tilewright, corpus):
    def means(paths):
        found = [figures(tilewright, corpus / path, "--size", "80x80") for path in paths]
        return type(found[0])(*np.mean(found, axis=0))

    maps, pictures = means(MAPS), means(PICTURES)
    assert maps.shares < 0.12 and maps.lost < 0.15 and maps.alien < 0.33 and maps.copied < 0.35
    assert pictures.lost < 0.12 and pictures.alien < 0.26
