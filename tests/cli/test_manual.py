"""The commands that the manual shows work, and its links lead somewhere."""

import re
import shutil

import numpy as np
import pytest
from inputs import BRICK, EXAMPLES, read_pixels
from manual import ROOT, blocks, follow
from PIL import Image
from tiled_files import layer, tile_set, write_map

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
CORPUS = ROOT / "tests/fuzz/corpus"

# What builds, installs, tests or measures is what the suites themselves do.
ELSEWHERE = re.compile(r"scripts/(test|studio)|cmake |TILEWRIGHT\w*=")
PACKAGED = "endless-terrain"


def is_run(line):
    return not ELSEWHERE.match(line)


def write_maps(folder):
    gids = np.random.default_rng(1).integers(1, 3, (12, 12))
    land = tile_set(folder)
    write_map(folder / "level.tmx", (12, 12), land, layer(gids))
    (folder / "land.world").write_text('{"maps": [{"fileName": "level.tmx", "x": 0, "y": 0}]}')
    gids[6:] = 0
    write_map(folder / "half.tmx", (12, 12), land, layer(gids))
    (folder / "level.txt").write_text("--------\n--?-----\n-----X--\nXXX-XXXX\n")
    shutil.copy(CORPUS / "tsx/corners.tsx", folder / "terrain.tsx")
    Image.new("RGB", (4, 4), "green").save(folder / "tiles.png")


def write_pictures(folder):
    shutil.copy(BRICK, folder / "brick.png")
    shutil.copy(EXAMPLES / "samples/isles.png", folder / "sample.png")
    Image.fromarray(np.tile(read_pixels(BRICK), (2, 2, 1))).save(folder / "wall.png")
    shutil.copytree(EXAMPLES / "tiles/maze", folder / "tiles")
    art = [
        np.array(Image.open(path).convert("RGBA").resize((16, 16)))
        for path in sorted(folder.glob("tiles/*"))
    ]
    Image.fromarray(np.hstack(art)).save(folder / "sheet.png")
    level = np.random.default_rng(1).integers(0, 2, (12, 12))
    Image.fromarray(np.vstack([np.hstack([art[i] for i in row]) for row in level])).save(
        folder / "level.png"
    )


def write_models(folder):
    (folder / "city-kit").symlink_to(EXAMPLES / "modules/port")


def write_lists(folder):
    pipes = (CORPUS / "tile_set/pipes.xml").read_text()
    (folder / "Knots.xml").write_text(pipes.replace("Bare", "Dense"))
    for name in "Knots", "samples":
        (folder / name).mkdir()
    for name in "Knots/empty.png", "Knots/line.png", "samples/Wall.png":
        Image.new("RGB", (4, 4), "grey").save(folder / name)
    (folder / "samples.xml").write_text('<samples><overlapping name="Wall" N="2"/></samples>')


def write_half_a_coast(tilewright):
    tilewright("generate", EXAMPLES / "coast.json", "--seed", 1, "-o", "map.json", "-o", "half.png")
    pixels = read_pixels(tilewright.folder / "half.png")
    pixels[len(pixels) // 2 :] = 0
    Image.fromarray(pixels).save(tilewright.folder / "half.png")


def commands_of(page):
    lines = [line for _, kind, text in blocks(page) if kind == "sh" for line in text.splitlines()]
    return list(filter(is_run, lines))


@pytest.mark.slow
@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, id=page.stem, marks=[pytest.mark.packaged] * (page.stem == PACKAGED))
        for page in PAGES
        if commands_of(page)
    ],
)
def test_the_commands_do_what_the_page_says(tilewright, tmp_path, page):
    # The README and the reference speak of the reader's own files. Other pages need nothing.
    if page.parent in (ROOT, ROOT / "docs/reference"):
        for write in write_maps, write_pictures, write_models, write_lists:
            write(tmp_path)
        write_half_a_coast(tilewright)
    follow(page, tmp_path, tilewright.binary, is_run)


@pytest.mark.parametrize(
    "text",
    [
        "```sh\ntilewright generate nothing.json\n```",
        "```sh\ntilewright --version   # exits 3\n```",
        "```sh\ntilewright --version\n```\n\n```text\nsomething else\n```",
    ],
)
def test_a_page_that_is_wrong_is_noticed(tilewright, tmp_path, text):
    (tmp_path / "page.md").write_text(f"# Title\n\n{text}\n")
    with pytest.raises(ValueError):
        follow(tmp_path / "page.md", tmp_path, tilewright.binary, is_run)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def is_broken(page, link):
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    return not target.exists() or bool(anchor and anchor not in anchors(target))


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    listed = {index.parent / name for name in re.findall(r"\]\((.+?\.md)\)", index.read_text())}
    assert listed | {index} == set(ROOT.glob("docs/**/*.md"))


def test_every_link_leads_somewhere():
    links = [
        (page, link)
        for page in [*PAGES, ROOT / "CHANGELOG.md"]
        for link in re.findall(r"\]\(([^:)* ]+)\)", page.read_text())
    ]
    assert len(links) > 100
    assert [(page.name, link) for page, link in links if is_broken(page, link)] == []
