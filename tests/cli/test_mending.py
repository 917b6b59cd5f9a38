"""Constraints that are met by mending a draft: playable levels, regions, and stubborn networks."""

import json

import numpy as np
import pytest
from inputs import CASES
from steered import ROADS, free_tiles, generate, read_cells, steps_from

WALK = {"type": "reach", "from": "<", "to": ">", "tiles": list("<.k>")}
LOCKED = {**WALK, "locks": [{"key": "k", "door": "D"}]}
ONE_EACH = [{"type": "count", "tiles": name, "min": 1, "max": 1} for name in "<>kD"]
SIDE_VIEW = {**WALK, "from": {"side": "-x"}, "to": {"side": "+x"}, "jumps": [[[1, -1], [2, -1]]]}

# Its corridors never branch.
SNAKES = [
    "############",
    "#....#.....#",
    "#.##.#.###.#",
    "#.#..#.#...#",
    "#.#.##.#.###",
    "#.#....#...#",
    "#.########.#",
    "#.#......#.#",
    "#.#.####.#.#",
    "#.#.#....#.#",
    "#...#.######",
    "############",
]

ONCE_HARD = {
    "four territories": free_tiles(
        "abcd",
        grid={"size": [48, 48]},
        constraints=[{"type": "connected", "tiles": name} for name in "abcd"],
    ),
    "narrow route": free_tiles(
        ".#",
        grid={"size": [32, 32]},
        constraints=[
            {"type": "route", "from": [0, 0], "to": [31, 31], "tiles": ".", "min_steps": 100},
            {"type": "count", "tiles": ".", "max": 111},
        ],
    ),
    "one road": {
        **ROADS,
        "grid": {"size": [16, 16]},
        "constraints": [
            {"type": "border", "tiles": "grass"},
            {"type": "connected", "through": "road"},
            {"type": "no_loops", "through": "road"},
            {"type": "count", "tiles": "end", "min": 2, "max": 2},
        ],
    },
    "no junctions": {
        "samples": [{"rows": SNAKES}],
        "model": {"type": "overlapping", "n": 3, "symmetry": 8, "wrap_input": True},
        "grid": {"size": [32, 32]},
        "constraints": [{"type": "connected", "tiles": "."}],
    },
}


def dungeon(constraints, size=(24, 18), **grid):
    tiles = [{"name": name, "weight": {".": 60, "#": 40}.get(name, 1)} for name in ".#<>kD"]
    sides = {"hexagon": 6, "triangle": 3}.get(grid.get("type"), 4)
    sockets = dict.fromkeys(["-x", "+x", "-y", "+y", "-z", "+z"], "a")
    return {
        "tiles": [{**t, "sockets": sockets if len(size) == 3 else ["a"] * sides} for t in tiles],
        "grid": {"size": size, **grid},
        "constraints": constraints,
    }


def where(cells, name):
    (at,) = map(tuple, np.argwhere(cells == name).tolist())
    return at


def attempt(tilewright, recipe, *options, seed=1, code=0):
    (tilewright.folder / "in.json").write_text(json.dumps(recipe))
    options = "--json", "--seed", seed, *options
    return tilewright("generate", "in.json", "-o", "out.json", *options, code=code)


@pytest.mark.parametrize("name", ONCE_HARD)
def test_the_easy_is_not_given_up(tilewright, name):
    done = attempt(tilewright, ONCE_HARD[name])
    assert json.loads(done.stdout)["work"] < 8_000_000
    tilewright("check", "out.json", "in.json")


def test_the_former_algorithm_is_not_helped(tilewright):
    """Its seeds must give the cells that they gave, however long that takes."""
    recipe = {**ONCE_HARD["one road"], "grid": {"size": [10, 10]}}
    options = [], ["--algorithm", 2]
    mended, former = (
        json.loads(attempt(tilewright, recipe, *more, seed=9).stdout) for more in options
    )
    assert mended["work"] < 2_000_000 < former["work"]


@pytest.mark.parametrize("seed", range(5))
def test_the_key_lies_before_a_door_that_matters(tilewright, seed):
    recipe = dungeon([LOCKED, *ONE_EACH, {"type": "connected", "tiles": list("<.k>D")}])
    attempt(tilewright, recipe, seed=seed)
    cells = read_cells(tilewright.folder / "out.json")
    before = steps_from(where(cells, "<"), np.isin(cells, list("<.k>")))
    assert where(cells, "k") in before and where(cells, ">") not in before
    assert where(cells, ">") in steps_from(where(cells, "<"), cells != "#")
    assert 0.45 < (cells == ".").mean() < 0.75


def test_doors_divide_an_open_field_evenly(tilewright):
    recipe = dungeon([LOCKED, *ONE_EACH], (30, 30))
    recipe["tiles"][1]["weight"] = 1
    cells = generate(tilewright, recipe)
    assert 0.25 < len(steps_from(where(cells, "<"), np.isin(cells, list("<.k>")))) / 900 < 0.75


@pytest.mark.parametrize(
    "size, grid",
    [
        ((20, 20), {"type": "hexagon"}),
        ((30, 20), {"type": "triangle"}),
        ((12, 12), {"type": "irregular"}),
        ((20, 20), {"wrap": True}),
        ((10, 10, 3), {}),
    ],
    ids=str,
)
def test_locks_work_on_every_grid(tilewright, size, grid):
    done = attempt(tilewright, dungeon([{**LOCKED, "min_steps": 30}, *ONE_EACH], size, **grid))
    (play,) = json.loads(done.stdout)["plays"]
    assert play["moves"] >= 30 and len(play["keys"]) == 1


@pytest.mark.parametrize("policy", ["repair", "backtrack", "restart", "stop", "blocks"])
def test_every_policy_gives_a_level(tilewright, policy):
    attempt(tilewright, dungeon([LOCKED]), "--on-conflict", policy)
    tilewright("check", "out.json", "in.json")


def test_a_half_drawn_level_is_completed(tilewright):
    rows = ["<?????#????????", "??????#????????", "??????D????????", "??????#???????>"] + [
        "?" * 15
    ] * 4
    cells = generate(
        tilewright, {**dungeon([LOCKED, *ONE_EACH], (15, 8)), "complete": {"rows": rows}}
    )
    drawn = np.array([list(row) for row in rows])
    assert (cells == drawn)[drawn != "?"].all()
    assert where(cells, ">") not in steps_from((0, 0), np.isin(cells, list("<.k>")))


def test_roads_lead_through_their_sockets(tilewright):
    reach = {"type": "reach", "through": "road", "from": [0, 0], "to": [15, 15], "min_steps": 70}
    done = attempt(tilewright, {**ROADS, "grid": {"size": [16, 16]}, "constraints": [reach]})
    assert json.loads(done.stdout)["plays"][0]["moves"] >= 70


def test_no_cell_holds_the_floor_together(tilewright):
    constraints = [{"type": kind, "tiles": "."} for kind in ("no_chokepoints", "connected")]
    floor = (
        generate(tilewright, free_tiles(".#", grid={"size": [16, 16]}, constraints=constraints))
        == "."
    )
    assert 0.3 < floor.mean() < 0.7
    for at in map(tuple, np.argwhere(floor)):
        rest = floor.copy()
        rest[at] = False
        assert len(steps_from(tuple(np.argwhere(rest)[0]), rest)) == rest.sum()


def test_cells_do_not_depend_on_threads_or_a_time_limit(tilewright, tmp_path):
    source, texts = CASES / "key-and-door.json", set()
    for options in ["--threads", 1], ["--threads", 2, "--time-limit", 600]:
        tilewright("generate", source, "--seed", 3, "-o", "out.json", *options)
        texts.add((tmp_path / "out.json").read_text())
    assert len(texts) == 1


@pytest.mark.parametrize(
    "constraints, blamed",
    [
        ([LOCKED, {"type": "count", "tiles": "k", "max": 0}], ["count of 'k'", "reach"]),
        ([{**WALK, "min_steps": 5000}], ["reach"]),
        ([{**WALK, "to": "<", "min_steps": 5}], ["reach"]),
        ([{**WALK, "from": [0, 0], "to": [1, 0], "min_steps": 2}], ["reach"]),
        (
            [WALK, {"type": "pin", "at": [0, 0], "tiles": ">"}]
            + [{"type": "pin", "at": at, "tiles": "#"} for at in ([0, 1], [1, 0])],
            ["pin of '#' at 0,1", "pin of '#' at 1,0", "reach"],
        ),
        ([{"type": "regions", "tiles": ".", "min": 5, "min_size": 100}], ["regions"]),
    ],
)
def test_a_clash_names_what_blocks_the_way(tilewright, constraints, blamed):
    message = attempt(tilewright, dungeon(constraints), code=3).stderr
    assert all(words in message for words in blamed), message


@pytest.mark.parametrize(
    "reach, place",
    [
        ({**LOCKED, "tiles": list("<.>")}, "locks[0].key"),
        ({**WALK, "locks": [{"key": "D", "door": "D"}]}, "locks[0].key"),
        ({**WALK, "tiles": list(".>")}, "from"),
        ({**WALK, "to": "#"}, "to"),
        ({**SIDE_VIEW, "from": {"side": "+y"}}, "from"),
    ],
    ids=str,
)
def test_a_game_that_no_map_could_suit_names_its_key(tilewright, reach, place):
    assert f"constraints[0].{place}: " in attempt(tilewright, dungeon([reach]), code=2).stderr


def test_ladders_without_gravity_are_pointed_out(tilewright):
    assert "can fly" in attempt(tilewright, dungeon([{**WALK, "climb": "D"}])).stderr
    assert "can fly" not in attempt(tilewright, dungeon([{**SIDE_VIEW, "climb": "D"}])).stderr


def test_a_tile_set_is_not_a_sample(tilewright, tmp_path):
    (tmp_path / "set.xml").write_text("<set/>")
    assert "inspect -o" in attempt(tilewright, {"samples": [{"file": "set.xml"}]}, code=2).stderr


def test_levels_learnt_from_a_real_game_keep_their_pits_and_pipes(tilewright, corpus, tmp_path):
    tilewright(
        "generate", corpus / "levels/mario.json", "--seed", 1, "--count", 10, "-o", "{seed}.txt"
    )
    levels = [path.read_text().splitlines() for path in tmp_path.glob("*.txt")]
    assert len(levels) == 10
    for rows in levels:
        assert 0.02 < rows[-1].count("-") / len(rows[-1]) < 0.3 and "<>" in "".join(rows)
