"""A legend's keys name tiles as words do everywhere else, and each must name something."""

import json

import pytest
from steered import free_tiles, generate

TILES = {
    "tiles": [
        {"name": "wall", "turns": True, "tags": ["hard"], "sockets": ["a", "b", "a", "b"]},
        {"name": "rock", "tags": ["hard", "old"]},
        {"name": "moss", "tags": ["old", "soft"]},
        {"name": "mud", "tags": ["soft"]},
    ],
    "groups": {"any": ["wall", "rock", "moss", "mud"]},
    "allow": {"x": [["any", "any"]]},
}


def completing(names, legend):
    return TILES | {"complete": {"rows": [names], "legend": legend}}


def refusal(tilewright, recipe):
    (tilewright.folder / "r.json").write_text(json.dumps(recipe))
    return tilewright("inspect", "r.json", code=2).stderr


@pytest.mark.parametrize(
    "legend, wanted",
    [
        ({"wall": "mud"}, ["mud", "mud", "rock"]),
        ({"wall": "mud", "wall 1": "moss"}, ["mud", "moss", "rock"]),
        ({"wall 3": "moss"}, ["wall 0", "moss", "rock"]),
        ({"tag:hard": "mud"}, ["mud", "mud", "mud"]),
        ({"any": "moss", "wall": "mud"}, ["mud", "mud", "moss"]),
        ({"mud": "moss"}, ["wall 0", "wall 1", "rock"]),
    ],
    ids=str,
)
def test_the_narrowest_key_wins(tilewright, legend, wanted):
    cells = generate(tilewright, completing(["wall 0", "wall 1", "rock"], legend))
    assert cells.tolist() == [wanted]


def test_keys_name_the_variants_and_parts_of_other_rules(tilewright):
    names = ["road 0", "road 11", "inn@0,1 2", "inn@1,1 2", "#FF0000"]
    legend = {"road": "mud", "inn": "rock", "inn@1,1": "moss", "#ff0000": "rock"}
    cells = generate(tilewright, completing(names, legend))
    assert cells.tolist() == [["mud", "mud", "rock", "moss", "rock"]]


@pytest.mark.parametrize("owner", ["complete", "coarse", "background"])
@pytest.mark.parametrize(
    "legend, word", [({"wlal": "mud"}, "wlal"), ({"x": None}, "'x'"), ({"mud": "mdu"}, "mdu")]
)
def test_what_names_nothing_is_refused(tilewright, owner, legend, word):
    assert word in refusal(tilewright, TILES | {owner: {"rows": [["wall 0"]], "legend": legend}})


def test_a_whole_legend_may_have_characters_to_spare(tilewright):
    recipe = completing("r?m", {"r": "rock", "m": "mud", "w": "wall"})
    (tilewright.folder / "r.json").write_text(json.dumps(recipe))
    said = tilewright("generate", "r.json", "-o", "a.csv").stderr
    assert said.count("has no effect") == 1 and "key 'w'" in said
    assert (tilewright.folder / "a.csv").read_text().strip().split(",")[::2] == ["rock", "mud"]


def test_keys_that_disagree_are_refused(tilewright):
    said = refusal(tilewright, completing(["moss"], {"tag:old": "rock", "tag:soft": "mud"}))
    assert "both name 'moss'" in said
    assert "twice" in refusal(tilewright, completing(["mud"], {"#FF0000": "mud", "#ff0000": "mud"}))


def planned(legend):
    plan = TILES | {"grid": {"size": [9, 1]}}
    return free_tiles("ab", grid={"size": [9, 1]}, coarse={"recipe": plan, "legend": legend})


def test_keys_name_the_tiles_of_a_generated_map(tilewright):
    assert set(generate(tilewright, planned({"tag:hard": "b", "tag:soft": "b"})).flat) == {"b"}
    assert "wlal" in refusal(tilewright, planned({"any": "a", "wlal": "b"}))
    assert "wall 7" in refusal(tilewright, planned({"any": "a", "wall 7": "b"}))
    assert "mud" in refusal(tilewright, planned({"tag:hard": "a", "moss": "b"}))


def test_a_stored_legend_of_twelve_variants_opens(tilewright):
    legend = {f"wall {number}": "b" for number in range(12)}
    legend |= dict.fromkeys(["rock", "moss", "mud"], "b")
    assert set(generate(tilewright, planned(legend)).flat) == {"b"}
