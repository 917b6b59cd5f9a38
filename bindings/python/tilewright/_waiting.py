"""Long calls that answer Ctrl-C.

Python raises KeyboardInterrupt only between its own instructions, and only on the main thread. So a
long call runs on another thread while the caller waits, and whatever ends the wait cancels it. The
search never calls back into Python, and so never waits for the GIL.
"""

from __future__ import annotations

import _thread
import queue
import threading
from collections.abc import Callable
from typing import Any, TypeVar

from . import _native
from ._types import Progress

Answer = TypeVar("Answer")

_SECONDS_BETWEEN_REPORTS = 0.1
#: Work that is slower than this to notice its cancelling is left to end by itself.
_SECONDS_TO_WIND_DOWN = 0.5


def interruptibly(work: Callable[..., Answer], progress: Progress | None = None) -> Answer:
    """Calls `work` with the two arguments by which the C library reports and is cancelled."""
    if progress is None and threading.current_thread() is not threading.main_thread():
        return work(None, None)

    canceller, hook = _native.call("canceller_new")
    outcomes: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def run() -> None:
        try:
            outcomes.put(work(hook, canceller))
        except BaseException as error:
            outcomes.put(error)

    try:
        # threading.Thread would take three times as long, which is much of a small map's time.
        _thread.start_new_thread(run, ())
        while (outcome := _take(outcomes, _SECONDS_BETWEEN_REPORTS)) is queue.Empty:
            if progress:
                progress(_native.share_done(canceller))
    except BaseException:
        _native.cancel(canceller)
        _take(outcomes, _SECONDS_TO_WIND_DOWN)
        raise
    if isinstance(outcome, BaseException):
        raise outcome
    if progress:
        progress(1.0)
    answer: Answer = outcome
    return answer


def heedfully(work: Callable[[], Answer]) -> Answer:
    """For work whose calls of the C library take no tw_progress."""

    def heeding(_hook: object, canceller: object) -> Answer:
        _native.heed(canceller)
        try:
            return work()
        finally:
            _native.heed(None)

    return interruptibly(heeding)


def long_call(name: str, *arguments: object, progress: Progress | None = None) -> Any:
    """As `_native.call`, for a function that takes a tw_progress."""
    return interruptibly(lambda *hooks: _native.call(name, *arguments, *hooks), progress)


def _take(outcomes: queue.SimpleQueue[Any], seconds: float) -> Any:
    try:
        return outcomes.get(timeout=seconds)
    except queue.Empty:
        return queue.Empty
