"""Tiles in all rotations of a cube, and MarkovJunior's tile sets. NumPy turns voxels as a judge."""

import itertools
import json
import struct

import numpy as np
import pytest
from inputs import read_names, write
from kits import box, instances, vox_file, vox_model, write_kit

SIDES = ["-x", "+x", "-y", "+y", "-z", "+z"]
TILTS = ["", "x", "xx", "xxx", "y", "yyy"]
PLANES = {"x": (1, 2), "y": (0, 2), "z": (0, 1)}


def after(word, voxels):
    """The voxels are indexed as in a .vox file, whose y runs up the map."""
    for letter in reversed(word):
        voxels = voxels[::-1] if letter == "m" else np.rot90(voxels, 1, PLANES[letter])
    return voxels


def variant(number, voxels):
    return after("m" * (number // 4 % 2) + "z" * (number % 4) + TILTS[number // 8], voxels)


def write_voxels(path, voxels):
    path.parent.mkdir(parents=True, exist_ok=True)
    solid = {tuple(map(int, at)): int(voxels[tuple(at)]) for at in np.argwhere(voxels)}
    path.write_bytes(vox_file(vox_model(voxels.shape, solid)))


def read_voxels(path):
    data = path.read_bytes()
    voxels = np.zeros(struct.unpack_from("<3i", data, data.index(b"SIZE") + 12), int)
    start = data.index(b"XYZI") + 12
    listed = np.frombuffer(data, np.uint8, 4 * struct.unpack_from("<i", data, start)[0], start + 4)
    x, y, z, index = listed.reshape(-1, 4).T
    voxels[x, y, z] = index
    return voxels


def built(names, kit):
    """The voxels of a map of names."""

    def cell(name):
        tile, number = name.split()
        return variant(int(number), kit[tile])

    return np.block(np.vectorize(cell, otypes=[object])(names.T[:, ::-1]).tolist())


def misfits(voxels, side):
    """How many pairs of cells differ in the faces at which they meet."""
    count = 0
    for axis in range(3):
        solid = np.moveaxis(voxels > 0, axis, 0)
        differ = solid[side - 1 : -1 : side] != solid[side::side]
        blocks = differ.reshape(len(differ), differ.shape[1] // side, side, -1, side)
        count += blocks.any(axis=(2, 4)).sum()
    return count


def write_names(path, names):
    tiles, cells = np.unique(names, return_inverse=True)
    result = {"version": 1, "size": names.shape[::-1], "tiles": tiles.tolist()}
    path.write_text(json.dumps({**result, "cells": cells.ravel().tolist()}))


@pytest.fixture
def rock(tilewright):
    """It has no symmetry, but its faces are one L in various ways, so it fits itself often."""
    voxels = np.zeros((5, 5, 5), int)
    voxels[1:4, 1:4, 1:4] = 1
    for number in (0, 9, 18, 31, 36, 41):
        variant(number, voxels)[[1, 1, 1, 2], [1, 2, 3, 1], 4] = 1
    voxels[1, 1, 1], voxels[1, 1, 2], voxels[1, 2, 2] = 2, 3, 4
    write_voxels(tilewright.folder / "kit/rock.vox", voxels)
    return voxels


def test_modules_that_tip_over_meet_face_to_face(tilewright, rock):
    args = ["kit", "--symmetry", 48, "--size", "4x4x4"]
    tilewright("generate", *args, "--seed", 1, "-o", "a.json", "-o", "a.vox", "-o", "a.glb")
    names, voxels = read_names(tilewright.folder / "a.json"), read_voxels(
        tilewright.folder / "a.vox"
    )
    assert {int(name.split()[1]) // 8 for name in names.flat} == set(range(6))
    assert np.array_equal(voxels, built(names, {"rock": rock}))
    assert misfits(voxels, 5) == 0

    # The marked voxel is where the model's matrices put its middle. In glTF y is up.
    placed = [matrix @ (1.5, 1.5, 3.5, 1) for _, matrix in instances(tilewright.folder / "a.glb")]
    found = {(int(x), int(20 - z), int(y)) for x, y, z, _ in placed}
    assert found == set(map(tuple, np.argwhere(voxels == 2).tolist()))


def test_the_verifier_counts_the_faces_that_differ(tilewright, rock):
    numbers = np.random.default_rng(1).integers(48, size=(6, 6, 6))
    names = np.char.add("rock ", numbers.astype(str))
    write_names(tilewright.folder / "a.json", names)
    wrong = misfits(built(names, {"rock": rock}), 5)
    assert 0 < wrong < 3 * 5 * 36
    done = tilewright("check", "a.json", "kit", "--symmetry", 48, "--size", "6x6x6", code=1)
    assert f"invalid: {wrong} violations" in done.stderr


@pytest.mark.parametrize(
    ("keys", "count"),
    [
        ({"turns": False}, 1),
        ({"turns": False, "mirror": True}, 2),
        ({"rotations": "zz"}, 2),
        ({"rotations": "myy"}, 2),
        ({"rotations": "xy"}, 3),
        ({"rotations": "x"}, 4),
        ({"rotations": "xx", "turns": True}, 8),
        ({"rotations": ["xy", "zz"]}, 12),
        ({"rotations": "cube"}, 24),
        ({"rotations": "cube", "mirror": True}, 48),
    ],
)
def test_words_combine_into_a_group(tilewright, rock, keys, count):
    recipe = write(tilewright, modules={"files": "kit", **keys}, grid={"size": [2, 2, 2]})
    (found,) = tilewright.reports("inspect", recipe)
    assert sum(name.startswith("rock") for name in found["tiles"]) == count


@pytest.mark.parametrize("symmetry", [1, 2, 4, 8, 24, 48])
def test_the_symmetry_of_a_kit_is_written_out(tilewright, rock, symmetry):
    args = ["kit", "--symmetry", symmetry, "--size", "2x2x2"]
    (found,) = tilewright.reports("inspect", *args, "-o", "rules.json")
    assert sum(name.startswith("rock") for name in found["tiles"]) == symmetry
    (again,) = tilewright.reports("inspect", "rules.json")
    assert (again["tiles"], again["pairs"]) == (found["tiles"], found["pairs"])


def test_one_module_can_stay_as_it_was_made(tilewright, rock):
    write_voxels(tilewright.folder / "kit/sign.vox", rock)
    modules = {"files": "kit", "rotations": "cube"}
    recipe = write(tilewright, modules=modules, tiles=[{"name": "sign", "turns": False}])
    (found,) = tilewright.reports("inspect", recipe)
    assert [name for name in found["tiles"] if not name.startswith("rock")] == ["sign", "empty 0"]


def test_a_gltf_kit_that_tips_over_gets_a_cube_round_its_origin(tilewright):
    thin = (-0.25, 0.25)
    bend = box((-0.25, 1), thin, thin) + box(thin, thin, (0.25, 1))
    write_kit(tilewright.folder, {"line": box((-1, 1), thin, thin), "bend": bend})
    args = ["kit", "--symmetry", 24, "--size", "4x4x4", "--wrap", "--seed", 1]
    tilewright("generate", *args, "-o", "a.glb")
    mouths = {"line": [(1, 0, 0, 1), (-1, 0, 0, 1)], "bend": [(1, 0, 0, 1), (0, 0, 1, 1)]}
    ends = [
        tuple(np.rint(matrix @ mouth)[:3] % 8)
        for name, matrix in instances(tilewright.folder / "a.glb")
        for mouth in mouths[name]
    ]
    assert all(ends.count(end) == 2 for end in ends)
    assert {tuple(np.array(end) % 2) for end in ends} == {(0, 1, 1), (1, 0, 1), (1, 1, 0)}


def test_corners_tip_over_with_their_colours(tilewright):
    def rings(*solid):
        corners = ["rock" if corner in solid else "air" for corner in range(8)]
        return [corners[:4], corners[4:]]

    shapes = {"none": (), "tip": (0,), "edge": (0, 1), "ell": (0, 1, 2), "twist": (0, 1, 2, 6)}
    tiles = [{"name": n, "corners": rings(*s), "rotations": "cube"} for n, s in shapes.items()]
    recipe = write(tilewright, tiles=tiles, grid={"size": [5, 5, 5]})
    (found,) = tilewright.reports("inspect", recipe)
    assert len(found["tiles"]) == 1 + 8 + 12 + 24 + 12
    tilewright("generate", recipe, "--seed", 1, "-o", "a.vox")
    voxels = read_voxels(tilewright.folder / "a.vox")
    assert (voxels > 0).sum() > 100 and misfits(voxels, 2) == 0


@pytest.mark.parametrize("axis", "xyz")
def test_a_mirror_takes_a_tipped_tile_to_its_image(tilewright, rock, axis):
    modules = {"files": "kit", "rotations": "cube", "mirror": True}
    mirror = {"type": "symmetry", "axis": axis}
    recipe = write(tilewright, modules=modules, constraints=[mirror], grid={"size": [4, 4, 4]})
    tilewright("generate", recipe, "--seed", 1, "-o", "a.vox")
    voxels = read_voxels(tilewright.folder / "a.vox")
    assert voxels.any() and np.array_equal(voxels, np.flip(voxels, "xyz".index(axis)))


def test_a_closed_side_tips_over_with_its_tile(tilewright):
    shut = [side for side in SIDES if side != "+z"]
    rule = {"type": "connected", "tiles": "cup", "closed": [{"tiles": "cup", "sides": shut}]}
    tile = {"name": "cup", "sockets": {"+z": "mouth"}, "rotations": "cube"}
    recipe = write(
        tilewright,
        tiles=[tile],
        allow={axis: [["cup", "cup"]] for axis in "xyz"},
        constraints=[rule],
        grid={"size": [2, 1, 1]},
    )
    (report,) = tilewright.reports("generate", recipe, "--solutions", 9)
    assert report["solutions"] == 1
    tilewright("generate", recipe, "-o", "a.json")
    assert read_names(tilewright.folder / "a.json").ravel().tolist() == ["cup 9", "cup 11"]


@pytest.mark.parametrize(
    ("tile", "grid", "words"),
    [
        ({"rotations": "xq"}, {}, "tiles[0].rotations: expected"),
        ({"rotations": "zz"}, {"type": "hexagon"}, "tiles[0].rotations: this needs a square grid"),
        ({"rotations": "x"}, {"size": [4, 4]}, "needs three sizes"),
        ({"rotations": "x", "size": [2, 1]}, {}, "several cells"),
        ({"rotations": "x", "sockets": {"+x": ["a", "b"]}}, {}, "sockets.+x: a face"),
        ({"rotations": "x", "corners": list("abab")}, {}, "tiles[0].corners"),
    ],
)
def test_a_wrong_rotation_is_named(tilewright, tile, grid, words):
    recipe = write(tilewright, tiles=[{"name": "a", **tile}], grid=grid)
    assert words in tilewright("inspect", recipe, code=2).stderr


def write_markov(tilewright, kit, neighbours, full, folder="Set"):
    for name, voxels in kit.items():
        write_voxels(tilewright.folder / folder / f"{name}.vox", voxels)
    tiles = "".join(f'<tile name="{name}" weight="2"/>' for name in kit)
    pairs = "".join(f"<neighbor {pair}/>" for pair in neighbours)
    (tilewright.folder / "Set.xml").write_text(
        f'<tileset fullSymmetry="{full}"><tiles>{tiles}</tiles>'
        f"<neighbors>{pairs}</neighbors></tileset>"
    )
    return "Set.xml"


@pytest.mark.parametrize(
    ("full", "pairs"),
    [
        (True, [("", "zx", 0), ("y", "xxz", 0), ("xy", "xy", 0)]),
        (False, [("", "z", 0), ("zz", "", 0), ("z", "zzz", 2)]),
    ],
)
def test_markovs_pairs_hold_in_every_way_and_no_others_do(tilewright, rock, full, pairs):
    forms = {0: 'left="{} A" right="{} A"', 2: 'bottom="{} A" top="{} A"'}
    listed = [forms[axis].format(a, b) for a, b, axis in pairs]
    rules = write_markov(tilewright, {"A": rock}, listed, full)
    ways = range(48 if full else 8)
    joined = [np.concatenate([after(a, rock), after(b, rock)], axis) for a, b, axis in pairs]
    legal = {
        (variant(way, both).shape, variant(way, both).tobytes()) for both in joined for way in ways
    }
    (found,) = tilewright.reports("inspect", rules, "-o", "rules.json")
    assert sum(found["pairs"].values()) == len(legal)
    assert tilewright.reports("inspect", "rules.json")[0]["pairs"] == found["pairs"]

    for shape in ((1, 1, 2), (1, 2, 1), (2, 1, 1)):
        size = "x".join(map(str, shape[::-1]))
        tilewright("generate", rules, "--size", size, "--seed", 1, "-o", "a.vox")
        both = read_voxels(tilewright.folder / "a.vox")
        assert (both.shape, both.tobytes()) in legal

    row = np.array([[[f"A {way}" for pair in itertools.product(ways, ways) for way in pair]]])
    voxels = built(row, {"A": rock})
    wrong = sum(
        ((10, 5, 5), voxels[x : x + 10].tobytes()) not in legal
        for x in range(0, len(voxels) - 5, 5)
    )
    write_names(tilewright.folder / "a.json", row)
    done = tilewright("check", "a.json", rules, "--size", f"{row.size}x1x1", code=1)
    assert f"invalid: {wrong} violations" in done.stderr


def test_each_of_markovs_variants_has_the_whole_weight(tilewright, rock):
    line = np.zeros_like(rock)
    line[:, 2, 2] = 1
    rules = write_markov(tilewright, {"A": rock, "B": line}, ['left="A" right="B"'], True)
    tilewright("inspect", rules, "-o", "rules.json")
    tiles = json.loads((tilewright.folder / "rules.json").read_text())["tiles"]
    assert [tile["weight"] for tile in tiles] == [2 * 48, 2 * 3]


def test_a_subset_picks_markovs_art(tilewright):
    for folder, side in (("Set/big", 3), ("Set/small", 2)):
        kit = {"A": np.ones((side,) * 3, int)}
        rules = write_markov(tilewright, kit, ['left="A" right="A"'], True, folder)
    args = ["generate", rules, "--size", "1x1x1", "-o", "a.vox"]
    assert "--subset names another, such as 'small'" in tilewright(*args).stderr
    assert len(read_voxels(tilewright.folder / "a.vox")) == 3
    tilewright(*args, "--subset", "small")
    assert len(read_voxels(tilewright.folder / "a.vox")) == 2
    assert "unknown subset 'smal'" in tilewright(*args, "--subset", "smal", code=2).stderr


@pytest.mark.parametrize(
    ("pair", "full", "height", "words"),
    [
        ('left="A" right="q A"', True, 2, "for 'right'"),
        ('left="A" right="z B"', True, 2, "unknown tile 'B'"),
        ('left="A" right="x A"', False, 2, "needs fullSymmetry"),
        ('left="A" top="A"', False, 2, "or 'top' and 'bottom'"),
        ('left="A" right="A"', True, 1, "must be a cube"),
    ],
)
def test_a_wrong_set_of_markovs_is_refused_at_its_line(tilewright, pair, full, height, words):
    rules = write_markov(tilewright, {"A": np.ones((2, 2, height), int)}, [pair], full)
    error = tilewright("inspect", rules, code=2).stderr
    assert "Set.xml:1" in error and words in error


@pytest.mark.parametrize(("name", "variants"), [("Knots3D", 16), ("Escher", 55), ("Paths", 16)])
def test_markovs_own_sets_run_as_they_are(tilewright, corpus, name, variants):
    rules = corpus / f"markov/{name}.xml"
    if not rules.exists():
        pytest.skip("the corpus has no tile sets of MarkovJunior's")
    assert len(tilewright.reports("inspect", rules)[0]["tiles"]) == variants
    tilewright("generate", rules, "--seed", 1, "-o", "a.json")
    assert len(set(read_names(tilewright.folder / "a.json").flat)) > 10
