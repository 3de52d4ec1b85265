"""A line of HoDoKu's library: `:technique:digits:grid:deleted candidates:…`."""

import re

from sudoku_desktop.formats.foreign import check_cell_count, with_layer
from sudoku_desktop.formats.text.signs import decode
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.puzzle.checking import legal_candidates
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.words import tr

MARK = r"(?<![\w:]):\d{4,5}(?:-\w+)*:\w*:"


def read_hodoku(code: str) -> Game:
    grid, deleted, *_ = *code.split(":", 5)[3:], ""
    cells = re.findall(r"\+?\S", grid.upper())  # a plus marks the player's entry
    check_cell_count(len(cells), 9)
    layout, values = Layout.boxed(3, 3), decode([cell[-1] for cell in cells], 9).grid
    givens = tuple(0 if cell.startswith("+") else value for cell, value in zip(cells, values, strict=True))
    game = with_layer(Game.start(Puzzle(layout, givens)), Layer.ENTRIES, dict(enumerate(values)))
    if not deleted.strip():
        return game
    marks = dict(enumerate(legal_candidates(layout, values)))
    for candidate in deleted.split():
        if not re.fullmatch("[1-9]{3}", candidate):
            raise PuzzleError(tr("The candidate “{text}” is not a digit, a row and a column.", text=candidate[:20]))
        value, row, column = map(int, candidate)
        marks[(row - 1) * 9 + column - 1] &= ~(1 << value)
    return with_layer(game, Layer.MARKS, marks)
