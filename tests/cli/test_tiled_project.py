"""The classes of a Tiled project give tiles their defaults, and members their types."""

import json
import xml.etree.ElementTree as xml

import pytest
from tiled_files import layer, tile_set, write_map


def member(name, value, kind="bool", of=None):
    return {"name": name, "type": kind, "value": value} | ({"propertyType": of} if of else {})


def write_project(path, **classes):
    types = [
        {"name": name, "type": "class", "useAs": uses.split(), "members": members}
        for name, (uses, *members) in classes.items()
    ]
    path.write_text(json.dumps({"propertyTypes": [{"name": "Enum", "type": "enum"}, *types]}))


def flag(name, value):
    return f'<properties><property name="{name}" type="bool" value="{value}"/></properties>'


def tags_of(tilewright, sample):
    tilewright("inspect", sample, "-o", "r.json")
    tiles = json.loads((tilewright.folder / "r.json").read_text())["tiles"]
    return [set(tile.get("tags", [])) for tile in tiles]


def test_tile_has_the_defaults_of_its_class(tilewright, tmp_path):
    write_project(
        tmp_path / "game.tiled-project",
        Floor=["tile", member("walkable", True), member("body", {"solid": True}, "class", "Body")],
        Body=["property", member("solid", False), member("lit", True)],
        Door=["object", member("walkable", True)],
    )
    dark = (
        f'<property name="body" type="class" propertytype="Body">{flag("lit", "false")}</property>'
    )
    inner = (
        f'<tile id="0" type="Floor"/><tile id="1" class="Floor">{flag("walkable", "false")}</tile>'
        f'<tile id="2" type="Floor"><properties>{dark}</properties></tile>'
        '<tile id="3" type="Door"/>'
    )
    maps = tmp_path / "maps/caves"
    tiles = tile_set(maps, inner=inner)
    write_map(maps / "a.tmx", (4, 1), tiles, layer([[1, 2, 3, 4]]))
    assert tags_of(tilewright, "maps/caves/a.tmx") == [
        {"Floor", "walkable", "body.solid", "body.lit"},
        {"Floor", "body.solid", "body.lit"},
        {"Floor", "walkable", "body.solid"},
        {"Door"},
    ]


@pytest.mark.parametrize(
    "name, text",
    [
        (
            "types.xml",
            '<objecttypes><objecttype name="Floor">'
            '<property name="walkable" type="bool" default="true"/></objecttype></objecttypes>',
        ),
        ("types.json", json.dumps([{"name": "Floor", "properties": [member("walkable", True)]}])),
    ],
)
def test_object_types_of_older_projects(tilewright, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    (tmp_path / "game.tiled-project").write_text(json.dumps({"objectTypesFile": name}))
    tiles = tile_set(tmp_path, inner='<tile id="0" type="Floor"/>')
    sample = write_map(tmp_path / "a.tmx", (1, 1), tiles, layer([[1]]))
    assert tags_of(tilewright, sample) == [{"Floor", "walkable"}]


def test_classes_that_disagree_or_never_end_are_refused(tilewright, tmp_path):
    tiles = tile_set(tmp_path, inner='<tile id="0" type="Floor"/>')
    command = "generate", write_map(tmp_path / "a.tmx", (1, 1), tiles, layer([[1]])), "-o", "b.tmx"
    write_project(
        tmp_path / "a.tiled-project", Floor=["tile property", member("f", {}, "class", "Floor")]
    )
    assert "past the limit" in tilewright(*command, code=2).stderr
    write_project(tmp_path / "b.tiled-project", Floor=["tile"])
    assert "the class 'Floor' has other members" in tilewright(*command, code=2).stderr


def write_json_map(folder, tiles=None, **keys):
    tile_set(folder)
    cell = {"tilewidth": 8, "tileheight": 8}
    ground = {"type": "tilelayer", "name": "Ground", "width": 2, "height": 1, "data": [1, 2]}
    sets = [{"firstgid": 1, "name": "land", "image": "land.png", **cell, **(tiles or {})}]
    whole = {"width": 2, "height": 1, **cell, "layers": [ground], "tilesets": sets, **keys}
    (folder / "a.tmj").write_text(json.dumps(whole))
    (folder / "out").mkdir()
    return "a.tmj"


def test_members_in_json_have_the_types_of_their_class(tilewright, tmp_path):
    write_project(
        tmp_path / "game.tiled-project",
        Sign=["property", member("title", "", "string"), member("voice", {}, "class", "Sound")],
        Sound=["property", member("clip", "", "file"), member("gain", 0, "float")],
    )
    value = {"title": "a.ogg", "voice": {"clip": "a.ogg", "gain": 2}}
    sign = {"name": "sign", "type": "class", "propertytype": "Sign", "value": value}
    sample = write_json_map(tmp_path, properties=[sign])
    tilewright("generate", sample, "--size", "2x1", "-o", "out/b.tmj", "-o", "out/b.tmx")
    written, _seed = json.loads((tmp_path / "out/b.tmj").read_text())["properties"]
    assert written["value"] == {"title": "a.ogg", "voice": {"clip": "../a.ogg", "gain": 2}}
    voice = xml.parse(tmp_path / "out/b.tmx").find(".//property[@propertytype='Sound']")
    assert [each.get("type") for each in voice.find("properties")] == ["file", "float"]


def test_properties_of_the_oldest_json(tilewright, tmp_path):
    tiles = {"tileproperties": {"1": {"wet": True}}, "tilepropertytypes": {"1": {"wet": "bool"}}}
    keys = {"properties": {"song": "a.ogg"}, "propertytypes": {"song": "file"}}
    sample = write_json_map(tmp_path, tiles, **keys)
    assert tags_of(tilewright, sample) == [set(), {"wet"}]
    tilewright("generate", sample, "--size", "2x1", "-o", "out/b.tmx")
    assert xml.parse(tmp_path / "out/b.tmx").find("properties/property").get("value") == "../a.ogg"
