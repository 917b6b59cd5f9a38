"""Small kits of 3D modules for the tests, and readers of the models that the program writes."""

import base64
import io
import json
import math
import struct

import numpy as np
from PIL import Image

COLOURS = {"grass": (60, 170, 60), "road": (90, 90, 90), "paint": (250, 250, 250)}


def prism(ring, bottom, top, material):
    """The triangles of a solid whose ring goes anticlockwise from above. y is up."""
    lower = [(x, bottom, z) for x, z in ring]
    upper = [(x, top, z) for x, z in ring]
    faces = [upper, lower[::-1]]
    faces += [[lower[i - 1], lower[i], upper[i], upper[i - 1]] for i in range(len(ring))]
    return [(material, (f[0], f[i - 1], f[i])) for f in faces for i in range(2, len(f))]


def box(x, y, z, material="grass"):
    return prism([(x[0], z[0]), (x[0], z[1]), (x[1], z[1]), (x[1], z[0])], *y, material)


def towards(degrees, out, aside=0.0):
    """x and z, at an angle anticlockwise from +x as seen from above."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return out * cos - aside * sin, -(out * sin + aside * cos)


def ground(sides=4):
    """Two units across. A hexagon is pointy."""
    reach = 1 / math.cos(math.pi / sides)
    return prism([towards((i + 0.5) * 360 / sides, reach) for i in range(sides)], 0, 0.2, "grass")


def lane(degrees, top, across=(-0.3, 0.3), start=0.0, material="road"):
    left, right = across
    ring = [(start, left), (1, left), (1, right), (start, right)]
    return prism([towards(degrees, *point) for point in ring], 0.1, top, material)


def roads(mouths, sides=4, top=0.3):
    """Roads are raised, or with a `top` of 0.201 only painted."""
    return {
        name: ground(sides) + [triangle for angle in angles for triangle in lane(angle, top)]
        for name, angles in mouths.items()
    }


def gltf_of(modules):
    """One glTF with a node for each module, side by side. Colours come from one texture."""
    texture = Image.new("RGB", (len(COLOURS), 1))
    texture.putdata(list(COLOURS.values()))
    png = io.BytesIO()
    texture.save(png, "png")
    gltf = {"asset": {"version": "2.0"}, "scenes": [{"nodes": list(range(len(modules)))}]}
    gltf.update(nodes=[], meshes=[], accessors=[], bufferViews=[], textures=[{"source": 0}])
    base = {"baseColorTexture": {"index": 0}, "roughnessFactor": 0.25}
    glow = {"KHR_materials_emissive_strength": {"emissiveStrength": 1}}
    gltf["materials"] = [{"name": "palette", "pbrMetallicRoughness": base, "extensions": glow}]
    data = b""
    for index, (name, triangles) in enumerate(modules.items()):
        shades = [(list(COLOURS).index(material) + 0.5) / len(COLOURS) for material, _ in triangles]
        points = [(shade, 0.5) for shade in shades for _ in range(3)]
        for values in ([at for _, corners in triangles for at in corners], points):
            stored = np.array(values, "<f4").tobytes()
            accessor = {"bufferView": len(gltf["bufferViews"]), "componentType": 5126}
            gltf["accessors"].append({**accessor, "count": len(values)})
            gltf["accessors"][-1]["type"] = f"VEC{len(values[0])}"
            view = {"buffer": 0, "byteOffset": len(data), "byteLength": len(stored)}
            gltf["bufferViews"].append(view)
            data += stored
        attributes = {"POSITION": 2 * index, "TEXCOORD_0": 2 * index + 1}
        gltf["meshes"].append({"primitives": [{"attributes": attributes, "material": 0}]})
        gltf["nodes"].append({"name": name, "mesh": index, "translation": [3 * index, 0, 0]})

    def uri(stored):
        return "data:application/octet-stream;base64," + base64.b64encode(stored).decode()

    gltf["buffers"] = [{"byteLength": len(data), "uri": uri(data)}]
    gltf["images"] = [{"uri": uri(png.getvalue())}]
    return gltf


def write_kit(folder, modules):
    """A folder named "kit", with a file for each module."""
    (folder / "kit").mkdir()
    for name, triangles in modules.items():
        (folder / "kit" / f"{name}.gltf").write_text(json.dumps(gltf_of({name: triangles})))


def read_glb(path):
    """Its JSON, and a function that gives the values of an accessor."""
    data = path.read_bytes()
    length = struct.unpack_from("<I", data, 12)[0]
    gltf = json.loads(data[20 : 20 + length])

    def values(index):
        accessor = gltf["accessors"][index]
        start = 28 + length + gltf["bufferViews"][accessor["bufferView"]]["byteOffset"]
        width = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4}[accessor["type"]]
        kind = "<f4" if accessor["componentType"] == 5126 else "<u4"
        return np.frombuffer(data, kind, accessor["count"] * width, start).reshape(-1, width)

    return gltf, values


def instances(path):
    """The name of each node's module, and its matrix."""
    gltf, _ = read_glb(path)
    return [
        (gltf["meshes"][node["mesh"]]["name"], np.reshape(node["matrix"], (4, 4)).T)
        for node in gltf["nodes"]
        if "mesh" in node
    ]


def count_joints(path, mouths, half=1.0, aside=0.0):
    """Asserts that a road which leaves a module goes on in the next, if there is one."""

    def spot(matrix, x, z):
        return tuple(np.round((matrix @ (x, 0, z, 1))[[0, 2]] + 0.00137, 2))

    placed = instances(path)
    centres = {spot(matrix, 0, 0) for _, matrix in placed}
    ends = [
        spot(matrix, *towards(angle, half, aside if angle < 180 else -aside))
        for name, matrix in placed
        for angle in mouths.get(name, [])
        if spot(matrix, *towards(angle, 2 * half)) in centres
    ]
    assert all(ends.count(end) == 2 for end in ends)
    return len(ends) // 2


def chunk(kind, content):
    return kind + struct.pack("<II", len(content), 0) + content


def vox_model(size, voxels):
    """`voxels` gives a colour's index, from 1, for each position."""
    data = b"".join(bytes([*at, index]) for at, index in voxels.items())
    return chunk(b"SIZE", struct.pack("<3i", *size)) + chunk(
        b"XYZI", struct.pack("<I", len(voxels)) + data
    )


def vox_file(chunks):
    return b"VOX " + struct.pack("<I4sII", 150, b"MAIN", 0, len(chunks)) + chunks


def write_tower_kit(folder):
    """Quarters of a hollow tower. Each is a different colour, which must not keep them apart."""
    (folder / "kit").mkdir()
    plan = [(0, 2), (1, 2), (2, 2), (2, 1), (2, 0)]
    for index, (name, height) in enumerate({"wall": 4, "parapet": 2}.items()):
        voxels = {(x, y, z): 216 + 10 * index for x, y in plan for z in range(height)}
        (folder / "kit" / f"{name}.vox").write_bytes(vox_file(vox_model((4, 4, 4), voxels)))


def castle_recipe(corpus):
    return {
        "modules": str(corpus / "vox/castle"),
        "grid": {"size": [14, 14, 6]},
        "tiles": [{"name": "ground", "sockets": {"-z": "bedrock"}}, {"name": "empty", "weight": 1}],
        "allow": {"z": [["ground", ["empty", "wall", "wall_outer_corner", "wall_inner_corner"]]]},
        "constraints": [
            {"type": "border", "sides": ["-z"], "tiles": "ground"},
            {
                "type": "border",
                "sides": ["-x", "+x", "-y", "+y", "+z"],
                "tiles": ["empty", "ground"],
            },
            {"type": "pin", "at": [7, 7, 3], "tiles": "solid"},
        ],
    }
