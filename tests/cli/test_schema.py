"""The recipe's JSON Schema says what the program's own readers do."""

import json
import re
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

ROOT = Path(__file__).resolve().parents[2]
SCHEMA = json.loads((ROOT / "schema/recipe.schema.json").read_text())
LAYERS = sorted([*ROOT.glob("src/recipe/*.cpp"), *ROOT.glob("src/formats/**/*.cpp")])
SOURCES = [path.read_text() for path in LAYERS if not path.name.startswith("option")]
READERS = "".join(source for source in SOURCES if "expect_keys(" in source)
CONSTRAINTS = (ROOT / "include/tilewright/constraints.hpp").read_text()
OPTIONS = (ROOT / "src/recipe/option_table.cpp").read_text()
SEARCH_KEYS = set(re.findall(r'\{(?:on_search\b|[^"\n]*recipe_search)[^"]*"(\w+)"', OPTIONS))
CONSTRAINT_KEYS = set(re.findall(r'key\.\w+\("(\w+)"', CONSTRAINTS))
RECIPES = sorted([*ROOT.glob("examples/**/*.json"), *ROOT.glob("tests/cases/*.json")])

ANY_PAIR = [[["a", "b"], ["a", "b"]]]
PLAIN = {"tiles": [{"name": "a"}, {"name": "b"}], "allow": {"x": ANY_PAIR, "y": ANY_PAIR}}


def faults(recipe):
    return [error.message for error in Draft7Validator(SCHEMA).iter_errors(recipe)]


def read_with_comments(path):
    text_or_comment = r'("(?:\\.|[^"\\])*")|//[^\n]*|/\*.*?\*/'
    return json.loads(re.sub(text_or_comment, r"\1", path.read_text(), flags=re.DOTALL))


def values_under(keyword, node=SCHEMA):
    """The value of each use of a keyword in the schema."""
    if isinstance(node, dict) and keyword in node:
        yield node[keyword]
    if isinstance(node, (dict, list)):
        for child in node.values() if isinstance(node, dict) else node:
            yield from values_under(keyword, child)


def literals(code):
    return set(re.findall(r'"([^"\s]+)"', code))


def test_the_schema_is_one():
    Draft7Validator.check_schema(SCHEMA)


@pytest.mark.parametrize("path", RECIPES, ids=lambda path: str(path.relative_to(ROOT)))
def test_the_projects_own_recipes(path):
    recipe = read_with_comments(path)
    if "cells" in recipe:
        assert faults(recipe), "a result is no recipe"
    else:
        assert bool(faults(recipe)) == (path.name == "misspelt-key.json"), faults(recipe)


def test_the_schema_has_every_key_that_the_readers_know():
    objects = [set(properties) for properties in values_under("properties")]
    lists = re.findall(r"expect_keys\(\s*\{(.*?)\}\)", READERS, re.DOTALL)
    assert lists
    for keys in map(literals, lists):
        assert any(keys <= properties for properties in objects), keys
    assert len(SEARCH_KEYS) > 5 and SEARCH_KEYS in objects
    looked_up = CONSTRAINT_KEYS | set(re.findall(r'(?:\.|->)(?:find|at)\("([^"]+)"\)', READERS))
    assert looked_up - set().union(*objects) == {"cells"}  # which tells a result from a recipe


def test_the_schema_has_every_word_that_the_readers_know():
    words = set(values_under("const")).union(*values_under("enum"))
    lists = re.findall(r"(?:one_of\(|Words words)\{(.*?)\}", READERS, re.DOTALL)
    assert set(re.findall(r'type = "(\w+)";\s+static void keys', CONSTRAINTS)) <= words
    assert lists and literals("".join(lists)) <= words


def test_the_readers_know_every_key_of_the_schema():
    known = literals(READERS) | CONSTRAINT_KEYS | SEARCH_KEYS
    assert set().union(*values_under("properties")) <= known


@pytest.mark.parametrize(
    "keys, valid",
    [
        ({"version": 1, "$schema": "recipe.schema.json"}, True),
        ({"version": 2}, False),
        ({"tils": []}, False),
        ({"tiles": [{"name": "a", "weight": 0, "color": "#FF000080"}, {"name": "b"}]}, True),
        ({"tiles": [{"name": "a", "weight": -1}, {"name": "b"}]}, False),
        ({"tiles": [{"name": "a", "colour": "red"}, {"name": "b"}]}, False),
        ({"tiles": [{"name": "a", "sockets": {"up": "g"}}, {"name": "b"}]}, False),
        ({"tiles": [{"name": ""}]}, False),
        ({"allow": {"x": [["a"]]}}, False),
        ({"grid": {"size": [4, 4], "wrap": "x"}}, True),
        ({"grid": {"size": [4, 0]}}, False),
        ({"grid": {"size": [2, 2, 2, 2, 2]}}, False),
        ({"grid": {"type": "square", "orientation": "flat"}}, False),
        ({"grid": {"type": "graph", "size": [2], "edges": [[0, 1, "x"]]}}, True),
        ({"grid": {"type": "graph", "size": [2], "edges": [[0, 1]]}}, False),
        ({"grid": {"type": "mesh"}}, False),
        ({"constraints": [{"type": "pin", "at": [1, 1], "tiles": ["a"]}]}, True),
        ({"constraints": [{"type": "pin", "at": [1, -1], "tiles": "a"}]}, False),
        ({"constraints": [{"type": "pin", "at": [1, 1], "tiles": []}]}, False),
        ({"constraints": [{"type": "count", "tiles": "a", "max_share": 0.5}]}, True),
        ({"constraints": [{"type": "count", "tiles": "a", "max": 0.5}]}, False),
        ({"constraints": [{"type": "count", "tiles": "a"}]}, False),
        ({"constraints": [{"type": "connected"}]}, False),
        ({"constraints": [{"type": "conected", "tiles": "a"}]}, False),
        ({"regions": [{"noise": {"min": 0.5}, "outside": True, "weights": {"a": 0}}]}, True),
        ({"regions": [{"noise": {"scale": 4}, "tiles": "a"}]}, False),
        ({"regions": [{"height": {"max": 3}}]}, False),
        ({"coarse": {"recipe": PLAIN, "margin": 1}}, True),
        ({"coarse": {"recipe": PLAIN, "rows": ["ab"]}}, False),
        ({"complete": {"rows": ["a?"], "legend": {"?": None}}}, True),
        ({"mask": {"rows": []}}, False),
        ({"clustering": {"a": 4}, "frequencies": "match"}, True),
        ({"clustering": {"a": 0}}, False),
        ({"algorithm": 2, "frequencies": "weighted"}, True),
        ({"algorithm": 1}, False),
        ({"samples": [{"rows": ["ab", "ab"]}], "allow": {}, "model": {"n": [2, 1]}}, True),
        ({"samples": [{"rows": ["ab", "ab"]}], "allow": {}, "model": {"n": [1, 1]}}, False),
        ({"likeness": 1.5}, False),
        ({"background": "a", "search": {"seed": "7", "order": "ring", "block": [8, 8]}}, True),
        ({"background": {"rows": ["ab"]}}, True),
        ({"search": {"threads": 2}}, False),
        ({"search": {"order": "random"}}, False),
    ],
    ids=str,
)
def test_the_schema_and_the_program_agree(tilewright, tmp_path, keys, valid):
    recipe = {**PLAIN, **keys}
    assert (not faults(recipe)) == valid, faults(recipe)
    (tmp_path / "recipe.json").write_text(json.dumps(recipe))
    tilewright("inspect", "recipe.json", code=0 if valid else 2)
