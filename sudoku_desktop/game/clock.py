"""The time spent on a game."""

import time
from collections.abc import Callable


class Clock:
    def __init__(self, seconds: float = 0.0, now: Callable[[], float] = time.monotonic) -> None:
        self._banked = seconds
        self._now = now
        self._started: float | None = None

    @property
    def seconds(self) -> float:
        return self._banked + (0.0 if self._started is None else self._now() - self._started)

    @property
    def running(self) -> bool:
        return self._started is not None

    def run(self, running: bool) -> None:
        if running != self.running:
            self._banked = self.seconds
            self._started = self._now() if running else None


def clock_text(seconds: float) -> str:
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute:02}:{second:02}"
