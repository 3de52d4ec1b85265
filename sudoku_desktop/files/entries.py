"""What a reader finds in a source."""

from dataclasses import dataclass

from sudoku_desktop.game.game import Game


@dataclass(frozen=True, slots=True)
class Found:
    game: Game
    guessed_box: bool = False


@dataclass(frozen=True, slots=True)
class BadEntry:
    """One puzzle of a collection that cannot be read."""

    message: str


Entry = Found | BadEntry
