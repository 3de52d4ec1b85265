"""The one way to run work in another process.

Work is any function of a `Budget`, even a closure, so long as what it captures and what it gives can be pickled.
It gets the caller's language, deadline and cancel, and its progress and its exception come back.
"""

import math
import time
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, suppress
from threading import Condition, Thread, Timer
from typing import TypeVar

import cloudpickle

from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.runtime.child import Child, Job, Reply, process_lost
from sudoku_desktop.runtime.errors import ProcessLost

POLL_SECONDS = 0.005
DEADLINE_SHARE = 0.9  # the child's part of the time left, so that a partial answer gets back before it is killed
CANCEL_SECONDS = 5.0  # for cancelled work to hand over what it has
DROP_SECONDS = 0.3  # for unwanted work to stop by itself, which is cheaper than starting another child
QUEUE_SECONDS = 0.05  # how long work waits for a busy child before another is started
STANDBY_SECONDS = 0.3  # once work has lasted so long, a warm pool starts a child for whatever comes next
RETIRE_SECONDS = 5.0  # work that lasts longer may leave much memory behind, so a warm pool replaces its child
SURPLUS_SECONDS = 20.0  # how long a warm pool keeps more than one idle child

Subject = TypeVar("Subject")
Item = TypeVar("Item")


class Pool:
    """Lends each piece of work a child to itself, starting one if none is free. Safe to use from several threads."""

    def __init__(self, warm_up: Callable[[Budget], object] | None = None) -> None:
        """A pool with a `warm_up`, which each new child calls, is warm: it keeps one child ready."""
        self._warm = warm_up is not None
        self._warm_up: Job = lambda budget: [warm_up and warm_up(budget)]
        self._changed = Condition()
        self._idle: list[Child] = []  # the last was used most recently, and has the most useful caches
        self._starting = self._waiting = self._failed_starts = 0
        self._trimmer: Timer | None = None
        self._closed = False
        self.busy = 0

    def run(self, work: Callable[[Budget], Item], budget: Budget, wanted: Callable[[], bool] = lambda: True) -> Item:
        """`work(budget)`. If it does not stop when asked it is killed, and sooner if its result is not `wanted`."""
        (result,) = self.items(
            lambda budget: [work(budget)], budget, lambda: CANCEL_SECONDS if wanted() else DROP_SECONDS
        )
        return result

    def items(
        self, work: Callable[[Budget], Iterable[Item]], budget: Budget, patience: Callable[[], float]
    ) -> Generator[Item, None, None]:
        """Once the budget is stopped, the work has `patience()` seconds to end before it is killed."""
        pickled = cloudpickle.dumps(work)
        child, reusable = self._borrow(budget), False
        started, stopped_at, standby = time.monotonic(), math.inf, self._warm
        try:
            child.begin(pickled, budget.seconds_left * DEADLINE_SHARE)
            while True:
                now = time.monotonic()
                if stopped_at == math.inf and budget.stopped:
                    stopped_at = now
                    child.cancel()
                if now - stopped_at >= patience():
                    raise Stopped
                if standby and now - started > STANDBY_SECONDS:
                    standby = False
                    self.prepare()
                kind, value = child.reply(POLL_SECONDS)
                if kind is Reply.PROGRESS:
                    budget.report(*value)
                elif kind is Reply.ITEM:
                    yield value
                elif kind:
                    reusable = not (self._warm and now - started > RETIRE_SECONDS)
                    if kind is Reply.ERROR:
                        raise value
                    return
        finally:
            self._take_back(child, reusable)

    def prepare(self) -> None:
        """Start a child, unless one is free or on its way."""
        with self._changed:
            if not (self._idle or self._starting or self._closed):
                self._start()

    def close(self) -> None:
        """End the free children now, and the others as they come free."""
        with self._changed:
            self._closed = True
            self._changed.wait_for(lambda: not self._starting)
        self._trim(keep=0)

    def _borrow(self, budget: Budget) -> Child:
        """The first child to come free, be it an old one or a new one."""
        with self._changed:
            failed_starts, queue_until = self._failed_starts, time.monotonic() + QUEUE_SECONDS
            self._waiting += 1
            try:
                while True:
                    budget.check()
                    while self._idle:
                        if (child := self._idle.pop()).alive:
                            self.busy += 1
                            return child
                        child.kill()
                    if self._failed_starts > failed_starts:
                        raise process_lost()
                    if self._starting < self._waiting and (not self.busy or time.monotonic() > queue_until):
                        self._start()
                    self._changed.wait(POLL_SECONDS)
            finally:
                self._waiting -= 1

    def _take_back(self, child: Child, reusable: bool) -> None:
        with self._changed:
            self.busy -= 1
            if reusable and not self._closed:
                self._add_idle(child, len(self._idle))
                return
        child.kill()
        if self._warm:
            self.prepare()

    def _start(self) -> None:
        self._starting += 1
        Thread(target=self._bring_up, daemon=True).start()

    def _bring_up(self) -> None:
        child, kind = None, None
        with suppress(OSError, ProcessLost):
            child = Child(self._warm_up)
            while not (self._closed or kind in (Reply.DONE, Reply.ERROR)):  # Real work will meet the same error.
                kind, _ = child.reply(POLL_SECONDS)
        ready = kind in (Reply.DONE, Reply.ERROR)
        if child and not ready:
            child.kill()
        with self._changed:
            self._starting -= 1
            if child and ready:
                self._add_idle(child, 0)
            else:
                self._failed_starts += 1
                self._changed.notify_all()

    def _add_idle(self, child: Child, place: int) -> None:
        self._idle.insert(place, child)
        self._changed.notify_all()
        if self._warm and len(self._idle) > 1 and not self._trimmer:
            self._trimmer = Timer(SURPLUS_SECONDS, self._trim, [1])
            self._trimmer.daemon = True
            self._trimmer.start()

    def _trim(self, keep: int) -> None:
        with self._changed:
            surplus = [self._idle.pop(0) for _ in self._idle[keep:]]
            self._trimmer = None
        for child in surplus:
            child.kill()


def in_child(
    work: Callable[[Subject, Budget], Iterable[Item]], subject: Subject, budget: Budget
) -> Generator[Item, None, None]:
    """The items of work that cannot be interrupted. Its process is killed as soon as this ends, for whatever reason."""
    with closing(Pool()) as pool:
        yield from pool.items(lambda budget: work(subject, budget), budget, patience=lambda: 0)


def call(work: Callable[[Subject, Budget], Item], subject: Subject, budget: Budget, *, apart: bool) -> Item:
    """`work(subject, budget)`, by `in_child` if `apart`."""
    if not apart:
        return work(subject, budget)
    (result,) = in_child(lambda subject, budget: [work(subject, budget)], subject, budget)
    return result
