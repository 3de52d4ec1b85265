"""How a game's details say that it is the puzzle of one of the course's units, whatever the language of its title."""

from sudoku_desktop.game.game import Details

_SOURCE = "Sudoku Desktop course: "


def unit_details(title: str, unit: str) -> Details:
    return Details(title, source=_SOURCE + unit)


def unit_of(details: Details) -> str:
    """Empty for any other game."""
    return details.source.removeprefix(_SOURCE) if details.source.startswith(_SOURCE) else ""
