"""What Khronos's validator, Blender and three.js make of the models that the program writes."""

import json
import subprocess
from collections import Counter
from pathlib import Path

import pytest
from gltf_files import BLUE_SQUARES, Gltf, everything
from kits import castle_recipe, roads, write_kit, write_tower_kit

pytestmark = pytest.mark.client

JUDGES = Path(__file__).resolve().parent.parent / "judges"
KIT = roads({"lawn": [], "straight": [0, 180], "bend": [0, 90]})
PLAIN = [{"name": "red", "sockets": ["a"] * 4}, {"name": "#0000ff80", "sockets": ["a"] * 4}]
CORNERS = [{"name": "half", "corners": ["sea", "sea", "sand"], "turns": True}]
CORNERS += [{"name": "tip", "corners": ["sand", "sand", "sea"], "turns": True}]
CORNERS += [{"name": "open", "corners": ["sea", "sea", "sea"], "turns": True}]


def ask_node(script, path):
    return json.loads(subprocess.check_output(["node", JUDGES / script, path]))


def ask_blender(path):
    report = path.with_suffix(".report")
    options = ["--background", "--python-exit-code", "1", "--python", JUDGES / "blender_import.py"]
    subprocess.run(["blender", *options, "--", path, report], check=True)
    return json.loads(report.read_text())


def generate(tilewright, recipe, *outputs):
    (tilewright.folder / "r.json").write_text(json.dumps(recipe))
    tilewright("generate", "r.json", "--seed", 1, *[part for o in outputs for part in ("-o", o)])
    return [tilewright.folder / output for output in outputs]


@pytest.mark.parametrize(
    "recipe",
    [
        {"modules": {"files": "kit", "mirror": True}, "grid": {"size": [900, 2]}},
        {"modules": "kit", "grid": {"type": "irregular", "size": [5, 5]}},
        {"modules": "kit", "grid": {"type": "sphere", "divisions": 2}},
        {"tiles": PLAIN, "grid": {"size": [3, 3]}},
        {"tiles": CORNERS, "grid": {"type": "triangle", "size": [6, 4]}},
        {
            "samples": [{"layers": [["ab"], ["ba"]]}],
            "model": {"type": "tiled"},
            "grid": {"size": [3, 1, 3]},
        },
        {"tiles": [{"name": "#00000000", "sockets": ["a"] * 4}]},
    ],
    ids=["mirrored", "irregular", "sphere", "colours", "corners", "cubes", "nothing"],
)
def test_a_glb_is_valid(tilewright, recipe):
    write_kit(tilewright.folder, KIT)
    assert ask_node("validate_gltf.js", *generate(tilewright, recipe, "a.glb")) == []


@pytest.mark.parametrize("grid", [{"size": [3, 3]}, {"type": "irregular", "size": [4, 4]}])
def test_a_glb_with_every_feature_is_valid(tilewright, grid):
    gltf = Gltf()
    for build in [everything, *BLUE_SQUARES]:
        build(gltf)
    parts, gltf["scenes"][0]["nodes"] = gltf["scenes"][0]["nodes"], []
    gltf.node(gltf.square(), children=parts)
    gltf.save(tilewright.folder)
    recipe = {"modules": {"files": "kit.gltf", "mirror": True}, "grid": grid}
    assert ask_node("validate_gltf.js", *generate(tilewright, recipe, "a.glb")) == []


def test_blender_imports_instances_and_an_obj_with_their_texture(tilewright):
    write_kit(tilewright.folder, KIT)
    pin = {"type": "pin", "at": [0, 0], "tiles": "bend"}
    recipe = {"modules": "kit", "grid": {"size": [5, 4]}, "constraints": [pin]}
    glb, obj = map(ask_blender, generate(tilewright, recipe, "a.glb", "a town.obj"))
    assert glb["objects"] == 20 and glb["meshes"] <= 3 and glb["materials"] == ["palette"]
    for found in (glb, obj):
        assert found["size"] == pytest.approx([10, 8, 0.3], abs=1e-4)
        assert found["images"] == [[3, 1]]


def test_three_js_puts_a_split_model_together(tilewright):
    recipe = {"samples": [{"layers": [["ab", "ba"], ["ba", "ab"]]}], "model": {"type": "tiled"}}
    recipe["tiles"] = [{"name": "a", "colour": "#123456"}, {"name": "b", "colour": "#fedcba"}]
    recipe["grid"] = {"size": [301, 258, 2]}
    assert ask_node("load_vox.js", *generate(tilewright, recipe, "a.vox")) == {
        "models": 4,
        "size": [301, 2, 258],
        "colours": {"#123456": 301 * 258, "#fedcba": 301 * 258},
    }


def test_three_js_reads_voxel_modules(tilewright):
    write_tower_kit(tilewright.folder)
    vox, result = generate(tilewright, {"modules": "kit"}, "a.vox", "a.json")
    result = json.loads(result.read_text())
    used = Counter(result["tiles"][cell].split()[0] for cell in result["cells"])
    assert ask_node("load_vox.js", vox)["colours"] == {
        "#ee0000": 20 * used["wall"],
        "#00ee00": 10 * used["parapet"],
    }


@pytest.mark.parametrize("kit", ["city", "hex"])
def test_the_corpus_kits_pass_the_validator_and_blender(tilewright, corpus, kit):
    (glb,) = generate(tilewright, {"modules": str(corpus / "gltf" / kit)}, "a.glb")
    assert ask_node("validate_gltf.js", glb) == []
    found = ask_blender(glb)
    assert found["objects"] == 24 * 24 and found["meshes"] <= 20 and len(found["images"]) == 1


def test_three_js_reads_the_castle(tilewright, corpus):
    found = ask_node("load_vox.js", *generate(tilewright, castle_recipe(corpus), "a.vox"))
    assert found["size"][::2] == [70, 70] and found["size"][1] > 20
    assert 70 * 70 * 5 in found["colours"].values() and len(found["colours"]) > 1
