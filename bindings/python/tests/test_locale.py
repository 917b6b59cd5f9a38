"""The library shares its host's C locale, whose numbers may have a decimal comma."""

import locale
import subprocess

import pytest

import tilewright
from recipes import EXAMPLES, ROOT

CORPUS = ROOT / "tests/fuzz/corpus"


def files_made(folder):
    """From every format that holds fractions, to every one that does."""
    folder.mkdir()
    inputs = [EXAMPLES / "coast.json", EXAMPLES / "planet.json", EXAMPLES / "modules/port"]
    inputs += [EXAMPLES / "tiled/village.tmx", CORPUS / "tile_set/pipes.xml"]
    for number, path in enumerate(inputs):
        generator = tilewright.Generator(path)
        generator.generate(1).save(folder / f"{number}.json")
        if path.suffix != ".xml":
            generator.generate(1).save(folder / f"{number}.obj")
    tilewright.Generator(inputs[2]).save_rules(folder / "rules.json")
    tilewright.Generator(inputs[2]).generate(1).save(folder / "port.glb")
    tilewright.Generator(inputs[3]).generate(1).save(folder / "village.tmj")
    tilewright.continuous(EXAMPLES / "shapes/house.obj", size=(30, 30, 10), seed=1).save(
        folder / "houses.obj"
    )
    tilewright.continuous(EXAMPLES / "shapes/frame.svg", size=(300, 300), seed=1).save(
        folder / "frames.svg"
    )
    return {path.name: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def german(tmp_path, monkeypatch):
    subprocess.run(
        ["localedef", "-i", "de_DE", "-f", "UTF-8", tmp_path / "de_DE.UTF-8"], check=True
    )
    monkeypatch.setenv("LOCPATH", str(tmp_path))
    before = locale.setlocale(locale.LC_ALL)
    yield "de_DE.UTF-8"
    monkeypatch.delenv("LOCPATH")
    locale.setlocale(locale.LC_ALL, before)


def test_a_decimal_comma_changes_no_file(tmp_path, german):
    usual = files_made(tmp_path / "usual")
    locale.setlocale(locale.LC_ALL, german)
    assert locale.str(0.5) == "0,5"
    changed = files_made(tmp_path / "german")
    assert [name for name in usual if changed[name] != usual[name]] == []
