"""Every text format, saved as editors and spreadsheets really save it, gives the same result."""

import json
import shutil

import pytest
from inputs import EXAMPLES
from PIL import Image

CORPUS = EXAMPLES.parent / "tests/fuzz/corpus"
TILES = [{"name": "a", "corners": ["a"] * 4}]
GENERATE = ["generate", "INPUT", "--size", "4x4", "--seed", 1]

# The file, and the command that reads it.
FORMATS = {
    "recipe": (CORPUS / "recipe/constraints.json", ["generate", "INPUT", "--seed", 1]),
    "table": (CORPUS / "csv_sample/margins.csv", GENERATE),
    "model": (CORPUS / "merrell/towers.txt", ["generate", "INPUT", "--size", "4x4x2", "--seed", 1]),
    "tile set": (CORPUS / "tile_set/pipes.xml", GENERATE),
    "tmx": (EXAMPLES / "tiled/village.tmx", GENERATE),
    "tmj": (CORPUS / "tmj/layers.tmj", GENERATE),
    "tsx": (CORPUS / "tsx/corners.tsx", GENERATE),
    "gltf": (CORPUS / "gltf/floor.gltf", GENERATE),
    "mesh": (CORPUS / "obj/quads.obj", ["generate", "MESH", "--seed", 1]),
    "solid": (
        EXAMPLES / "shapes/gable.obj",
        ["continuous", "INPUT", "--size", "12x12x8", "--seed", 1],
    ),
    "drawing": (
        EXAMPLES / "shapes/frame.svg",
        ["continuous", "INPUT", "--size", "300x300", "--seed", 1],
    ),
}

SAVINGS = {
    "byte order mark": lambda text: "\ufeff" + text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "empty lines": lambda text: text.replace("\n", "\n\n") + "\n \n",
    "trailing spaces": lambda text: text.replace("\n", "  \n"),
    "no last line end": str.rstrip,
}


def made_from(tilewright, kind, folder, name, save=str):
    original, command = FORMATS[kind]
    folder = tilewright.folder / folder
    folder.mkdir()
    for companion in EXAMPLES / "tiled/village.tsx", EXAMPLES / "shapes/colours.mtl":
        shutil.copy(companion, folder)
    Image.new("RGB", (4, 4)).save(folder / "tiles.png")
    (folder / name).write_bytes(save(original.read_text()).encode())
    (folder / "mesh.json").write_text(
        json.dumps({"tiles": TILES, "grid": {"type": "mesh", "file": name}})
    )
    paths = {"INPUT": folder / name, "MESH": folder / "mesh.json"}
    output = folder / {"solid": "sortie é.glb", "drawing": "sortie é.svg"}.get(
        kind, "sortie é.json"
    )
    tilewright(*(paths.get(word, word) for word in command), "-o", output)
    return output.read_bytes()


@pytest.mark.parametrize("kind", FORMATS)
def test_how_a_file_was_saved_changes_nothing(tilewright, tmp_path, kind):
    (tmp_path / "tiles").symlink_to(EXAMPLES / "tiles")
    suffix = FORMATS[kind][0].suffix
    clean = made_from(tilewright, kind, "clean", f"a{suffix}")
    for way, save in SAVINGS.items():
        assert made_from(tilewright, kind, way, f"a{suffix}", save) == clean, way
    assert made_from(tilewright, kind, "Mes cartes d'été 地図", f"a{suffix.upper()}") == clean
