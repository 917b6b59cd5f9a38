"""The package's modules import each other in one direction, also for their types."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import tilewright


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_text())):
        if isinstance(node, ast.ImportFrom) and node.level == 1:
            yield from [node.module] if node.module else (name.name for name in node.names)


def test_there_is_no_circle():
    files = Path(tilewright.__file__).parent.glob("*.py")
    imports = {path.stem: set(imported_by(path)) for path in files}
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("_errors") < order.index("_result") < order.index("_generator")
