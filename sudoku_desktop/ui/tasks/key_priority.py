"""Pauses the workers for a moment after a key or a click, so that the window can repaint at once."""

import time
from threading import Event

LONGEST_PAUSE = 0.02  # seconds; a key may change nothing, and then no paint ends the pause


class KeyPriority:
    """Python runs one thread at a time. Sharing it with a busy worker makes a repaint three times as slow."""

    def __init__(self) -> None:
        self._resumed = Event()
        self._until = 0.0

    def pause_workers(self) -> None:
        self._resumed.clear()
        self._until = time.monotonic() + LONGEST_PAUSE

    def resume_workers(self) -> None:
        self._until = 0.0
        self._resumed.set()

    def give_way(self) -> None:
        """Called on a worker, whenever its job asks whether to stop."""
        if (left := self._until - time.monotonic()) > 0:
            self._resumed.wait(left)
