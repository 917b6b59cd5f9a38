"""MagicaVoxel files as samples, as modules and as output."""

import json
import struct
from collections import Counter

import numpy as np
import pytest
from kits import castle_recipe, chunk, read_glb, vox_file, vox_model, write_tower_kit

RED, GREEN, NOTHING = "#ee0000", "#00ee00", "#00000000"


def cells_of(path):
    """Names, by z, y and x."""
    result = json.loads(path.read_text())
    return np.array(result["tiles"])[result["cells"]].reshape(result["size"][::-1])


def voxels_of(tilewright, name):
    """As the program reads them: a model that is complete already comes back as it is."""
    tilewright("generate", name, "--model", "tiled", "--complete", name, "-o", "read.json")
    return cells_of(tilewright.folder / "read.json")


def node(kind, number, *rest, frame=None, **attributes):
    def pairs(items):
        texts = [text.encode() for pair in items.items() for text in pair]
        return struct.pack("<I", len(items)) + b"".join(
            struct.pack("<I", len(t)) + t for t in texts
        )

    content = struct.pack("<i", number) + pairs(attributes) + struct.pack(f"<{len(rest)}i", *rest)
    return chunk(kind, content + (b"" if frame is None else pairs(frame)))


def test_a_scene_is_put_together_with_its_turns_and_without_what_is_hidden(tilewright):
    bar = vox_model((2, 1, 2), {(0, 0, 0): 216, (1, 0, 0): 226})
    quarter_turn = str(1 | 0 << 2 | 1 << 4)
    scene = node(b"nTRN", 0, 1, -1, -1, 1, frame={}) + node(b"nGRP", 1, 3, 2, 3, 4)
    scene += node(b"nTRN", 2, 5, -1, 0, 1, frame={})
    scene += node(b"nTRN", 3, 5, -1, 0, 1, frame={"_t": "2 1 0", "_r": quarter_turn})
    scene += node(b"nTRN", 4, 5, -1, 0, 1, frame={"_t": "9 9 9"}, _hidden="1")
    scene += node(b"nSHP", 5, 1, 0, 0)
    (tilewright.folder / "a.vox").write_bytes(vox_file(bar + scene))
    assert voxels_of(tilewright, "a.vox").tolist() == [
        [[NOTHING, NOTHING, GREEN], [RED, GREEN, RED]],
        [[NOTHING] * 3] * 2,
    ]


def test_a_result_past_256_is_split_and_reads_back_whole(tilewright):
    voxels = {(x, y, 0): 216 + 10 * (x // 2) for x in range(4) for y in range(3)}
    (tilewright.folder / "a.vox").write_bytes(
        vox_file(vox_model((4, 3, 2), {**voxels, (1, 1, 1): 1}))
    )
    options = ["--model", "tiled", "--size", "259x3x2", "--symmetry", 8]
    tilewright("generate", "a.vox", *options, "--seed", 1, "-o", "b.vox", "-o", "b.json")
    assert (tilewright.folder / "b.vox").read_bytes().count(b"XYZI") == 2
    assert (voxels_of(tilewright, "b.vox") == cells_of(tilewright.folder / "b.json")).all()
    tilewright("check", "b.vox", "a.vox", *options)


def test_voxel_modules_are_turned_so_that_their_faces_meet(tilewright):
    write_tower_kit(tilewright.folder)
    tilewright("generate", "kit", "--seed", 1, "--size", "6x6x3", "-o", "a.vox")
    voxels = voxels_of(tilewright, "a.vox")
    assert voxels.shape == (12, 24, 24) and set(voxels.flat) == {RED, GREEN, NOTHING}
    for axis in range(3):
        solid = np.moveaxis(voxels != NOTHING, axis, 0)
        assert (solid[3:-1:4] == solid[4::4]).all()
    assert (voxels[-1] == NOTHING).all()


@pytest.mark.parametrize(
    "data, message",
    [
        (vox_file(vox_model((2, 2, 2), {(0, 0, 0): 1}))[:-3], "cut short"),
        (vox_file(vox_model((2, 2, 2), {(0, 2, 0): 1})), "0,2,0 is outside"),
        (vox_file(vox_model((999, 999, 99), {})), "past the limit"),
        (vox_file(vox_model((1, 1, 1), {}) + node(b"nGRP", 0, 1, 0)), "hold themselves"),
        (b"PNG", "not a MagicaVoxel file"),
    ],
    ids=["truncated", "outside", "large", "cycle", "other"],
)
def test_a_broken_file_is_named(tilewright, data, message):
    (tilewright.folder / "a.vox").write_bytes(data)
    error = tilewright("generate", "a.vox", "-o", "b.vox", code=2).stderr
    assert "a.vox" in error and message in error


def test_modules_must_have_one_size(tilewright):
    write_tower_kit(tilewright.folder)
    (tilewright.folder / "kit/small.vox").write_bytes(vox_file(vox_model((2, 2, 2), {})))
    assert "small.vox: this module is 2x2x2" in tilewright("inspect", "kit", code=2).stderr


def test_the_castle_kit_gives_a_castle(tilewright, corpus):
    (tilewright.folder / "r.json").write_text(json.dumps(castle_recipe(corpus)))
    tilewright("generate", "r.json", "--seed", 1, "-o", "a.json")
    used = Counter(name.split()[0] for name in cells_of(tilewright.folder / "a.json").flat)
    assert used["ground"] == 14 * 14
    assert min(used[name] for name in ("wall", "wall_top", "wall_outer_corner", "solid_top")) > 0


@pytest.mark.slow
def test_a_sparse_scene_does_not_give_empty_space(tilewright, corpus):
    scene = corpus / "vox/scenes/test_multiple_model_scene.vox"
    tilewright("generate", scene, "--seed", 1, "--size", "20x20x12", "-o", "a.json")
    assert (cells_of(tilewright.folder / "a.json") != NOTHING).mean() > 0.03


GLASS = {"_type": "_glass", "_trans": "0.5"}


def palette(colours):
    entries = (bytes.fromhex(colours.get(index, "101010")) + b"\xff" for index in range(1, 257))
    return chunk(b"RGBA", b"".join(entries))


def layers(*indices):
    """A block with a layer of each."""
    voxels = {(x, y, z): indices[z] for x, y, z in np.ndindex(3, 3, len(indices))}
    return vox_model((3, 3, len(indices)), voxels)


def swatches(path):
    """The colour and the whole MATL chunk of each index that a voxel has."""
    data, chunks = path.read_bytes()[20:], []
    while data:
        length = 12 + struct.unpack_from("<I", data, 4)[0]
        chunks.append(data[:length])
        data = data[length:]
    (colours,) = (part[12:] for part in chunks if part.startswith(b"RGBA"))
    materials = {part[12]: part for part in chunks if part.startswith(b"MATL")}
    used = {index for part in chunks if part.startswith(b"XYZI") for index in part[19::4]}
    return {i: (colours[4 * i - 4 : 4 * i - 1].hex(), materials.get(i)) for i in used}


def write_glass_block(folder):
    glass = node(b"MATL", 41, **dict(sorted(GLASS.items())))
    order = chunk(b"IMAP", bytes(range(255, -1, -1)))
    colours = palette({9: "ff0000", 40: "0000ff", 41: "0000ff"})
    (folder / "kit").mkdir()
    (folder / "kit/a.vox").write_bytes(vox_file(layers(9, 40, 41) + colours + order + glass))
    return order


@pytest.mark.parametrize("source, size", [("kit/a.vox", "5x5x3"), ("kit", "2x2")])
def test_indices_keep_their_colours_and_materials(tilewright, source, size):
    order = write_glass_block(tilewright.folder)
    tilewright("generate", source, "--size", size, "-o", "b.vox", "-o", "b.glb")
    assert swatches(tilewright.folder / "b.vox") == swatches(tilewright.folder / "kit/a.vox")
    assert order in (tilewright.folder / "b.vox").read_bytes()
    materials = read_glb(tilewright.folder / "b.glb")[0]["materials"]
    factors = sorted(each["pbrMetallicRoughness"]["baseColorFactor"] for each in materials)
    assert np.allclose(factors, [(0, 0, 1, 0.5), (0, 0, 1, 1), (1, 0, 0, 1)], atol=0.01)


def test_a_result_is_read_by_the_names_of_its_sample(tilewright):
    write_glass_block(tilewright.folder)
    assert voxels_of(tilewright, "kit/a.vox")[:, 0, 0].tolist() == [
        "#ff0000",
        "#0000ff",
        "#0000ff-41",
    ]
    recipe = {
        "samples": [{"file": "kit/a.vox"}],
        "model": {"type": "tiled"},
        "grid": {"size": [2, 2, 1]},
    }
    recipe["constraints"] = [{"type": "pin", "at": [0, 0, 0], "tiles": "#0000ff-41"}]
    (tilewright.folder / "r.json").write_text(json.dumps(recipe))
    tilewright("generate", "r.json", "-o", "b.vox")
    assert list(swatches(tilewright.folder / "b.vox")) == [41]
    tilewright("check", "b.vox", "r.json")


@pytest.mark.parametrize("model, kept", [("overlapping", 41), ("tiled", 1)])
def test_a_derived_recipe_keeps_a_second_index_of_a_colour(tilewright, model, kept):
    for index in (40, 41):
        data = vox_file(layers(index, index, index) + palette({40: "0000ff", 41: "0000ff"}))
        (tilewright.folder / f"{index}.vox").write_bytes(data)
    tilewright("inspect", "40.vox", "41.vox", "--model", model, "--size", "3x3x3", "-o", "r.json")
    recipe = json.loads((tilewright.folder / "r.json").read_text())
    recipe["constraints"] = [{"type": "pin", "at": [0, 0, 0], "tiles": "#0000ff-41"}]
    (tilewright.folder / "r.json").write_text(json.dumps(recipe))
    tilewright("generate", "r.json", "-o", "b.vox")
    assert swatches(tilewright.folder / "b.vox") == {kept: ("0000ff", None)}


def test_modules_whose_palettes_clash_keep_their_colours(tilewright):
    (tilewright.folder / "kit").mkdir()
    for name, colours in {"a": {5: "ff0000", 6: "00ff00"}, "b": {5: "0000ff", 7: "ffff00"}}.items():
        (tilewright.folder / f"kit/{name}.vox").write_bytes(
            vox_file(layers(*colours) + palette(colours))
        )
    tilewright("generate", "kit", "--size", "6x6", "--seed", 1, "-o", "b.vox")
    found = {index: colour for index, (colour, _) in swatches(tilewright.folder / "b.vox").items()}
    assert found == {5: "ff0000", 6: "00ff00", 7: "ffff00", 255: "0000ff"}


def test_more_colours_than_a_palette_holds_take_the_nearest(tilewright):
    (tilewright.folder / "kit").mkdir()
    for name in "01":
        colours = {index: f"{index:02x}0{name}00" for index in range(1, 256)}
        data = vox_file(layers(*colours) + palette(colours))
        (tilewright.folder / f"kit/{name}.vox").write_bytes(data)
    tilewright("generate", "kit", "--size", "3x3", "--seed", 1, "-o", "b.vox")
    reds = [int(name[1:3], 16) for name in voxels_of(tilewright, "b.vox").flat]
    assert abs(np.reshape(reds, (255, -1)) - np.arange(1, 256)[:, None]).max() <= 8


def test_old_materials_are_kept_and_a_hidden_layer_is_left_out(tilewright):
    scene = node(b"nTRN", 0, 1, -1, -1, 1, frame={}) + node(b"nGRP", 1, 2, 2, 3)
    scene += node(b"nTRN", 2, 4, -1, 0, 1, frame={}) + node(b"nSHP", 4, 1, 0, 0)
    scene += node(b"nTRN", 3, 5, -1, 1, 1, frame={}) + node(b"nSHP", 5, 1, 1, 0)
    scene += node(b"LAYR", 1, -1, _hidden="1") + chunk(
        b"MATT", struct.pack("<iifIf", 216, 3, 1, 32, 2)
    )
    (tilewright.folder / "kit").mkdir()
    (tilewright.folder / "kit/a.vox").write_bytes(vox_file(layers(216) + layers(226) + scene))
    tilewright("generate", "kit", "--size", "1x1", "-o", "b.vox", "-o", "b.glb")
    material = node(b"MATL", 216, _flux="2", _type="_emit", _weight="1")
    assert swatches(tilewright.folder / "b.vox") == {216: (RED[1:], material)}
    (material,) = read_glb(tilewright.folder / "b.glb")[0]["materials"]
    assert material["emissiveFactor"] == pytest.approx([0.855, 0, 0], abs=0.01)
