"""The way through a level: in the report, in a picture, and when `check` lints a level."""

import json

import numpy as np
import pytest
from inputs import read_pixels
from steered import free_tiles, generate, steps_from

WALK = {"type": "reach", "from": "<", "to": ">", "tiles": list("<.k>")}
LOCKED = {**WALK, "locks": [{"key": "k", "door": "D"}]}
JUMP = {**WALK, "from": {"side": "-x"}, "to": {"side": "+x"}, "jumps": [[[1, -1], [2, -1]]]}
ROUTE = {"type": "route", "tiles": ".", "from": [0, 0], "to": [7, 0], "min_steps": 11}
LEARNT = {"samples": [{"rows": ["<..>", "####"]}], "grid": {"size": [4, 2]}, "constraints": [WALK]}

WAY, REACHED, FAULT = (20, 60, 200), (170, 225, 198), (220, 22, 40)


def lint(tilewright, rows, recipe, *options, code=0):
    """`recipe` may be just a constraint. Gives the report and the text."""
    recipe = {"constraints": [recipe]} if "type" in recipe else recipe
    (tilewright.folder / "level.txt").write_text("\n".join(rows))
    (tilewright.folder / "in.json").write_text(json.dumps(recipe))
    done = tilewright("check", "level.txt", "in.json", "--json", *options, code=code)
    return json.loads(done.stdout or "null"), done.stderr


def pixels_like(path, colour):
    return int((np.abs(read_pixels(path)[..., :3].astype(int) - colour).max(axis=-1) < 26).sum())


def test_a_generated_map_reports_its_shortest_way(tilewright, tmp_path):
    recipe = free_tiles(".#", grid={"size": [8, 6]}, constraints=[ROUTE])
    floor = generate(tilewright, recipe) == "."
    done = tilewright("generate", "recipe.json", "--seed", 0, "--json", "--play", "way.png")
    (play,) = json.loads(done.stdout)["plays"]
    steps = steps_from((0, 0), floor)
    assert [steps[y, x] for x, y in play["way"]] == list(range(steps[0, 7] + 1))
    assert (np.abs(np.diff(play["way"], axis=0)).sum(axis=1) == 1).all()
    assert (play["moves"], play["reached"]) == (steps[0, 7], len(steps))
    assert f"takes {steps[0, 7]} moves, from 0,0 to 7,0" in done.stderr
    assert tilewright.reports("check", "out.json", "recipe.json")[0]["plays"] == [play]
    assert pixels_like(tmp_path / "way.png", WAY) > 11 * 16


def test_other_reports_have_no_plays(tilewright):
    generate(tilewright, free_tiles(".#"))
    assert "plays" not in tilewright.reports("generate", "recipe.json", "-o", "out.json")[0]
    for command in "generate", "check out.json":
        done = tilewright(*command.split(), "recipe.json", "--play", "way.png", code=2)
        assert "no 'reach' or 'route'" in done.stderr


def test_a_recipe_may_hold_only_constraints(tilewright):
    report, text = lint(tilewright, ["k.<D>", "W#%##"], LOCKED)
    (play,) = report["plays"]
    assert play["way"] == [[x, 0] for x in (2, 1, 0, 1, 2, 3, 4)] and play["keys"] == [[0, 0]]
    assert "6 moves, from 2,0 by the key at 0,0 to 4,0" in text
    assert "needs 'tiles'" in tilewright("generate", "in.json", "-o", "a.txt", code=2).stderr


def test_the_way_leads_to_the_nearest_goal(tilewright):
    report, text = lint(tilewright, [">..<.>"], WALK)
    assert report["plays"][0]["goals"] == 2 and "to 5,0, the nearest of 2 goals" in text


@pytest.mark.parametrize("start", [[0, 0, 0], {"side": "-z"}], ids=str)
def test_such_a_recipe_suits_storeys_and_colours(tilewright, tmp_path, start):
    level = {"size": [2, 1, 2], "tiles": ["#ffffff", "#000000"], "cells": [0, 1, 0, 0]}
    rule = {"type": "reach", "from": start, "to": [1, 0, 1], "tiles": "#FFFFFF"}
    (tmp_path / "level.json").write_text(json.dumps(level))
    (tmp_path / "in.json").write_text(json.dumps({"constraints": [rule]}))
    assert tilewright.reports("check", "level.json", "in.json")[0]["plays"][0]["moves"] == 2


def test_it_may_also_describe_tiles(tilewright):
    tiles = [{"name": name, "tags": ["walk"]} for name in "<.>"]
    recipe = {"tiles": tiles, "constraints": [{**WALK, "tiles": "tag:walk"}]}
    assert lint(tilewright, ["<.>#"], recipe)[0]["plays"][0]["moves"] == 2


def test_other_constraints_judge_tiles_that_they_do_not_name(tilewright):
    report, _ = lint(tilewright, ["#~#"], {"type": "border", "tiles": "#"}, code=1)
    assert "'~' at 1,0" in report["messages"][0]


def test_where_the_player_is_stuck_is_not_crowded_out(tilewright):
    rows = ["<" + "." * 20 + "X>", "%" * 23]
    report, text = lint(
        tilewright, rows, LEARNT | {"constraints": [{**WALK, "tiles": list("<.>")}]}, code=1
    )
    (play,) = report["plays"]
    assert report["violations"] > 20 and play["faults"][0] in report["messages"]
    assert (play["stuck"], play["blockers"], play["missed"]) == ([[20, 0]], [[21, 0]], [[22, 0]])
    assert "moves" not in play and "'X' at 21,0 is in the way" in text.splitlines()[-2]


def test_any_recipe_can_lend_its_constraints(tilewright):
    recipe = LEARNT | {"constraints": [{**WALK, "tiles": list("<.>")}]}
    lint(tilewright, ["%>..", "##.<"], recipe, code=1)
    assert lint(tilewright, ["%>...", "##.<#"], recipe, "--constraints-only")[0]["plays"]
    _, text = lint(tilewright, ["<>"], free_tiles("<>"), "--constraints-only", code=2)
    assert "no constraints" in text


def test_a_picture_shows_what_is_reached_and_what_is_at_fault(tilewright, tmp_path):
    counts = []
    for floor in "<.#.....>", "<.....#.>", "<.......>":
        lint(tilewright, [floor], WALK, "--play", "way.png", code=int("#" in floor))
        counts.append([pixels_like(tmp_path / "way.png", colour) for colour in (REACHED, FAULT)])
    (little, fault), (more, _), (most, none) = counts
    assert 0 < little < more < most and fault > 200 and none == 0


def test_a_picture_never_replaces_the_level(tilewright, tmp_path):
    colours = {"type": "route", "tiles": "#ffffff", "from": [0, 0], "to": [1, 0]}
    generate(tilewright, free_tiles(["#ffffff"], constraints=[colours]), "-o", "level.png")
    before = (tmp_path / "level.png").read_bytes()
    tilewright("check", "level.png", "recipe.json", "--play", "level.png", code=2)
    tilewright("generate", "recipe.json", "-o", "level.png", "--play", "level.png", code=2)
    assert (tmp_path / "level.png").read_bytes() == before


def test_a_side_view_is_played_with_jumps(tilewright):
    rows = [".......", ".......", "##..###"]
    assert lint(tilewright, rows, JUMP)[0]["plays"][0]["way"][-1] == [6, 1]
    report, _ = lint(tilewright, rows[:2] + ["##....#"], JUMP, code=1)
    assert report["plays"][0]["stuck"] == [[1, 1]]


SQUARE, HEXAGON = ["-x", "+x", "-y", "+y"], ["ne", "e", "se", "sw", "w", "nw"]


@pytest.mark.parametrize(
    "grid, sides",
    [
        ({"size": [9, 6]}, SQUARE),
        ({"size": [9, 6], "wrap": True}, SQUARE),
        ({"size": [5, 4, 3]}, SQUARE + ["-z", "+z"]),
        ({"type": "hexagon", "size": [9, 6]}, HEXAGON),
        ({"type": "hexagon", "size": [5, 4, 2]}, HEXAGON + ["-z", "+z"]),
        ({"type": "triangle", "size": [12, 6]}, 3),
        ({"type": "staggered", "size": [6, 9]}, 4),
        ({"type": "irregular", "size": [8, 8]}, 4),
        ({"type": "sphere", "divisions": 4}, 4),
        ({"type": "graph", "size": [6], "edges": [[at, at + 1, "x"] for at in range(5)]}, None),
    ],
    ids=str,
)
def test_the_way_is_drawn_on_every_grid(tilewright, tmp_path, grid, sides):
    recipe = free_tiles(".#", grid=grid)
    del recipe["allow"]["y"]
    for tile in recipe["tiles"] if sides else []:
        tile["sockets"] = ["any"] * sides if sides in (3, 4) else dict.fromkeys(sides, "any")
        recipe["allow"] = {}
    size = generate(tilewright, recipe).shape[::-1]
    ends = {"from": [0] * len(size), "to": [side - 1 for side in size]}
    recipe["constraints"] = [{"type": "route", "tiles": ".", "min_steps": 4, **ends}]
    generate(tilewright, recipe, "--play", "a.png")
    tilewright("check", "out.json", "recipe.json", "--play", "b.png")
    assert np.array_equal(read_pixels(tmp_path / "a.png"), read_pixels(tmp_path / "b.png"))
    swatch = 12 * 12
    assert pixels_like(tmp_path / "a.png", WAY) > swatch + 20
