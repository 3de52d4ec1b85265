"""How long a puzzle takes a typical player, from its score."""

from math import inf
from typing import NamedTuple

from sudoku_desktop.logic.step import Level
from sudoku_desktop.words import tr, trn

# Fitted to players' times on classic 9×9 puzzles with scores in this range. docs/techniques.md has the details.
_SECONDS, _POWER = 29, 0.45
_MEASURED_SIZE, _LOWEST_MEASURED, _HIGHEST_MEASURED = 9, 108, 6329
# Where each level's usual times begin and end at 9×9, in minutes: about midway between the medians of the levels.
_USUAL_MINUTES = 0, 6, 10, 15, 20, 27, inf


class Estimate(NamedTuple):
    minutes: float
    extrapolated: bool  # whether no puzzle like this one was timed

    @property
    def text(self) -> str:
        """It is rounded, so as not to look more exact than it is."""
        if self.minutes < 1:
            return tr("Under a minute")
        if self.minutes >= 90:
            return trn("About {count} hour", "About {count} hours", round(self.minutes / 60))
        minutes = round(self.minutes) if self.minutes < 20 else 5 * round(self.minutes / 5)
        return trn("About {count} minute", "About {count} minutes", minutes)

    @property
    def caveat(self) -> str:
        return (
            tr("This is an extrapolation: players were not timed on puzzles like this one.")
            if self.extrapolated
            else ""
        )


def estimate(score: float, size: int, *, classic: bool = True) -> Estimate:
    """At another size, a cell takes as long as it would in a 9×9 with the same score for each cell."""
    scale = (size / _MEASURED_SIZE) ** 2
    seconds = scale * _SECONDS * (score / scale) ** _POWER
    measured = classic and size == _MEASURED_SIZE and _LOWEST_MEASURED <= score <= _HIGHEST_MEASURED
    return Estimate(seconds / 60, not measured)


def level_beside_time(level: Level, score: float, size: int) -> str:
    """The level goes by the hardest step and the time by all the steps, so this says when they disagree."""
    minutes = round(estimate(score, size).minutes / (size / _MEASURED_SIZE) ** 2)
    if minutes < _USUAL_MINUTES[level]:
        return tr("{level}, but quick", level=level.label) if level > Level.EASY else level.label
    if minutes > _USUAL_MINUTES[level + 1]:
        long = tr("{level}, but long", level=level.label)
        return long if level <= Level.MEDIUM else tr("{level} and long", level=level.label)
    return level.label
