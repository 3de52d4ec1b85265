"""How far a player has come, what is next, and what is due to come back."""

from collections.abc import Container, Iterable
from datetime import date, timedelta
from enum import IntEnum

from sudoku_desktop.course.attempts import Attempt, Mark
from sudoku_desktop.course.syllabus import TRUNK, all_units, track_of
from sudoku_desktop.logic.catalogue import TECHNIQUES

# What went wrong comes back after the first of these many days, and after each right answer it waits for the next.
WAITS = 1, 3, 7


class Standing(IntEnum):
    NEW = 0
    BEGUN = 1
    DRILLED = 2
    KNOWN = 3
    FINISHED = 4


_STANDINGS = {Mark.DRILLED: Standing.DRILLED, Mark.KNOWN: Standing.KNOWN, Mark.SOLVED: Standing.FINISHED}


class Progress:
    def __init__(self, attempts: Iterable[Attempt]) -> None:
        """`attempts` has the oldest first."""
        self._standings: dict[str, Standing] = {}
        self._returns: dict[str, tuple[date, int]] = {}  # the day, and how often it has been right since it went wrong
        self._latest = ""  # the unit in which the player last came a stage further
        for made, technique, mark in attempts:
            if technique in TECHNIQUES:
                self._advance(technique, _STANDINGS.get(mark, Standing.BEGUN))
                self._schedule(technique, mark, made.date())

    def _advance(self, technique: str, standing: Standing) -> None:
        if standing > self.standing(technique) and track_of(technique):
            self._standings[technique], self._latest = standing, technique

    def _schedule(self, technique: str, mark: Mark, day: date) -> None:
        if mark is Mark.WRONG:
            self._returns[technique] = day + timedelta(WAITS[0]), 0
        elif mark is Mark.RIGHT and technique in self.due(day):
            rights = self._returns.pop(technique)[1] + 1
            if rights < len(WAITS):
                self._returns[technique] = day + timedelta(WAITS[rights]), rights

    @property
    def is_begun(self) -> bool:
        return bool(self._standings)

    def standing(self, technique: str) -> Standing:
        return self._standings.get(technique, Standing.NEW)

    def is_behind(self, unit: str) -> bool:
        """Whether it is finished, or the placement test skipped it."""
        return self.standing(unit) >= Standing.KNOWN

    def next_unit(self, among: Container[str] = TECHNIQUES) -> str | None:
        """Onwards in the track that was worked on last, then what was passed over there, then the other tracks."""
        units = (track_of(self._latest) or TRUNK).units
        onwards = units[units.index(self._latest) :] if self._latest else []
        order = [*onwards, *units, *all_units()]
        return next((unit for unit in order if unit in among and not self.is_behind(unit)), None)

    def due(self, today: date) -> list[str]:
        """The techniques that come back today, the longest overdue first."""
        return [key for key, (day, _) in sorted(self._returns.items(), key=lambda item: item[1]) if day <= today]
