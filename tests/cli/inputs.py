"""Small inputs for the tests, and readers of what the program writes."""

import json
from pathlib import Path

import numpy as np
from PIL import Image

CASES = Path(__file__).resolve().parent.parent / "cases"
EXAMPLES = CASES.parent.parent / "examples"
BRICK = CASES / "brick.png"

SEA, SAND, GRASS = (0, 0, 255, 255), (255, 255, 0, 255), (0, 255, 0, 255)
COLOURS = {"sea": SEA, "sand": SAND, "grass": GRASS}


def write(tilewright, **recipe):
    (tilewright.folder / "r.json").write_text(json.dumps(recipe))
    return "r.json"


def write_shore(folder, size=(12, 8), **keys):
    """A recipe in which sea never touches grass. Each tile's art is 2x2."""
    for name, colour in COLOURS.items():
        Image.new("RGBA", (2, 2), colour).save(folder / f"{name}.png")
    pairs = [[["sea", "sand"], ["sea", "sand"]], [["sand", "grass"], ["sand", "grass"]]]
    recipe = {
        "version": 1,
        "tiles": [{"name": name, "image": f"{name}.png"} for name in COLOURS],
        "allow": {"x": pairs, "y": pairs},
        "grid": {"type": "square", "size": list(size)},
        **keys,
    }
    (folder / "shore.json").write_text(json.dumps(recipe))
    return "shore.json"


def write_towers(path):
    """A model in Merrell's format: a floor (1), a tower (2) and its roof (3) in empty space (0)."""
    labels = np.zeros((5, 3, 3), int)  # z, x, y
    labels[0], labels[1:3, 1, 1], labels[3, 1, 1] = 1, 2, 3
    layers = "\n\n".join("\n".join(" ".join(map(str, row)) for row in layer) for layer in labels)
    path.write_text(f"Towers\n\nx, y and z extents\n3 3 5\n\n{layers}\n\n<Objects>\ntower.max\n")


def read_names(path):
    """A result's tile names, indexed [z, y, x]. An undecided cell is ''."""
    result = json.loads(path.read_text())
    return np.array(result["tiles"] + [""])[result["cells"]].reshape(result["size"][::-1])


def read_pixels(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGBA"))


def colours_of(pixels):
    return {tuple(colour) for colour in np.unique(pixels.reshape(-1, 4), axis=0)}
