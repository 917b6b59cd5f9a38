"""How like its sample a flat result is, in figures that docs/internals/speed.md explains."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from cells import Cells

WINDOW = 7
WINDOWS_COMPARED = 300


class Figures(NamedTuple):
    shares: float
    lost: float
    alien: float
    copied: float


def windows_of(grids: list[Cells]) -> Cells:
    views = [sliding_window_view(grid, (WINDOW, WINDOW)).reshape(-1, WINDOW**2) for grid in grids]
    windows: Cells = np.concatenate(views)
    return windows


def missing(shapes: Cells, among: Cells) -> float:
    """The cells by which some of the busy windows differ from their nearest, over their content."""
    busy = shapes[shapes.min(axis=1) < shapes.max(axis=1)]
    narrow = among.astype(np.int16)
    errors = content = 0
    for window in np.random.default_rng(1).permutation(busy)[:WINDOWS_COMPARED]:
        errors += int(np.count_nonzero(narrow != window.astype(np.int16), axis=1).min())
        content += WINDOW**2 - int(np.bincount(window).max())
    return errors / max(content, 1)


def largest_copy(result: Cells, sample: Cells, plain: int) -> int:
    """The most cells of content that agree under any one shift."""
    span = result.shape[1] + sample.shape[1]
    votes = np.zeros((result.shape[0] + sample.shape[0] + 1) * span, np.int64)
    for y, x in np.argwhere(sample != plain):
        rows, columns = np.nonzero(result == sample[y, x])
        votes[(rows - y + sample.shape[0]) * span + columns - x + sample.shape[1]] += 1
    return int(votes.max())


def compare(result: Cells, sample: Cells, picture: bool = False) -> Figures:
    """Both number their tiles alike. A picture is learnt wrapped, turned and mirrored."""
    kinds = max(result.max(), sample.max()) + 1
    due, used = (np.bincount(a.ravel(), minlength=kinds) / a.size for a in (sample, result))
    plain = int(due.argmax())
    error = np.abs(due - used)
    ways = [sample]
    if picture:
        ways = [np.rot90(side, turns) for side in (sample, sample.T) for turns in range(4)]
    theirs = windows_of([np.pad(way, (0, (WINDOW - 1) * picture), "wrap") for way in ways])
    ours = windows_of([result])
    return Figures(
        float((error.sum() - error[plain]) / 2 / (1 - due[plain])),
        missing(theirs, ours),
        missing(ours, theirs),
        max(largest_copy(result, way, plain) for way in ways) / int((sample != plain).sum()),
    )
