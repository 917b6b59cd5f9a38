"""Runs programs, times them, and prints tables."""

import json
import os
import subprocess
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Report = dict[str, Any]
Command = Sequence[object]


@dataclass(frozen=True)
class Setup:
    """The paths that a suite needs. Suites run in an empty folder of their own."""

    program: Path
    corpus: Path
    peers: dict[str, Path]
    seeds: int | None

    def generate(self, *arguments: object, output: str = "result.json") -> list[object]:
        return [self.program, "generate", *arguments, "--json", "-o", output]

    def sample(self, name: str) -> Path:
        return self.corpus / "gumin" / "samples" / f"{name}.png"

    def tile_set(self, name: str) -> list[object]:
        """`name` may be followed by a subset: "Knots Dense"."""
        name, _, subset = name.partition(" ")
        path = self.corpus / "gumin" / "tilesets" / f"{name}.xml"
        return [path, "--subset", subset] if subset else [path]


@dataclass(frozen=True)
class Timing:
    seconds: float  # by the clock, from the start of the process to its end
    output: str

    @property
    def report(self) -> Report:
        report: Report = json.loads(self.output)
        return report

    @property
    def solved(self) -> bool:
        return bool(self.report["status"] == "solved")


def run(command: Command) -> Timing:
    words = [str(word) for word in command]
    streams = [
        (os.POSIX_SPAWN_OPEN, number, name, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600)
        for number, name in [(1, "stdout"), (2, "stderr")]
    ]
    # Replacing a file makes some file systems wait for the disk.
    Path("results").mkdir(exist_ok=True)
    for old in [*Path().glob("result.*"), *Path().glob("results/*"), *Path().glob("std*")]:
        old.unlink()
    start = time.perf_counter()
    _, status = os.waitpid(os.posix_spawn(words[0], words, os.environ, file_actions=streams), 0)
    seconds = time.perf_counter() - start
    if os.waitstatus_to_exitcode(status) not in (0, 3, 4):
        raise SystemExit(f"{' '.join(words)} failed:\n{Path('stderr').read_text()}")
    return Timing(seconds, Path("stdout").read_text())


def run_seeds(command: Command, seeds: int) -> list[Timing]:
    return [run([*command, "--seed", seed]) for seed in range(1, seeds + 1)]


def seconds_each(timings: Sequence[Timing]) -> float:
    """For each finished output: the time of those that failed is shared among them."""
    solved = sum(timing.solved for timing in timings)
    return sum(timing.seconds for timing in timings) / solved if solved else float("inf")


def peak_megabytes(command: Command) -> float:
    # A child of Python would start with Python's own peak, so GNU time stands between them.
    words = ["/usr/bin/time", "--format=%M", "--output=peak", *map(str, command)]
    subprocess.run(words, capture_output=True)
    return int(Path("peak").read_text().split()[-1]) * 1024 / 1e6


def duration(seconds: float) -> str:
    if seconds >= 1:
        return f"{seconds:.2f} s"
    return f"{seconds * 1000:.{(seconds < 0.1) + (seconds < 0.002)}f} ms"


def table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints Markdown, each row as soon as it is measured."""
    print(f"| {' | '.join(heads)} |\n|---{'|--:' * (len(heads) - 1)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
    print()
