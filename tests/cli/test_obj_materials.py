"""The materials of an OBJ file that is an example for continuous synthesis."""

import json

import pytest
from PIL import Image

CORNERS = [(x, y, z) for x in (0, 2) for y in (0, 2) for z in (0, 2)]
WALLS = [(1, 2, 4, 3), (5, 7, 8, 6), (1, 5, 6, 2), (1, 3, 7, 5), (2, 6, 8, 4)]
RED_AND_BLUE = "newmtl {}\nKd 0 0 1 # walls\nnewmtl {}\nKd 1 0 0\n"


def grow(tilewright, library, walls="a", top="a", tint="", more="", code=0):
    """Of a box. Its library is "my #1.mtl"."""
    lines = ["mtllib my #1.mtl # by hand", "vt 0.75 0.25", more]
    lines += [f"v {x} {y} {z} {tint}" for x, y, z in CORNERS]
    for name, faces in ((walls, WALLS), (top, [(3, 4, 8, 7)])):
        lines += [f"usemtl {name}"] + [f"f {'/1 '.join(map(str, f))}/1#face" for f in faces]
    (tilewright.folder / "a.obj").write_text("\n".join(lines))
    (tilewright.folder / "my #1.mtl").write_text(library)
    return tilewright(
        "continuous", "a.obj", "--size", "9x9x5", "--seed", 1, "-o", "a.json", code=code
    )


def materials(tilewright):
    found = json.loads((tilewright.folder / "a.json").read_text())["materials"]
    return {material["name"]: material["colour"] for material in found}


@pytest.mark.parametrize(
    "defined, used, names",
    [
        (["Material #25", "Material #26"], None, None),
        (["#0000ff", "#ff0000"], None, None),
        (["a # one", "b # two"], ["a # walls", "b #"], ["a", "b"]),
        (["a", "b #two"], ["a #walls", "b"], ["a", "b"]),
    ],
)
def test_a_hash_is_a_part_of_a_name_or_starts_a_comment(tilewright, defined, used, names):
    grow(tilewright, RED_AND_BLUE.format(*defined), *(used or defined))
    assert materials(tilewright) == dict(zip(names or defined, ["#0000ff", "#ff0000"]))


@pytest.mark.parametrize(
    "statements, colour",
    [
        ("map_Kd my paint.png", "#00ffff"),
        ("Kd 1 0 1\nmap_Kd -bm 1 C:\\art\\my paint.png", "#0000ff"),
        ("map_Kd -s 0.5 1 1 -o 0 0.5 my paint.png", "#ff0000"),
        ("map_Kd -clamp on -o 0.5 my paint.png", "#00ffff"),
        ("Kd 0 1 0\nmap_Kd gone.png", "#00ff00"),
        ("Kd 1\nd 0.4\nTr 0", "#ffffff66"),
        ("Kd 1\nTr 0.6", "#ffffff66"),
    ],
)
def test_a_texture_and_an_opacity_count(tilewright, statements, colour):
    paint = Image.new("RGB", (2, 2))
    paint.putdata([(255, 0, 0), (0, 255, 0), (0, 0, 0), (0, 255, 255)])
    paint.save(tilewright.folder / "my paint.png")
    grow(tilewright, f"newmtl a\n{statements}\n")
    assert materials(tilewright) == {"a": colour}


def test_vertex_colours_count(tilewright):
    grow(tilewright, "newmtl a\nKd 1 1 1\n", tint="1 0.2 0")
    assert materials(tilewright) == {"a": "#ff3300"}


def test_a_curved_surface_is_refused(tilewright):
    error = grow(tilewright, "", more="surf 0 1 0 1 1 2 3 4", code=2).stderr
    assert "a.obj:3: 'surf' is not supported" in error
