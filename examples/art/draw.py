"""Redraws the art of every example, or of the sets that are named."""

import argparse
from pathlib import Path

import dungeon
import farms
import hexagons
import level
import maze
import platformer
import samples
import terrain
import town
import village
from canvas import save

MODULES = (dungeon, farms, hexagons, level, maze, platformer, samples, terrain, town, village)
SETS = {module.__name__: module for module in MODULES}
EXAMPLES = Path(__file__).resolve().parents[1]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", metavar="SET", help=", ".join(SETS))
    names = parser.parse_args().sets or list(SETS)
    if unknown := set(names) - set(SETS):
        parser.error(f"there is no set '{min(unknown)}'")
    for name in names:
        for path, image in SETS[name].draw():
            save(image, EXAMPLES / f"{path}.png")


if __name__ == "__main__":
    main()
