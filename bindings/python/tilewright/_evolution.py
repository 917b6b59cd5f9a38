"""The search for a sample whose maps meet a goal."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, TypedDict

from . import _arguments, _native
from ._errors import InputError
from ._generator import Generator
from ._result import Result
from ._types import Options, PathLike, SearchOptions, Source, Tiles
from ._waiting import interruptibly

if TYPE_CHECKING:
    from typing_extensions import Unpack

Metric: TypeAlias = (
    Literal["longest-route", "regions", "share", "variety"] | Callable[[Result], float]
)


class Goal(TypedDict, total=False):
    tiles: Tiles | None
    minimise: bool | None
    target: float | None
    generations: int | None
    population: int | None
    maps: int | None


class EvolutionOptions(Goal, Options, total=False):
    """Those of the input go only with a source that is not yet a generator."""


class Generation(NamedTuple):
    generation: int
    #: Maps made so far.
    solves: int
    best: float | None
    mean: float | None


def evolve(
    source: Generator | Source,
    metric: Metric,
    *,
    seed: int | None = None,
    **options: Unpack[EvolutionOptions],
) -> Evolution:
    """Runs an `Evolution` to its end."""
    evolution = Evolution(source, metric, seed=seed, **options)
    while evolution.step():
        pass
    return evolution


class Evolution:
    """Searches for the sample whose maps have the greatest `metric`.

    That is a name, with the `tiles` that it is of, or any function from a `Result` to a number.
    `minimise` or a `target` changes the goal. Iterating makes one generation at a time, and after
    Ctrl-C the best so far is still there.
    """

    def __init__(
        self,
        source: Generator | Source,
        metric: Metric,
        *,
        seed: int | None = None,
        **options: Unpack[EvolutionOptions],
    ) -> None:
        rest: Any = {key: value for key, value in options.items() if value is not None}
        goal = {key: rest.pop(key) for key in Goal.__annotations__ if key in rest}
        search = {key: rest.pop(key) for key in SearchOptions.__annotations__ if key in rest}
        generator = Generator._of(source, rest)
        self.seed = _arguments.seed_or_drawn(seed)
        self.history: list[Generation] = []
        self._blueprint = generator._blueprint
        self._lock = threading.Lock()
        self._failures: list[BaseException] = []

        self._measure = _native.Measure()
        if callable(metric):
            maker = Generator._made(self._blueprint, None, generator._handle)
            self._measure = _measure_of(metric, maker, self._failures)
        else:
            goal["metric"] = metric
        arguments = (self.seed, _arguments.as_json(goal), _arguments.options(search), self._measure)
        self._handle = interruptibly(
            lambda *_: self._call("evolution_start", generator._handle, *arguments, None)
        )

    def _call(self, name: str, *arguments: object) -> Any:
        with self._lock:
            self._failures.clear()
            try:
                return _native.call(name, *arguments)
            except InputError:
                if not self._failures:
                    raise
            raise self._failures.pop()

    def __iter__(self) -> Iterator[Generation]:
        return iter(self.step, None)

    def __repr__(self) -> str:
        return f"<Evolution of seed {self.seed}, after {len(self.history)} generations>"

    def step(self) -> Generation | None:
        """Makes the next generation. After the last, or at the time limit, it gives None."""
        return interruptibly(self._step)

    def _step(self, *hooks: object) -> Generation | None:
        if not (made := self._call("evolution_step", self._handle, *hooks)):
            return None
        data = made.json()
        self.history.append(Generation(*map(data.get, Generation._fields)))
        return self.history[-1]

    @property
    def best(self) -> Generator:
        """A generator with the best sample so far."""
        return Generator._made(self._blueprint, None, self._call("evolution_best", self._handle))

    def save(self, path: PathLike) -> list[Path]:
        """As .json, the recipe with the best sample. As .png, a plot of the generations."""
        self._call("evolution_save", self._handle, _arguments.path(path))
        return _native.saved_files()


def _measure_of(
    metric: Callable[[Result], float], maker: Generator, failures: list[BaseException]
) -> Any:
    """An exception cannot pass through the library, so it waits in `failures`."""

    def measure(handle: _native.Result, _: object) -> float:
        try:
            value = float(metric(Result(maker, handle)))
            if not math.isfinite(value):
                raise InputError(f"the metric gave {value}, which is not a finite number")
            return value
        except BaseException as error:
            failures.append(error)
            return math.nan

    return _native.Measure(measure)
