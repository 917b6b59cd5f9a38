"""The examples in the manual run, one after another, and print what their comments say."""

import re
import shutil

from recipes import EXAMPLES, ROOT

PAGE = (ROOT / "docs/reference/python.md").read_text(encoding="utf-8")


def test_the_examples(client, capsys):
    shutil.copytree(EXAMPLES, "examples")
    names = {"client": client}
    examples = re.findall(r"^```python\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE)
    assert examples
    for example in examples:
        exec(example, names)
        promised = re.findall(r"print\(.*\)  +# (.*)", example)
        assert capsys.readouterr().out.splitlines() == promised, example
