"""A world keeps `connected`, `separation` and `max_run` across its blocks."""

import numpy as np
import pytest
from steered import CAVE, NETWORK, ROADS, free_tiles, read_cells, write

FLOOR = {"type": "connected", "tiles": "."}
ROOMS = {
    "samples": [{"rows": [
        "############", "#....#######", "#..........#", "#....#####.#", "##.#######.#",
        "##.#####...#", "##.#####...#", "##.........#", "########...#", "############",
    ]}]
}  # fmt: skip
HEXAGONS = {
    "tiles": [{"name": name, "sockets": ["a"] * 6} for name in ".#"],
    "grid": {"type": "hexagon", "size": [8, 8]},
}
CUBES = free_tiles(".#", grid={"size": [8, 8, 3]})
CUBES["allow"]["z"] = CUBES["allow"]["x"]
CUBES["tiles"][1]["weight"] = 2


def world(tilewright, recipe, where, *options, code=0):
    write(tilewright, recipe)
    options = [f"--region={where}", "--seed", 5, "-o", "out.json", *options]
    done = tilewright("world", "recipe.json", *options, code=code)
    return done.stderr if code else read_cells(tilewright.folder / "out.json")


def square_steps(at):
    return [
        step for unit in np.eye(len(at), dtype=int).tolist() for step in (unit, [-n for n in unit])
    ]


def hexagon_steps(at):
    """Odd rows lie half a cell to the right."""
    return square_steps(at) + [(dy, 1 if at[0] % 2 else -1) for dy in (-1, 1)]


def is_joined_in_the_middle(inside, margin, steps=square_steps):
    """Whether all cells that are so far from the frame are joined within it."""
    left = set(map(tuple, np.argwhere(inside).tolist()))
    middle = {
        at for at in left if all(margin <= at[i] < inside.shape[i] - margin for i in (-1, -2))
    }
    assert len(middle) > 100
    queue = [min(middle)]
    for at in queue:
        for step in steps(at):
            if (to := tuple(a + b for a, b in zip(at, step))) in left:
                left.remove(to)
                queue.append(to)
    return not left & middle


def least_steps(first, second):
    steps = abs(np.argwhere(first)[:, None] - np.argwhere(second)[None]).sum(2)
    return steps[steps > 0].min()


def longest_run(inside):
    return max(len(run) for row in inside for run in "".join(np.where(row, "x", " ")).split())


@pytest.mark.parametrize(
    "recipe, steps",
    [
        (free_tiles(".#"), square_steps),
        (CAVE, square_steps),
        (ROOMS, square_steps),
        (HEXAGONS, hexagon_steps),
        (CUBES, square_steps),
    ],
)
def test_all_the_floor_is_joined(tilewright, recipe, steps):
    where = "-1000000000070,-70,144x144"
    free = world(tilewright, recipe, where, "--block", 16) == "."
    floor = world(tilewright, recipe | {"constraints": [FLOOR]}, where, "--block", 16) == "."
    assert is_joined_in_the_middle(floor, 40, steps)
    assert not is_joined_in_the_middle(free, 40, steps)
    assert abs(floor.mean() - free.mean()) < 0.2
    # The background does not show through.
    for axis in (-1, -2):
        assert max((floor == np.roll(floor, by, axis)).mean() for by in range(8, 64)) < 0.8


@pytest.mark.parametrize("grass", [1, 40])
def test_roads_are_joined_through_their_sockets(tilewright, grass):
    tiles = [ROADS["tiles"][0] | {"weight": grass}, *ROADS["tiles"][1:]]
    recipe = {"tiles": tiles, "constraints": [{"type": "connected", "through": "road"}]}
    cells = world(tilewright, recipe, "-60,-60,120x120", "--block", 16)
    assert is_joined_in_the_middle(np.block([[NETWORK[n] for n in row] for row in cells]), 3 * 40)
    assert grass == 1 or (cells == "grass").mean() > 0.6


def test_a_sparse_network_draws_no_frames_round_the_blocks(tilewright):
    recipe = free_tiles(".#", constraints=[FLOOR])
    recipe["tiles"][1]["weight"] = 3
    floor = world(tilewright, recipe, "0,0,192x192") == "."
    blocks = floor.reshape(6, 32, 6, 32)
    assert np.ptp(blocks.mean((0, 1, 2))) < 0.12 and np.ptp(blocks.mean((0, 2, 3))) < 0.12


def test_a_clash_with_a_region_is_explained(tilewright):
    recipe = free_tiles(".#$s", regions=[{"rect": {"at": [5, 5], "size": [6, 2]}, "tiles": "#"}])
    text = world(tilewright, recipe | {"constraints": LOCAL}, "0,0,16x16", code=3)
    assert "the max_run of 3 for '#'" in text and "the region of '#'" in text


def test_two_networks_share_a_world(tilewright):
    recipe = CUBES | {"constraints": [FLOOR, {"type": "connected", "tiles": "#"}]}
    cells = world(tilewright, recipe, "0,0,72x72", "--block", 8)
    assert all(is_joined_in_the_middle(cells == name, 24) for name in ".#")


LOCAL = [
    {"type": "separation", "tiles": "$", "distance": 6},
    {"type": "separation", "tiles": "s", "from": "$", "distance": 3},
    {"type": "max_run", "tiles": "#", "axis": "x", "length": 3},
    {"type": "max_run", "tiles": ".", "axis": "y", "length": 5},
]
TREASURE = CAVE | {"samples": [{"rows": CAVE["samples"][0]["rows"] + [".$...s..", "........"]}]}
# It forbids the background wherever that has anything else, so some cells start undecided.
CLEARING = [{"rect": {"at": [-9, -9], "size": [3, 3]}, "tiles": "#"}]


@pytest.mark.parametrize(
    "recipe", [free_tiles(".#$s"), free_tiles(".#$s", regions=CLEARING), TREASURE]
)
def test_local_constraints_hold_across_blocks(tilewright, recipe):
    cells = world(tilewright, recipe | {"constraints": LOCAL}, "-70,-70,140x140", "--block", 8)
    assert least_steps(cells == "$", cells == "$") == 6
    assert least_steps(cells == "s", cells == "$") == 3
    assert longest_run(cells == "#") == 3 and longest_run(cells.T == ".") == 5


def test_parts_agree_and_pass_the_check(tilewright):
    walk = {"type": "connected", "tiles": [".", "$", "s"]}
    recipe = TREASURE | {"constraints": [walk, *LOCAL[:2]]}
    second = world(tilewright, recipe, "-37,-41,70x60", "--threads", 1, "--block", 48)
    first = world(tilewright, recipe, "-50,-50,70x60", "--threads", 3, "--block", 48)
    assert np.array_equal(first[9:, 13:], second[:51, :57])
    tilewright("check", "out.json", "recipe.json")


def test_a_part_is_judged_by_what_cannot_leave_it(tilewright, tmp_path):
    rules = [FLOOR, {"type": "separation", "tiles": "$", "distance": 3}]
    recipe = free_tiles(".#$", grid={"size": [5, 4], "wrap": True}, constraints=rules)
    write(tilewright, recipe)

    def check(rows, *options, code):
        (tmp_path / "map.csv").write_text("".join(",".join(row) + "\n" for row in rows))
        done = tilewright("check", "map.csv", "recipe.json", *options, code=code)
        return done.stdout + done.stderr

    apart = ["#.###", "#.#..", "#####", "$###$"]
    check(apart, "--region=7,7,5x4", code=0)
    assert all(words in check(apart, code=1) for words in ["is cut off", "is within 1"])
    sealed = ["#.###", "#.#.#", "#####", "#####"]
    text = check(sealed, "--region=7,7,5x4", code=1)
    assert "'.' at 3,1 is cut off from the rest of the world" in text


def test_a_region_may_keep_a_place_open(tilewright):
    square = [{"rect": {"at": [-4, -4], "size": [8, 8]}, "tiles": "."}]
    recipe = free_tiles(".#", regions=square, constraints=[FLOOR])
    floor = world(tilewright, recipe, "-60,-60,120x120", "--block", 16) == "."
    assert floor[56:64, 56:64].all() and floor.mean() < 0.8
    assert is_joined_in_the_middle(floor, 40)


def test_a_region_that_could_cut_the_network_is_refused(tilewright):
    wall = [{"rect": {"at": [900, 900], "size": [2, 2]}, "tiles": "#"}]
    text = world(tilewright, free_tiles(".#", regions=wall, constraints=[FLOOR]), "0,0,8x8", code=2)
    assert "the connected region of '.'" in text and "every region allows" in text


def test_ways_that_cannot_branch_are_refused(tilewright):
    tiles = [tile for tile in ROADS["tiles"] if tile["name"] in ("grass", "line", "end")]
    recipe = {"tiles": tiles, "constraints": [{"type": "connected", "through": "road"}]}
    assert "none of its tiles is open on three sides" in world(
        tilewright, recipe, "0,0,8x8", code=2
    )


@pytest.mark.parametrize(
    "rule, rows, code",
    [
        (FLOOR, "..\n.#", 0),
        (FLOOR, "##\n##", 2),
        (FLOOR, ".#\n##", 2),
        (FLOOR, "..\n##", 2),
        (FLOOR, "..#\n#..\n.#.", 2),
        ({"type": "separation", "tiles": ".", "distance": 2}, ".#\n##", 0),
        ({"type": "separation", "tiles": ".", "distance": 3}, ".#\n##", 2),
        ({"type": "max_run", "tiles": ".", "axis": "x", "length": 9}, "..\n##", 2),
    ],
)
def test_a_given_background_must_keep_them_where_it_repeats(tilewright, tmp_path, rule, rows, code):
    (tmp_path / "back.csv").write_text("".join(",".join(row) + "\n" for row in rows.split()))
    recipe = free_tiles(".#", constraints=[rule])
    result = world(tilewright, recipe, "0,0,40x40", "--background", "back.csv", code=code)
    assert (
        "must keep the recipe's constraints" in result if code else set(result.flat) == {".", "#"}
    )


@pytest.mark.parametrize(
    "rule, words",
    [
        (
            {"type": "no_loops", "tiles": "."},
            "a world keeps 'connected', 'separation' and 'max_run'",
        ),
        ({"type": "count", "tiles": ".", "max": 3}, "a promise about the whole map"),
        ({"type": "separation", "tiles": ".", "distance": 129}, "limit of 128 steps"),
        (
            {"type": "max_run", "tiles": ".", "axis": "y", "length": 2**31 - 1},
            "limit of 128 steps",
        ),
    ],
)
def test_other_constraints_are_refused(tilewright, rule, words):
    text = world(tilewright, free_tiles(".#", constraints=[FLOOR, rule]), "0,0,8x8", code=2)
    assert "constraints[1]: an endless world cannot keep" in text and words in text
