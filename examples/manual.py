"""Follows a page of the manual as a reader would, for the gallery and for the tests.

- A JSON block after "Save this as `NAME`:" is saved, and a `diff` block edits the last such file.
- Each line of an `sh` block is run. It exits 0, or as a comment `# exits N` says.
- A `text` block after that holds lines that the commands printed.
"""

import os
import re
import subprocess
from collections.abc import Callable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def blocks(page: Path) -> Iterator[tuple[str, str, str]]:
    """The line before each block, its language and its text."""
    found = re.finditer(r"([^\n]*)\n+```(\w*)\n(.*?)^```", page.read_text(), re.DOTALL | re.M)
    return ((match[1], match[2], match[3]) for match in found)


def patched(text: str, diff: str) -> str:
    old, new = ("".join(re.findall(rf"^\{sign}(.*\n)", diff, re.M)) for sign in "-+")
    if text.count(old) != 1:
        raise ValueError(f"the file does not hold this just once:\n{old}")
    return text.replace(old, new)


def run(line: str, folder: Path, program: Path) -> str:
    path = f"{program.parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        ["bash", "-c", line],
        cwd=folder,
        env={**os.environ, "PATH": path},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    stated = re.search(r"# exits (\d)", line)
    if done.returncode != (int(stated[1]) if stated else 0):
        raise ValueError(f"{line}\nexited {done.returncode}:\n{done.stdout}")
    return done.stdout


def follow(page: Path, folder: Path, program: Path, wanted: Callable[[str], object]) -> None:
    """Works in `folder`, as if that were the repository's root. Runs the lines that are wanted."""
    for name in ("examples", "scripts", "dist"):
        (folder / name).symlink_to(ROOT / name)
    saved, printed = folder, None
    for before, language, text in blocks(page):
        if name_given := re.search(r"Save this as `(.+)`:$", before):
            saved = folder / name_given[1]
            saved.write_text(text)
        elif language == "diff":
            saved.write_text(patched(saved.read_text(), text))
        elif language == "sh":
            printed = "".join(
                run(line, folder, program) for line in filter(wanted, text.splitlines())
            )
        elif language == "text" and printed is not None:
            if not set(text.splitlines()) <= set(printed.splitlines()):
                raise ValueError(f"the page shows\n{text}\nbut the commands print\n{printed}")
