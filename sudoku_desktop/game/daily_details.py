"""Marking a game as a daily puzzle in its details, and reading that mark back in any language."""

from datetime import date

from sudoku_desktop.game.game import Details

_AUTHOR = "Sudoku Desktop"


def daily_details(title: str, day: date, kind: str) -> Details:
    return Details(title, _AUTHOR, date=day.isoformat(), level=kind)


def day_of(details: Details) -> date | None:
    try:
        return date.fromisoformat(details.date) if details.author == _AUTHOR else None
    except ValueError:
        return None


def is_daily(details: Details) -> bool:
    return day_of(details) is not None
