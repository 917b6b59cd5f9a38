"""Every key and option changes the result, or the program names it."""

import json
import subprocess

import pytest
from steered import CAVE, free_tiles

SIZE = {"size": [8, 8]}
LISTED = free_tiles("abc", grid=SIZE)
ROWS = ["aaabbc", "aabbcc", "abbcca", "aaabcc", "caabba", "ccaaba"]
PAIRS = {"samples": [{"rows": ROWS}], "model": {"type": "tiled"}, "grid": SIZE}
SPHERE = {"type": "sphere", "divisions": 3}
EDGES = [[cell, cell + 1, "x"] for cell in range(29)]
BASES = {
    "listed": LISTED,
    "wrapped": LISTED | {"grid": SIZE | {"wrap": True}},
    "pairs": PAIRS,
    "windows": PAIRS | {"model": {"n": 2}},
    "hexagons": PAIRS | {"grid": SIZE | {"type": "hexagon"}},
    "triangles": {"samples": [{"rows": ROWS}], "grid": SIZE | {"type": "triangle"}},
    "mesh": PAIRS | {"grid": SPHERE},
    "graph": free_tiles("abc", grid={"type": "graph", "size": [30], "edges": EDGES})
    | {"allow": {"x": LISTED["allow"]["x"]}},
}

# The word that a message must hold, and keys that are added to the recipe's own.
KEYS = [
    ("z", {"forbid": {"z": [["a", "a"]]}}),
    ("n", {"model": {"n": 4}}),
    ("symmetry", {"model": {"symmetry": 2}}),
    ("ground", {"model": {"ground": True}}),
    ("keep_ends", {"model": {"keep_ends": True}}),
    ("equal_weights", {"model": {"equal_weights": True}}),
    ("wrap", {"grid": {"wrap": ["w"]}}),
    ("clustering", {"clustering": "samples"}),
    ("clustering", {"clustering": {"a": 50}}),
    ("nothing", {"clustering": {"nothing": 2}}),
    ("border", {"constraints": [{"type": "border", "tiles": "a"}]}),
    ("-z", {"constraints": [{"type": "border", "tiles": "a", "sides": "-z"}]}),
    ("region", {"regions": [{"rect": {"at": [90], "size": [2]}, "tiles": "a"}]}),
    ("region", {"regions": [{"rect": {"at": [0], "size": [99]}, "outside": True, "tiles": "a"}]}),
    ("outside", {"regions": [{"outside": True, "tiles": "a"}]}),
    ("noise", {"regions": [{"noise": [], "tiles": "a"}]}),
    ("weights", {"regions": [{"weights": {"a": 50}}]}),
    ("background", {"background": "a", "search": {"on_conflict": "repair"}}),
    ("block", {"search": {"block": [4, 4], "on_conflict": "repair"}}),
    ("overlap", {"search": {"overlap": 1, "on_conflict": "repair"}}),
    ("scan", {"search": {"scan": "-x", "order": "entropy"}}),
]


def merged(recipe, keys):
    nested = {key: recipe.get(key, {}) | keys[key] for key in ("model", "grid") if key in keys}
    return recipe | keys | nested


def outcome(tilewright, recipe, *options, command="generate"):
    """The cells, if there are any, and what was said."""
    (tilewright.folder / "r.json").write_text(json.dumps(recipe))
    words = [command, "r.json", "--seed", 1, "-o", "out.json", *options]
    with tilewright.start(*words, stderr=subprocess.PIPE, text=True) as run:
        said = run.communicate()[1]
    assert run.returncode in (0, 2, 3), said
    made = run.returncode == 0
    return json.loads((tilewright.folder / "out.json").read_text()) if made else None, said


@pytest.mark.parametrize("base", BASES)
def test_a_key_changes_the_cells_or_is_named(tilewright, base):
    plain, said = outcome(tilewright, BASES[base])
    assert plain and "no effect" not in said
    silent = []
    for word, keys in KEYS:
        cells, said = outcome(tilewright, merged(BASES[base], keys))
        if cells == plain and not ("no effect" in said and word in said):
            silent.append(keys)
        assert cells in (plain, None) or "no effect" not in said or "search" in keys, keys
    assert not silent


CORNERED = {"name": "a", "colour": "#102030", "corners": ["m"] * 4}
CONNECTED = {"constraints": [{"type": "connected", "tiles": "a"}]}
PLACED = {"positions": [[cell, 0] for cell in range(30)], "columns": 5}


@pytest.mark.parametrize(
    "word, recipe",
    [
        ("materials.m", {"tiles": [CORNERED], "materials": {"m": "#ffffff"}}),
        ("+z", {"tiles": [CORNERED | {"sockets": {"+z": "top"}}], "grid": SIZE}),
        ("weights.b", LISTED | {"regions": [{"tiles": "a", "weights": {"b": 2}}]}),
        ("regions[0]", LISTED | {"regions": [{"height": {"min": 8}, "tiles": "a"}]}),
        ("between", LISTED | {"coarse": {"rows": ["ab"], "margin": 0, "between": "c"}}),
        ("search", LISTED | {"coarse": {"recipe": LISTED | {"search": {"seed": 1}}}}),
        ("turn_pairs", LISTED | {"coarse": {"recipe": PAIRS | {"turn_pairs": True}}}),
        ("on_conflict", LISTED | CONNECTED | {"search": {"on_conflict": "blocks"}}),
        ("likeness", BASES["mesh"] | {"likeness": 0}),
        ("turn_pairs", BASES["graph"] | {"turn_pairs": True}),
        ("columns", merged(BASES["graph"], {"grid": PLACED})),
        ("allow.y", BASES["graph"] | {"allow": LISTED["allow"]}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_harmless_key_is_named_and_the_recipe_opens(tilewright, word, recipe):
    cells, said = outcome(tilewright, recipe)
    assert cells and "no effect" in said and word in said
    [summary] = tilewright.reports("inspect", "r.json")
    assert any(word in warning for warning in summary["warnings"])


@pytest.mark.parametrize(
    "word, recipe",
    [
        ("nothing", LISTED | {"clustering": {"nothing": 2}}),
        ("clustering", LISTED | {"clustering": "samples"}),
        ("border", BASES["graph"] | {"constraints": [{"type": "border", "tiles": "a"}]}),
        ("+z", LISTED | {"constraints": [{"type": "border", "tiles": "a", "sides": "+z"}]}),
        ("wrap", LISTED | {"grid": {"wrap": ["z"]}}),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_command_refuses_what_generate_does(tilewright, word, recipe):
    assert word in outcome(tilewright, recipe)[1]
    (tilewright.folder / "a.csv").write_text("a,a\na,a\n")
    assert word in tilewright("inspect", "r.json", code=2).stderr
    assert word in tilewright("check", "a.csv", "r.json", code=2).stderr


def test_inspect_names_a_position_outside_the_map(tilewright):
    outcome(tilewright, LISTED | {"constraints": [{"type": "pin", "at": [8, 0], "tiles": "a"}]})
    assert "8,0 is outside" in tilewright("inspect", "r.json").stdout


def test_a_world_reaches_a_region_that_a_map_does_not(tilewright):
    recipe = LISTED | {"regions": [{"rect": {"at": [-9, 0], "size": [2, 2]}, "tiles": "a"}]}
    cells, said = outcome(tilewright, recipe, "--region=-9,0,2x2", command="world")
    assert cells["cells"] == [0] * 4 and "no effect" not in said


@pytest.mark.parametrize(
    "words, code",
    [
        ("generate r.json -o b.csv --scale 2", 0),
        ("generate r.json -o b.csv --on-conflict restart --block 4", 0),
        ("world r.json --region=0,0,4x4 -o b.csv --size 9x9", 0),
        ("world r.json --region=0,0,4x4 -o b.csv --block 8x16", 0),
        ("check out.json r.json --order ring", 0),
        ("inspect r.json --seed 1", 0),
        ("generate r.json -o b.csv --order ring --scan y", 2),
        ("generate r.json -o b.csv --reroll a.png --reroll b.png", 2),
    ],
)
def test_an_option_that_nothing_uses_is_named(tilewright, words, code):
    outcome(tilewright, LISTED)
    said = tilewright(*words.split(), code=code).stderr
    assert words.split()[-2].strip("-") in said and ("no effect" in said or code == 2)


def test_evolve_follows_the_recipes_search(tilewright, tmp_path):
    (tmp_path / "r.json").write_text(json.dumps(CAVE | {"grid": SIZE, "search": {"seed": 77}}))
    effort = ["--generations", 1, "--population", 2, "--maps", 1]
    done = tilewright("evolve", "r.json", "--maximise", "variety", "-o", "b.json", *effort)
    assert "seed 77:" in done.stderr
