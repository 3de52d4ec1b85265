"""Flows: commands that ask, wait and go on, written from top to bottom as `async` functions.

There is no asyncio here. A flow runs on the window's thread, and each `await` hands control back to Qt until a job or
a dialog has its answer. If that is cancelled or goes stale, the flow simply ends at the `await`.
"""

from collections.abc import Callable, Coroutine, Generator
from typing import Any, Generic, TypeVar

T = TypeVar("T")
Subject = Callable[[], object]  # what an answer is about, such as the open puzzle
Command = Callable[[], object]  # a plain function, or one that gives a flow


def anything() -> None:
    """The subject of an answer that never goes stale."""


class Stamp:
    """A subject as it was when a question was asked. This is the one way in which an answer goes stale."""

    def __init__(self, subject: Subject) -> None:
        self._subject, self._then = subject, subject()

    @property
    def stale(self) -> bool:
        return self._subject() != self._then


class Suspended(Generic[T]):
    """A flow that is waiting. Exactly one of the three methods must be called, once."""

    def __init__(self, flow: Coroutine[Any, Any, object]) -> None:
        self._flow = flow

    def resume(self, answer: T) -> None:
        self._advance(lambda: self._flow.send(answer))

    def fail(self, error: Exception) -> None:
        """Raises the error inside the flow, and here too unless the flow catches it."""
        self._advance(lambda: self._flow.throw(error))

    def abandon(self) -> None:
        self._flow.close()

    def _advance(self, step: Callable[[], "Wait[Any]"]) -> None:
        try:
            wait = step()
        except StopIteration:
            return
        wait.begin(Suspended(self._flow))


class Wait(Generic[T]):
    """Something to await. `begin` starts it, and is given the flow to go on with."""

    def __init__(self, begin: Callable[[Suspended[T]], None]) -> None:
        self.begin = begin

    def __await__(self) -> Generator[object, Any, T]:
        answer: T = yield self
        return answer


def start(flow: Coroutine[Any, Any, object]) -> None:
    Suspended[None](flow).resume(None)


def run(command: Command) -> None:
    if isinstance(result := command(), Coroutine):
        start(result)
