"""Sockets that fit others, what lies outside the map, and tiles that give way to nothing."""

import itertools
import json

import numpy as np
import pytest
from kits import roads, write_kit
from steered import CAVE, ENDS, NETWORK, ROADS, SIDES, free_tiles, generate, read_cells, write
from tiled_files import write_sheet


def solutions(tilewright, recipe):
    write(tilewright, recipe)
    [report] = tilewright.reports("generate", "recipe.json", "--solutions", 5000)
    return report["solutions"]


def passes(tilewright, recipe, rows):
    write(tilewright, recipe)
    (tilewright.folder / "map.csv").write_text("".join(",".join(row) + "\n" for row in rows))
    process = tilewright.start("check", "map.csv", "recipe.json")
    assert process.wait() in (0, 1)
    return process.returncode == 0


def two_tiles(left, right, **keys):
    """Only `a` and then `b` could fill its map."""
    tiles = [{"name": "a", "sockets": {"+x": left}}, {"name": "b", "sockets": {"-x": right}}]
    return {"tiles": tiles, "grid": {"size": [2, 1]}, **keys}


@pytest.mark.parametrize(
    "left, right, fits, expected",
    [
        ("*", "g", {}, True),
        ("g", "*", {}, True),
        ("*", ["g", "w"], {}, True),
        (["g", "*"], ["w", "g"], {}, True),
        (["g", "*"], ["g", "w"], {}, False),
        (["g", "*"], "g", {}, True),
        (["g", "*"], ["g", "g", "g"], {}, False),
        ("g", ["g", "g"], {}, False),
        ("plug", "hole", {"plug": "hole"}, True),
        ("hole", "plug", {"plug": "hole"}, True),
        (["plug", "hole"], ["hole", "plug"], {"plug": "hole"}, False),
        (["plug", "hole"], ["hole", "hole"], {"plug": "hole"}, True),
        (["plug", "hole"], ["hole", "hole"], {"plug": "hole", "hole": "plug"}, False),
        (["plug", "hole"], ["hole", "plug"], {"plug": ["hole", "plug"]}, True),
    ],
)
def test_the_solver_and_the_verifier_agree_on_a_fit(tilewright, left, right, fits, expected):
    recipe = two_tiles(left, right, fits=fits)
    assert passes(tilewright, recipe, ["ab"]) == expected
    tilewright("generate", "recipe.json", "-o", "out.json", code=0 if expected else 3)
    assert ("nothing fits the socket" in tilewright("inspect", "recipe.json").stdout) != expected


def test_a_wildcard_does_not_fit_a_side_without_a_socket(tilewright):
    recipe = two_tiles("*", "g")
    assert solutions(tilewright, recipe) == 1
    assert not passes(tilewright, recipe, ["aa"])


def border(**keys):
    return {"constraints": [{"type": "border", **keys}]}


@pytest.mark.parametrize("keys", [{"outside": "grass"}, {"socket": "g"}])
def test_roads_close_at_the_edge_and_may_run_along_it(tilewright, keys):
    cells = generate(tilewright, ROADS | border(**keys), "--size", "20x20")
    pixels = np.block([[NETWORK[name] for name in row] for row in cells])
    assert not (pixels[[0, -1]].any() or pixels[:, [0, -1]].any())
    assert pixels[1].any() and pixels[:, -2].any()
    assert passes(tilewright, ROADS | border(**keys), [["grass"]])
    assert not passes(tilewright, ROADS | border(**keys), [["end 0"]])


def test_only_the_named_sides_close(tilewright):
    recipe = ROADS | border(outside="grass", sides=["-y"]) | {"grid": {"size": [1, 1]}}
    assert solutions(tilewright, recipe) == 8  # any of the other three sides may have a road
    assert passes(tilewright, recipe, [["end 1"]])
    assert not passes(tilewright, recipe, [["end 0"]])


def test_the_outside_follows_the_direction_of_listed_pairs(tilewright):
    recipe = free_tiles("abo", grid={"size": [2, 1]}, **border(outside="o", sides=["-x", "+x"]))
    recipe["allow"]["x"] = [["o", "a"], [["a", "b"], ["a", "b"]], ["b", "o"]]
    assert generate(tilewright, recipe).tolist() == [["a", "b"]]
    assert [row for row in ("aa", "ab", "ba", "bb") if passes(tilewright, recipe, [row])] == ["ab"]


def test_the_outside_follows_learnt_pairs(tilewright):
    rows = ["......", ".[==].", "......"]
    recipe = {"samples": [{"rows": rows}], "model": {"type": "tiled"}} | border(outside=".")
    cells = generate(tilewright, recipe, "--size", "8x60")
    assert set(cells[:, 0]) <= set(".[") and set(cells[:, -1]) <= set(".]") and "=" in cells
    assert not passes(tilewright, recipe, ["=]."])


@pytest.mark.parametrize(
    "grid, sides",
    [
        ({"type": "square", "size": [4, 4], "wrap": ["x"]}, 4),
        ({"type": "hexagon", "size": [5, 5], "outline": "hexagon"}, 6),
        ({"type": "hexagon", "size": [4, 5], "orientation": "flat"}, 6),
        ({"type": "staggered", "size": [4, 6]}, 4),
        ({"type": "triangle", "size": [6, 4]}, 3),
        ({"type": "irregular", "size": [4, 4]}, 4),
    ],
)
@pytest.mark.parametrize("keys", [{"outside": "grass"}, {"socket": "g"}])
def test_every_road_has_two_ends_on_every_grid(tilewright, tmp_path, grid, sides, keys):
    end = {"name": "end", "turns": True, "weight": 9, "sockets": ["r"] + ["g"] * (sides - 1)}
    recipe = {"tiles": [{"name": "grass", "sockets": ["g"] * sides}, end], "grid": grid}
    for seed in range(4):
        cells = generate(tilewright, recipe | border(**keys), "--seed", seed)
        ends = np.char.startswith(cells, "end").sum()
        assert ends > 0 and ends % 2 == 0
    # Without grass, a random map is all but sure to have an end that leads out.
    recipe["tiles"][0]["weight"] = 0
    generate(tilewright, recipe)
    write(tilewright, recipe | border(**keys))
    assert "does not fit it" in tilewright("check", "out.json", "recipe.json", code=1).stderr


@pytest.mark.parametrize(
    "grid, command",
    [
        ({"size": [5, 5, 3]}, ["generate"]),
        ({"size": [5, 5, 3]}, ["world", "--region", "-3,-3,9x9"]),
        ({"type": "irregular", "size": [4, 4, 3]}, ["generate"]),
    ],
)
def test_rock_lies_below_and_sky_above(tilewright, tmp_path, grid, command):
    tiles = [
        {"name": name, "sockets": dict.fromkeys(SIDES, "*") | {"-z": below, "+z": above}}
        for name, below, above in [("rock", "r", "r"), ("turf", "r", "s"), ("sky", "s", "s")]
    ]
    ends = [
        {"type": "border", "sides": "-z", "outside": "rock"},
        {"type": "border", "sides": "+z", "socket": "s"},
    ]
    write(tilewright, {"tiles": tiles, "grid": grid, "constraints": ends})
    tilewright(*command, "recipe.json", "--seed", 1, "-o", "out.json")
    turf = read_cells(tmp_path / "out.json") == "turf"
    assert (turf.sum(0) == 1).all() and turf[0].any() and turf[-1].any()


def test_a_label_may_belong_to_the_outside_alone(tilewright):
    recipe = ROADS | border(socket="sky") | {"fits": {"sky": "road"}, "grid": {"size": [1, 1]}}
    recipe["tiles"] = [*ROADS["tiles"], {"name": "cross", "sockets": ["road"] * 4}]
    assert generate(tilewright, recipe).tolist() == [["cross"]]


def test_a_clash_names_the_outside(tilewright):
    recipe = ROADS | border(outside="grass")
    recipe["constraints"].append({"type": "pin", "at": [0, 0], "tiles": "line"})
    write(tilewright, recipe)
    assert (
        "the border with 'grass' outside"
        in tilewright("generate", "recipe.json", "-o", "out.json", code=3).stderr
    )


@pytest.mark.parametrize(
    "recipe, words",
    [
        (ROADS | {"fits": {"raod": "g"}}, "fits.raod: no socket has the label 'raod'"),
        (ROADS | {"fits": {"road": []}}, "fits.road: expected at least one"),
        (ROADS | {"fits": {"road": "*"}}, "fits.road: '*' fits every label"),
        (CAVE | {"fits": {"a": "b"}}, "fits: learnt tiles have no sockets"),
        (ROADS | border(), "a border needs 'tiles', 'outside' or 'socket'"),
        (ROADS | border(socket="raod"), "constraints[0].socket: no socket has the label"),
        (ROADS | border(outside="gras"), "constraints[0].outside"),
        (CAVE | border(outside="."), "constraints[0].outside: this needs the tiled model"),
        (CAVE | border(socket="g"), "constraints[0].socket: these tiles have no sockets"),
    ],
)
def test_a_wrong_key_is_named(tilewright, recipe, words):
    write(tilewright, recipe)
    assert words in tilewright("inspect", "recipe.json", code=2).stderr


def test_modules_may_fit_by_listed_pairs_alone(tilewright, tmp_path):
    write_kit(tmp_path, roads({"grass": [], "cross": [0, 90, 180, 270]}))
    pairs = [["grass", "cross"], ["cross", "grass"]]
    recipe = {"modules": {"files": "kit"}, "allow": {"x": pairs, "y": pairs}}
    recipe["grid"] = {"size": [2, 2]}
    assert solutions(tilewright, recipe) == 16
    recipe["modules"]["sockets"] = False
    assert solutions(tilewright, recipe) == 2


def test_fits_and_the_outside_are_written_back(tilewright, tmp_path):
    """A recipe that lists its tiles is written out only as the coarse map of another."""
    inner = ROADS | border(outside="grass", socket="g") | {"fits": {"road": ["road", "g"]}}
    coarse = {"recipe": inner | {"grid": {"size": [3, 3]}}, "legend": dict.fromkeys(ENDS)}
    write(tilewright, CAVE | {"coarse": coarse})
    tilewright("inspect", "recipe.json", "-o", "rules.json")
    written = json.loads((tmp_path / "rules.json").read_text())["coarse"]["recipe"]
    assert written["fits"] == inner["fits"]
    assert written["constraints"] == [{"type": "border", "outside": "grass", "socket": ["g"]}]


def blob_ids():
    """Clockwise from the top edge. Tiled does not store the lone tile, which has no colour."""
    for ring in itertools.product([0, 1], repeat=8):
        if any(ring) and all(ring[at] <= ring[at - 1] * ring[(at + 1) % 8] for at in (1, 3, 5, 7)):
            yield ring


def test_a_blob_set_of_one_colour_has_an_empty_tile(tilewright, tmp_path):
    rings = list(blob_ids())
    assert len(rings) == 46
    tiles = "".join(
        f'<wangtile tileid="{id}" wangid="{",".join(map(str, ring))}"/>'
        for id, ring in enumerate(rings)
    )
    (tmp_path / "blob.tsx").write_text(
        f'<tileset name="blob" {write_sheet(tmp_path / "blob.png", count=(7, 7))}>'
        '<image source="blob.png"/><wangsets><wangset name="Land" type="mixed">'
        f'<wangcolor name="land"/>{tiles}</wangset></wangsets></tileset>'
    )
    options = ("--size", "30x30", "--seed", 1)
    tilewright("generate", "blob.tsx", *options, "-o", "map.tmx", "-o", "map.json")
    cells = read_cells(tmp_path / "map.json")
    assert 0.2 < (cells == "-").mean() < 0.8
    ring = np.array([[(0,) * 8 if n == "-" else rings[int(n[5:])] for n in row] for row in cells])
    assert (ring[:, :-1, 1:4] == ring[:, 1:, 7:4:-1]).all()
    tilewright("check", "map.tmx", "blob.tsx")

    tilewright("inspect", "blob.tsx", "-o", "rules.json")
    tilewright("generate", "rules.json", *options, "-o", "again.json")
    assert (read_cells(tmp_path / "again.json") == cells).all()
    tilewright("generate", "blob.tsx", *options, "--algorithm", 2, "-o", "old.json")
    assert "-" not in read_cells(tmp_path / "old.json")
