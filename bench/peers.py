"""How to give each of the other programs a job, and what a finished output then costs."""

import subprocess
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from measure import Command, Setup


@dataclass(frozen=True)
class Job:
    """An entry of a samples.xml, whose files are in `samples`."""

    kind: str  # overlapping, simpletiled or tiledmodel
    name: str
    samples: Path
    size: tuple[int, ...]
    wrap: bool = False
    subset: str = ""
    n: int = 3
    symmetry: int = 8
    wrap_input: bool = True

    @property
    def label(self) -> str:
        if self.kind != "overlapping":
            return f"{self.name} {self.subset}".strip()
        return f"{self.name}, N={self.n}, symmetry {self.symmetry}"

    @property
    def input(self) -> Path:
        ends = {"overlapping": ".png", "simpletiled": "/data.xml", "tiledmodel": ""}
        return self.samples / (self.name + ends[self.kind])

    def arguments(self) -> list[object]:
        """Tilewright's, for one thread."""
        words: list[object] = [self.input, "--size", "x".join(map(str, self.size)), "--threads", 1]
        words += ["--wrap"] * self.wrap + ["--subset", self.subset] * bool(self.subset)
        if self.kind == "overlapping":
            words += ["-n", self.n, "--symmetry", self.symmetry]
            words += ["--no-wrap-input"] * (not self.wrap_input)
        return words


@dataclass(frozen=True)
class Process:
    """One run of a peer. `finished` counts its outputs, from its exit code and what it printed."""

    command: Command
    finished: Callable[[int, str], int]
    # The same on a tiny output, for a program that cannot spread its start-up over several.
    start_up: Command = ()
    least_outputs: int = 1


def list_job(job: Job, **more: object) -> None:
    """For the programs that read samples.xml in the folder where they run."""
    sides = ["width", "height"] if len(job.size) == 2 else ["width", "length", "height"]
    keys = dict(zip(sides, job.size), name=job.name, periodic=job.wrap, **more)
    if job.subset:
        keys["subset"] = job.subset
    if job.kind == "overlapping":
        keys.update(N=job.n, symmetry=job.symmetry, periodicInput=job.wrap_input)
    root = ElementTree.Element("samples")
    ElementTree.SubElement(root, job.kind, {key: str(value) for key, value in keys.items()})
    ElementTree.ElementTree(root).write("samples.xml")
    Path("samples").unlink(missing_ok=True)
    Path("samples").symlink_to(job.samples)
    for folder in ("results", "outputs"):
        Path(folder).mkdir(exist_ok=True)


def fast_wfc(program: Path, job: Job, outputs: int, _seed: int) -> Process | None:
    # Its demo pins the edges and the middle of Summer, which is other work.
    if job.kind == "tiledmodel" or (job.kind, job.name) == ("simpletiled", "Summer"):
        return None
    list_job(job, screenshots=outputs)
    return Process([program], lambda _, printed: printed.count("finished!"))


def merrell(program: Path, job: Job, _outputs: int, _seed: int) -> Process | None:
    """In 3D it works in blocks, which cannot fail."""
    if job.kind == "tiledmodel":
        list_job(job, blockWidth=10, blockLength=10)
        return Process([program], lambda code, _: 2 if code == 0 else 0, least_outputs=2)
    list_job(job)
    return Process(
        [program],
        lambda code, printed: (2 - printed.count("Max Att")) * (code == 0),
        least_outputs=2,
    )


def one_picture(command: Callable[[int, int], Command], job: Job) -> Process:
    return Process(command(*job.size), lambda code, _: code == 0, start_up=command(1, 1))


def gridbugs(program: Path, job: Job, _outputs: int, seed: int) -> Process | None:
    """It always wraps the sample and the output, and takes one orientation or all."""
    if job.kind != "overlapping" or not (job.wrap and job.wrap_input and job.symmetry in (1, 8)):
        return None
    words = [program, "-i", job.input, "-o", "peer.png", "-p", job.n, "-s", seed]
    words += ["-a"] * (job.symmetry == 8)
    return one_picture(lambda width, height: [*words, "-x", width, "-y", height], job)


def krychu(program: Path, job: Job, _outputs: int, seed: int) -> Process | None:
    """It never wraps the output."""
    if job.kind != "overlapping" or job.wrap or job.symmetry not in (1, 2, 8):
        return None
    turns = int(job.symmetry == 8)
    words = [program, "-m", "overlapping", "-W", job.n, "-H", job.n, "-s", seed]
    words += ["-e", int(job.wrap_input), "-x", int(job.symmetry > 1), "-y", turns, "-r", turns]
    files = [job.input, "peer.png"]
    return one_picture(lambda width, height: [*words, "-w", width, "-h", height, *files], job)


PEERS = {"gridbugs": gridbugs, "merrell": merrell, "fast-wfc": fast_wfc, "krychu": krychu}


def attempt(command: Command, limit: float) -> tuple[float, int, str] | None:
    """Its seconds, exit code and what it printed, unless it ran past the limit."""
    start = time.perf_counter()
    with subprocess.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True
    ) as process:
        try:
            printed = process.communicate(timeout=limit)[0]
        except subprocess.TimeoutExpired:
            process.kill()
            return None
    return time.perf_counter() - start, process.returncode, printed


def seconds_each(setup: Setup, peer: str, job: Job, outputs: int, limit: float) -> float | None:
    """For each finished output, retries included, over that many or as many as `limit` seconds for
    each allow. Infinite if there is none, and None if the peer cannot do the job.

    Doubt goes to the peer: a process that is cut off costs it nothing.
    """
    spent, finished, seed = 0.0, 0, 0
    while finished < outputs and spent < limit * outputs:
        seed += 1
        process = PEERS[peer](setup.peers[peer], job, outputs, seed)
        if process is None:
            return None
        ran = attempt(process.command, limit * max(outputs, process.least_outputs))
        if ran is None:
            break
        seconds, code, printed = ran
        if code < 0:
            return None  # It cannot read the files.
        idle = attempt(process.start_up, seconds / 2) if process.start_up else None
        spent += seconds - (idle[0] if idle else 0)
        finished += process.finished(code, printed)
    return spent / finished if finished else float("inf")
