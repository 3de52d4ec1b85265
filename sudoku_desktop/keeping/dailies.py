"""Telling one daily puzzle from another, and finding those that were begun."""

from datetime import date, timedelta
from typing import NamedTuple

from sudoku_desktop.game.daily_details import day_of
from sudoku_desktop.game.game import Details
from sudoku_desktop.generator.daily import Daily
from sudoku_desktop.keeping.library_search import Begun, games_mentioning

# Before version 3 a day had one puzzle, of these kinds from Monday to Sunday.
_ONLY_KINDS = Daily.EASY, Daily.EASY, Daily.MEDIUM, Daily.MEDIUM, Daily.MEDIUM, Daily.HARD, Daily.HARD


class DailyPuzzle(NamedTuple):
    day: date
    kind: Daily


def stored_daily(day: date | None, kind: str | None) -> DailyPuzzle | None:
    if day is None:
        return None
    return DailyPuzzle(day, next((each for each in Daily if each == kind), _ONLY_KINDS[day.weekday()]))


def daily_of(details: Details) -> DailyPuzzle | None:
    return stored_daily(day_of(details), details.level)


def begun_on(day: date) -> dict[Daily, Begun]:
    """The library's latest game of each of that day's puzzles, however its file is named."""
    # Most files are ruled out by their age. The day's margin is for a change of time zone.
    games = games_mentioning(day.isoformat(), changed_since=day - timedelta(1))
    return {daily.kind: each for each in games if (daily := daily_of(each.game.details)) and daily.day == day}
