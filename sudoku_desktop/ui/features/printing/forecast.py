"""How far a booklet has come, and how long the rest will take."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import fmean

from sudoku_desktop.runtime.budget import Progress
from sudoku_desktop.words import number, tr, trn

_SECONDS_BEFORE_ESTIMATE = 2  # until then the time goes on starting the workers


class Forecast:
    """One section's puzzles may take a hundred times as long as another's, so each is timed apart."""

    def __init__(self, sections: Iterable[int], total: int) -> None:
        """`sections` has the section of each puzzle that is still to be made."""
        self._left, self._total = Counter(sections), total
        self._seconds: dict[int, list[float]] = defaultdict(list)

    def add(self, section: int, seconds: float) -> None:
        self._left[section] -= 1
        self._seconds[section].append(seconds)

    def progress(self, elapsed: float) -> Progress:
        done = self._total - self._left.total()
        return Progress(done, self._total, _wording(self._seconds_left(elapsed), number(done), number(self._total)))

    def _seconds_left(self, elapsed: float) -> float | None:
        """By the share of the work that is done, so it holds for any number of cores."""
        if elapsed < _SECONDS_BEFORE_ESTIMATE or len(self._seconds) < len(self._left):
            return None
        behind = sum(map(sum, self._seconds.values()))
        ahead = sum(count * fmean(self._seconds[section]) for section, count in self._left.items())
        return elapsed * ahead / behind if behind else None


def _wording(seconds: float | None, done: str, total: str) -> str:
    if seconds is None:
        return tr("{done} of {total} made", done=done, total=total)
    if seconds < 55:
        return trn(
            "{done} of {total} made, about {count} second left",
            "{done} of {total} made, about {count} seconds left",
            5 * int(seconds // 5 + 1),
            done=done,
            total=total,
        )
    return trn(
        "{done} of {total} made, about {count} minute left",
        "{done} of {total} made, about {count} minutes left",
        round(seconds / 60),
        done=done,
        total=total,
    )
