"""No output or companion takes the place of a file that someone still needs."""

import json
import shutil

import pytest
from inputs import BRICK, EXAMPLES, SEA, colours_of, read_names, read_pixels, write_shore
from kits import ground, roads, vox_file, vox_model, write_kit
from PIL import Image
from tiled_files import run_tiled

EVOLVE = ["--maximise", "variety", "--generations", 2, "--population", 2, "--size", "8x8"]


def contents(folder):
    files = filter(lambda path: path.is_file(), folder.rglob("*"))
    return {str(path.relative_to(folder)): path.read_bytes() for path in files}


@pytest.fixture
def project(tmp_path):
    """Recipes that name a file of every kind."""

    def recipe(name, **keys):
        (tmp_path / name).write_text(json.dumps({"grid": {"size": [6, 6]}, **keys}))

    (tmp_path / "level.csv").write_text("a,a,b\na,b,b\nb,b,b\n")
    recipe("level.json", samples=[{"file": "level.csv"}])
    shutil.copy(BRICK, tmp_path / "brick.png")
    recipe("brick.json", samples=[{"file": "brick.png"}])
    Image.new("RGBA", (12, 8), "white").save(tmp_path / "mask.png")
    write_shore(tmp_path, mask="mask.png")
    shore = json.loads((tmp_path / "shore.json").read_text())
    recipe("zones.json", tiles=[{"name": "wet"}], allow={a: [["wet", "wet"]] for a in "xy"})
    coarse = {"recipe": "zones.json", "legend": {"wet": "sea"}}
    (tmp_path / "fine.json").write_text(json.dumps({**shore, "coarse": coarse}))
    (tmp_path / "half.csv").write_text("sea,?\n?,?\n")
    (tmp_path / "tiles").mkdir()
    Image.new("RGBA", (4, 4), SEA).save(tmp_path / "tiles/sea.png")
    (tmp_path / "link.csv").symlink_to("level.csv")
    return tmp_path


@pytest.mark.parametrize(
    "job",
    [
        "generate level.json -o level.csv",
        "generate level.json -o link.csv",
        "generate level.json -o tiles/../level.csv",
        "generate shore.json -o mask.png",
        "generate shore.json -o sea.png",
        "generate shore.json -o out.csv --explain sand.png",
        "generate fine.json -o zones.json",
        "generate tiles -o tiles/sea.png",
        "generate level.csv --complete level.csv --reroll 0,0,1x1 -o level.csv",
        "generate level.json --complete level.csv --reroll 0,0,1x1 -o level.csv",
        "generate level.json --complete level.csv -o level.csv",
        "generate shore.json --complete half.csv --size 12x8 -o half.csv",
        "world level.json --region=0,0,4x4 -o level.csv",
        "inspect shore.json -o grass.png",
        "inspect brick.json -o brick.png",
        "evolve brick.json -o best.json -o brick.png",
    ],
)
def test_a_file_that_was_read_is_not_replaced(tilewright, project, job):
    before = contents(project)
    extra = EVOLVE if job.startswith("evolve") else []
    assert "this is also an input" in tilewright(*job.split(), *extra, code=2).stderr
    assert before.items() <= contents(project).items()


def test_a_module_of_a_kit_is_not_replaced(tilewright, tmp_path):
    write_kit(tmp_path, {"lawn": ground()})
    tilewright("generate", "kit", "--size", "1x1", "-o", "lawn.glb")
    (tmp_path / "kit.json").write_text('{"modules": ["lawn.glb"], "grid": {"size": [2, 2, 1]}}')
    assert "also an input" in tilewright("generate", "kit.json", "-o", "lawn.glb", code=2).stderr


def test_a_map_can_be_rolled_again_in_place(tilewright, tmp_path):
    job = ["generate", write_shore(tmp_path), "-o", "map.json"]
    tilewright(*job, "--seed", 1)
    before = read_names(tmp_path / "map.json")
    tilewright(*job, "--seed", 2, "--complete", "map.json", "--reroll", "0,0,6x8")
    after = read_names(tmp_path / "map.json")
    assert (after[:, 6:] == before[:, 6:]).all() and (after != before).any()


@pytest.fixture
def write(tilewright, tmp_path):
    """Writes outputs whose art has a shade of its own, and gives the files that are listed."""

    def write(shade, *outputs):
        write_shore(tmp_path)
        for number, name in enumerate(["sea", "sand", "grass"]):
            art = Image.new("RGBA", (2, 2), (shade, number, 0, 255))
            art.putpixel((0, 0), (shade, number, 9, 255))
            art.save(tmp_path / f"{name}.png")
        options = [word for output in outputs for word in ("-o", output)]
        return tilewright.reports("generate", "shore.json", "--seed", 1, *options)[0]["files"]

    return write


SHORE = {"shore.json", "sea.png", "sand.png", "grass.png"}


@pytest.mark.parametrize("outputs", ["a.tmx", "a.tmj", "a.obj", "a.tmx a.tmj a.obj", "é&b.tmx"])
def test_writing_again_replaces_our_own_companions(tilewright, tmp_path, write, outputs):
    listed = write(1, *outputs.split())
    first = contents(tmp_path)
    assert set(listed) == tilewright.files() - SHORE > set(outputs.split())
    assert write(2, *outputs.split()) == listed
    assert tilewright.files() == first.keys()
    pictures = [name for name in listed if name.endswith(".png")]
    assert {
        shade
        for name in pictures
        for shade, *_, alpha in colours_of(read_pixels(tmp_path / name))
        if alpha
    } == {2}


def test_a_map_with_more_tiles_replaces_its_sheet(tilewright, tmp_path):
    for names in ["ab", "abcde"]:
        (tmp_path / "level.csv").write_text(",".join(names * 2) + "\n" + ",".join(names * 2))
        job = ["generate", "level.csv", "--size", "6x2", "-o", "a.tmx"]
        assert tilewright.reports(*job)[0]["files"] == ["a.tmx", "a.tiles.png"]
        tilewright("check", "a.tmx", "level.csv", "--size", "6x2")


@pytest.mark.parametrize(
    "output, theirs", [("a.obj", "a.mtl"), ("a.obj", "a-1.png"), ("a.tmx", "a.tiles.png")]
)
@pytest.mark.parametrize("ours_once", [False, True])
def test_a_companion_spares_a_file_of_the_users(
    tilewright, tmp_path, write, output, theirs, ours_once
):
    if ours_once:
        write(1, output)
    (tmp_path / theirs).write_text("precious")
    listed = write(2, output)
    assert write(3, output) == listed and listed[1].startswith("a.2.")
    assert (tmp_path / theirs).read_text() == "precious"
    assert listed[1] in (tmp_path / output).read_text()
    assert tilewright.files() == {*SHORE, *listed, theirs}


@pytest.mark.parametrize(
    "first, second", [("a.tmx", "a.tmj"), ("a.tmj", "a.tmx"), ("a b.obj", "a_b.obj")]
)
@pytest.mark.parametrize("shared_once", [False, True])
def test_a_companion_spares_another_outputs(tmp_path, write, first, second, shared_once):
    write(1, first, *[second] * shared_once)
    kept = {name: (tmp_path / name).read_bytes() for name in write(1, first)}
    write(2, second)
    assert kept.items() <= contents(tmp_path).items()


@pytest.mark.parametrize("output", ["a.tmx", "a.tmj", "a.obj"])
def test_a_copy_of_an_output_keeps_its_companions(tmp_path, write, output):
    kept = {name: (tmp_path / name).read_bytes() for name in write(1, output)[1:]}
    shutil.copy(tmp_path / output, tmp_path / f"best-{output}")
    write(2, output)
    assert kept.items() <= contents(tmp_path).items()


def test_a_companion_gives_way_to_an_output_of_the_same_run(tmp_path, write):
    listed = write(1, "a.obj", "a-1.png")
    assert len(set(listed)) == len(listed) and "a.2-1.png" in listed
    assert read_pixels(tmp_path / "a-1.png").shape == (16, 24, 4)


def test_companions_that_are_no_longer_needed_go(tilewright, write):
    assert "a-1.png" in write(1, "a.obj")
    listed = tilewright.reports("generate", BRICK, "--size", "6x6", "-o", "a.obj")[0]["files"]
    assert tilewright.files() - SHORE == set(listed) == {"a.obj", "a.mtl"}


def evolve(tilewright, seed, source=BRICK, output="best.json"):
    done = tilewright("evolve", source, *EVOLVE, "--seed", seed, "-o", output)
    return done.stderr.splitlines()[-1].split(": ")[-1].split(", ")


def test_the_folder_of_a_recipe_is_ours_to_write_again(tilewright, tmp_path):
    listed = evolve(tilewright, 1)
    assert evolve(tilewright, 2, EXAMPLES / "samples/reef.png") == listed
    assert contents(tmp_path).keys() == set(listed) > {"best.json"}


@pytest.mark.parametrize("user", ["an edit", "a copy", "derived rules"])
def test_the_folder_of_a_recipe_is_spared_while_it_is_used(tilewright, tmp_path, user):
    sample = tmp_path / evolve(tilewright, 1)[1]
    if user == "an edit":
        Image.new("RGBA", (4, 4), SEA).save(sample)
    elif user == "a copy":
        shutil.copy(tmp_path / "best.json", tmp_path / "kept.json")
    else:
        (tmp_path / "mine.json").write_text(
            json.dumps({"samples": [{"file": f"best.files/{sample.name}"}]})
        )
    before = sample.read_bytes()
    assert evolve(tilewright, 2, EXAMPLES / "samples/reef.png")[1].startswith("best.2.files/")
    assert sample.read_bytes() == before
    tilewright("generate", "best.json", "-o", "map.png")


def test_a_file_in_the_place_of_a_recipes_folder_is_spared(tilewright, tmp_path):
    (tmp_path / "best.files").write_text("precious")
    assert evolve(tilewright, 1)[1].startswith("best.2.files/")
    assert (tmp_path / "best.files").read_text() == "precious"


def tile_folder(folder):
    (folder / "kit").mkdir()
    for number in range(2):
        art = Image.new("RGBA", (4, 4), SEA)
        art.putpixel((1, 1), (number, 0, 0, 255))
        art.save(folder / f"kit/{number}.png")


def module_folder(folder):
    write_kit(folder, roads({"lawn": [], "straight": [0, 180], "bend": [0, 90]}))


def voxel_folder(folder):
    (folder / "kit").mkdir()
    for colour in (1, 2):
        model = vox_model((2, 2, 2), {(x, y, 0): colour for x in (0, 1) for y in (0, 1)})
        (folder / f"kit/{colour}.vox").write_bytes(vox_file(model))


@pytest.mark.parametrize(
    "write_folder, job",
    [
        (tile_folder, "generate kit --seed 1 -o kit/map.png -o kit/map.tmx -o kit/map.glb"),
        (tile_folder, "generate kit --seed 1 -o kit/map.obj"),
        (tile_folder, "inspect kit -o kit/map.png"),
        (module_folder, "generate kit --seed 1 --size 5x5 -o kit/map.glb -o kit/map.png"),
        (voxel_folder, "generate kit --seed 1 --size 5x5 -o kit/map.vox"),
    ],
)
def test_a_result_in_the_folder_of_tiles_is_no_tile(tilewright, tmp_path, write_folder, job):
    write_folder(tmp_path)
    tilewright(*job.split())
    first = contents(tmp_path)
    again = tilewright(*job.split())
    assert contents(tmp_path) == first
    assert "Tilewright wrote this" in again.stderr + again.stdout


def test_a_result_of_the_tiles_size_is_a_tile(tilewright, tmp_path):
    tile_folder(tmp_path)
    tilewright("generate", BRICK, "--size", "4x4", "-o", "kit/wall.png")
    assert "wall" in " ".join(tilewright.reports("inspect", "kit")[0]["tiles"])


def test_a_map_among_tiles_that_we_made_is_no_tile(tilewright, tmp_path):
    (tmp_path / "kit").mkdir()
    tilewright("generate", BRICK, "--size", "4x4", "-o", "kit/wall.png")
    tilewright("generate", BRICK, "--size", "12x12", "-o", "kit/map.png")
    assert {name.split()[0] for name in tilewright.reports("inspect", "kit")[0]["tiles"]} == {
        "wall"
    }


@pytest.mark.parametrize("kept", ["a.mtl", "mine.mtl"])
def test_a_texture_lasts_as_long_as_an_mtl_that_names_it(tmp_path, write, kept):
    write(1, "a.obj")
    texture = (tmp_path / "a-1.png").read_bytes()
    (tmp_path / kept).write_text((tmp_path / "a.mtl").read_text() + "# mine\n")
    write(2, "a.obj")
    assert (tmp_path / "a-1.png").read_bytes() == texture


@pytest.mark.parametrize("user", ["kept.tmj", "kept.lua", "levels/one.tmx"])
def test_a_sheet_lasts_as_long_as_a_map_that_was_made_of_its_own(tilewright, tmp_path, write, user):
    sheet = tmp_path / write(1, "côte.tmx")[1]
    art = sheet.read_bytes()
    if "/" in user:
        (tmp_path / "levels").mkdir()
        tilewright("generate", "côte.tmx", "--seed", 1, "-o", user)
    else:
        shutil.copy(tmp_path / "côte.tmx", tmp_path / "plain.tmx")
        run_tiled("tiled", "--export-map", tmp_path / "plain.tmx", tmp_path / user, folder=tmp_path)
        (tmp_path / "plain.tmx").unlink()
    write(2, "côte.tmx")
    assert sheet.read_bytes() == art


def test_a_batch_spares_the_sample_of_another_entry(tilewright, tmp_path):
    (tmp_path / "samples").mkdir()
    names = ["Brick", "1 Brick 1"]
    for name in names:
        shutil.copy(BRICK, tmp_path / f"samples/{name}.png")
    entries = "".join(f'<overlapping name="{name}" size="8" screenshots="1"/>' for name in names)
    (tmp_path / "samples.xml").write_text(f"<samples>{entries}</samples>")
    said = tilewright("batch", "samples.xml", "-o", "samples", "--seed", 1, code=2).stderr
    assert "also an input" in said
    assert (tmp_path / "samples/1 Brick 1.png").read_bytes() == BRICK.read_bytes()
