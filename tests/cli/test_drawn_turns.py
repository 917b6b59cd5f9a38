"""Tiles that are drawn at each turn, and tiles that may not be turned or mirrored."""

import numpy as np
import pytest
from inputs import read_names, write
from tiled_files import layer, read_layers, tile_set, write_map

# The sides at which each tile's line leaves it, clockwise from the top.
LINES = {".": "0000", "─": "0101", "│": "1010", "┌": "0110", "└": "1100", "┘": "1001", "┐": "0011"}
TURNED = [list("┌└┘┐"), list("─│")]
MIRRORED = [list("┌┐"), list("──")]
ONE_CORNER = [".......", "...┌───", "...│...", "...│...", "...│..."]
TWO_CORNERS = ["┌──", "│┌─", "││."]
MODELS = [{"type": "tiled"}, {"type": "overlapping", "n": 2, "wrap_input": False}]
CHOICES = [[], ["--frequencies", "weighted"]]


def assert_lines_join(names):
    top, right, bottom, left = np.moveaxis([[list(LINES[n]) for n in row] for row in names], 2, 0)
    assert (right[:, :-1] == left[:, 1:]).all() and (bottom[:-1] == top[1:]).all()


def is_valid(tilewright, rows, recipe="r.json"):
    (tilewright.folder / "m.csv").write_text("sep=,\n" + "\n".join(map(",".join, rows)))
    done = tilewright.start("check", "m.csv", recipe)
    assert done.wait() in (0, 1)
    return done.returncode == 0


@pytest.mark.parametrize("choice", CHOICES)
@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize("mirrored", [[], MIRRORED])
def test_one_corner_teaches_all_four(tilewright, model, choice, mirrored):
    samples = [{"rows": ONE_CORNER}]
    recipe = write(tilewright, samples=samples, model=model, turned=TURNED, mirrored=mirrored)
    tilewright("inspect", recipe, "-o", "rules.json")
    for rules in (recipe, "rules.json"):
        tilewright("generate", rules, *choice, "--size", "60x60", "--seed", 1, "-o", "a.json")
        names = read_names(tilewright.folder / "a.json")
        assert set(names.flat) == set(LINES)
        assert_lines_join(names)


@pytest.mark.parametrize("corner", "┌┘")
def test_what_must_not_occur_turns_with_drawn_tiles(tilewright, corner):
    never = [{"rows": [corner + "?", "?" + corner]}]
    samples = [{"rows": TWO_CORNERS}]
    write(tilewright, samples=samples, model=MODELS[0], turned=TURNED)
    nested = ["─┐", "┐│"]
    assert is_valid(tilewright, nested)
    recipe = write(tilewright, samples=samples, model=MODELS[0], turned=TURNED, never=never)
    assert not is_valid(tilewright, nested)
    tilewright("generate", recipe, "--size", "40x40", "--seed", 1, "-o", "a.json")


@pytest.mark.parametrize("model", MODELS)
@pytest.mark.parametrize(
    ("keys", "ways"),
    [
        ({}, range(8)),
        ({"mirror": False}, [0, 2, 4, 6]),
        ({"never_mirrored": "a"}, [0, 2, 4, 6]),
        ({"never_turned": "tag:heavy"}, [0, 1]),
        ({"never_turned": "a", "never_mirrored": "a"}, [0]),
    ],
)
def test_ways_are_left_out(tilewright, model, keys, ways):
    # In the tiled model, only pairs with the heavy tile are left out, and those cannot tell hands.
    sample = np.array([list("ab"), list("cd")])
    tiles = [{"name": "a", "tags": ["heavy"]}]
    model = {**model, "symmetry": 8, **keys}
    recipe = write(tilewright, samples=[{"rows": sample.tolist()}], tiles=tiles, model=model)
    if model["type"] == "tiled" and "never_turned" not in keys:
        ways = range(8)
    laid = [np.rot90(sample, way // 2)[:, :: -1 if way % 2 else 1] for way in range(8)]
    assert [way for way in range(8) if is_valid(tilewright, laid[way])] == list(ways)
    tilewright("inspect", recipe, "-o", "rules.json")
    tilewright("generate", "rules.json", "--size", "2x2", "--seed", 1, "-o", "a.json")
    if model["type"] == "overlapping":
        (report,) = tilewright.reports("generate", "rules.json", "--size", "2x2", "--solutions", 99)
        assert report["solutions"] == len(ways)


@pytest.mark.parametrize("choice", CHOICES)
@pytest.mark.parametrize("grid", ["square", "hexagon"])
@pytest.mark.parametrize("model", MODELS)
def test_a_tile_that_is_never_turned_keeps_its_ground_below_it(tilewright, model, grid, choice):
    rows = ["........", "........", "...T....", "..###...", "........", "........"]
    model = {**model, "symmetry": 8, "never_turned": "T", "mirror": False}
    recipe = write(tilewright, samples=[{"rows": rows}], model=model, grid={"type": grid})
    tilewright("generate", recipe, *choice, "--size", "30x30", "--seed", 1, "-o", "a.json")
    # On hexagons, no window holds both a cell of the first column and the one above it.
    names = read_names(tilewright.folder / "a.json")[:, 1:]
    trees = names[:-1] == "T"
    assert trees.any() and (names[1:][trees] == "#").all()


def test_listed_pairs_turn_with_drawn_tiles(tilewright):
    def having(side, line):
        return [name for name, sides in LINES.items() if sides[side] == line]

    tiles = [{"name": name} for name in LINES]
    allow = {"x": [[having(1, line), having(3, line)] for line in "01"]}
    recipe = write(tilewright, tiles=tiles, allow=allow, turn_pairs=True, turned=TURNED)
    tilewright("generate", recipe, "--seed", 1, "-o", "a.json")
    names = read_names(tilewright.folder / "a.json")
    assert set(names.flat) == set(LINES)
    assert_lines_join(names)
    assert is_valid(tilewright, ["┌┐", "└┘"]) and not is_valid(tilewright, ["┌┐", "──"])


def write_roads(tilewright, trees, **keys):
    gids = [[1 + list(LINES).index(name) for name in row] for row in ONE_CORNER]
    above = np.zeros_like(gids)
    above[3, 1] = 8 if trees else 0
    parts = tile_set(tilewright.folder), layer(gids), layer(above, name="Trees")
    sample = write_map(tilewright.folder / "a.tmx", (7, 5), *parts)
    return write(tilewright, samples=[{"file": sample}], **keys)


def test_a_tiled_map_uses_its_drawn_corners_and_flips_nothing(tilewright):
    turned = [[f"land:{list(LINES).index(name)}" for name in names] for names in TURNED]
    recipe = write_roads(tilewright, True, turned=turned, model={"type": "tiled"})
    tilewright("generate", recipe, "--size", "30x30", "--seed", 1, "-o", "b.tmx")
    ground, trees = read_layers(tilewright.folder / "b.tmx").values()
    assert set(ground.flat) == set(range(1, 8)) and set(trees.flat) == {0, 8}
    assert_lines_join(np.array(list(LINES))[ground - 1])
    tilewright("inspect", recipe, "-o", "rules.json")
    tilewright("check", "b.tmx", "rules.json", "--size", "30x30")


def test_a_tile_of_tileds_can_be_kept_from_flipping(tilewright):
    kept = {"never_turned": "tag:land:7", "never_mirrored": "tag:land:7"}
    recipe = write_roads(tilewright, True, model={"type": "tiled", "symmetry": 8, **kept})
    (found,) = tilewright.reports("inspect", recipe)
    assert [name for name in found["tiles"] if "land:7" in name] == ["land:0+land:7"]
    assert sum(name.startswith("land:3") for name in found["tiles"]) == 8


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"turned": [list("┌└┘")]}, "turned[0]: a tile is itself again after 4 turns"),
        ({"turned": [list("─│"), list("│┌")]}, "turned[1]: '│' is listed twice"),
        ({"turned": [list("ab")]}, "turned: no sample has 'a'"),
        ({"turned": list("─│")}, "turned[0]: expected a list"),
        ({"mirrored": [["┌"]]}, "mirrored[0]: expected a pair"),
        ({"turned": TURNED, "mirrored": [list("┌┐"), list("└└")]}, "mirrored[1]: this makes"),
        ({"turned": TURNED, "mirrored": [list("┌.")]}, "mirrored[0]: 'turned' lists only one"),
        ({"model": {"never_turned": "tag:tree"}}, "model.never_turned: no sample has"),
        ({"samples": [], "tiles": [{"name": "a"}], "turned": [list("ab")]}, "unknown tile 'b'"),
        ({"samples": [], "tiles": [{"name": "a"}], "model": {"mirror": False}}, "model.mirror"),
    ],
)
def test_a_wrong_key_is_named(tilewright, keys, words):
    recipe = write(tilewright, **{"samples": [{"rows": ONE_CORNER}], **keys})
    assert words in tilewright("inspect", recipe, code=2).stderr


def test_without_symmetry_they_get_a_warning(tilewright):
    tiles = [{"name": "┘", "colour": "#ff0000"}]
    recipe = write(tilewright, samples=[{"rows": ONE_CORNER}], tiles=tiles, turned=TURNED)
    (found,) = tilewright.reports("inspect", recipe, "--symmetry", 1)
    assert any("'turned' has no effect" in warning for warning in found["warnings"])
