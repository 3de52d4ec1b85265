"""Marking a game as the puzzle of a course unit in its details, and reading that mark back in any language."""

from sudoku_desktop.game.game import Details

_SOURCE = "Sudoku Desktop course: "


def unit_details(title: str, unit: str) -> Details:
    return Details(title, source=_SOURCE + unit)


def unit_of(details: Details) -> str:
    """Empty for any other game."""
    return details.source.removeprefix(_SOURCE) if details.source.startswith(_SOURCE) else ""
