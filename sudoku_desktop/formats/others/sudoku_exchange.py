"""Sudoku Exchange's links. In the short form a sign is a cell's value, plus ten for each blank that follows."""

import re
from string import ascii_lowercase, ascii_uppercase, digits

from sudoku_desktop.formats.foreign import check_cell_count
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle

# A link that spells out its cells is plain text.
MARK = r"(?i:sudokuexchange\.com)/[\w./?&=-]{0,200}?\bs=(?=\d*[A-Za-z])"
_SIGNS = digits + ascii_uppercase + ascii_lowercase


def read_sudoku_exchange(link: str) -> Game:
    givens: list[int] = []
    for sign in re.findall(r"\bs=([0-9A-Za-z]{1,1000})", link)[0]:
        blanks, value = divmod(_SIGNS.index(sign), 10)
        givens += [value, *[0] * blanks]
    check_cell_count(len(givens), 9)
    return Game.start(Puzzle(Layout.boxed(3, 3), tuple(givens)))
