"""The C library: its functions, and handles that free themselves. ctypes releases the GIL."""

from __future__ import annotations

import ctypes
import functools
import json
import os
import sys
from collections.abc import Callable
from ctypes import POINTER, c_char_p, c_double, c_int32, c_int64, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from ._errors import InputError, InternalError
from ._types import Status

_FILE = {"win32": "tilewright.dll", "darwin": "libtilewright.dylib"}.get(
    sys.platform, "libtilewright.so"
)
try:
    _library = ctypes.CDLL(
        os.environ.get("TILEWRIGHT_LIBRARY") or str(Path(__file__).parent / _FILE)
    )
except OSError as error:
    raise ImportError(
        f"{error}\nInstall the package with pip, or set TILEWRIGHT_LIBRARY to a built {_FILE}."
    ) from None


def _plain(name: str, answer: Any, *arguments: Any) -> Callable[..., Any]:
    function = _library[f"tw_{name}"]
    function.restype, function.argtypes = answer, arguments
    return function


_buffer_data = _plain("buffer_data", c_void_p, c_void_p)
_buffer_size = _plain("buffer_size", c_size_t, c_void_p)
cancel = _plain("canceller_cancel", None, c_void_p)
heed = _plain("canceller_heed", None, c_void_p)
share_done = _plain("canceller_share", c_double, c_void_p)
algorithm = _plain("algorithm", c_int32)


def version() -> str:
    return str(_plain("version", c_char_p)().decode())


class Handle(c_void_p):
    """Owns what it points to. The library writes straight into one, so nothing can leak."""

    # Here it outlasts the module's names, at the interpreter's exit.
    _library = _library

    def __del__(self) -> None:
        if self:
            getattr(self._library, f"tw_{type(self).__name__.lower()}_free")(self)


class Buffer(Handle):
    def __bytes__(self) -> bytes:
        # Not ctypes.string_at, which stops at 2 GiB.
        return self.array(np.uint8, (_buffer_size(self),)).tobytes()

    def text(self) -> str:
        return ctypes.string_at(_buffer_data(self)).decode(errors="replace")

    def json(self) -> Any:
        return json.loads(self.text())

    def array(self, dtype: DTypeLike, shape: tuple[int, ...] | None = None) -> NDArray[Any]:
        shape = shape or (_buffer_size(self) // np.dtype(dtype).itemsize,)
        return view(self, _buffer_data(self), dtype, shape, read_only=False)


class Canceller(Handle):
    pass


class Samples(Handle):
    pass


class Generator(Handle):
    pass


class Run(Handle):
    pass


class Result(Handle):
    pass


class World(Handle):
    pass


class Evolution(Handle):
    pass


class Shapes(Handle):
    pass


class _Memory:
    def __init__(self, owner: Handle, interface: dict[str, Any]) -> None:
        self.owner = owner
        self.__array_interface__ = interface


def view(
    owner: Handle, address: int, dtype: DTypeLike, shape: tuple[int, ...], *, read_only: bool
) -> NDArray[Any]:
    """An array over the library's memory, which keeps its owner alive."""
    interface = {"data": (address, read_only), "shape": shape, "typestr": np.dtype(dtype).str}
    return np.asarray(_Memory(owner, {**interface, "version": 3}))


Measure = ctypes.CFUNCTYPE(c_double, Result, c_void_p)

_TEXT = c_char_p
_ARRAY = (c_void_p, c_size_t)
_PROGRESS = (c_void_p, Canceller)
_PICTURE = (Buffer, c_int32, c_int32)
_SIZE = (c_int32 * 4, c_size_t)

#: For each function that can fail, the types that it takes and those that it gives back.
SIGNATURES: dict[str, tuple[tuple[Any, ...], tuple[Any, ...]]] = {
    "draw_seed": ((), (c_uint64,)),
    "encode_png": ((*_ARRAY, c_int32, c_int32), (Buffer,)),
    "canceller_new": ((), (Canceller, c_void_p)),
    "samples_new": ((), (Samples,)),
    "samples_add_labels": ((Samples, *_ARRAY, *_ARRAY, _TEXT), ()),
    "samples_add_pixels": ((Samples, *_ARRAY, c_int32, c_int32), ()),
    "generator_load": ((*_ARRAY, _TEXT), (Generator,)),
    "generator_from_recipe": ((_TEXT, _TEXT, _TEXT), (Generator,)),
    "generator_from_samples": ((Samples, _TEXT, _TEXT, _TEXT), (Generator,)),
    "generator_keeping": ((Generator, *_ARRAY), (Generator,)),
    "generator_pinning": ((Generator, _TEXT), (Generator,)),
    "generator_size": ((Generator,), _SIZE),
    "generator_grid": ((Generator,), (_TEXT, c_int32, c_int32, c_double * 3)),
    "generator_tiles": ((Generator,), (Buffer,)),
    "generator_tile": ((Generator, c_size_t), (_TEXT, _TEXT, c_int32, c_int32)),
    "generator_tile_picture": ((Generator, c_size_t, c_int32), _PICTURE),
    "generator_select": ((Generator, _TEXT), (Buffer,)),
    "generator_files": ((Generator,), (Buffer,)),
    "generator_warnings": ((Generator,), (Buffer,)),
    "generator_describe": ((Generator,), (Buffer,)),
    "generator_inspect": ((Generator,), (Buffer,)),
    "generator_contact_sheet": ((Generator, c_int32), _PICTURE),
    "generator_save_rules": ((Generator, _TEXT, c_int32), ()),
    "generator_check": ((Generator, *_ARRAY, _TEXT), (Buffer,)),
    "generator_check_file": ((Generator, _TEXT, _TEXT), (Buffer,)),
    "generator_adopt": ((Generator, *_ARRAY, _TEXT), (Result,)),
    "generate": ((Generator, c_uint64, _TEXT, *_PROGRESS), (Result,)),
    "run_start": ((Generator, c_uint64, _TEXT), (Run,)),
    "run_step": ((Run, c_uint64), (c_int32,)),
    "run_pin": ((Run, _TEXT), ()),
    "run_finish": ((Run, *_PROGRESS), (Result,)),
    "run_status": ((Run,), (c_int32, c_double)),
    "run_counts": ((Run,), (Buffer,)),
    "run_cells": ((Run,), (Buffer,)),
    "run_picture": ((Run, c_int32), _PICTURE),
    "result_status": ((Result,), (c_int32,)),
    "result_size": ((Result,), _SIZE),
    "result_tiles": ((Result,), (Buffer,)),
    "result_cells": ((Result,), (c_void_p, c_size_t)),
    "result_report": ((Result,), (Buffer,)),
    "result_picture": ((Result, c_int32), _PICTURE),
    "result_explanation_picture": ((Result, c_int32), _PICTURE),
    "result_play_picture": ((Result, c_int32), _PICTURE),
    "result_placements": ((Result, c_int32), (Buffer, Buffer, c_double * 3)),
    "result_save": ((Result, _TEXT, c_int32), ()),
    "saved_files": ((), (Buffer,)),
    "result_encode": ((Result, _TEXT, c_int32), (Buffer,)),
    "result_count_solutions": ((Result, c_uint64, *_PROGRESS), (c_uint64, c_int32)),
    "world_new": ((Generator, c_uint64, _TEXT), (World,)),
    "world_region": ((World, c_int64, c_int64, c_int32, c_int32, *_PROGRESS), (Result,)),
    "world_chunk_size": ((World,), (c_int32,)),
    "evolution_start": ((Generator, c_uint64, _TEXT, _TEXT, Measure, c_void_p), (Evolution,)),
    "evolution_step": ((Evolution, *_PROGRESS), (Buffer,)),
    "evolution_best": ((Evolution,), (Generator,)),
    "evolution_save": ((Evolution, _TEXT), ()),
    "shapes_grow": ((_TEXT, c_uint64, _TEXT, *_PROGRESS), (Shapes,)),
    "shapes_report": ((Shapes,), (Buffer,)),
    "shapes_picture": ((Shapes, c_int32), _PICTURE),
    "shapes_save": ((Shapes, _TEXT, c_int32), ()),
    "shapes_encode": ((Shapes, _TEXT, c_int32), (Buffer,)),
}

STATUSES: tuple[Status, ...] = (
    "running",
    "solved",
    "impossible",
    "gave_up",
    "stopped",
    "cancelled",
)
_ERRORS: dict[int, type[Exception]] = {1: InputError, 2: InputError, 3: MemoryError}


@functools.cache
def _prepared(name: str) -> tuple[Callable[..., int], tuple[Any, ...]]:
    takes, gives = SIGNATURES[name]
    places = [kind if issubclass(kind, ctypes.Array) else POINTER(kind) for kind in gives]
    return _plain(name, c_int32, *takes, *places, POINTER(Buffer)), gives


def call(name: str, *arguments: object) -> Any:
    """Calls tw_NAME, and returns what it gives back: one value, or a list of them."""
    function, gives = _prepared(name)
    answers = [kind() for kind in gives]
    message = Buffer()
    if code := function(*arguments, *answers, message):
        raise _ERRORS.get(code, InternalError)(message.text())
    values = [each if isinstance(each, (Handle, ctypes.Array)) else each.value for each in answers]
    return values[0] if len(values) == 1 else values


def saved_files() -> list[Path]:
    """Those that this thread's latest save wrote."""
    return [Path(file) for file in call("saved_files").json()]


def call_for_size(name: str, handle: Handle) -> tuple[int, ...]:
    size, dims = call(name, handle)
    return tuple(size[:dims])


def call_for_picture(name: str, *arguments: object) -> NDArray[np.uint8]:
    rgba, width, height = call(name, *arguments)
    picture: NDArray[np.uint8] = rgba.array(np.uint8, (height, width, 4))
    return picture


def span(array: NDArray[Any]) -> tuple[object, int]:
    """A pointer that keeps the items alive, in C's order, and their number."""
    return np.ascontiguousarray(array).ctypes.data_as(c_void_p), array.size
