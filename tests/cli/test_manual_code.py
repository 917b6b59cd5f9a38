"""The code in the libraries' manuals is that of the examples, which the unit suite runs."""

import re

import pytest
from inputs import EXAMPLES


def without_layout(code):
    return "".join(code.split())


@pytest.mark.parametrize(
    "page, language",
    [("reference/cpp.md", "cpp"), ("how-to/endless-terrain.md", "cpp"), ("reference/c.md", "c")],
)
def test_every_block_is_from_an_example(page, language):
    manual = (EXAMPLES.parent / "docs" / page).read_text()
    blocks = re.findall(rf"^```{language}\n(.*?)^```", manual, re.DOTALL | re.MULTILINE)
    assert len(blocks) == manual.count("```") / 2 - len(re.findall("```(sh|json)", manual)) > 0
    code = without_layout(
        "".join(path.read_text() for path in EXAMPLES.glob(f"library/*.{language}"))
    )
    assert [block for block in blocks if without_layout(block) not in code] == []
