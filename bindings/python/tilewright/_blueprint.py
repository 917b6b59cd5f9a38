"""How a generator was made, so that another process or machine can make the same."""

from __future__ import annotations

import ctypes
import hashlib
import json
import os
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import numpy as np

from . import _arguments, _native
from ._errors import InputError
from ._samples import Sample
from ._types import Cells, Source

_OPTIONS_WITH_PATHS = ("background", "complete", "mask", "reroll")
_OPTIONS_THAT_CHANGE_NO_CELL = (
    "cache_bytes",
    "chunk_size",
    "instructions",
    "threads",
    "time_limit",
)


@dataclass(frozen=True)
class Blueprint:
    paths: tuple[str, ...] = ()
    samples: tuple[Sample, ...] = ()
    recipe: bytes | None = None
    folder: str = ""
    options: bytes = b"{}"
    #: Pins as JSON, and cells to keep, in the order in which they were added.
    edits: tuple[bytes | Cells, ...] = ()

    @staticmethod
    def of(source: Source, options: Mapping[str, Any]) -> Blueprint:
        rest = dict(options)
        recipe, folder = rest.pop("recipe", None), rest.pop("folder", None)
        parts: list[Any] = list(source) if isinstance(source, (list, tuple)) else [source]
        paths: tuple[str, ...] = ()
        samples: tuple[Sample, ...] = ()
        if not parts or isinstance(source, str) and not source:
            raise InputError("the source is empty")
        if isinstance(source, Mapping):
            if recipe is not None:
                raise InputError("recipe: it goes with arrays and images, not another recipe")
            recipe = source
        elif all(isinstance(part, (str, os.PathLike)) for part in parts):
            if recipe is not None or folder is not None:
                raise InputError("recipe and folder do not go with a source that is a path")
            paths = tuple(map(os.fspath, parts))
        else:
            samples = tuple(map(Sample.of, parts))
        text = None if recipe is None else _arguments.as_json(recipe)
        return Blueprint(paths, samples, text, os.fspath(folder or ""), _arguments.as_json(rest))

    def build(self) -> _native.Generator:
        rules = (self.recipe, _arguments.path(self.folder), self.options)
        handle: _native.Generator
        if self.samples:
            samples = _native.call("samples_new")
            for sample in self.samples:
                sample.add_to(samples)
            handle = _native.call("generator_from_samples", samples, *rules)
        elif self.recipe is not None:
            handle = _native.call("generator_from_recipe", *rules)
        else:
            count = len(self.paths)
            paths = (ctypes.c_char_p * count)(*map(_arguments.path, self.paths))
            handle = _native.call("generator_load", paths, count, self.options)
        for edit in self.edits:
            handle = edited(handle, edit)
        return handle


def edited(handle: _native.Generator, edit: bytes | Cells) -> _native.Generator:
    copy: _native.Generator
    if isinstance(edit, bytes):
        copy = _native.call("generator_pinning", handle, edit)
    else:
        copy = _native.call("generator_keeping", handle, *_native.span(edit))
    return copy


def files_of(handle: _native.Generator) -> list[str]:
    return [os.path.normpath(file) for file in _native.call("generator_files", handle).json()]


def _stamp(file: str) -> tuple[int, int] | None:
    try:
        status = os.stat(file)
    except OSError:
        return None
    return status.st_size, status.st_mtime_ns


@dataclass(frozen=True)
class Inputs:
    """The files that a generator read: as stamps where it was made, and as bytes once packed."""

    start: str
    stamps: dict[str, tuple[int, int] | None] = field(default_factory=dict)
    contents: dict[str, bytes] = field(default_factory=dict)

    @staticmethod
    def of(handle: _native.Generator) -> Inputs:
        return Inputs(os.getcwd(), {file: _stamp(file) for file in files_of(handle)})

    def packed(self) -> Inputs:
        contents = dict(self.contents)
        for file, stamp in self.stamps.items():
            if _stamp(file) != stamp or not os.path.isfile(file):
                raise InputError(f"{file}: it has changed since the generator was made")
            contents[file] = Path(file).read_bytes()
        return Inputs(self.start, contents=contents)

    def rebuild(self, blueprint: Blueprint) -> _native.Generator:
        """Reads the files where they were if they are there too, since Tiled maps refer to them."""
        if all(_holds(file, data) for file, data in self.contents.items()):
            handle = self._moved(blueprint, lambda path: path).build()
            if set(files_of(handle)) == self.contents.keys():
                return handle
        with tempfile.TemporaryDirectory(prefix="tilewright-") as root:

            def move(path: str) -> str:
                return str(Path(root, *Path(path).parts[1:]))

            moved = self._moved(blueprint, move)
            os.makedirs(moved.folder, exist_ok=True)
            for file, data in self.contents.items():
                Path(move(file)).parent.mkdir(parents=True, exist_ok=True)
                Path(move(file)).write_bytes(data)
            handle = moved.build()
        # A file that another names by its absolute path was read from there.
        for file in self.contents.keys() & files_of(handle):
            if not _holds(file, self.contents[file]):
                raise InputError(f"{file}: it is not as it was when the generator was made")
        return handle

    def fingerprint(self, blueprint: Blueprint) -> str:
        """Of all that decides the cells but the option `algorithm`, wherever the files lie."""
        nowhere = self._moved(blueprint, os.path.basename)
        options = {
            key: value
            for key, value in json.loads(nowhere.options).items()
            if value is not None and key not in (*_OPTIONS_THAT_CHANGE_NO_CELL, "algorithm")
        }
        contents = self.contents.items()
        description = {
            "paths": nowhere.paths,
            "samples": [_digest(sample.array) for sample in nowhere.samples],
            "recipe": json.loads(nowhere.recipe or "null"),
            "options": sorted(options.items()),
            "edits": [_digest(edit) for edit in nowhere.edits],
            "files": sorted((Path(file).name, _digest(data)) for file, data in contents),
        }
        return _digest(_arguments.as_json(description))

    def _moved(self, blueprint: Blueprint, move: Callable[[str], str]) -> Blueprint:
        """With `move` applied to the absolute form of each path in it."""
        places = {str(place) for file in self.contents for place in (file, *Path(file).parents)}

        def absolute(path: str) -> str:
            return os.path.normpath(os.path.join(self.start, path))

        def in_recipe(word: str) -> str:
            is_path = os.path.isabs(word) and absolute(word) in places and Path(word).name
            return move(absolute(word)) if is_path else word

        def in_option(word: str) -> str:
            return move(absolute(word)) if absolute(word) in self.contents else word

        options = json.loads(blueprint.options)
        for key in options.keys() & _OPTIONS_WITH_PATHS:
            options[key] = _with_texts(options[key], in_option)
        recipe = blueprint.recipe
        return replace(
            blueprint,
            paths=tuple(move(absolute(path)) for path in blueprint.paths),
            recipe=recipe and _arguments.as_json(_with_texts(json.loads(recipe), in_recipe)),
            folder=move(absolute(blueprint.folder)),
            options=_arguments.as_json(options),
        )


def _with_texts(tree: Any, change: Callable[[str], str]) -> Any:
    if isinstance(tree, dict):
        return {key: _with_texts(value, change) for key, value in tree.items()}
    if isinstance(tree, list):
        return [_with_texts(value, change) for value in tree]
    return change(tree) if isinstance(tree, str) else tree


def _holds(file: str, data: bytes) -> bool:
    return os.path.isfile(file) and Path(file).read_bytes() == data


def _digest(data: Any) -> str:
    if isinstance(data, np.ndarray):
        data = f"{data.dtype.str} {data.shape} ".encode() + data.tobytes()
    return hashlib.sha256(data).hexdigest()
