"""Tile sets in Gumin's format: their symmetry letters against their art, and what is not read."""

import pytest
from PIL import Image
from test_sheets import pipe

ART = {
    "X": pipe("trbl"),
    "I": pipe("rl"),
    "L": pipe("tr"),
    "T": pipe("rbl"),
    "F": pipe("rbl"),
    "\\": pipe(""),
}
ART["F"][:3, :3] = ART["\\"][:3, :3] = ART["\\"][-3:, -3:] = 255


def write_set(folder, tiles, opening="<set>", rest=""):
    (folder / "set").mkdir(exist_ok=True)
    for name, (_, art) in tiles.items():
        Image.fromarray(art).save(folder / "set" / f"{name}.png")
    listed = "".join(f'<tile name="{name}" symmetry="{tiles[name][0]}"/>' for name in tiles)
    (folder / "set.xml").write_text(f"{opening}<tiles>{listed}</tiles>{rest}</set>")


def disagreements(tilewright, path="set.xml"):
    (report,) = tilewright.reports("inspect", path)
    return [warning for warning in report["warnings"] if "art disagrees" in warning]


@pytest.mark.parametrize("true", ART)
def test_every_wrong_letter_is_told_from_the_right_one(tilewright, tmp_path, true):
    write_set(tmp_path, {f"t{n}": (letter, ART[true]) for n, letter in enumerate(ART)})
    assert disagreements(tilewright) == [
        f"set.xml:1: 't{n}' is given the symmetry {letter}, but its art disagrees: "
        f"it has the symmetry {true}"
        for n, letter in enumerate(ART)
        if letter != true
    ]


def test_art_that_is_drawn_sideways(tilewright, tmp_path):
    write_set(tmp_path, {"tee": ("T", pipe("trb")), "bend": ("L", pipe("tl"))})
    tee, bend = disagreements(tilewright)
    assert "or T if the picture is turned" in tee and "or L if the picture is turned" in bend


def test_grain_and_ornament_are_no_disagreement(tilewright, tmp_path):
    art = pipe("rl", noise=10)
    art[2:4, 2:5] = 0
    write_set(tmp_path, {"line": ("I", art)})
    assert not disagreements(tilewright)


def test_variants_that_look_alike_may_differ_in_their_neighbours(tilewright, tmp_path):
    pairs = '<neighbors><neighbor left="tower" right="tower 2"/></neighbors>'
    write_set(tmp_path, {"tower": ("L", ART["X"])}, rest=pairs)
    assert not disagreements(tilewright)


def test_real_tile_sets_raise_no_alarm(tilewright, corpus):
    paths = [*corpus.glob("gumin/tilesets/*.xml"), *corpus.glob("merrell/samples/*/data.xml")]
    assert len(paths) == 14
    assert [each for path in paths for each in disagreements(tilewright, path)] == []


@pytest.mark.parametrize(
    "opening, rest, words",
    [
        ('<set size="10">', "", "12x12, but the tile set's size is 10"),
        ("<set>", '<neighbors turn="no"/>', "unknown attribute 'turn'"),
        ("<set>", '<tiles><tile name="b"><weight/></tile></tiles>', "unknown element 'weight'"),
        ("<set>", '<subsets><subset name="s"/></subsets>', "'s' is listed twice"),
    ],
)
def test_nothing_in_a_tile_set_is_passed_over(tilewright, tmp_path, opening, rest, words):
    rest += '<neighbors><neighbor left="a" right="a"/></neighbors>'
    rest += '<subsets><subset name="s"><tile name="a"/></subset></subsets>'
    write_set(tmp_path, {"a": ("X", ART["X"])}, opening, rest)
    done = tilewright("generate", "set.xml", "--subset", "s", "-o", "a.png", code=2)
    assert words in done.stderr


@pytest.mark.parametrize("attribute, code", [('symmetry="X"', 0), ('weight="2"', 2)])
def test_a_subset_may_only_repeat_what_is_said_of_a_tile(tilewright, tmp_path, attribute, code):
    rest = '<neighbors><neighbor left="a" right="a"/></neighbors>'
    rest += f'<subsets><subset name="s"><tile name="a" {attribute}/></subset></subsets>'
    write_set(tmp_path, {"a": ("X", ART["X"])}, "<set>", rest)
    done = tilewright("generate", "set.xml", "--subset", "s", "-o", "a.png", code=code)
    assert ("cannot change a tile's 'weight'" in done.stderr) == (code == 2)
