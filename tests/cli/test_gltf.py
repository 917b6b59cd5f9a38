"""What exporters write in glTF files, in the pictures and the models that are made of them."""

import io
import json

import numpy as np
import pytest
from gltf_files import BLUE, BLUE_SQUARES, CLEAR_RED, CORNERS, GREEN, RED, UNIT, Gltf
from gltf_files import data_uri, everything, painted, specular_glossiness, webp
from kits import read_glb
from PIL import Image

UP = np.array((0, 0.05, 0))


def generate(tilewright, build, *outputs, size="1x1", code=0):
    gltf = Gltf()
    build(gltf)
    gltf.save(tilewright.folder)
    words = [word for output in outputs for word in ("-o", output)]
    return tilewright("generate", "kit.gltf", "--size", size, "--seed", 1, *words, code=code)


def pixels(path):
    return np.array(Image.open(path).convert("RGBA"), int)


def hues(tilewright, name="a.png"):
    """The shares of the solid pixels that are plainly red, green and blue."""
    picture = pixels(tilewright.folder / name)
    seen = picture[picture[..., 3] == 255][:, :3]
    return [np.mean(seen[:, i] > 2 * np.delete(seen, i, 1).max(1) + 40) for i in range(3)]


def middle(tilewright):
    picture = pixels(tilewright.folder / "a.png")
    return picture[len(picture) // 2, picture.shape[1] // 2]


def statements(path, keyword):
    lines = [line.split() for line in path.read_text().splitlines()]
    return [words[1:] for words in lines if words[:1] == [keyword]]


def obj_vertices(tilewright):
    return np.array(statements(tilewright.folder / "a.obj", "v"), float)[:, :3]


def obj_colour(folder):
    """In the middle of the one square, by the rules of MTL."""
    colour = 255 * np.array(statements(folder / "a.mtl", "Kd")[0], float)
    for *options, name in statements(folder / "a.mtl", "map_Kd"):
        point = np.array(statements(folder / "a.obj", "vt"), float).mean(0) * (1, -1) + (0, 1)
        point = point.clip(0, 0.999) if options == ["-clamp", "on"] else point % 1
        picture = pixels(folder / name)
        red, green, blue, alpha = picture[
            int(point[1] * len(picture)), int(point[0] * len(picture[0]))
        ]
        assert alpha == 255
        colour *= np.array((red, green, blue)) / 255
    return tuple(colour)


@pytest.mark.parametrize("build", BLUE_SQUARES)
def test_a_blue_square_is_blue_in_every_output(tilewright, build):
    generate(tilewright, build, "a.png", "a.obj", "a.glb")
    assert hues(tilewright)[2] > 0.99
    assert obj_colour(tilewright.folder) == pytest.approx(BLUE[:3])
    assert np.ptp(obj_vertices(tilewright), axis=0) == pytest.approx((2, 0, 2), abs=1e-4)
    tilewright("generate", "a.glb", "--size", "1x1", "-o", "again.png")
    assert hues(tilewright, "again.png")[2] > 0.99


def test_a_glb_keeps_every_texture_and_attribute(tilewright):
    generate(tilewright, everything, "a.glb")
    given = json.loads((tilewright.folder / "kit.gltf").read_text())
    gltf, values = read_glb(tilewright.folder / "a.glb")
    assert gltf["materials"] == given["materials"]
    assert [image["mimeType"][6:] for image in gltf["images"]] == ["png", "jpeg", "png", "png"]
    assert gltf["samplers"][0] == {"magFilter": 9728, "wrapS": 33648, "wrapT": 10497}
    assert gltf["extensionsUsed"] == ["KHR_materials_clearcoat", "KHR_texture_transform"]
    attributes = gltf["meshes"][0]["primitives"][0]["attributes"]
    assert set(attributes) == set(given["meshes"][0]["primitives"][0]["attributes"])
    assert np.allclose(values(attributes["TEXCOORD_3"]), UNIT / 4)
    assert np.allclose(values(attributes["COLOR_0"]), (1, 0.5, 0.25, 0.4))
    assert np.allclose(values(attributes["TANGENT"]), (1, 0, 0, -1))
    assert values(attributes["_SWAY"]).tolist() == [[1], [2], [3], [4]]


def test_a_mirror_image_turns_its_tangents_over(tilewright):
    def build(g):
        everything(g)
        g["nodes"][0]["scale"] = [-1, 1, 1]

    generate(tilewright, build, "a.glb")
    gltf, values = read_glb(tilewright.folder / "a.glb")
    assert np.allclose(
        values(gltf["meshes"][0]["primitives"][0]["attributes"]["TANGENT"]), (-1, 0, 0, 1)
    )


def test_webp_is_declared_and_specular_glossiness_has_a_fallback(tilewright):
    generate(tilewright, webp, "a.glb")
    gltf, _ = read_glb(tilewright.folder / "a.glb")
    assert gltf["extensionsUsed"] == gltf["extensionsRequired"] == ["EXT_texture_webp"]
    generate(tilewright, specular_glossiness, "a.glb")
    base = read_glb(tilewright.folder / "a.glb")[0]["materials"][0]["pbrMetallicRoughness"]
    assert base["baseColorFactor"] == [1, 0, 1, 1] and base["baseColorTexture"] == {"index": 0}


@pytest.mark.parametrize(
    "material, shown",
    [({"alphaMode": "MASK"}, 0), ({"alphaMode": "MASK", "alphaCutoff": 0.3}, 255)],
)
def test_a_mask_cuts_holes_below_its_cutoff(tilewright, material, shown):
    def build(g):
        texture = g.texture([[CLEAR_RED, (0, 255, 0, 100), GREEN]])
        card = g.square(painted(None, texture, **material), CORNERS + UP, TEXCOORD_0=UNIT)
        g.node(card, g.square(painted(BLUE)))

    generate(tilewright, build, "a.png", "a.obj")
    green = 2 / 3 if shown else 1 / 3
    assert hues(tilewright) == pytest.approx([0, green, 1 - green], abs=0.06)
    ((name,),) = statements(tilewright.folder / "a.mtl", "map_d")
    assert pixels(tilewright.folder / name)[0].tolist() == [[0] * 4, [shown] * 4, [255] * 4]


def test_what_a_mask_cuts_away_is_no_paint_on_a_side(tilewright):
    def build(g):
        texture = g.texture([[CLEAR_RED, (0, 255, 0, 0)] * 3])
        card = g.square(
            painted(None, texture, alphaMode="MASK"), CORNERS + UP / 50, TEXCOORD_0=UNIT
        )
        g.node(card, g.square(painted(BLUE)), name="decal")
        g.node(g.square(painted(BLUE)), name="plain")

    generate(tilewright, build, "a.json")
    tilewright("inspect", "kit.gltf", "-o", "rules.json")
    decal, plain = json.loads((tilewright.folder / "rules.json").read_text())["tiles"]
    assert decal["sockets"] == plain["sockets"]


@pytest.mark.parametrize("source", ["factor", "texture", "vertices"])
def test_alpha_blends_wherever_it_comes_from(tilewright, source):
    def build(g):
        faint = (255, 255, 255, 102)
        texture = g.texture([[faint]]) if source == "texture" else None
        material = painted(faint if source == "factor" else None, texture, alphaMode="BLEND")
        colours = [(1, 1, 1, 0.4 if source == "vertices" else 1)] * 4
        g.node(g.square(material, TEXCOORD_0=UNIT, COLOR_0=colours))

    generate(tilewright, build, "a.png", "a.obj")
    assert middle(tilewright)[3] == 102
    assert statements(tilewright.folder / "a.mtl", "d") == [
        ["1.0000" if source == "texture" else "0.4000"]
    ]


def test_translucent_materials_show_through_each_other(tilewright):
    def build(g):
        look = {"alphaMode": "BLEND", "extensions": {"KHR_materials_unlit": {}}}
        upper = g.square(painted((255, 0, 0, 128), **look), CORNERS + UP)
        g.node(upper, g.square(painted((0, 0, 255, 128), **look)))

    generate(tilewright, build, "a.png")
    assert middle(tilewright) == pytest.approx((170, 0, 85, 192), abs=2)


def test_vertex_colours_blend_across_a_face(tilewright):
    colours = [(1, 0, 0)] * 2 + [(0, 0, 1)] * 2
    generate(tilewright, lambda g: g.node(g.square(COLOR_0=colours)), "a.png")
    red, _, blue = hues(tilewright)
    assert 0.03 < red < 0.3 and blue == pytest.approx(red, abs=0.03)


@pytest.mark.parametrize("magnify, least, most", [(9728, 0.98, 1), (9729, 0.5, 0.9)])
def test_pixels_blend_only_where_the_sampler_says_so(tilewright, magnify, least, most):
    def build(g):
        texture = g.texture([[RED, BLUE]], sampler={"magFilter": magnify})
        g.node(g.square(painted(None, texture), TEXCOORD_0=UNIT))

    generate(tilewright, build, "a.png")
    assert least <= sum(hues(tilewright)) <= most


def test_a_black_surface_that_glows_has_the_colour_of_its_glow(tilewright):
    def build(g):
        glow = {"emissiveFactor": [0, 1, 1], "emissiveTexture": g.texture([[(255, 200, 0)]])}
        g.node(g.square(painted((0, 0, 0, 255), **glow), TEXCOORD_0=UNIT))

    generate(tilewright, build, "a.png", "a.obj")
    assert middle(tilewright).tolist() == [0, 200, 0, 255]
    ((name,),) = statements(tilewright.folder / "a.mtl", "map_Ke")
    assert pixels(tilewright.folder / name).tolist() == [[[0, 200, 0, 255]]]


@pytest.mark.parametrize("both_sides", [False, True])
def test_the_back_of_a_face_shows_only_if_it_is_double_sided(tilewright, both_sides):
    def build(g):
        ceiling = g.square(painted(RED, doubleSided=both_sides), CORNERS[::-1] + UP)
        g.node(ceiling, g.square(painted(BLUE)))

    generate(tilewright, build, "a.png")
    assert hues(tilewright)[0] == pytest.approx(both_sides, abs=0.1)
    assert middle(tilewright).max() > 230, "it is in the shadow of what does not show"


def instanced(g):
    accessors = {
        "TRANSLATION": g.accessor([(0, 1, 0), (0, 2, 0)]),
        "ROTATION": g.accessor([(0, 0, 0, 127), (0, 127, 0, 0)], "i1", normalized=True),
        "SCALE": g.accessor([(1, 1, 1), (0.5, 1, 0.5)]),
    }
    extensions = {"EXT_mesh_gpu_instancing": {"attributes": accessors}}
    g["extensionsRequired"] = list(extensions)
    return g.node(g.square(), top=False, extensions=extensions, scale=[1, 0.25, 1])


def morphed(g):
    square = {**g.square(), "targets": [{"POSITION": g.accessor([(0, 1, 0)] * 4)}]}
    return g.node(square, top=False, weights=[0.5])


def skinned(g):
    joint = g.node(translation=[7, 1.5, 0])
    bind = np.eye(4)
    bind[3, 1] = -1
    skin = g.add("skins", {"joints": [joint], "inverseBindMatrices": g.accessor([bind])})
    held = {"JOINTS_0": g.accessor([(0, 0, 0, 0)] * 4, "u1"), "WEIGHTS_0": [(1, 0, 0, 0)] * 4}
    return g.node(g.square(**held), top=False, skin=skin, translation=[0, 9, 0])


def sparse(g):
    indices = {"bufferView": g.view(bytes([1, 2])), "componentType": 5121}
    values = {"bufferView": g.view(np.array([(-1, 0.5, 1), (1, 0.5, 1)], "f4").tobytes())}
    corners = g.accessor(CORNERS, sparse={"count": 2, "indices": indices, "values": values})
    return g.node(g.square(None, corners), top=False)


def strip(g):
    square = {**g.square(None, CORNERS[[0, 1, 3, 2]] + (0, 0.5, 0)), "mode": 5}
    return g.node(square, top=False)


def hidden(g):
    extensions = {"KHR_node_visibility": {"visible": False}}
    return g.node(g.square(), top=False, translation=[0, 0.5, 0], extensions=extensions)


@pytest.mark.parametrize(
    "part, heights",
    [(instanced, [0.25, 0.5]), (morphed, [0.5]), (skinned, [0.5]), (sparse, [0.5]), (strip, [0.5])]
    + [(hidden, [])],
)
def test_a_part_stands_where_a_viewer_shows_it(tilewright, part, heights):
    generate(
        tilewright, lambda g: g.node(g.square(), children=[part(g)], translation=[7, 0, 0]), "a.obj"
    )
    vertices = obj_vertices(tilewright)
    assert sorted(set(vertices[:, 1].round(4))) == [0, *heights]
    assert np.ptp(vertices[:, 0]) == pytest.approx(2)
    assert np.array(statements(tilewright.folder / "a.obj", "vn"), float)[:, 1].min() > 0.9


def test_nodes_of_one_name_are_numbered(tilewright):
    def build(g):
        for name in ("floor", "floor", "floor-2", "floor"):
            g.node(g.square(), name=name)

    generate(tilewright, build, "a.json")
    tiles = json.loads((tilewright.folder / "a.json").read_text())["tiles"]
    assert [tile.split()[0] for tile in tiles] == ["floor", "floor-3", "floor-2", "floor-4"]


def test_files_beside_it_may_have_any_name_and_numbers_any_spelling(tilewright):
    def build(g):
        g.node(g.square(painted(None, g.texture([[RED]])), TEXCOORD_0=UNIT))
        (tilewright.folder / "a+b é.bin").write_bytes(g.data + b"more")
        Image.new("RGBA", (1, 1), BLUE).save(tilewright.folder / "c+d 1.png")
        g["buffers"] = [{"byteLength": len(g.data), "uri": "a+b%20%C3%A9.bin"}]
        g["images"] = [{"uri": "c+d 1.png"}, {"uri": "unused.png"}]
        g["nodes"][0]["mesh"] = 0.0
        g["cameras"] = [{}]

    generate(tilewright, build, "a.png")
    assert hues(tilewright)[2] > 0.99


def changed(path, value):
    def build(g):
        g.node(g.square(painted(None, g.texture([[BLUE]])), TEXCOORD_0=UNIT))
        *steps, last = (int(step) if step.isdigit() else step for step in path.split())
        for step in steps:
            g = g[step]
        g[last] = value

    return build


@pytest.mark.parametrize(
    "path, value, message",
    [
        ("extensionsRequired", ["KHR_draco_mesh_compression"], "KHR_draco_mesh_compression is not"),
        ("extensionsRequired", ["EXT_meshopt_compression"], "EXT_meshopt_compression is not"),
        ("textures 0", {"extensions": {"KHR_texture_basisu": {"source": 0}}}, "basisu is not"),
        ("images 0 uri", data_uri(b"DDS 1234"), "images[0]: this is not a PNG, JPEG or WebP"),
        ("images 0 uri", data_uri(b"RIFF1234WEBPVP8 "), "images[0]: the WebP file is truncated"),
        ("images 0", {"bufferView": 9}, "images[0].bufferView: there are 2 bufferViews"),
        ("nodes 0 mesh", "0", "nodes[0].mesh: expected a whole number"),
        ("nodes 0 scale", [1, 1], "nodes[0].scale: expected 3 numbers"),
        ("meshes 0 primitives 0", {}, "primitives[0]: the key 'attributes' is missing"),
        ("meshes 0 primitives 0 indices", 1, "accessors[1]: its elements have 2 numbers where 1"),
        ("accessors 1 count", 3, "accessors[1]: it has 3 elements where 4"),
        ("accessors 0 type", "VEC9", "VEC9"),
        ("accessors 0 byteOffset", -4, "accessors[0].byteOffset: expected at least 0"),
        ("buffers", [{"byteLength": 80, "uri": data_uri(b"1234")}], "cut short at byte 4 of 80"),
        ("buffers", [{"byteLength": 2**29}] * 3, "its buffers are past the limit of 1024 MiB"),
        ("materials 0 normalTexture", {"index": 3}, "normalTexture.index: there are 1 textures"),
    ],
)
def test_a_flaw_is_named(tilewright, path, value, message):
    error = generate(tilewright, changed(path, value), "a.glb", code=2).stderr
    assert "kit.gltf" in error and message in error


def test_pixel_art_keeps_its_pixels_and_its_holes_in_a_glb(tilewright):
    art = np.array([[RED, BLUE, GREEN], [BLUE, (0, 0, 0, 0), RED], [GREEN, RED, BLUE]], "u1")
    Image.fromarray(art).save(tilewright.folder / "art.png")
    recipe = {"tiles": [{"name": "a", "image": "art.png", "sockets": ["a"] * 4}]}
    (tilewright.folder / "r.json").write_text(json.dumps(recipe))
    tilewright("generate", "r.json", "--size", "2x2", "-o", "a.glb")
    gltf, _ = read_glb(tilewright.folder / "a.glb")
    assert gltf["samplers"][0]["magFilter"] == 9728 and gltf["materials"][0]["alphaMode"] == "MASK"
    data = (tilewright.folder / "a.glb").read_bytes()
    texture = pixels(io.BytesIO(data[data.index(b"\x89PNG") :]))
    factor = len(texture) // 3
    assert np.array_equal(texture, art.repeat(factor, 0).repeat(factor, 1))
