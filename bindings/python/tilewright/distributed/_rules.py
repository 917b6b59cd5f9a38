"""The rules that a bake uses. One that an earlier release began goes on with its algorithm."""

from __future__ import annotations

import json
from dataclasses import replace
from pathlib import Path

from .. import _arguments, _native
from .._generator import Generator
from ._folder import MANIFEST, reading_manifest

#: The earliest that the engine can be asked for.
_OLDEST_ALGORITHM = 2


def rules_for(folder: Path, kind: str, generator: Generator) -> Generator:
    """With its files read once, so that they may change while it bakes."""
    packed = Generator._made(generator._blueprint, generator._packed_inputs(), generator._handle)
    if not (folder / MANIFEST).exists() or _options_of(packed).get("algorithm") is not None:
        return packed
    with reading_manifest(folder, kind) as manifest:
        begun = manifest["algorithm"]
        is_earlier = _OLDEST_ALGORITHM <= begun < _algorithm_of(packed)
        is_same_input = manifest["input"] == _fingerprint_of(packed)
    return _with_algorithm(packed, begun) if is_earlier and is_same_input else packed


def described(generator: Generator) -> dict[str, object]:
    """What a manifest says of its rules."""
    return {
        "algorithm": _algorithm_of(generator),
        "input": _fingerprint_of(generator),
        "tiles": generator.tiles,
    }


def _options_of(generator: Generator) -> dict[str, object]:
    return dict(json.loads(generator._blueprint.options))


def _algorithm_of(generator: Generator) -> int:
    return int(_native.call("generator_describe", generator._handle).json()["algorithm"])


def _fingerprint_of(generator: Generator) -> str:
    return generator._packed_inputs().fingerprint(generator._blueprint)


def _with_algorithm(generator: Generator, algorithm: int) -> Generator:
    options = _arguments.as_json({**_options_of(generator), "algorithm": algorithm})
    blueprint, inputs = replace(generator._blueprint, options=options), generator._packed_inputs()
    return Generator._made(blueprint, inputs, inputs.rebuild(blueprint))
