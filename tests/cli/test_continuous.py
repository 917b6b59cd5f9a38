"""Continuous model synthesis, judged from the files that it writes."""

import json
import re
from xml.etree import ElementTree

import numpy as np
import pytest
from inputs import EXAMPLES, read_pixels
from polygons import Solid, corners_of, drawing, prism, regular_polygon

SHAPES = EXAMPLES / "shapes"
GABLE = (SHAPES / "gable.obj").read_text()
FRAME = [
    [(10, 10), (70, 10), (100, 40), (100, 100), (10, 100)],
    [(40, 40), (40, 70), (70, 70), (70, 40)],
]
TRIANGLE = [[(0, 0), (90, 20), (30, 70)]]
# Four faces meet at the apex of one, and five at the other's.
PYRAMID = (
    "v 0 0 0\nv 4 0 0\nv 4 0 4\nv 0 0 4\nv 2 3 2\nf 1 2 3 4\nf 1 5 2\nf 2 5 3\nf 3 5 4\nf 4 5 1\n"
)
SPIRE = "v 0 0 0\nv 4 0 0\nv 5 0 3\nv 2 0 5\nv -1 0 3\nv 2 6 2\nf 1 2 3 4 5\n"
SPIRE += "".join(f"f {i + 1} 6 {(i + 1) % 5 + 1}\n" for i in range(5))


def grow(tilewright, example, size, *options, seed=1, output="out.obj"):
    arguments = [example, "--size", size, *options, "--seed", seed, "-o", output]
    (report,) = tilewright.reports("continuous", *arguments)
    assert report["status"] == "solved"
    return tilewright.folder / output


def written(tilewright, name, text):
    (tilewright.folder / name).write_bytes(text.encode())
    return tilewright.folder / name


def extents(solid):
    return {tuple(np.ptp(piece, axis=0).round(2)) for piece in solid.pieces()}


@pytest.mark.parametrize(
    "name, size",
    [("box", "10x10x5"), ("gable", "20x20x9"), ("ell", "24x24x8"), ("tetrahedron", "10x10x7")],
)
@pytest.mark.parametrize("options", [[], ["--ground"]], ids=["free", "ground"])
def test_solids_are_closed_new_and_like_the_example_at_every_vertex(
    tilewright, name, size, options
):
    example = Solid(SHAPES / f"{name}.obj")
    first, second = (
        Solid(grow(tilewright, SHAPES / f"{name}.obj", size, *options, seed=seed))
        for seed in (1, 2)
    )
    assert not np.array_equal(first.vertices, second.vertices)
    for grown in (first, second):
        assert grown.is_closed and grown.volume > 0
        assert grown.normals() == example.normals()
        assert set(grown.neighbourhoods()) <= set(example.neighbourhoods())
        assert len(grown.neighbourhoods()) == len(grown.vertices), "coplanar faces are merged"
        assert len(extents(grown) - extents(example)) >= 2
        width, length, height = map(float, size.split("x"))
        assert (np.ptp(grown.vertices, axis=0) <= np.array([width, height, length]) + 1e-6).all()
        if options:
            assert {piece[:, 1].min() for piece in grown.pieces()} == {0}


def test_an_ell_gives_buildings_with_more_corners_than_it_has(tilewright):
    grown = Solid(grow(tilewright, SHAPES / "ell.obj", "40x40x6", "--ground"))
    assert max(map(len, grown.pieces())) > len(Solid(SHAPES / "ell.obj").vertices)


@pytest.mark.parametrize("text, faces", [(PYRAMID, 4), (SPIRE, 5)], ids=["four", "five"])
def test_more_than_three_planes_meet_at_a_vertex(tilewright, text, faces):
    example = written(tilewright, "in.obj", "usemtl stone\n" + text)
    grown = Solid(grow(tilewright, example, "24x24x9", "--ground"))
    assert grown.is_closed and len(extents(grown)) > 1
    assert set(grown.neighbourhoods()) == set(Solid(example).neighbourhoods())
    assert max(map(len, grown.neighbourhoods())) == faces


@pytest.mark.slow
def test_a_town_keeps_the_wing_and_the_chimney(tilewright):
    grown = Solid(grow(tilewright, SHAPES / "house.obj", "40x40x10", "--ground"))
    assert grown.is_closed
    slate = {normal for normal, material in grown.sides.values() if material == "slate"}
    assert slate == {(0.71, 0.71, 0), (-0.71, 0.71, 0), (0, 1, 0)}


def loops_in(path):
    for element in ElementTree.parse(path).iter("{http://www.w3.org/2000/svg}path"):
        for loop in element.get("d").split("M")[1:]:
            yield np.array(re.findall(r"-?[\d.]+", loop), float).reshape(-1, 2)


@pytest.mark.parametrize("loops", [TRIANGLE, FRAME], ids=["triangle", "frame"])
def test_polygons_are_new_and_like_the_example_at_every_corner(tilewright, loops):
    example = written(tilewright, "in.svg", drawing(*loops))
    first, second = (
        list(loops_in(grow(tilewright, example, "900x700", seed=seed, output="out.svg")))
        for seed in (1, 2)
    )
    assert not np.array_equal(np.vstack(first), np.vstack(second))
    assert corners_of(first) in (corners_of(loops), corners_of(loop[::-1] for loop in loops))
    assert len({tuple(np.ptp(loop, axis=0).round()) for loop in first}) > 2
    assert (np.vstack(first) >= 0).all() and (np.vstack(first) <= (900, 700)).all()


@pytest.mark.parametrize("density", [0.15, 0.5])
def test_the_density_is_the_share_that_is_filled(tilewright, density):
    picture = grow(
        tilewright, SHAPES / "frame.svg", "900x700", "--density", density, output="a.png"
    )
    filled = (read_pixels(picture) == (0x2F, 0x7F, 0x8F, 255)).all(axis=2).mean()
    assert filled == pytest.approx(density, abs=0.1)


def test_the_spacing_is_that_of_the_planes(tilewright):
    grown = Solid(grow(tilewright, SHAPES / "box.obj", "6x6x3", "--spacing", 0.5))
    assert set((grown.vertices % 1).round(6).ravel()) == {0, 0.5}


def test_a_glb_that_was_grown_is_an_example_too(tilewright):
    grow(tilewright, SHAPES / "gable.obj", "9x6x6", "--ground", output="first.glb")
    grown = Solid(grow(tilewright, "first.glb", "20x20x9", "--ground"))
    assert set(grown.neighbourhoods()) <= set(Solid(SHAPES / "gable.obj").neighbourhoods())
    colours = re.findall(r"Kd (.*)", (tilewright.folder / "out.mtl").read_text())
    found = sorted([float(part) for part in colour.split()] for colour in colours)
    assert np.allclose(found, [[0.78, 0.33, 0.22], [0.95, 0.90, 0.79]], atol=0.01)


def as_triangles(text):
    """With a vertex for each corner of each, as exporters write them."""
    vertices = re.findall(r"^v .*", text, re.MULTILINE)

    def fan(face):
        first, *rest = (vertices[int(at) - 1] for at in face[1].split())
        return "".join(f"{first}\n{a}\n{b}\nf -3 -2 -1\n" for a, b in zip(rest, rest[1:]))

    return re.sub(r"^f (.*)\n", fan, text, flags=re.MULTILINE)


@pytest.mark.parametrize(
    "saved",
    ["\ufeff" + GABLE.replace("\n", "\r\n\r\n"), GABLE.replace(" ", "\t"), as_triangles(GABLE)],
    ids=["windows", "tabs", "triangles"],
)
def test_a_mesh_gives_the_same_however_it_is_saved(tilewright, saved):
    expected, found = (
        Solid(grow(tilewright, written(tilewright, "in.obj", text), "16x16x6", "--ground"))
        for text in (GABLE, saved)
    )
    assert sorted(found.vertices.round(4).tolist()) == sorted(expected.vertices.round(4).tolist())


@pytest.mark.parametrize(
    "inside",
    [
        '<polygon points="0 0, 90 20, 30 70" fill="RED"/>',
        '<path style="fill: #F00; stroke: black" d="m0,0 90,20 -60,50z"/>',
        '<style>.a{fill:rgb(255,0,0)}</style><g transform="scale(10)" class="a">'
        '<path d="M0 0L9 2L3 7"/></g><text display="none">A</text>'
        '<rect width="9" height="9" fill="none"/>',
        '<clipPath id="c"><path d="M0 0L90 20L30 70Z"/></clipPath>'
        '<rect x="-9" y="-9" width="200" height="200" fill="red" clip-path="url(#c)"/>',
    ],
    ids=["polygon", "relative", "styled", "clipped"],
)
def test_a_drawing_gives_the_same_however_it_is_saved(tilewright, inside):
    expected, found = (
        grow(
            tilewright,
            written(tilewright, "in.svg", f"<svg>{text}</svg>"),
            "400x300",
            output="a.svg",
        ).read_text()
        for text in ('<path fill="#ff0000" d="M0 0L90 20L30 70Z"/>', inside)
    )
    assert found == expected


@pytest.mark.parametrize(
    "name, text, words",
    [
        ("in.obj", GABLE.replace("f 7 10 9 8", ""), r"open: the edge from \(.*\) to \(.*\)"),
        ("in.obj", GABLE.replace("f 7 10 9 8", "f 8 9 10 7"), r"edge from .* wound opposite ways"),
        ("in.obj", GABLE + "f 1 2 11\n", r"in.obj:22"),
        ("in.obj", GABLE[:60], "in.obj"),
        ("in.obj", "", "in.obj"),
        ("in.obj", prism(regular_polygon(17), 9), "19 distinct normals"),
        ("in.svg", '<svg><circle r="5"/></svg>', "curved"),
        ("in.svg", '<svg><path d="M0 0L5"/></svg>', "number is missing"),
        ("in.svg", "<svg><path", "in.svg"),
        ("in.svg", "<svg/>", "nothing is filled"),
        ("in.png", "", "an example is an .svg"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_example_is_refused_with_the_cause(tilewright, name, text, words):
    size = "90x90" if name == "in.svg" else "20x20x9"
    example = written(tilewright, name, text)
    done = tilewright("continuous", example, "--size", size, "-o", "out.json", code=2)
    assert re.search(words, done.stderr), done.stderr
    assert tilewright.files() == {name}


@pytest.mark.parametrize(
    "options, words",
    [
        ("--size 9x9 -o a.obj", "three sizes"),
        ("--size 9x9x0 -o a.obj", "size"),
        ("--size 9x9x9 --density 2 -o a.obj", "density"),
        ("--size 9x9x9 -o a.svg", "written as .glb, .json, .obj or .png"),
    ],
)
def test_bad_options_are_refused(tilewright, options, words):
    assert words in tilewright("continuous", SHAPES / "box.obj", *options.split(), code=2).stderr
    assert not tilewright.files()


def test_a_box_that_holds_no_shape_says_so(tilewright):
    done = tilewright("continuous", SHAPES / "gable.obj", "--size", "1x1x1", "-o", "a.obj", code=4)
    assert "raise the size" in done.stderr and not tilewright.files()


def test_a_materials_name_stays_text(tilewright):
    name = 'a"b\\<c>'
    example = written(tilewright, "in.obj", f"usemtl {name}\n" + PYRAMID)
    result = json.loads(grow(tilewright, example, "9x9x4", output="a.json").read_text())
    assert [material["name"] for material in result["materials"]] == [name]
