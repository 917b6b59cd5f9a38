"""Wave function collapse and model synthesis.

    result = tilewright.generate("coast.json", size=(40, 28), seed=1)
    result.tiles[result.cells[y, x]]
    result.save("coast.png")

A size or a position is (x, y, z). An array is indexed [z, y, x].
"""

from . import _native
from ._continuous import Face, Material, Shapes, continuous
from ._errors import InputError, InputWarning, InternalError, TilewrightError
from ._evolution import Evolution, Generation, evolve
from ._generator import Generator, Grid, Variant, Verdict, generate
from ._result import ABSENT, UNDECIDED, GaveUp, Impossible, Placements, Result, SolutionCount
from ._result import Unsolved
from ._run import Run
from ._types import Options, PlayThrough, Report, SearchOptions, Source, WorldOptions
from ._world import World

__version__: str = _native.version()
#: Raised whenever the same input, options and seed come to give other cells.
ALGORITHM: int = _native.algorithm()

__all__ = [
    "ABSENT",
    "ALGORITHM",
    "UNDECIDED",
    "Evolution",
    "Face",
    "GaveUp",
    "Generation",
    "Generator",
    "Grid",
    "Impossible",
    "InputError",
    "InputWarning",
    "InternalError",
    "Material",
    "Options",
    "Placements",
    "PlayThrough",
    "Report",
    "Result",
    "Run",
    "SearchOptions",
    "Shapes",
    "SolutionCount",
    "Source",
    "TilewrightError",
    "Unsolved",
    "Variant",
    "Verdict",
    "World",
    "WorldOptions",
    "continuous",
    "evolve",
    "generate",
]

# Tracebacks and pickles name these as users import them.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
