"""How a recipe states the constraints on playing a level, and what it is told if it errs."""

import json

import pytest
from steered import free_tiles
from test_schema import faults

WALK = {"type": "reach", "from": "<", "to": ">", "tiles": list("<.k>")}
CLOSED = [{"tiles": "k", "sides": ["-y", "+x"]}]


def inspect(tilewright, recipe, *options, code=0):
    (tilewright.folder / "in.json").write_text(json.dumps(recipe))
    return tilewright("inspect", "in.json", *options, code=code)


def test_they_survive_a_write_and_a_read(tilewright, tmp_path):
    constraints = [
        {**WALK, "min_steps": 3, "locks": [{"key": "k", "door": ["D", "#"]}], "closed": CLOSED},
        {**WALK, "from": {"side": "-x"}, "to": [2, 0], "jumps": [], "no_traps": True},
        {**WALK, "jumps": [[[0, -1], [-1, 2]], [[1, 0]]], "climb": "D"},
        {"type": "regions", "tiles": ".", "min": 0, "max": 2, "min_size": 3, "max_size": 4},
        {"type": "regions", "tiles": ".", "min_width": 2},
        {"type": "no_chokepoints", "tiles": ".", "alcove": 2, "closed": CLOSED},
        {"type": "separation", "tiles": "<", "from": ">", "distance": 2},
    ]
    recipe = {"samples": [{"rows": ["<.kD>", "#####"]}], "model": {"type": "tiled"}}
    inspect(tilewright, {**recipe, "constraints": constraints}, "-o", "out.json")
    written = json.loads((tmp_path / "out.json").read_text())
    assert written["constraints"] == constraints and not faults(written)
    tilewright("inspect", "out.json")


@pytest.mark.parametrize(
    "keys, place",
    [
        ({"jumps": [[0, -1]]}, "jumps[0][0]"),
        ({"jumps": [[[0, -1]], []]}, "jumps[1]"),
        ({"jumps": [[[0, -1], [1, -1, 0]]]}, "jumps[0][1]"),
        ({"jumps": [[[0.5, -1]]]}, "jumps[0][0][0]"),
        ({"jumps": [], "closed": CLOSED}, "jumps"),
        ({"locks": [{"key": "gold", "door": "D"}]}, "locks[0].key"),
        ({"locks": [{"key": [], "door": "D"}]}, "locks[0].key"),
        ({"locks": [{"key": "k", "door": "gate"}]}, "locks[0].door"),
        ({"locks": [{"door": "D"}]}, "locks[0]"),
        ({"from": "start"}, "from"),
        ({"to": {"side": "+z"}}, "to"),
        ({"to": {"side": "east"}}, "to.side"),
        ({"climb": "rope"}, "climb"),
        ({"closed": [{"tiles": "k", "sides": ["n"]}]}, "closed[0].sides"),
    ],
    ids=str,
)
def test_an_error_names_its_key(tilewright, keys, place):
    recipe = free_tiles("<.kD>#", constraints=[{**WALK, **keys}])
    assert f"constraints[0].{place}: " in inspect(tilewright, recipe, code=2).stderr


def test_a_position_off_the_map_is_pointed_out(tilewright):
    recipe = free_tiles("<.k>", constraints=[{**WALK, "to": [9, 2]}])
    assert "9,2" in inspect(tilewright, recipe, "--size", "4x4").stdout
