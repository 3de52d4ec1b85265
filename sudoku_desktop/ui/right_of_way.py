"""Lets the window answer a key or a click without sharing the interpreter with a busy worker."""

import time
from threading import Event

LONGEST_CLAIM = 0.02  # seconds; a key may change nothing, and then no paint ends the claim


class RightOfWay:
    """Qt lets go of the interpreter's lock at nearly every call, and winning it back each time triples a repaint."""

    def __init__(self) -> None:
        self._released = Event()
        self._until = 0.0

    def claim(self) -> None:
        self._released.clear()
        self._until = time.monotonic() + LONGEST_CLAIM

    def release(self) -> None:
        self._until = 0.0
        self._released.set()

    def give_way(self) -> None:
        """On a worker."""
        if (left := self._until - time.monotonic()) > 0:
            self._released.wait(left)
