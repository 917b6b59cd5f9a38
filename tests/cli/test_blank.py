"""A map or a world of one tile is a success only where it is the natural answer."""

import numpy as np
import pytest
from inputs import CASES, read_names, write

BLANK = CASES / "blank"
GRASS = {"name": "grass", "sockets": ["g"] * 4}
VOID = {"name": "void", "sockets": ["v"] * 4}


def kinds(tilewright, name="a.json"):
    return set(read_names(tilewright.folder / name).ravel())


def test_only_the_seeds_that_were_blank_get_other_cells(tilewright, tmp_path):
    command = ["generate", BLANK / "self-joining.json", "--seed", 1, "--count", 40]
    tilewright(*command, "-o", "new-{seed}.json")
    tilewright(*command, "--frequencies", "weighted", "-o", "plain-{seed}.json")
    blanks = 0
    for seed in range(1, 41):
        new, plain = (read_names(tmp_path / f"{kind}-{seed}.json") for kind in ("new", "plain"))
        was_blank = len(set(plain.ravel())) == 1
        blanks += was_blank
        assert len(set(new.ravel())) > 3
        assert was_blank or (new == plain).all()
    assert blanks > 3


@pytest.mark.parametrize(
    "keys",
    [
        pytest.param({"tiles": [GRASS]}, id="one tile"),
        pytest.param({"tiles": [GRASS, VOID]}, id="tiles that never meet"),
        pytest.param(
            {"tiles": [GRASS, GRASS | {"name": "flower", "weight": 1e-7}]}, id="the weights"
        ),
        pytest.param(
            {
                "tiles": [GRASS, VOID, GRASS | {"name": "flower"}],
                "constraints": [{"type": "pin", "at": [3, 3], "tiles": "void"}],
            },
            id="a pin",
        ),
        pytest.param(
            {
                "tiles": [GRASS, GRASS | {"name": "flower"}],
                "constraints": [{"type": "count", "tiles": "flower", "max": 0}],
            },
            id="a count",
        ),
        pytest.param(
            {
                "tiles": [GRASS, GRASS | {"name": "flower"}],
                "regions": [{"rect": {"at": [0, 0], "size": [20, 20]}, "tiles": "grass"}],
            },
            id="a region",
        ),
    ],
)
def test_a_blank_map_that_is_asked_for_is_solved(tilewright, keys):
    tilewright(
        "generate", write(tilewright, **keys), "--size", "20x20", "--seed", 1, "-o", "a.json"
    )
    assert len(kinds(tilewright)) == 1


def test_a_tiny_map_may_be_blank_by_chance(tilewright):
    recipe = write(tilewright, tiles=[GRASS, GRASS | {"name": "flower"}])
    tilewright("generate", recipe, "--size", "2x1", "--seed", 1, "--count", 20, "-o", "{seed}.json")
    assert {len(kinds(tilewright, f"{seed}.json")) for seed in range(1, 21)} == {1, 2}


@pytest.mark.slow
def test_a_floor_with_no_room_for_walls_fails_and_says_why(tilewright):
    done = tilewright("generate", BLANK / "loops.json", "--seed", 2, "-o", "a.csv", code=4)
    assert "a blank one, with '.' in" in done.stderr
    assert "connected" in done.stderr
    assert tilewright.files() == set()


def test_a_world_of_endless_roads_has_roads_and_agrees_with_itself(tilewright, tmp_path):
    world = ["world", BLANK / "roads.json", "--seed", 1]
    tilewright(*world, "--region=0,0,128x128", "-o", "a.json")
    tilewright(*world, "--region=100,90,40x40", "-o", "b.json")
    whole, part = read_names(tmp_path / "a.json"), read_names(tmp_path / "b.json")
    assert len(kinds(tilewright)) == 4
    assert np.mean(whole == "grass") < 0.6
    assert (whole[90:, 100:] == part[:38, :28]).all()


def test_a_world_that_could_only_be_blank_is_refused(tilewright):
    # The sea lies to the west of one endless shore, and never comes back.
    def tile(name, west, east):
        return {"name": name, "sockets": [name, east, name, west]}

    tiles = [tile("sea", "s", "s"), tile("shore", "s", "l"), tile("land", "l", "l")]
    recipe = write(tilewright, tiles=tiles)
    done = tilewright("world", recipe, "--seed", 1, "--region=0,0,9x9", "-o", "a.json", code=2)
    assert "the world would be blank" in done.stderr


def test_a_world_of_the_only_tile_is_solved(tilewright):
    recipe = write(tilewright, tiles=[GRASS, VOID])
    tilewright("world", recipe, "--seed", 1, "--region=0,0,9x9", "-o", "a.json")
    assert len(kinds(tilewright)) == 1


def test_a_world_of_fabric_is_woven(tilewright, corpus):
    fabric = corpus / "gumin/samples/Fabric.png"
    tilewright("world", fabric, "--seed", 1, "--region=0,0,64x64", "-o", "a.json")
    assert len(kinds(tilewright)) > 1
