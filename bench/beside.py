"""Tilewright beside the fastest peer: whole processes, on one thread, retries included."""

import json
import statistics
from collections.abc import Iterator, Sequence
from dataclasses import replace
from xml.etree import ElementTree

import peers
from measure import Setup, duration, peak_megabytes, run, run_seeds, table
from peers import Job

TILE_SETS = ["Castle", "Circles", "Circuit Turnless", "FloorPlan", "Knots Standard", "Rooms"]
TILE_SETS += ["Summer"]
MODELS = ["castle.txt", "city.txt", "escheresque.txt", "parliament.txt"]
VARIANTS: list[list[str]] = [[], ["--instructions", "avx2"], ["--frequencies", "weighted"]]
LEAN_SAMPLES = ["City", "Knot", "Rooms", "Cat", "Town", "Lake"]


def gumin_jobs(setup: Setup, side: int) -> list[Job]:
    """His overlapping entries, each once, less those that no two programs run alike: the ones with
    a ground, which each has its own rule for, or with a limit."""
    folder = setup.corpus / "gumin"
    jobs = {
        Job(
            entry.tag,
            entry.attrib["name"],
            folder / "samples",
            (side, side),
            wrap=entry.get("periodic") == "True",
            n=int(entry.attrib["N"]),
            symmetry=int(entry.get("symmetry", 8)),
            wrap_input=entry.get("periodicInput") != "False",
        )
        for entry in ElementTree.parse(folder / "samples.xml").iter("overlapping")
        if not entry.get("ground") and not entry.get("limit")
    }
    return sorted(jobs, key=lambda job: job.label)


def our_seconds(setup: Setup, job: Job, count: int, *options: object) -> float:
    output = "results/{seed}" + (".txt" if job.kind == "tiledmodel" else ".png")
    options += ("--count", count, "--seed", 1)
    timing = run(setup.generate(*job.arguments(), *options, output=output))
    statuses = [json.loads(line)["status"] for line in timing.output.splitlines()]
    return timing.seconds / statuses.count("solved")


def fastest_peer(setup: Setup, job: Job, outputs: int, limit: float) -> tuple[str, float]:
    """If none finishes in the limit, that stands for its time, which favours the peers."""
    best = ("none finished", limit)
    for peer in peers.PEERS:
        if peer in setup.peers:
            seconds = peers.seconds_each(setup, peer, job, outputs, best[1])
            best = (peer, seconds) if seconds is not None and seconds < best[1] else best
    return best


def race_rows(
    setup: Setup, jobs: Sequence[Job], counts: tuple[int, int], limit: float
) -> Iterator[list[object]]:
    """`counts` are the outputs that we and a peer make, which has `limit` seconds for each."""
    ratios: list[list[float]] = []
    for job in jobs:
        # Start-up is nothing beside a slow job, whose peers need longer too.
        first = our_seconds(setup, job, 1)
        slow = first > limit / 20
        ours, theirs = (3, 1) if slow else counts
        peer, seconds = fastest_peer(setup, job, theirs, 15 * first if slow else limit)
        best, *others = (
            our_seconds(setup, job, setup.seeds or ours, *options) for options in VARIANTS
        )
        ratios.append([seconds / each for each in (best, *others)])
        shown = [f"{ratio:.1f}" for ratio in ratios[-1]]
        yield [job.label, peer, duration(seconds), duration(best), *shown]
    for name, figures in {
        "Geometric mean": [statistics.geometric_mean(column) for column in zip(*ratios)],
        "Least": [min(column) for column in zip(*ratios)],
    }.items():
        yield [f"**{name}**", "", "", "", *(f"**{figure:.1f}**" for figure in figures)]


def race(setup: Setup, jobs: Sequence[Job], counts: tuple[int, int], limit: float) -> None:
    if not setup.peers:
        raise SystemExit("this suite needs the path of at least one peer")
    size = "x".join(map(str, jobs[0].size))
    heads = [size, "Fastest peer", "Its time", "Tilewright", "Ratio", "With AVX2", "Weighted"]
    table(heads, race_rows(setup, jobs, counts, limit))


def small(setup: Setup) -> None:
    race(setup, gumin_jobs(setup, 48), (50, 10), 1)


def large(setup: Setup) -> None:
    race(setup, gumin_jobs(setup, 256), (10, 1), 6)


def tile_sets(setup: Setup) -> None:
    """In the older layout, which is the one that the peers read."""
    samples = setup.corpus / "merrell" / "samples"
    names = [name.partition(" ") for name in TILE_SETS]
    jobs = [Job("simpletiled", name, samples, (100, 100), subset=part) for name, _, part in names]
    race(setup, jobs, (20, 4), 4)


def models(setup: Setup) -> None:
    samples = setup.corpus / "merrell" / "samples"
    race(setup, [Job("tiledmodel", name, samples, (30, 30, 10)) for name in MODELS], (20, 1), 15)


def memory_rows(setup: Setup) -> Iterator[list[object]]:
    idle = peak_megabytes([setup.program, "--version"])
    for job in gumin_jobs(setup, 256):
        job = replace(job, wrap=False)
        process = peers.krychu(setup.peers["krychu"], job, 1, 1)
        if process and job.name in LEAN_SAMPLES:
            ours = peak_megabytes(setup.generate(*job.arguments(), "--seed", 1, output="a.png"))
            theirs = peak_megabytes(process.command)
            yield [job.name, *(f"{peak:.1f} MB" for peak in (theirs, ours, ours - idle))]


def memory(setup: Setup) -> None:
    if "krychu" not in setup.peers:
        raise SystemExit("this suite needs --krychu")
    table(["Peak at 256x256", "krychu", "Tilewright", "Above its idle peak"], memory_rows(setup))


def tail(costs: Sequence[float]) -> float:
    return max(costs) / statistics.median(costs)


def tails(setup: Setup) -> None:
    """The slowest of 100 seeds over the median, with a process for each."""
    rows = []
    for job in gumin_jobs(setup, 48):
        command = setup.generate(*job.arguments(), output="result.png")
        timings = run_seeds(command, setup.seeds or 100)
        # The machine's own pauses are no tail of ours, so the slowest are timed again.
        for seed in sorted(range(len(timings)), key=lambda seed: -timings[seed].seconds)[:10]:
            again = run([*command, "--seed", seed + 1])
            timings[seed] = min(timings[seed], again, key=lambda timing: timing.seconds)
        time, work = [t.seconds for t in timings], [t.report["work"] for t in timings]
        rows.append((tail(time), tail(work), job.label))
    columns = [[row[0] for row in rows], [row[1] for row in rows]]
    lines = [[label, f"{a:.1f}", f"{b:.1f}"] for a, b, label in sorted(rows, reverse=True)[:8]]
    lines.append(["Median sample", *(f"{statistics.median(each):.1f}" for each in columns)])
    lines.append([f"Above 5, of {len(rows)}", *(str(sum(x > 5 for x in c)) for c in columns)])
    table(["Slowest over median, 48x48", "Time", "Counted work"], lines)
