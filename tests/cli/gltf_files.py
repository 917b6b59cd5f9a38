"""glTF files that use one feature each, as exporters write it."""

import base64
import io
import json

import numpy as np
from PIL import Image

RED, GREEN, BLUE, CLEAR_RED = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 0, 0, 0)
COMPONENTS = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "float32": 5126}
TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
# A square that faces up, as a fan. y is up.
CORNERS = np.array([(-1, 0, -1), (-1, 0, 1), (1, 0, 1), (1, 0, -1)], "f4")
UNIT = np.array([(0, 0), (0, 1), (1, 1), (1, 0)], "f4")


def data_uri(data, kind="application/octet-stream"):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


class Gltf(dict):
    def __init__(self):
        super().__init__(asset={"version": "2.0"}, scenes=[{"nodes": []}])
        self.data = b""

    def add(self, name, item):
        self.setdefault(name, []).append(item)
        return len(self[name]) - 1

    def view(self, data, **more):
        start = len(self.data)
        self.data += data + bytes(-len(data) % 4)
        view = {"buffer": 0, "byteOffset": start, "byteLength": len(data), **more}
        return self.add("bufferViews", view)

    def accessor(self, rows, kind="f4", **more):
        """Each element starts at a multiple of four bytes, as those of a vertex must."""
        rows = np.array(rows, kind).reshape(len(rows), -1)
        padded = np.pad(rows.view("u1"), ((0, 0), (0, -rows[0].nbytes % 4)))
        view = self.view(padded.tobytes(), byteStride=padded.shape[1])
        accessor = {"bufferView": view, "componentType": COMPONENTS[rows.dtype.name]}
        accessor.update(count=len(rows), type=TYPES[rows.shape[1]], **more)
        return self.add("accessors", accessor)

    def texture(self, rows, kind="png", sampler=None, **use):
        """Returns what a material says to use it."""
        stream = io.BytesIO()
        Image.fromarray(np.array(rows, "u1")).save(stream, kind, lossless=True)
        texture = {
            "source": self.add("images", {"uri": data_uri(stream.getvalue(), f"image/{kind}")})
        }
        if kind == "webp":
            texture = {"extensions": {"EXT_texture_webp": texture}}
            self["extensionsRequired"] = ["EXT_texture_webp"]
        if sampler:
            texture["sampler"] = self.add("samplers", sampler)
        return {"index": self.add("textures", texture), **use}

    def square(self, material=None, corners=CORNERS, **attributes):
        """A primitive. An attribute is its rows, or the index of its accessor."""
        attributes = {"POSITION": corners, **attributes}
        for name, rows in attributes.items():
            attributes[name] = rows if isinstance(rows, int) else self.accessor(rows)
        primitive = {"attributes": attributes, "mode": 6}
        if material is not None:
            primitive["material"] = self.add("materials", material)
        return primitive

    def node(self, *primitives, top=True, **node):
        if primitives:
            node["mesh"] = self.add("meshes", {"primitives": list(primitives)})
        index = self.add("nodes", node)
        if top:
            self["scenes"][0]["nodes"].append(index)
        return index

    def save(self, folder):
        self.setdefault("buffers", [{"byteLength": len(self.data), "uri": data_uri(self.data)}])
        (folder / "kit.gltf").write_text(json.dumps(self))


def painted(colour=None, texture=None, **material):
    base = {"baseColorFactor": [part / 255 for part in colour]} if colour else {}
    if texture:
        base["baseColorTexture"] = texture
    return {"pbrMetallicRoughness": base, **material}


def moved(**transform):
    return {"extensions": {"KHR_texture_transform": transform}}


def second_set(g):
    texture = g.texture([[RED, BLUE]], texCoord=1)
    g.node(g.square(painted(None, texture), TEXCOORD_0=UNIT * 0.4, TEXCOORD_1=UNIT * 0.4 + 0.55))


def set_of_a_transform(g):
    texture = g.texture([[RED, BLUE]], **moved(texCoord=1))
    g.node(g.square(painted(None, texture), TEXCOORD_0=UNIT * 0.4, TEXCOORD_1=UNIT * 0.4 + 0.55))


def missing_set(g):
    g.node(g.square(painted(None, g.texture([[BLUE, RED]], texCoord=2))))


def turned(g):
    transform = moved(offset=[0, 1], rotation=np.pi / 2, scale=[0.5, 0.25])
    texture = g.texture([[RED, RED], [BLUE, RED]], **transform)
    g.node(g.square(painted(None, texture), TEXCOORD_0=UNIT * (0.8, 1.6) + 0.1))


def clamped(g):
    texture = g.texture([[RED, BLUE]], sampler={"wrapS": 33071})
    g.node(g.square(painted(None, texture), TEXCOORD_0=UNIT * 0.3 + (1.1, 0.1)))


def mirrored(g):
    texture = g.texture([[BLUE], [RED]], sampler={"wrapT": 33648})
    g.node(g.square(painted(None, texture), TEXCOORD_0=UNIT * 0.3 - (0, 0.4)))


def webp(g):
    g.node(g.square(painted(None, g.texture([[BLUE]], "webp")), TEXCOORD_0=UNIT))


def specular_glossiness(g):
    glossy = {"diffuseFactor": [1, 0, 1, 1], "diffuseTexture": g.texture([[(0, 255, 255)]])}
    material = {"extensions": {"KHR_materials_pbrSpecularGlossiness": glossy}}
    g.node(g.square(material, TEXCOORD_0=UNIT))


def opaque_whatever_its_alpha(g):
    g.node(g.square(painted(None, g.texture([[(0, 0, 255, 0)]])), TEXCOORD_0=UNIT))


def quantised(g):
    g["extensionsRequired"] = ["KHR_mesh_quantization"]
    corners = g.accessor(CORNERS * 1000, "i2")
    normals = g.accessor([(0, 127, 0)] * 4, "i1", normalized=True)
    points = g.accessor(UNIT * 4000 + 50, "u2", normalized=True)
    texture = g.texture([[RED, BLUE]], **moved(scale=[6, 6], offset=[0.55, 0]))
    square = g.square(painted(None, texture), corners, NORMAL=normals, TEXCOORD_0=points)
    g.node(square, scale=[0.001] * 3)


def mirror_image(g):
    g.node(g.square(painted(BLUE), NORMAL=[(0, 1, 0)] * 4), scale=[-1, 1, 1])


# Each is a blue square.
BLUE_SQUARES = [second_set, set_of_a_transform, missing_set, turned, clamped, mirrored, webp]
BLUE_SQUARES += [specular_glossiness, opaque_whatever_its_alpha, quantised, mirror_image]


def everything(g):
    """A material with every kind of texture, on a mesh with every kind of attribute."""
    material = painted(None, g.texture([[BLUE]], sampler={"magFilter": 9728, "wrapS": 33648}))
    material["normalTexture"] = g.texture([[(128, 128, 255)]], "jpeg", scale=0.5)
    material["occlusionTexture"] = g.texture([[RED]], texCoord=2, **moved(rotation=1))
    material["extensions"] = {
        "KHR_materials_clearcoat": {"clearcoatTexture": g.texture([[GREEN]]), "clearcoatFactor": 1}
    }
    material["extras"] = {"maskTexture": {"index": 77}}
    sets = {f"TEXCOORD_{number}": UNIT / (number + 1) for number in range(4)}
    colours = {"COLOR_0": [(1, 0.5, 0.25, 0.4)] * 4, "COLOR_1": [(0.1, 0.2, 0.3)] * 4}
    frame = {"NORMAL": [(0, 1, 0)] * 4, "TANGENT": [(1, 0, 0, -1)] * 4}
    g.node(g.square(material, **sets, **colours, **frame, _SWAY=[1, 2, 3, 4]))
