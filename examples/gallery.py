"""Makes the pictures in docs/images, all of them or those that are named.

Each picture in the gallery, the tutorial and the how-tos is made by following its page. To keep the
repository small, pictures are then reduced in size and colours.
"""

import argparse
import re
import shutil
import tempfile
from pathlib import Path

from manual import ROOT, follow
from PIL import Image, ImageSequence

PAGES = [
    ROOT / "docs/gallery.md",
    ROOT / "docs/tutorial.md",
    *sorted(ROOT.glob("docs/how-to/*.md")),
]
WIDEST = {".png": 1344, ".gif": 600}
GAP = 16
SKY = "#dff1f6"

# These are shown to the right of their samples.
SAMPLES = {f"{name}.png" for name in ("brick", "reef", "circuit", "isles")}
SAMPLE_SCALE = 6


def pictures_made(page: Path) -> set[str]:
    """Those that the page both shows and has a command for."""
    text = page.read_text()
    commands = "\n".join(re.findall(r"^tilewright .*", text, re.MULTILINE))
    return set(re.findall(r"images/([\w.-]+)\)", text)) & set(commands.split())


def beside_sample(image: Image.Image, name: str) -> Image.Image:
    sample = Image.open(ROOT / "examples/samples" / name)
    size = (sample.width * SAMPLE_SCALE, sample.height * SAMPLE_SCALE)
    both = Image.new("RGBA", (size[0] + GAP + image.width, image.height))
    both.paste(sample.resize(size, Image.Resampling.NEAREST), (0, (image.height - size[1]) // 2))
    both.paste(image, (size[0] + GAP, 0))
    return both


def narrowed(image: Image.Image, widest: int) -> Image.Image:
    """By a whole factor, so that a repeated tile still compresses."""
    return image.convert("RGBA").reduce(-(-image.width // widest))


def shrink_still(path: Path) -> None:
    image = narrowed(Image.open(path), WIDEST[".png"])
    if path.name in SAMPLES:
        image = beside_sample(image, path.name)
    image.quantize(128, Image.LIBIMAGEQUANT).save(path, optimize=True)


def shrink_film(path: Path) -> None:
    film = Image.open(path)
    if film.width <= WIDEST[".gif"]:
        return
    frames = [narrowed(frame, WIDEST[".gif"]) for frame in ImageSequence.Iterator(film)]
    sky = Image.new("RGBA", frames[0].size, SKY)
    first, *rest = [
        Image.alpha_composite(sky, frame).quantize(64, Image.LIBIMAGEQUANT) for frame in frames
    ]
    first.save(path, save_all=True, append_images=rest, loop=0)


def draw(page: Path, names: set[str], program: Path, images: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        follow(page, Path(folder), program, lambda line: line.startswith("tilewright "))
        for name in names:
            path = shutil.copyfile(Path(folder, name), images / name)
            (shrink_film if path.suffix == ".gif" else shrink_still)(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help="such as coast.png")
    parser.add_argument("--program", type=Path, default=ROOT / "build/release/bin/tilewright")
    parser.add_argument("--folder", type=Path, default=ROOT / "docs/images")
    options = parser.parse_args()
    listed = {page: pictures_made(page) for page in PAGES}
    if unknown := set(options.names).difference(*listed.values()):
        parser.error(f"no page makes a picture '{min(unknown)}'")
    options.folder.mkdir(parents=True, exist_ok=True)
    for page, names in listed.items():
        if wanted := names & set(options.names or names):
            draw(page, wanted, options.program.resolve(), options.folder)


if __name__ == "__main__":
    main()
