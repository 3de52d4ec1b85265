"""Other programs' one-line codes, each known by its mark. They may stand among titles, prose and plain grids."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from sudoku_desktop.formats.entries import BadEntry, in_line
from sudoku_desktop.formats.others import hodoku, jsudoku, puzzlink, sudoku_exchange, sudokuwiki, sumocue
from sudoku_desktop.formats.text.lines import COMMENT
from sudoku_desktop.formats.text.raw_grid import RawGrid
from sudoku_desktop.formats.text.signs import Values
from sudoku_desktop.puzzle.errors import PuzzleError

_READERS = {
    hodoku.MARK: hodoku.read_hodoku,
    jsudoku.MARK: jsudoku.read_jsudoku,
    puzzlink.MARK: puzzlink.read_puzzlink,
    sudoku_exchange.MARK: sudoku_exchange.read_sudoku_exchange,
    sudokuwiki.MARK: sudokuwiki.read_sudokuwiki,
    sumocue.MARK: sumocue.read_sumocue,
}
_MARK = re.compile("|".join(f"({mark})" for mark in _READERS))


def holds_code(line: str) -> bool:
    # Every code has one of these signs. Looking for them first spares a large collection the search.
    return (":" in line or "=" in line or "/" in line) and bool(_MARK.search(_before_comment(line)))


def read_codes(number: int, line: str) -> Iterator[RawGrid | BadEntry]:
    """A reader is given the text from its mark to the next mark, or to the end of the line."""
    text = _before_comment(line)
    ends = chain((mark.start() for mark in islice(_MARK.finditer(text), 1, None)), [len(text)])
    for mark, end in zip(_MARK.finditer(text), ends, strict=True):
        read = next(read for read, found in zip(_READERS.values(), mark.groups(), strict=True) if found)
        try:
            position = read(text[mark.start() : end]).position
        except PuzzleError as error:
            yield BadEntry(in_line(number, error))
        else:
            yield RawGrid(number, position.layout.size, Values(position.givens), on_one_line=True, position=position)


def _before_comment(line: str) -> str:
    return COMMENT.split(line, maxsplit=1)[0]
