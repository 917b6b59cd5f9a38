"""Kits of glTF modules: their sockets, and the models that are made of them."""

import json
from collections import Counter

import numpy as np
import pytest
from kits import COLOURS, box, count_joints, gltf_of, ground, instances, lane, read_glb, roads
from kits import write_kit
from PIL import Image

SQUARE = {"lawn": [], "straight": [0, 180], "bend": [0, 90], "fork": [0, 90, 180]}
HEXAGON = {"lawn": [], "straight": [0, 180], "bend": [0, 120], "fork": [0, 60, 240], "end": [60]}


def generate(tilewright, *args, code=0, **recipe):
    (tilewright.folder / "r.json").write_text(json.dumps({"modules": "kit", **recipe}))
    return tilewright("generate", "r.json", "--seed", 1, *args, code=code)


def derived(tilewright, *args):
    tilewright("inspect", *args, "-o", "rules.json")
    tiles = json.loads((tilewright.folder / "rules.json").read_text())["tiles"]
    return {tile["name"]: tile for tile in tiles}


@pytest.mark.parametrize("top", [0.3, 0.201], ids=["raised", "painted"])
@pytest.mark.parametrize("mouths, sides", [(SQUARE, 4), (HEXAGON, 6)], ids=["square", "hexagon"])
def test_roads_join_in_the_model(tilewright, mouths, sides, top):
    write_kit(tilewright.folder, roads(mouths, sides, top))
    tiles = [{"name": "lawn", "weight": 1}]
    modules = {"files": "kit", "mirror": True}
    generate(tilewright, "--size", "9x8", "-o", "a.glb", modules=modules, tiles=tiles)
    assert len(instances(tilewright.folder / "a.glb")) == 72
    assert count_joints(tilewright.folder / "a.glb", mouths) > 20


def test_a_road_to_one_side_joins_only_its_mirror_image(tilewright):
    kerb = ground() + lane(0, 0.3, (0.2, 0.8)) + lane(180, 0.3, (-0.8, -0.2))
    post = box((-0.1, 0.1), (0.2, 1), (0.3, 0.5))
    write_kit(tilewright.folder, {"kerb": kerb, "post": kerb + post})
    generate(tilewright, "--size", "8x8", "-o", "a.glb", modules={"files": "kit", "mirror": True})
    mouths = {"kerb": [0, 180], "post": [0, 180]}
    assert count_joints(tilewright.folder / "a.glb", mouths, aside=0.5) == 56


def test_overhangs_ornaments_and_stop_lines_do_not_change_a_socket(tilewright):
    kit = roads(SQUARE)
    kit["tree"] = ground() + box((0.4, 1.3), (0.8, 1.5), (-0.9, 0.9))
    kit["lamp"] = ground() + box((0.9, 1), (0.2, 1), (-0.1, 0.1))
    kit["yard"] = box((-1, 1), (0, 0.205), (-1, 1), "paint")
    kit["stop"] = kit["straight"] + lane(0, 0.301, (0, 0.3), 0.8, "paint")
    write_kit(tilewright.folder, kit)
    tiles = derived(tilewright, "kit")
    for name in ("tree", "lamp", "yard"):
        assert tiles[name]["sockets"] == tiles["lawn"]["sockets"], name
    assert tiles["stop"]["sockets"] == tiles["straight"]["sockets"] != tiles["lawn"]["sockets"]
    exact = derived(tilewright, "kit", "--tolerance", 0)
    assert exact["yard"]["sockets"] != exact["lawn"]["sockets"]


def test_plain_colours_stay_apart_where_a_shore_leads_between_them(tilewright):
    shore = box((-1, 0), (0, 0.2), (-1, 1)) + box((0, 1), (0, 0.2), (-1, 1), "paint")
    snow = box((-1, 1), (0, 0.2), (-1, 1), "paint")
    write_kit(tilewright.folder, {"lawn": ground(), "snow": snow, "shore": shore})
    sockets = {name: tile["sockets"] for name, tile in derived(tilewright, "kit").items()}
    lawn, snow = sockets["lawn"]["-x"], sockets["snow"]["-x"]
    assert lawn != snow
    assert sockets["shore"] == {"-x": lawn, "+x": snow, "-y": [lawn, snow], "+y": [snow, lawn]}


def test_a_module_that_fits_no_other_is_left_out_with_a_warning(tilewright):
    write_kit(tilewright.folder, {**roads(SQUARE), "pit": box((-1, 1), (0, 0.1), (-1, 1))})
    assert "'pit' left out" in generate(tilewright, "-o", "a.glb").stderr
    assert "pit" not in dict(instances(tilewright.folder / "a.glb"))


def test_symmetry_is_found(tilewright):
    write_kit(tilewright.folder, roads(SQUARE))
    assert tilewright.reports("generate", "kit", "-o", "a.json")[0]["patterns"] == 1 + 2 + 4 + 4


def test_one_file_of_objects_and_the_derived_recipe_give_what_the_folder_gives(tilewright):
    kit = dict(sorted(roads(HEXAGON, 6).items()))
    write_kit(tilewright.folder, kit)
    (tilewright.folder / "one.gltf").write_text(json.dumps(gltf_of(kit)))
    derived(tilewright, "kit")
    models = []
    for source in ("kit", "one.gltf", "rules.json"):
        tilewright("generate", source, "--seed", 3, "--size", "6x6", "-o", "a.glb")
        models.append(instances(tilewright.folder / "a.glb"))
    for model in models[1:]:
        assert [name for name, _ in model] == [name for name, _ in models[0]]
        assert np.allclose([m for _, m in model], [m for _, m in models[0]], atol=1e-4)


def moved(triangles, shift):
    return [(material, np.add(corners, shift)) for material, corners in triangles]


@pytest.mark.parametrize("source", ["one.gltf", "kit"])
@pytest.mark.parametrize("mouths, sides", [(SQUARE, 4), (HEXAGON, 6)], ids=["square", "hexagon"])
def test_where_the_origins_are_changes_nothing(tilewright, source, mouths, sides):
    """As when each is at its mesh's centre, or all were left at the scene's."""

    def model(shifts):
        kit = {name: moved(part, shift) for (name, part), shift in zip(clean.items(), shifts)}
        for name, shift in zip(kit, shifts):
            alone = gltf_of({name: kit[name]})
            alone["nodes"][0]["translation"][1] = -shift[1]
            (tilewright.folder / f"kit/{name}.gltf").write_text(json.dumps(alone))
        together = gltf_of(kit)
        for node, shift in zip(together["nodes"], shifts):
            node["translation"][1] = -shift[1]
        (tilewright.folder / "one.gltf").write_text(json.dumps(together))
        tilewright("generate", source, "--seed", 3, "--size", "6x6", "-o", "a.json", "-o", "a.obj")
        lines = (tilewright.folder / "a.obj").read_text().splitlines()
        corners = np.array([line.split()[1:4] for line in lines if line.startswith("v ")], float)
        return (tilewright.folder / "a.json").read_text(), corners - corners.min(axis=0)

    clean = roads(mouths, sides)
    (tilewright.folder / "kit").mkdir()
    cells, corners = model(np.zeros((len(clean), 3)))
    other_cells, other_corners = model([(2.5 * i, -0.1 * i, 1 - i) for i in range(len(clean))])
    assert other_cells == cells
    assert np.allclose(other_corners, corners, atol=1e-3)


def test_modules_stack_where_their_tops_and_bottoms_fit(tilewright):
    shaft = box((-0.4, 0.4), (0, 2), (-0.4, 0.4))
    capital = box((-0.4, 0.4), (0, 0.5), (-0.4, 0.4)) + box((-0.8, 0.8), (0.5, 1), (-0.8, 0.8))
    write_kit(tilewright.folder, {"shaft": shaft, "capital": capital})
    border = {"type": "border", "sides": ["+z"], "tiles": ["empty", "capital"]}
    generate(tilewright, "-o", "a.glb", modules={"files": "kit", "cell": 2}, constraints=[border])
    at = {tuple(np.round(m[:3, 3])): name for name, m in instances(tilewright.folder / "a.glb")}
    assert Counter(at.values())["shaft"] > 10
    for (x, y, z), name in at.items():
        assert ((x, y + 2, z) in at) == (name == "shaft")
        assert y == 0 or at[x, y - 2, z] == "shaft"


def test_the_glb_holds_each_module_and_material_once(tilewright):
    write_kit(tilewright.folder, roads(SQUARE))
    generate(tilewright, "-o", "a.glb", tiles=[{"name": "lawn", "weight": 1}])
    gltf, _ = read_glb(tilewright.folder / "a.glb")
    assert sorted(mesh["name"] for mesh in gltf["meshes"]) == sorted(SQUARE)
    assert gltf["materials"] == gltf_of({})["materials"]
    assert len(gltf["images"]) == 1


def test_on_irregular_quads_modules_are_bent_to_meet(tilewright):
    write_kit(tilewright.folder, roads(SQUARE))
    generate(tilewright, "-o", "a.glb", grid={"type": "irregular", "size": [7, 6]})
    gltf, values = read_glb(tilewright.folder / "a.glb")
    (primitive,) = gltf["meshes"][0]["primitives"]
    at = values(primitive["attributes"]["POSITION"])
    triangles = at[values(primitive["indices"]).reshape(-1, 3)]
    lawns = triangles[np.isclose(triangles[:, :, 1], 0.2).all(axis=1)]
    areas = np.cross(lawns[:, 1] - lawns[:, 0], lawns[:, 2] - lawns[:, 0])[:, 1] / 2
    assert areas.min() > 0 and areas.std() > 0.05
    assert areas.sum() == pytest.approx(14 * 12, rel=1e-3)


def test_the_picture_shows_the_modules(tilewright):
    write_kit(tilewright.folder, roads(SQUARE))
    pin = {"type": "pin", "at": [0, 0], "tiles": "fork"}
    generate(tilewright, "--size", "2x2", "-o", "a.png", constraints=[pin])
    pixels = np.array(Image.open(tilewright.folder / "a.png").convert("RGBA"), int)
    for name in ("grass", "road"):
        assert (abs(pixels - (*COLOURS[name], 255)).max(axis=2) < 12).sum() > 2000, name


def broken(change):
    gltf = gltf_of({"lawn": ground()})
    change(gltf)
    return json.dumps(gltf)


@pytest.mark.parametrize(
    "text, message",
    [
        (broken(lambda g: g["images"][0].update(uri="gone%20away.png")), "gone away.png"),
        (broken(lambda g: g["accessors"][0].update(count=999)), "accessors[0]: its 999 elements"),
        (broken(lambda g: g["bufferViews"][1].update(byteLength=9999)), "cut short"),
        (broken(lambda g: g["nodes"][0].update(mesh=5)), "nodes[0].mesh: there are 1 meshes"),
        (broken(lambda g: g["nodes"][0].update(children=[0])), "in the scene twice"),
        (broken(lambda g: g.update(extensionsRequired=["KHR_draco"])), "KHR_draco is not"),
        ("glTF\2\0\0\0\0\1\0\0\x40\0\0\0JSON{", "cut short"),
    ],
    ids=["picture", "accessor", "view", "index", "cycle", "extension", "truncated"],
)
def test_a_broken_module_is_named(tilewright, text, message):
    write_kit(tilewright.folder, roads(SQUARE))
    (tilewright.folder / "kit/lawn.gltf").write_text(text)
    error = tilewright("generate", "kit", "-o", "a.glb", code=2).stderr
    assert "lawn.gltf" in error and message in error


@pytest.mark.parametrize(
    "recipe, message",
    [
        ({"tiles": [{"name": "lwan", "weight": 2}]}, "'lawn'"),
        ({"grid": {"type": "hexagon", "orientation": "flat"}}, "these modules are pointy hexagons"),
        ({"modules": "nowhere.glb"}, "nowhere.glb"),
        ({"modules": {"files": "kit", "cell": 0}}, "a length above 0"),
    ],
)
def test_a_recipe_that_does_not_suit_its_modules(tilewright, recipe, message):
    write_kit(tilewright.folder, roads(HEXAGON, 6))
    assert message in generate(tilewright, "-o", "a.glb", code=2, **recipe).stderr


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_city_kit_gives_a_town(tilewright, corpus, seed):
    tilewright("generate", corpus / "gltf/city", "--seed", seed, "-o", "a.glb")
    names = {name for name, _ in instances(tilewright.folder / "a.glb")}
    assert names == {path.stem for path in (corpus / "gltf/city").glob("*.glb")}
    mouths = {
        "road-straight": [90, 270],
        "road-straight-lightposts": [90, 270],
        "road-corner": [180, 270],
        "road-split": [0, 180, 270],
        "road-intersection": [0, 90, 180, 270],
    }
    assert count_joints(tilewright.folder / "a.glb", mouths, half=0.5) > 100


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_hexagon_kit_gives_land_with_roads(tilewright, corpus, seed):
    tilewright("generate", corpus / "gltf/hex", "--seed", seed, "-o", "a.glb")
    # The sides that each road leaves by, in sixths of a turn from the east.
    sides = "03 13 23 135 013 035 234 0234 1245 0345 12345 012345 3".split()
    mouths = {f"hex_road_{a}": [60 * int(s) for s in b] for a, b in zip("ABCDEFGHIJKLM", sides)}
    mouths.update({f"hex_road_A_sloped_{end}": [0, 180] for end in ("low", "high")})
    assert count_joints(tilewright.folder / "a.glb", mouths) > 100
    assert Counter(name for name, _ in instances(tilewright.folder / "a.glb"))["hex_grass"] > 200
