"""Telling one daily puzzle from another, and finding those that were begun."""

from contextlib import suppress
from datetime import date, timedelta
from pathlib import Path
from typing import NamedTuple

from sudoku_desktop import keeping
from sudoku_desktop.game.days import day_of
from sudoku_desktop.game.game import Details, Game
from sudoku_desktop.generator.daily import Daily
from sudoku_desktop.keeping.names import GAME_SUFFIX
from sudoku_desktop.keeping.storage import puzzles_folder

# Before version 3 a day had one puzzle, of these kinds from Monday to Sunday.
_ONLY_KINDS = Daily.EASY, Daily.EASY, Daily.MEDIUM, Daily.MEDIUM, Daily.MEDIUM, Daily.HARD, Daily.HARD


class DailyPuzzle(NamedTuple):
    day: date
    kind: Daily


class Begun(NamedTuple):
    game: Game
    path: Path


def stored_daily(day: date | None, kind: str | None) -> DailyPuzzle | None:
    if day is None:
        return None
    return DailyPuzzle(day, next((each for each in Daily if each == kind), _ONLY_KINDS[day.weekday()]))


def daily_of(details: Details) -> DailyPuzzle | None:
    return stored_daily(day_of(details), details.level)


def begun_on(day: date) -> dict[Daily, Begun]:
    """The library's latest game of each of that day's puzzles, however its file is named."""
    found: list[tuple[float, Daily, Begun]] = []
    for path in puzzles_folder().rglob(f"*{GAME_SUFFIX}"):
        with suppress(OSError):
            modified = path.stat().st_mtime
            # Most files are ruled out by their age. The day's margin is for a change of time zone.
            if not path.is_file() or date.fromtimestamp(modified) < day - timedelta(1):
                continue
            read = day.isoformat().encode() in path.read_bytes() and keeping.game_files.read_game(path)
            if read and (daily := daily_of(read[0].details)) and daily.day == day:
                found.append((modified, daily.kind, Begun(read[0], path)))
    return {kind: begun for _, kind, begun in sorted(found, key=lambda each: each[0])}
