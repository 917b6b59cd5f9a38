import shutil
from collections import Counter

import pytest
from inputs import BRICK, COLOURS, colours_of, read_names, read_pixels, write_towers
from PIL import Image

TILE_SET = """<set>
  <tiles><tile name="sea" symmetry="X"/><tile name="sand" symmetry="X"/></tiles>
  <neighbors>
    <neighbor left="sea" right="sea"/><neighbor left="sea" right="sand"/>
    <neighbor left="sand" right="sand"/>
  </neighbors>
</set>"""


@pytest.fixture
def batch(tilewright, tmp_path):
    """Runs a samples.xml of these entries, and gives its reports."""
    (tmp_path / "samples").mkdir()
    shutil.copy(BRICK, tmp_path / "samples/Brick.png")
    write_towers(tmp_path / "samples/towers.txt")
    (tmp_path / "tilesets/Shore").mkdir(parents=True)
    (tmp_path / "tilesets/Shore.xml").write_text(TILE_SET)
    for name in ("sea", "sand"):
        Image.new("RGBA", (2, 2), COLOURS[name]).save(tmp_path / f"tilesets/Shore/{name}.png")

    def run(entries, *options, code=0):
        (tmp_path / "samples.xml").write_text(f"<samples>{entries}</samples>")
        return tilewright.reports("batch", "samples.xml", "-o", "out/new", *options, code=code)

    return run


def test_twin_entries_keep_their_own_files(batch, tmp_path):
    reports = batch('<overlapping name="Brick" N="3" size="20"/>' * 2, "--seed", 5)
    names = [f"{entry} Brick {seed}.png" for entry in (1, 2) for seed in (5, 6)]
    assert [report["files"] for report in reports] == [[f"out/new/{name}"] for name in names]
    assert sorted(path.name for path in (tmp_path / "out/new").iterdir()) == names


def test_a_seed_makes_it_repeatable_on_any_number_of_threads(batch, tmp_path):
    def results(*options):
        reports = batch('<simpletiled name="Shore" size="9"/>' * 3, "--results", *options)
        return [(tmp_path / report["files"][1]).read_text() for report in reports]

    first = results("--seed", 1, "--threads", 1)
    assert first == results("--seed", 1, "--threads", 2) != results("--seed", 7)


def test_it_goes_on_past_failures_and_exits_with_the_highest_code(batch):
    entries = """<overlapping name="Absent"/>
        <overlapping name="Brick" N="3" symmetry="1" size="13" periodic="True" screenshots="1"/>
        <simpletiled name="Shore" heuristic="Scanline" seed="77" screenshots="1"/>"""
    absent, impossible, solved = batch(entries, code=3)
    assert absent["status"] == "error" and "Absent" in absent["message"]
    assert (impossible["status"], impossible["files"]) == ("impossible", [])
    assert (solved["status"], solved["order"], solved["seed"]) == ("solved", "scanline", 77)


def test_a_bad_entry_is_placed_once(batch):
    [report] = batch('<overlapping name="Brick" N="three"/>', code=2)
    assert "three" in report["message"]
    assert (report["entry"] + report["message"]).count("samples.xml:1") == 1


def test_a_name_cannot_lead_out_of_the_folder(batch, tilewright):
    before = tilewright.files()
    [report] = batch('<overlapping name="../samples/Brick" screenshots="1"/>')
    assert tilewright.files() - before == {"samples.xml", "out", "out/new", *report["files"]}
    assert report["files"][0].count("/") == 2


@pytest.mark.parametrize("black, rest", [(False, (128, 128, 128, 255)), (True, (0, 0, 0, 255))])
def test_a_limit_gives_an_unfinished_picture(batch, tmp_path, black, rest):
    entry = f'<simpletiled name="Shore" size="8" limit="20" blackBackground="{black}"/>'
    [report] = batch(entry, "--count", 1, "--seed", 1, "--results")
    assert (report["status"], report["choices"]) == ("stopped", 20)
    picture, result = (tmp_path / name for name in report["files"])
    assert colours_of(read_pixels(picture)) == {COLOURS["sea"], COLOURS["sand"], rest}
    assert (read_names(result) == "").sum() == 44


def test_text_output_lists_the_tiles(batch, tmp_path):
    entry = '<simpletiled name="Shore" size="4" textOutput="True" screenshots="1"/>'
    [report] = batch(entry, "--results", "--size", "3x2")
    _, result, text = (tmp_path / name for name in report["files"])
    rows = [line.split(",") for line in text.read_text().splitlines()]
    assert len(rows) == 2 and rows == read_names(result).tolist()


def test_a_tiledmodel_gives_a_model_and_a_picture(batch, tilewright):
    entry = '<tiledmodel name="towers.txt" width="8" length="7" height="6" blockWidth="4"/>'
    picture, model = batch(entry)[0]["files"]
    assert picture.endswith(".png")
    tilewright("check", model, "samples/towers.txt", "--size", "8x7x6")


@pytest.mark.slow
@pytest.mark.parametrize(
    "author, code, others", [("gumin", 3, {"impossible": 1, "stopped": 2}), ("merrell", 0, {})]
)
def test_the_authors_own_files_run_unchanged(tilewright, tmp_path, corpus, author, code, others):
    samples = corpus / author / "samples.xml"
    options = ["-o", "out", "--seed", 1, "--count", 1, "--results"]
    reports = tilewright.reports("batch", samples, *options, code=code)
    assert Counter(report["status"] for report in reports if report["status"] != "solved") == others
    assert len({report["entry"] for report in reports}) == samples.read_text().count(" name=")
    for report in reports:
        if report["status"] == "impossible":
            continue
        pixels = read_pixels(tmp_path / report["files"][0])
        assert (pixels != pixels[0, 0]).any(), f"{report['entry']} is blank"
        # One tile repeated keeps most rules, and so does bare ground under an empty sky.
        names = read_names(tmp_path / report["files"][1])
        layers = names if names.ndim == 3 else [names]
        assert any(
            Counter(layer.ravel()).most_common(1)[0][1] < 0.95 * layer.size for layer in layers
        ), report["entry"]


def test_choices_are_weighted_unless_an_option_says_otherwise(batch, tmp_path):
    def cells(*options):
        entry = '<overlapping name="Brick" N="2" size="20" screenshots="1"/>'
        (report,) = batch(entry, "--results", "--seed", 1, *options)
        return read_names(tmp_path / report["files"][1]).tolist()

    assert cells() == cells("--frequencies", "weighted") != cells("--frequencies", "match")
    assert cells("--likeness", 0.5) == cells("--likeness", 0.5, "--algorithm", 3)
