"""Tables as other programs save them, and files whose extension is another's."""

import json

import pytest
from inputs import read_names

ROWS = ["0,0,1,2", "0,1,1,2", "3,0,1,2", "0,0,0,1"]
TABLE = "\n".join(ROWS) + "\n"
LEVEL = "######\n#..#.#\n#....#\n######\n"


def inspected(tilewright, text, name="a.csv"):
    (tilewright.folder / name).write_bytes(text.encode())
    return tilewright.reports("inspect", name)[0]


def refusal(tilewright, text, name):
    (tilewright.folder / name).write_text(text)
    return tilewright("inspect", name, code=2).stderr


def rules(report):
    return report["tiles"], report["pairs"], report["size"]


@pytest.mark.parametrize("end, gap", [("\n", ""), ("\r\n", ""), ("\r\r\n", ""), ("\r\n", ",,,")])
def test_blocks_of_one_height_are_layers(tilewright, end, gap):
    headed = inspected(
        tilewright, "\n".join(["z=0", *ROWS[:2], "z=1", *ROWS[2:], "z=2", *ROWS[1:3]])
    )
    parted = inspected(tilewright, end.join([*ROWS[:2], gap, *ROWS[2:], gap, *ROWS[1:3], gap, ""]))
    assert rules(parted) == rules(headed) and "z" in parted["pairs"]
    assert "read as 3 layers" in parted["warnings"][0]
    assert "two layers" in refusal(tilewright, end.join([*ROWS[:2], gap, *ROWS[2:]]), "a.csv")


def test_other_empty_lines_leave_the_map_flat(tilewright):
    clean = inspected(tilewright, TABLE)
    assert inspected(tilewright, "\n" + TABLE.replace("\n", "\n\n")) == clean
    stray = inspected(tilewright, TABLE.replace("\n", "\n\n", 1))
    assert rules(stray) == rules(clean)
    assert stray["warnings"][0].startswith("a.csv:3:1") and "not layers" in stray["warnings"][0]


@pytest.mark.parametrize(
    "text, words",
    [
        ("a,b,c,d\n" + TABLE, "first row, from 'a' on"),
        ("".join(f"r{n},{row}\n" for n, row in enumerate(ROWS)), "first column"),
        ("".join(f"{row},,{row}\n" for row in ROWS), "column 5 is blank"),
    ],
)
def test_what_may_be_no_part_of_the_map_is_pointed_out(tilewright, text, words):
    assert words in inspected(tilewright, text)["warnings"][0]


def test_minus_one_is_undecided_unless_it_is_a_tile(tilewright, tmp_path):
    (tmp_path / "half.csv").write_text("-1,-1,-1\n-1,1,-1\n")
    (tmp_path / "a.csv").write_text(TABLE)
    tilewright("generate", "a.csv", "--complete", "half.csv", "--seed", 1, "-o", "a.json")
    names = read_names(tmp_path / "a.json")
    assert names[1, 1] == "1" and set(names.ravel()) <= set("0123")
    (tmp_path / "a.csv").write_text("-1,-1,-1\n-1,1,-1\n-1,-1,-1\n")
    tilewright("generate", "a.csv", "--complete", "half.csv", "-o", "a.csv.csv")
    assert (tmp_path / "a.csv.csv").read_text() == (tmp_path / "half.csv").read_text()


def test_minus_one_is_outside_a_mask(tilewright, tmp_path):
    (tmp_path / "a.csv").write_text(TABLE)
    (tmp_path / "mask.csv").write_text("-1,5\n5,5\n")
    tilewright("generate", "a.csv", "--mask", "mask.csv", "-o", "a.json")
    assert [cell == -2 for cell in json.loads((tmp_path / "a.json").read_text())["cells"]] == [
        1,
        0,
        0,
        0,
    ]


@pytest.mark.parametrize(
    "text",
    [LEVEL, "WWWW\nWFFW\nWWWW\n", "1111\n1001\n1111\n", "####\n#,,#\n####\n", "##\n#.#\n####\n"],
)
def test_level_named_as_a_table(tilewright, text):
    assert "name it .txt" in refusal(tilewright, text, "a.csv")


def test_one_column_can_be_a_table(tilewright):
    for text in "sea\nsand\nsea\n", "sep=,\nsand\nrock\nsand\n":
        assert "sand" in inspected(tilewright, text)["tiles"]


@pytest.mark.parametrize("separator", [",", ";", "\t", ", "])
def test_table_named_as_a_level(tilewright, separator):
    made = []
    for name in "a.csv", "a.txt":
        (tilewright.folder / name).write_text(TABLE.replace(",", separator))
        tilewright("generate", name, "--size", "6x6", "--seed", 1, "-o", "a.json")
        made.append(read_names(tilewright.folder / "a.json").tolist())
    assert made[0] == made[1]


def test_commas_can_be_cells_of_a_level(tilewright):
    assert sorted(inspected(tilewright, "##,##\n#.,.#\n##,##\n", "a.txt")["tiles"]) == list("#,.")


def test_recipe_named_as_a_level(tilewright):
    assert "name it .json" in refusal(tilewright, '{\n  "tiles": []\n}\n', "a.json.txt")


@pytest.mark.parametrize("level", [LEVEL, LEVEL.replace(".", " "), "##\n# ##\n####\n"])
def test_stray_spaces_after_the_rows_of_a_level(tilewright, level):
    clean = inspected(tilewright, level, "a.txt")
    for count in 1, -1:
        assert inspected(tilewright, level.replace("\n", "   \n", count), "a.txt") == clean


def test_a_margin_on_both_sides_of_a_level_is_learnt(tilewright):
    assert inspected(tilewright, " ab \n ab \n", "a.txt")["pairs"]["x"] == 3
