"""Constraints, regions, coarse maps and likeness. Results are judged here, not by the program."""

import json

import numpy as np
import pytest
from inputs import read_names
from steered import CAVE, NETWORK, ROADS, free_tiles, generate, regions_of, steps_from

POLICIES = ["auto", "repair", "backtrack", "restart", "blocks"]
MODELS = {"tiled": free_tiles(".#"), "overlapping": CAVE}


def longest_run(row):
    return max(map(len, "".join("#" if cell else " " for cell in row).split(" ")))


@pytest.mark.parametrize("policy", POLICIES)
@pytest.mark.parametrize("model", MODELS)
def test_constraints_stack_under_every_policy(tilewright, model, policy):
    constraints = [
        {"type": "connected", "tiles": "."},
        {"type": "route", "tiles": ".", "from": [1, 1], "to": [12, 10], "min_steps": 20},
        {"type": "count", "tiles": "#", "min_share": 0.2, "max_share": 0.7},
        {"type": "max_run", "tiles": "#", "axis": "x", "length": 7},
    ]
    recipe = MODELS[model] | {"constraints": constraints}
    floor = generate(tilewright, recipe, "--size", "14x12", "--on-conflict", policy) == "."
    assert len(regions_of(floor)) == 1
    assert steps_from((1, 1), floor)[10, 12] >= 20
    assert 0.3 <= floor.mean() <= 0.8
    assert max(map(longest_run, ~floor)) <= 7


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("axis, flip", [("x", np.fliplr), ("y", np.flipud)])
def test_symmetry(tilewright, model, axis, flip):
    recipe = MODELS[model] | {"constraints": [{"type": "symmetry", "axis": axis}]}
    cells = generate(tilewright, recipe, "--size", "16x12")
    assert (cells == flip(cells)).all() and len(np.unique(cells)) == 2


def test_separation_and_an_exact_count(tilewright):
    constraints = [
        {"type": "count", "tiles": "#", "min": 6, "max": 6},
        {"type": "separation", "tiles": "#", "distance": 6},
    ]
    cells = generate(tilewright, free_tiles(".#", constraints=constraints), "--size", "20x20")
    places = np.argwhere(cells == "#")
    apart = abs(places[:, None] - places[None]).sum(2)
    assert len(places) == 6 and apart[np.triu_indices(6, 1)].min() >= 6


def test_every_region_touches_a_target(tilewright):
    constraints = [
        {"type": "touches", "tiles": "#", "targets": "~"},
        {"type": "count", "tiles": "~", "max": 3},
        {"type": "count", "tiles": "#", "min": 30},
    ]
    cells = generate(tilewright, free_tiles(".#~", constraints=constraints), "--size", "12x12")
    assert (cells == "#").sum() >= 30
    for region in regions_of(cells != "."):
        assert any(cells[at] == "~" for at in region)


def test_roads_form_one_tree_through_their_sockets(tilewright):
    constraints = [
        {"type": "border", "tiles": "grass"},
        {"type": "connected", "through": "road"},
        {"type": "no_loops", "through": "road"},
        {"type": "count", "tiles": "grass", "max_share": 0.7},
    ]
    cells = generate(tilewright, ROADS | {"constraints": constraints}, "--size", "12x10")
    # At three pixels to a cell, roads touch only where their ends meet.
    road = np.block([[NETWORK[name] for name in row] for row in cells])
    joins = (road[1:] & road[:-1]).sum() + (road[:, 1:] & road[:, :-1]).sum()
    assert len(regions_of(road)) == 1 and joins == road.sum() - 1


def test_turned_tiles_are_mirrored_by_their_sockets(tilewright):
    recipe = ROADS | {"constraints": [{"type": "symmetry", "axis": "x"}]}
    cells = generate(tilewright, recipe, "--size", "9x8")
    road = np.block([[NETWORK[name] for name in row] for row in cells])
    assert (road == np.fliplr(road)).all() and "bend" in " ".join(cells.ravel())


GRIDS = {
    "hexagon": {"type": "hexagon", "size": [11, 11], "outline": "hexagon"},
    "staggered": {"type": "staggered", "size": [8, 12], "wrap": True},
    "triangle": {"type": "triangle", "size": [14, 8]},
    "irregular": {"type": "irregular", "size": [9, 9]},
    "sphere": {"type": "sphere", "divisions": 4},
    "cubes": {"type": "square", "size": [5, 5, 4]},
}


@pytest.mark.parametrize("grid", GRIDS)
def test_other_grids(tilewright, tmp_path, grid):
    sides = {
        "hexagon": "ne e se sw w nw",
        "staggered": "ne se sw nw",
        "triangle": "left base right",
        "cubes": "-x +x -y +y -z +z",
    }.get(grid, "-x +x -y +y")
    sockets = dict.fromkeys(sides.split(), "any")
    recipe = {"tiles": [{"name": name, "sockets": sockets} for name in ".#"], "grid": GRIDS[grid]}
    generate(tilewright, recipe)
    (tmp_path / "out.json").rename(tmp_path / "loose.json")

    recipe["constraints"] = [
        {"type": "connected", "tiles": "."},
        {"type": "no_loops", "tiles": "."},
        {"type": "count", "tiles": ".", "min": 12},
    ]
    recipe["regions"] = [{"noise": {"scale": 3, "max": 0.1, "seed": 1}, "tiles": "#"}]
    assert (generate(tilewright, recipe) == ".").sum() >= 12
    tilewright("check", "out.json", "recipe.json")
    assert "is broken" in tilewright("check", "loose.json", "recipe.json", code=1).stderr


def test_a_route_on_a_graph(tilewright):
    edges = [[cell, (cell + 1) % 8, "next"] for cell in range(8)]
    recipe = {
        "tiles": [{"name": "."}, {"name": "#"}],
        "allow": {"next": [[[".", "#"], [".", "#"]]]},
        "grid": {"type": "graph", "size": [8], "edges": edges},
        "constraints": [{"type": "route", "tiles": ".", "from": 0, "to": 2, "min_steps": 3}],
    }
    assert "".join(generate(tilewright, recipe)) == ".#......"


def test_regions_by_rectangle_mask_and_height(tilewright):
    regions = [
        {"rect": {"at": [0, 0], "size": [10, 10]}, "tiles": "a"},
        {"mask": {"rows": ["..#", "...", "..."]}, "weights": {"a": 0, "b": 9}},
        {"height": {"max": 9}, "outside": True, "weights": {"d": 0}},
    ]
    cells = generate(tilewright, free_tiles("abcd", regions=regions), "--size", "30x30")
    assert (cells[:10, :10] == "a").all()
    assert "a" not in cells[:10, 20:] and 0.8 < (cells[:10, 20:] == "b").mean() < 1
    assert "d" not in cells[:20] and "d" in cells[20]


def test_weights_steer_the_overlapping_model(tilewright):
    regions = [{"rect": {"at": [0], "size": [24]}, "weights": {"#": 6}}]
    walls = generate(tilewright, CAVE | {"regions": regions}, "--size", "48x32") == "#"
    assert walls[:, :24].mean() > walls[:, 24:].mean() + 0.2


def biomes(**noise):
    noise = {"scale": 8, "max": 0.3} | noise
    regions = [
        {"noise": noise, "tiles": "a"},
        {"noise": noise, "outside": True, "tiles": ["b", "c"]},
    ]
    return free_tiles("abc", regions=regions)


def test_noise_follows_the_seed_unless_it_has_its_own(tilewright):
    def wet(recipe, seed):
        return generate(tilewright, recipe, "--size", "96x96", "--wrap", "--seed", seed) == "a"

    first = wet(biomes(), 1)
    assert 0.2 < first.mean() < 0.4
    assert (first == np.roll(first, 1, 1))[:, 0].mean() > 0.7
    tilewright("check", "out.json", "recipe.json", "--wrap", "--seed", 1)
    tilewright("check", "out.json", "recipe.json", "--wrap", "--seed", 2, code=1)
    assert (wet(biomes(), 2) != first).mean() > 0.2
    assert (wet(biomes(seed=1), 2) == first).all()


def test_a_world_has_biomes(tilewright, tmp_path):
    (tmp_path / "recipe.json").write_text(json.dumps(biomes()))

    def part(x, seed):
        region = f"--region={x},-7,48x32"
        tilewright("world", "recipe.json", region, "--seed", seed, "-o", "out.json")
        return read_names(tmp_path / "out.json")

    far = -(10**15)
    first = part(far, 1)
    wet = first == "a"
    assert (first[:, 20:] == part(far + 20, 1)[:, :28]).all()
    assert 0.05 < wet.mean() < 0.6 and (wet[1:] == wet[:-1]).mean() > 0.8
    assert (wet != (part(far, 2) == "a")).any()


LAND = ["tree", "bush", "house"]
COAST = {
    "tiles": [{"name": name} for name in ["water", "sand", *LAND]],
    "groups": {"land": ["forest", "house"], "forest": ["tree", "bush"], "sea": "water"},
    "allow": {axis: [[["sea", "sand"]] * 2, [["land", "sand"]] * 2] for axis in "xy"},
}


def test_a_painted_coarse_map_is_filled_in(tilewright, tmp_path):
    (tmp_path / "plan.csv").write_text("sea,forest,land\n")
    cells = generate(tilewright, COAST | {"coarse": "plan.csv"}, "--size", "24x12")
    assert (cells[:, :5] == "water").all()
    assert (cells[:, 5:11] == "sand").any(1).all()
    assert set(cells[:, 11:13].ravel()) == {"tree", "bush"}
    assert set(cells[:, 19:].ravel()) == set(LAND)


def test_groups_meet_along_one_winding_line(tilewright):
    coarse = {"rows": [["sea", "land"]], "margin": 8}
    wet = generate(tilewright, COAST | {"coarse": coarse}, "--size", "40x96") == "water"
    crossings = (wet[:, 1:] != wet[:, :-1]).sum(1)
    assert crossings.mean() < 1.5 and np.ptp(wet.sum(1)) >= 5


def test_a_coarse_map_is_generated_to_any_depth(tilewright):
    top = {"rows": ["sl"], "legend": {"s": "sea", "l": "dry"}, "margin": 0}
    middle = free_tiles(["sea", "forest", "house"], coarse=top, grid={"size": [4, 4]})
    middle["groups"] = {"dry": ["forest", "house"]}
    recipe = COAST | {"coarse": {"recipe": middle, "margin": 1}}
    plans = set()
    for seed in range(3):
        cells = generate(tilewright, recipe, "--size", "24x24", "--seed", seed)
        assert (cells[:, :11] == "water").all()
        middles = (cells == "house").reshape(4, 6, 4, 6)[:, 1:5, 2:, 1:5].mean((1, 3))
        assert set(middles.ravel()) <= {0, 1}
        plans.add(middles.tobytes())
    assert len(plans) > 1


def test_a_generated_coarse_map_may_have_variants(tilewright):
    legend = {"grass": "sea", "end": "house", "bend": "house", "line": "forest", "fork": None}
    plan = ROADS | {"grid": {"size": [5, 5]}}
    cells = generate(tilewright, COAST | {"coarse": {"recipe": plan, "legend": legend}})
    assert {"water", "house"} <= set(cells.ravel())


def test_modules_are_pinned_counted_and_mirrored_whole(tilewright):
    sockets = dict.fromkeys(["-x", "+x", "-y", "+y"], "g")
    recipe = {
        "tiles": [
            {"name": "grass", "sockets": sockets},
            {"name": "keep", "size": [2, 2], "weight": 0, "sockets": sockets},
            {"name": "tower", "size": [1, 4], "sockets": sockets},
        ],
        "constraints": [
            {"type": "pin", "at": [3, 5], "tiles": "keep"},
            {"type": "count", "tiles": "tower", "min": 4, "max": 4},
            {"type": "symmetry", "axis": "y"},
        ],
    }
    cells = generate(tilewright, recipe, "--size", "8x12")
    towers, keeps = (np.char.startswith(cells, name) for name in ("tower", "keep"))
    assert towers.sum() == 16 and (towers == np.flipud(towers)).all()
    assert keeps.sum() == 4 and keeps[5, 3]


def sameness(cells):
    return (cells[1:] == cells[:-1]).mean()


def test_clustering_is_set_or_learnt(tilewright):
    halves = {"samples": [{"rows": ["~" * 8 + "." * 8] * 8 + ["." * 8 + "~" * 8] * 8}]}
    halves["model"] = {"type": "tiled"}
    assert sameness(generate(tilewright, halves)) > 0.75
    halves["frequencies"] = "weighted"
    assert sameness(generate(tilewright, halves)) < 0.6
    assert sameness(generate(tilewright, halves | {"clustering": "samples"})) > 0.75
    assert sameness(generate(tilewright, halves | {"clustering": {"~": 4}})) > 0.75


def test_matching_frequencies(tilewright):
    # A rock needs grass all round it, so plain choice places too few.
    recipe = free_tiles(["grass", "rock"], forbid={axis: [["rock", "rock"]] for axis in "xy"})
    recipe["tiles"][0]["weight"] = 3

    def error(recipe, *options):
        return abs(
            (generate(tilewright, recipe, "--size", "48x48", *options) == "rock").mean() - 0.25
        )

    plain = error(recipe)
    assert error(recipe, "--frequencies", "match") < plain / 2
    assert error(recipe | {"frequencies": "match"}) < plain / 2
    assert error(recipe | {"frequencies": "match"}, "--frequencies", "weighted") == plain


@pytest.mark.parametrize("wrap", [[], ["--wrap"]])
def test_ground_lies_along_the_bottom_and_nowhere_else(tilewright, wrap):
    rows = ["......", "......", ".*....", ".|..*.", ".|..|.", "######", "######"]
    cells = generate(
        tilewright, {"samples": [{"rows": rows}]}, "--ground", "--size", "24x16", *wrap
    )
    assert (cells[-2:] == "#").all() and "#" not in cells[:-2] and "*" in cells


def rule(kind, **keys):
    return {"constraints": [{"type": kind, "tiles": "a"} | keys]}


@pytest.mark.parametrize(
    "keys, says",
    [
        (rule("conected"), "did you mean 'connected'"),
        (rule("count"), "a count needs 'min'"),
        (rule("count", min=0.3), "use 'min_share'"),
        (rule("count", max_share=30), "a share from 0 to 1"),
        (rule("count", min=5, max=4), "'min' is above 'max'"),
        (rule("route", **{"from": [0, 0], "to": [24, 0]}), "24,0 is outside the 24x24 output"),
        (rule("max_run", axis="z", length=2), "no lines along 'z'"),
        (rule("connected", through="road"), "socket"),
        ({"groups": {"g": "h", "h": ["a", "g"]}}, "contains itself"),
        ({"groups": {"a": "b"}}, "'a' names both a group and a tile"),
        ({"regions": [{"height": {"max": 1}}]}, "regions[0]: a region needs"),
        ({"regions": [{"weights": {"a": -1}}]}, "regions[0].weights.a: expected a number from 0"),
        ({"regions": [{"weights": {"aa": 1}}]}, "unknown tile 'aa'"),
        ({"coarse": {"rows": ["ab", "bq"]}}, "at 1,1: unknown tile 'q'"),
        ({"coarse": {"recipe": "recipe.json"}}, "cannot generate its own coarse map"),
        ({"coarse": {"recipe": free_tiles("aq", regions=[{"tiles": "a"}])}}, "unknown tile 'q'"),
        ({"mask": {"rows": [".."]}}, "nothing is inside this mask"),
        ({"clustering": "samples"}, "no samples to learn clustering from"),
    ],
)
def test_bad_steering_is_refused(tilewright, tmp_path, keys, says):
    (tmp_path / "recipe.json").write_text(json.dumps(free_tiles("ab", **keys)))
    assert says in tilewright("generate", "recipe.json", "-o", "out.json", code=2).stderr
