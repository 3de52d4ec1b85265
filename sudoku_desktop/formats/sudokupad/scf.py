"""SudokuPad's packed classic 9×9. A sign is one cell, and how many blanks follow it."""

import re
from string import ascii_lowercase, ascii_uppercase, digits

from sudoku_desktop.formats.entries import Found
from sudoku_desktop.formats.foreign import check_cell_count, lacking_rule
from sudoku_desktop.game.game import Details, Game
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.variants import Variant, blank_layout

_SIGNS = digits + ascii_uppercase + ascii_lowercase
_CELLS = 81
_VARIANTS = {"x": Variant.X, "w": Variant.WINDOKU}
_EXTRA = re.compile(r"([ta])((?:[^*]|\*\*)*+)\*?|([a-z])")  # a title or an author up to a star, or a variant's letter


def read_scf(code: str) -> Found:
    """The extras follow the last cell, or a star, before which the last blanks may be left out."""
    givens: list[int] = []
    while code and len(givens) < _CELLS and code[0] in _SIGNS:
        blanks, value = divmod(_SIGNS.index(code[0]), 10)
        givens, code = [*givens, value, *[0] * blanks], code[1:]
    givens += [0] * (_CELLS - len(givens)) * code.startswith("*")
    check_cell_count(len(givens), 9)
    extras = _EXTRA.findall(code)
    texts = {key: text.replace("**", "*") for key, text, _ in extras}
    letters = {letter for _, _, letter in extras if letter}
    if unknown := letters - _VARIANTS.keys():
        raise lacking_rule(min(unknown))
    puzzle = Puzzle(blank_layout((3, 3), [_VARIANTS[letter] for letter in letters]), tuple(givens))
    return Found(Game.start(puzzle, Details(texts.get("t", ""), texts.get("a", ""))))
