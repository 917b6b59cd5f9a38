"""Bad input and usage exit 2, name the cause, and change no file."""

import re
import shlex

import pytest
from inputs import BRICK, CASES, write_shore, write_towers


@pytest.mark.parametrize(
    "command, words",
    [
        ("", ["--help"]),
        ("generat shore.json", ["generat", "'generate'"]),
        ("generate shore.json", ["-o is required"]),
        ("generate -o a.png", ["INPUT"]),
        ("generate absent.json -o a.png", ["absent.json"]),
        ("generate shore.json -o a.png --sede=1", ["--sede", "'--seed'"]),
        ("generate shore.json -o a.png --order entopy", ["--order", "'entropy'"]),
        ("generate shore.json -o a.png --size 12by8", ["--size", "12by8"]),
        ("generate shore.json -o a.png --size 0x8", ["size"]),
        ("generate shore.json -o a.png --seed -1", ["--seed", "-1"]),
        ("generate shore.json -o a.png --seed 18446744073709551616", ["--seed"]),
        ("generate shore.json -o a.png --time-limit nan", ["--time-limit"]),
        ("generate shore.json -o a.png --scale 0", ["--scale"]),
        ("generate shore.json -o a.png --scan q", ["--scan", "q"]),
        ("generate shore.json -o a.png --count 0", ["--count"]),
        ("generate shore.json -o a{seed}.png -o b.csv --count 2", ["b.csv", "{seed}"]),
        ("generate shore.json -o a{seed}.png --seed 18446744073709551615 --count 2", ["seeds"]),
        ("generate shore.json -o a.png -o a.bmp", ["a.bmp", ".png"]),
        ("generate shore.json -o a.png -o absent/a.json", ["absent", "folder"]),
        ("generate shore.json -o ./shore.json", ["shore.json", "input"]),
        ("generate shore.json -o a.txt", ["a.txt"]),
        ("generate shore.json -o a.png --size 16000x16000", ["a.png", "32000x32000", "limit"]),
        ("generate shore.json -o a.gif --size 40000x1", ["a.gif", "limit"]),
        ("generate shore.json -o a.png --explain why.gif", ["why.gif", ".png"]),
        ("generate shore.json -o a.png --explain ./a.png", ["a.png", "another name"]),
        ("generate shore.json -o a.png --reroll 1,1,2x2", ["--reroll", "--complete"]),
        ("generate shore.json -o a.png --background see", ["--background", "'sea'"]),
        ("generate shore.json -o a.png --frequencies mach", ["--frequencies", "'match'"]),
        ("world shore.json -o a.png --region=0,0,4x4 --wrap", ["--wrap"]),
        ("world shore.json -o a.png --region=0,0,4x4 --overlap 2", ["--overlap"]),
        ("generate shore.json -o a.png --background absent.json", ["absent.json", "cannot read"]),
        ("world shore.json -o a.png --region=0,0,4x4x3", ["nothing can be placed", "-z"]),
        ("world shore.json -o a.png", ["--region"]),
        ("world shore.json -o a.png --region=4x4", ["--region", "4x4"]),
        ("world shore.json -o a.png --region=0,9223372036854775808,4x4", ["--region", "64-bit"]),
        ("world shore.json -o a.png --region=0,0,0x4", ["region"]),
        ("world shore.json -o a.json --region=0,0,99999x99999", ["region", "limit"]),
        ("world shore.json -o a.png --region=0,0,4x4 --on-conflict stop", ["--on-conflict"]),
        ("check absent.json shore.json", ["absent.json"]),
        ("check sea.png shore.json", ["sea.png", "colours"]),
        ("inspect shore.json -o a.gif", ["a.gif", ".png"]),
        ("batch absent.xml -o out", ["absent.xml"]),
    ],
)
def test_usage(tilewright, tmp_path, command, words):
    write_shore(tmp_path)
    write_towers(tmp_path / "towers.txt")
    before = tilewright.files()
    done = tilewright(*shlex.split(command), code=2)
    for word in words:
        assert word in done.stderr
    assert done.stdout == "" and tilewright.files() == before


@pytest.mark.parametrize("share", [0, 0.3, 0.6])
@pytest.mark.parametrize("name", ["shore.json", "brick.png", "towers.txt", "set.xml"])
def test_a_truncated_input(tilewright, tmp_path, name, share):
    write_shore(tmp_path)
    write_towers(tmp_path / "towers.txt")
    (tmp_path / "brick.png").write_bytes(BRICK.read_bytes())
    (tmp_path / "set.xml").write_text('<set><tiles><tile name="a" symmetry="X"/></tiles></set>')
    whole = (tmp_path / name).read_bytes()
    (tmp_path / name).write_bytes(whole[: int(share * len(whole))])
    assert name in tilewright("generate", name, "-o", "a.json", code=2).stderr
    assert "a.json" not in tilewright.files()


@pytest.mark.parametrize("command", ["", "generate", "world", "check", "inspect", "batch"])
def test_help_has_examples(tilewright, command):
    text = tilewright(*command.split(), "--help").stdout
    assert f"Examples:\n  tilewright {command}" in text
    assert ("--symmetry" in text) == bool(command)


@pytest.mark.parametrize("command", ["generate", "world", "check", "inspect", "batch"])
def test_the_manual_names_every_option(tilewright, command):
    manual = (CASES.parent.parent / "docs/reference/commands.md").read_text()
    options = set(re.findall(r"--[a-z-]+", tilewright(command, "--help").stdout))
    assert options - {"--output"} <= set(re.findall(r"--[a-z-]+", manual))
