"""`Budget`: the deadline, cancel flag and progress report that all long work is given."""

import math
import time
from collections.abc import Callable
from threading import Event
from typing import NamedTuple, TypeVar

Result = TypeVar("Result")


class Stopped(Exception):
    """The work was cancelled or ran out of time before it had anything to offer."""


class Progress(NamedTuple):
    done: int
    total: int | None  # None for a running count
    note: str = ""


class Budget:
    """A cancel flag, a deadline and a progress callback. Only `cancel` may be called from another thread."""

    def __init__(self, seconds: float | None = None, on_progress: Callable[[Progress], None] | None = None) -> None:
        self._deadline = math.inf if seconds is None else time.monotonic() + seconds
        self._on_progress = on_progress
        self._cancelled = Event()

    def within(self, seconds: float | None = None, *, silent: bool = False) -> "Budget":
        """A share for one part of the work: cancelled with this budget, and over no later."""
        share = Budget(seconds, None if silent else self._on_progress)
        share._deadline = min(share._deadline, self._deadline)
        share._cancelled = self._cancelled
        return share

    def cancel(self) -> None:
        self._cancelled.set()

    @property
    def cancelled(self) -> bool:
        return self._cancelled.is_set()

    @property
    def seconds_left(self) -> float:
        """Infinite without a deadline."""
        return max(0.0, self._deadline - time.monotonic())

    @property
    def stopped(self) -> bool:
        return self._cancelled.is_set() or time.monotonic() >= self._deadline

    def check(self) -> None:
        if self.stopped:
            raise Stopped

    def report(self, done: int, total: int | None = None, note: str = "") -> None:
        """Cheap enough for a loop: the listener does the throttling."""
        if self._on_progress:
            self._on_progress(Progress(done, total, note))


def unless_stopped(work: Callable[[Budget], Result], seconds: float, budget: Budget) -> Result | None:
    """None if the work was cancelled, or took longer than `seconds`."""
    try:
        return work(budget.within(seconds))
    except Stopped:
        return None
