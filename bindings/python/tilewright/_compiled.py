"""The part of a generator that its results, runs and worlds hold on to."""

from __future__ import annotations

from functools import cached_property

from . import _arguments, _native
from ._blueprint import Blueprint, Inputs
from ._errors import InputError
from ._types import Cells, Region


class Compiled:
    """The engine's compiled rules, and what makes them again in another process."""

    _blueprint: Blueprint
    #: None if there is no way to make it again.
    _inputs: Inputs | None

    @cached_property
    def _handle(self) -> _native.Generator:
        """An unpickled generator is compiled when first used, and so never on a scheduler."""
        return self._packed_inputs().rebuild(self._blueprint)

    def _packed_inputs(self) -> Inputs:
        if self._inputs is None:
            raise InputError("an evolved generator stays in its process: save it, and load that")
        return self._inputs.packed()

    def __getstate__(self) -> dict[str, object]:
        return {"_blueprint": self._blueprint, "_inputs": self._packed_inputs()}

    @cached_property
    def size(self) -> tuple[int, ...]:
        """Of its maps, the width first."""
        return _native.call_for_size("generator_size", self._handle)

    def _adopted(self, cells: Cells, how: bytes) -> _native.Result:
        array = _native.span(cells)
        handle: _native.Result = _native.call("generator_adopt", self._handle, *array, how)
        return handle


def how_made(seed: int | None, region: Region | None, **others: object) -> bytes:
    """As texts, since JSON's numbers do not hold 64 bits."""
    how = dict(others)
    if seed is not None:
        how["seed"] = str(_arguments.seed_or_drawn(seed))
    if region is not None:
        how["region"] = "{},{},{}x{}".format(*_arguments.region(region))
    return _arguments.as_json(how)
