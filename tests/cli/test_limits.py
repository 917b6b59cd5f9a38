"""Input past each limit in the manual is refused, under caps on memory and processor time."""

import base64
import json
import re
import resource
import struct
import subprocess
import zlib

import numpy as np
import pytest
from inputs import BRICK, EXAMPLES
from PIL import Image
from polygons import drawing, prism, regular_polygon

# A sanitizer needs terabytes of address space.
pytestmark = pytest.mark.slow

MANUAL = (EXAMPLES.parent / "docs/reference/limits.md").read_text()
LIMITS = dict(re.findall(r"^\| (.+?) \| (\d[^|]*) \|", MANUAL, re.MULTILINE))
FREE = {"sockets": ["a"] * 4}
TWO_TILES = [{"name": "a", **FREE}, {"name": "b", **FREE}]


def recipe(tiles=TWO_TILES, **keys):
    return {"in.json": json.dumps({"tiles": tiles, **keys}).encode()}


def graph(tiles, labels):
    names = [{"name": f"t{number}"} for number in range(tiles)]
    allow = {f"l{number}": [["t0", "t0"]] for number in range(labels)}
    edges = [[0, 1, label] for label in allow]
    return recipe(names, allow=allow, grid={"type": "graph", "size": [2], "edges": edges})


def noisy_regions(count, **noise):
    fields = [{"name": f"n{number}", "max": 0.5, **noise} for number in range(count)]
    return recipe(regions=[{"noise": field, "weights": {"a": 2}} for field in fields])


def kept_apart(distance, **keys):
    sides = ["-x", "+x", "-y", "+y", "-z", "+z"][: 6 if keys else 4]
    tiles = [{"name": name, "sockets": dict.fromkeys(sides, "a")} for name in "ab"]
    separation = {"type": "separation", "tiles": "a", "distance": distance}
    return recipe(tiles, constraints=[separation], **keys)


def coarse_chain(length):
    return {
        f"{number}.json": recipe(coarse={"recipe": f"{number + 1}.json"})["in.json"]
        for number in range(length)
    }


def noise(side, values, channels=1):
    pixels = np.random.default_rng(0).integers(0, values, (side, side, channels), np.uint8)
    return {"in.png": Image.fromarray(pixels.squeeze())}


def png_header(width, height):
    """A picture that claims a size, and has no pixels."""
    chunks = [b"IHDR" + struct.pack(">II5B", width, height, 8, 6, 0, 0, 0), b"IDAT", b"IEND"]
    framed = [struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks]
    return {"in.png": b"\x89PNG\r\n\x1a\n" + b"".join(framed)}


def tiled_map(inside):
    size = 'width="1" height="1" tilewidth="8" tileheight="8"'
    return {"in.tmx": f'<map orientation="orthogonal" {size}>{inside}</map>'.encode()}


def gltf(nodes, triangles=1):
    """Its mesh is a pile of equal triangles on the floor."""
    points = np.tile(np.array([0, 0, 0, 0, 0, 1, 1, 0, 0], "<f4"), triangles).tobytes()
    uri = "data:application/octet-stream;base64," + base64.b64encode(points).decode()
    document = {
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [0]}],
        "nodes": nodes,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 3 * triangles, "type": "VEC3"}
        ],
        "bufferViews": [{"buffer": 0, "byteLength": len(points)}],
        "buffers": [{"byteLength": len(points), "uri": uri}],
    }
    return {"in.gltf": json.dumps(document).encode()}


def copies_of_a_mesh(count, triangles):
    return gltf([{"children": list(range(1, count + 1))}] + [{"mesh": 0}] * count, triangles)


def voxel_cube(side):
    voxels = b"".join(bytes([*at, 1]) for at in np.ndindex(side, side, side))
    chunks = {
        b"SIZE": struct.pack("<3I", *[side] * 3),
        b"XYZI": struct.pack("<I", side**3) + voxels,
    }
    body = b"".join(name + struct.pack("<II", len(data), 0) + data for name, data in chunks.items())
    return b"VOX " + struct.pack("<I4sII", 150, b"MAIN", 0, len(body)) + body


def sampled(side):
    return {
        "in.json": json.dumps({"samples": [{"rows": ["a" + "b" * (side - 1)] * side}]}).encode()
    }


def staircase(steps):
    return [(0, steps)] + [(step + rise, step) for step in range(steps) for rise in (0, 1)]


def reach(**keys):
    return recipe(constraints=[{"type": "reach", "from": "a", "to": "b", "tiles": "a", **keys}])


def keys_in_any_order():
    """A shaft with 16 keys beside it, whose shortest way must be known to judge `min_steps`."""
    keys, doors = "abcdefghijklmnop", "ABCDEFGHIJKLMNOP"
    rows = ["<", *(row for key in keys for row in ("." + key, ".", ".")), *doors * 9, ">"]
    rows = [row.ljust(32, "#") for row in rows]
    rule = {"type": "reach", "from": "<", "to": ">", "tiles": list("<>." + keys), "min_steps": 999}
    rule["locks"] = [{"key": key, "door": door} for key, door in zip(keys, doors)]
    text = json.dumps({"samples": [{"rows": rows}], "constraints": [rule]})
    return {"in.json": text.encode(), "level.txt": "\n".join(rows).encode()}


GENERATE = "generate -o out.json"
EVOLVE = "evolve in.json -o out.json --maximise variety"
DRAWING = "continuous in.svg -o out.svg --size 900x900"
WORLD = "world in.json -o out.json --region=0,0,4x4"

# For each row of the manual: the command, and what makes its files.
CASES = {
    "Maps of a Tiled `.world`": (
        f"{GENERATE} in.world",
        lambda: {
            "in.world": json.dumps(
                {"maps": [{"fileName": f"{n}.tmx"} for n in range(4097)]}
            ).encode()
        },
    ),
    "Cells of a map, or of a region of a world": (f"{GENERATE} in.json --size 16385x16384", recipe),
    "Cells of a mesh, with its layers": (
        f"{GENERATE} in.json",
        lambda: recipe(grid={"type": "irregular", "size": [4097, 4096]}),
    ),
    "Divisions of a sphere": (
        f"{GENERATE} in.json",
        lambda: recipe(grid={"type": "sphere", "divisions": 1025}),
    ),
    "Memory for one search": (
        f"{GENERATE} in.json --size 16384x16384 --on-conflict repair",
        recipe,
    ),
    "Cells of a map whose solutions are counted": (
        f"{GENERATE} in.json --size 2897x2897 --solutions 2",
        recipe,
    ),
    "Tiles, with their variants": (f"{GENERATE} in.json", lambda: graph(16385, 1)),
    "Tiles whose sockets are found from art": (
        f"{GENERATE} in.png --tile-size 4 --sheet",
        lambda: noise(184, 256),
    ),
    "Colours of the samples": (f"{GENERATE} in.png", lambda: noise(256, 256, channels=3)),
    "Patterns": (f"{GENERATE} in.png", lambda: noise(256, 8)),
    "The side of a pattern": (
        f"{GENERATE} {BRICK.name} -n 33",
        lambda: {BRICK.name: BRICK.read_bytes()},
    ),
    "Cells of a sample, or pixels of a tile's art": (
        f"{GENERATE} in.png",
        lambda: png_header(4097, 4096),
    ),
    "Memory for the pairs of tiles": (f"{GENERATE} in.json", lambda: graph(16384, 32)),
    "Octaves of noise": (f"{GENERATE} in.json", lambda: noisy_regions(1, octaves=9)),
    "Coarse maps inside each other": (f"{GENERATE} 0.json", lambda: coarse_chain(65)),
    "Locks of a `reach`": (
        f"{GENERATE} in.json",
        lambda: reach(locks=[{"key": "a", "door": "b"}] * 17),
    ),
    "Jumps of a `reach`": (f"{GENERATE} in.json", lambda: reach(jumps=[[[0, -1]]] * 257)),
    "Cells of a jump": (f"{GENERATE} in.json", lambda: reach(jumps=[[[0, -1]] * 257])),
    "A jump's distance from its take-off": (
        f"{GENERATE} in.json",
        lambda: reach(jumps=[[[257, 0]]]),
    ),
    "Drawn cells of a `never`": (
        f"{GENERATE} in.json",
        lambda: recipe(never=[{"rows": ["a" * 257]}]),
    ),
    "States of a player who holds keys": ("check level.txt in.json", keys_in_any_order),
    "The `min_width` of `regions`": (
        f"{GENERATE} in.json",
        lambda: recipe(constraints=[{"type": "regions", "tiles": "a", "min_width": 65}]),
    ),
    "A position": (f"world in.json -o out.json --region={2**63 - 1},0,2x2", recipe),
    "Regions": (WORLD, lambda: noisy_regions(65)),
    "Ways in which regions overlap": (WORLD, lambda: noisy_regions(13)),
    "The side of a block": (f"{WORLD} --block 1025", recipe),
    "A `distance`, or a `length` along x or y": (WORLD, lambda: kept_apart(129)),
    "The same in 3D": (WORLD, lambda: kept_apart(33, grid={"size": [4, 4, 2]})),
    "Cells of the samples that evolve": (EVOLVE, lambda: sampled(257)),
    "Cells of the maps that judge them": (f"{EVOLVE} --size 513x512", lambda: sampled(4)),
    "Generations": (f"{EVOLVE} --generations 1000001", lambda: sampled(4)),
    "Samples in a generation": (f"{EVOLVE} --population 10001", lambda: sampled(4)),
    "Maps for each sample": (f"{EVOLVE} --maps 1001", lambda: sampled(4)),
    "Directions of a mesh's normals": (
        "continuous in.obj -o out.obj --size 900x900x900",
        lambda: {"in.obj": prism(regular_polygon(17), 50).encode()},
    ),
    "Directions of a drawing's sides": (
        DRAWING,
        lambda: {"in.svg": drawing(regular_polygon(33)).encode()},
    ),
    "Planes that an example's faces lie in": (
        DRAWING,
        lambda: {"in.svg": drawing(staircase(201) + [(201, 201)]).encode()},
    ),
    "Triangles or lines of an example": (
        DRAWING,
        lambda: {"in.svg": drawing(staircase(50_001)).encode()},
    ),
    "Vertices where the planes cross": (
        f"{DRAWING} --spacing 0.1",
        lambda: {"in.svg": drawing([(0, 0), (1, 0), (1, 1), (0, 1)]).encode()},
    ),
    "The size of a file": (f"{GENERATE} in.csv", lambda: {"in.csv": 2**30 + 1}),
    "Nesting in JSON": (f"{GENERATE} in.json", lambda: {"in.json": b"[" * 10**6}),
    "Nesting in Tiled's XML": (
        f"{GENERATE} in.tmx",
        lambda: tiled_map("<group>" * 10**5 + "</group>" * 10**5),
    ),
    "Nesting of a glTF file's nodes": (
        f"{GENERATE} in.gltf",
        lambda: gltf([{"children": [number + 1]} for number in range(130)] + [{"mesh": 0}]),
    ),
    "Vertices and indices of a glTF file": (
        f"{GENERATE} in.gltf",
        lambda: copies_of_a_mesh(1000, triangles=10_000),
    ),
    "Pixels of a sheet, a mask or a result": (
        f"{GENERATE} in.json --mask in.png",
        lambda: {**recipe(), **png_header(16385, 16384)},
    ),
    "Cells of a Tiled layer that is learnt from": (
        f"{GENERATE} in.tmx",
        lambda: tiled_map('<layer width="4097" height="4096"><data encoding="csv"/></layer>'),
    ),
    "Pixels of a picture": ("generate in.json -o out.png --size 128x128 --scale 256", recipe),
    "The scale of a picture": ("generate in.json -o out.png --scale 257", recipe),
    "Pixels of a film's frame": ("generate in.json -o out.gif --size 64x64 --scale 256", recipe),
    "The side of a film's frame": ("generate in.json -o out.gif --size 65536x1", recipe),
    "Cells of a `.glb` or an `.obj`": ("generate in.json -o out.glb --size 1025x1024", recipe),
    "Vertices of an `.obj`, or of a `.glb` on a mesh": (
        "generate in.gltf -o out.obj --size 200x200",
        lambda: gltf([{"mesh": 0}], triangles=1000),
    ),
    "Voxels of a `.vox`": (
        "generate in.json -o out.vox --size 1024x1024",
        lambda: {"in.json": b'{"modules": "in.vox"}', "in.vox": voxel_cube(8)},
    ),
    "A seed": (f"{GENERATE} in.json --seed {2**64}", recipe),
    "Threads": (f"{GENERATE} in.json --threads 4097", recipe),
    "A time limit": (f"{GENERATE} in.json --time-limit 31536001", recipe),
}


def write(path, content):
    if isinstance(content, Image.Image):
        content.save(path)
    elif isinstance(content, int):
        with path.open("wb") as sparse:
            sparse.truncate(content)
    else:
        path.write_bytes(content)


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (512 << 20, 512 << 20))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


def test_every_limit_has_a_case():
    assert LIMITS.keys() == CASES.keys()


def assert_refused(tilewright, what, command, files):
    for name, content in files.items():
        write(tilewright.folder / name, content)
    process = tilewright.start(*command.split(), stderr=subprocess.PIPE, text=True, preexec_fn=cap)
    _, message = process.communicate()
    assert process.returncode == 2, message
    stated = LIMITS[what].replace(",", "").removesuffix(" seconds")
    assert re.search(rf"\b{stated}\b", message), message
    assert tilewright.files() == set(files)


@pytest.mark.parametrize("what", CASES)
def test_input_past_the_limit_is_refused(tilewright, what):
    command, make_files = CASES[what]
    assert_refused(tilewright, what, command, make_files())


@pytest.mark.parametrize(
    "constraint, options",
    [
        ({"type": "symmetry", "axis": "x"}, ""),
        ({"type": "connected", "tiles": "a"}, ""),
        ({"type": "count", "tiles": "a", "max": 5}, ""),
        ({"type": "route", "tiles": "a", "from": [0, 0], "to": [9, 9]}, ""),
        ({"type": "border", "tiles": "a"}, "--on-conflict repair"),
    ],
)
def test_a_search_past_the_memory_limit_builds_nothing_for_each_cell(
    tilewright, constraint, options
):
    command = f"{GENERATE} in.json --size 16384x16384 {options}"
    assert_refused(tilewright, "Memory for one search", command, recipe(constraints=[constraint]))
