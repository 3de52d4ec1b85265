"""Classic puzzles as plain text."""

from typing import TypeVar

from sudoku_desktop.game.game import Game

T = TypeVar("T")


def line_text(game: Game, blank: str = ".") -> str:
    grid = game.position.shown
    gap = " " if game.puzzle.size > 9 else ""
    return gap.join(str(value) if value else blank for value in grid) + "\n"
