"""Names that differ only in Unicode normal form are one name."""

import itertools
import json
import unicodedata

import pytest
from PIL import Image
from steered import free_tiles, generate, read_cells


def nfd(text):
    return unicodedata.normalize("NFD", text)


def mixed(text):
    """Every other accent is spelt as a Mac spells it."""
    spellings = itertools.cycle([nfd, str])
    return "".join(letter if letter.isascii() else next(spellings)(letter) for letter in text)


def write_dot(path, colour="red"):
    path.parent.mkdir(exist_ok=True)
    Image.new("RGBA", (2, 2), colour).save(path)


def cells_of(tilewright, *inputs):
    tilewright("generate", *inputs, "--seed", 1, "-o", "out.json")
    return read_cells(tilewright.folder / "out.json").tolist()


LISTED = {
    "tiles": [
        {"name": "forêt", "tags": ["boisé"], "sockets": ["é", "é", "é", "é"]},
        {"name": "pré", "corners": ["é", "é", "é", "é"]},
    ],
    "materials": {"é": "#00ff00"},
    "groups": {"côte": ["pré"]},
    "constraints": [{"type": "count", "tiles": "tag:boisé", "min": 3}],
    "regions": [{"noise": {"name": "ü", "min": 0.5}, "weights": {"côte": 9}}],
    "complete": {"rows": ["ñ??ñ", "?ñ??"], "legend": {"ñ": "forêt"}},
}
GRAPH = {
    "tiles": [{"name": "é"}, {"name": "ü"}],
    "allow": {"à": [["é", "ü"], ["ü", "é"]]},
    "forbid": {"à": [["ü", "é"]]},
    "grid": {"type": "graph", "size": [3], "edges": [[0, 1, "à"], [2, 1, "à"]]},
}
TILE_SET = """<set><tiles><tile name="é"/><tile name="ü"/></tiles><neighbors>
<neighbor left="é" right="ü"/><neighbor left="é" right="é"/></neighbors></set>"""


@pytest.mark.parametrize(
    "name, text",
    [
        ("a.json", json.dumps(LISTED, ensure_ascii=False)),
        ("a.json", json.dumps(GRAPH, ensure_ascii=False)),
        ("a.json", '{"samples": [{"rows": ["éé한", "é한한", "ちぢぢ"]}], "model": {"n": 2}}'),
        ("a.csv", "pré,pré,forêt\nforêt,pré,pré\npré,forêt,pré\n"),
        ("a.txt", "éé한é\n한éé한\né한éé\n"),
        ("a.xml", TILE_SET),
    ],
    ids=["listed", "graph", "rows", "csv", "level", "gumin"],
)
def test_a_file_means_the_same_however_it_is_spelt(tilewright, tmp_path, name, text):
    results = []
    for spelt in (text, nfd(text), mixed(text)):
        (tmp_path / name).write_text(spelt, encoding="utf-8")
        results.append(cells_of(tilewright, name))
    assert results[0] == results[1] == results[2]


def test_two_spellings_of_a_name_or_a_key_are_a_repeat(tilewright, tmp_path):
    for recipe in free_tiles(["é", nfd("é")]), free_tiles("a", groups={"é": "a", nfd("é"): "a"}):
        (tmp_path / "r.json").write_text(json.dumps(recipe))
        assert "twice" in tilewright("inspect", "r.json", code=2).stderr


def test_results_and_options_may_use_either(tilewright, tmp_path):
    generate(tilewright, free_tiles(["é"], grid={"size": [2, 1]}), "--background", nfd("é"))
    result = {"size": [2, 1], "tiles": ["é", nfd("é")], "cells": [0, 1]}
    (tmp_path / "a.json").write_text(json.dumps(result))
    tilewright("check", "a.json", "recipe.json")


def test_a_folder_from_a_mac_gives_the_same_tiles(tilewright, tmp_path):
    for folder, spell in (("typed", str), ("mac", nfd)):
        for name, colour in (("été", "red"), ("fall", "blue")):
            write_dot(tmp_path / folder / spell(f"{name}.png"), colour)
    [typed], [mac] = (tilewright.reports("inspect", folder) for folder in ("typed", "mac"))
    assert typed["tiles"] == mac["tiles"] and any("été" in name for name in mac["tiles"])


@pytest.mark.parametrize("on_disk, written", [(nfd, str), (str, nfd)])
def test_a_file_is_found_in_the_other_form(tilewright, tmp_path, on_disk, written):
    write_dot(tmp_path / on_disk("décor/été.png"))
    tile = {"name": "a", "image": written("décor/été.png"), "sockets": ["a"] * 4}
    generate(tilewright, {"tiles": [tile]}, "-o", "out.png")
    assert Image.open(tmp_path / "out.png").convert("RGB").getpixel((0, 0)) == (255, 0, 0)
    tilewright("generate", "recipe.json", "-o", on_disk("décor/été.png"), code=2)


def test_a_file_that_is_spelt_as_written_comes_first(tilewright, tmp_path):
    write_dot(tmp_path / "é.png", "red")
    write_dot(tmp_path / nfd("é.png"), "blue")
    tile = {"name": "a", "image": nfd("é.png"), "sockets": ["a"] * 4}
    generate(tilewright, {"tiles": [tile]}, "-o", "out.png")
    assert Image.open(tmp_path / "out.png").convert("RGB").getpixel((0, 0)) == (0, 0, 255)


def test_a_tiled_map_may_spell_its_names_and_paths_otherwise(tilewright, tmp_path):
    write_dot(tmp_path / "été.png")
    text = """<map orientation="orthogonal" width="2" height="2" tilewidth="1" tileheight="2">
    <tileset firstgid="1" name="décor" tilewidth="1" tileheight="2" tilecount="2" columns="2">
    <image source="été.png" width="2" height="2"/><tile id="0" type="boisé"/></tileset>
    <layer name="a" width="2" height="2"><data encoding="csv">1,2,2,1</data></layer></map>"""
    (tmp_path / "a.tmx").write_text(nfd(text), encoding="utf-8")
    pins = [
        {"type": "pin", "at": [0, 0], "tiles": "tag:boisé"},
        {"type": "pin", "at": [1, 0], "tiles": "décor:1"},
    ]
    recipe = {"samples": [{"file": "a.tmx"}], "model": {"type": "tiled"}, "constraints": pins}
    cells = generate(tilewright, recipe, "-o", "b.tmx", "-o", "b.png")
    assert cells[0, :2].tolist() == ["décor:0", "décor:1"]
    assert 'source="été.png"' in (tmp_path / "b.tmx").read_text(encoding="utf-8")
