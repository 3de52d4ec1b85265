"""Links to puzz.link and pzv.jp. A hex digit is a given, and `g` to `z` are 1 to 20 blanks."""

import re

from sudoku_desktop.formats.foreign import check_cell_count, lacking_rule
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.shape import box_shapes, check_size
from sudoku_desktop.words import tr

MARK = r"\?sudoku(?:_edit|_play)?/(?:[\w:]{1,9}/)?\d{1,3}/\d{1,3}/"
_LINK = re.compile(r"[^/]*/(?:([\w:]+)/)?(\d+)/(\d+)/([0-9a-z.-]*)")
_SIGN = re.compile(r"-[0-9a-f]{2}|.")  # a value from 16 up is a minus and two digits


def read_puzzlink(link: str) -> Game:
    ((flags, width, height, code),) = _LINK.findall(link)[:1]
    if flags:
        raise lacking_rule(flags)
    size = check_size(int(width))
    givens: list[int] = []
    for sign in _SIGN.findall(code.rstrip(".")[: 3 * size * size]):
        if sign in ".-":
            raise PuzzleError(tr("The link is damaged or cut short. Copy all of it again."))
        value = abs(int(sign, 16)) if sign < "g" else 0
        givens += [value] if sign < "g" else [0] * (ord(sign) - ord("f"))
    check_cell_count(len(givens), size, int(height))
    return Game.start(Puzzle(Layout.boxed(*box_shapes(size)[0]), tuple(givens)))
