"""SudoCue's `.sdx`: a row to a line, where a digit is a given, `u5` is an entry and a group is marks.

One with no entry is an ordinary candidate grid, and is read as plain text.
"""

import re
from collections.abc import Iterator

from sudoku_desktop.formats.entries import Entry, Found, attempt, in_line
from sudoku_desktop.formats.foreign import check_cell_count, with_layer
from sudoku_desktop.formats.source import Lines
from sudoku_desktop.formats.text.faults import uneven_row
from sudoku_desktop.formats.text.lines import Line, LineKind, classify
from sudoku_desktop.formats.text.notes import details_in
from sudoku_desktop.formats.text.signs import BadSign
from sudoku_desktop.game.game import Details, Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget

_CELL = re.compile(r"[uU][1-9]|[1-9]{1,9}|0")
_LEAST_CELLS = 5  # a line with fewer is a title or a date, and not a row with a slip


def is_sudocue(head: str) -> bool:
    lines = head.splitlines() if re.search(r"\b[uU][1-9]\b", head) else []
    return any(
        len(cells := line.split()) == 9 and all(map(_CELL.fullmatch, cells)) and "u" in line.lower() for line in lines
    )


def read_sudocue(text: str, budget: Budget) -> Iterator[Entry]:
    lines = Lines(text, budget)
    rows: list[tuple[int, list[str]]] = []
    notes: list[Line] = []
    for line_number, written in lines:
        cells, line = written.split(), classify(line_number, written)
        if line.kind is not LineKind.COMMENT and sum(bool(_CELL.fullmatch(cell)) for cell in cells) >= _LEAST_CELLS:
            rows.append((line_number, cells))
        elif line.kind in (LineKind.NOTE, LineKind.COMMENT):
            notes.append(line)
        if len(rows) == 9:
            lines.found_puzzle()
            yield _entry(rows, notes)
            rows, notes = [], []
    if rows:
        yield _entry(rows, notes)


def _entry(rows: list[tuple[int, list[str]]], notes: list[Line]) -> Entry:
    for line_number, cells in rows:
        if len(cells) != 9:
            return uneven_row(line_number, len(cells), 9)
    signs = [sign.upper() for _, cells in rows for sign in cells]
    return attempt(in_line, rows[0][0], _found, signs, Details(**details_in(notes)))


def _found(signs: list[str], details: Details) -> Found:
    check_cell_count(len(signs), 9)
    givens, entries, marks = [], {}, {}
    for cell, sign in enumerate(signs):
        if not _CELL.fullmatch(sign):
            raise BadSign(cell, sign, 9)
        if sign.startswith("U"):
            entries[cell] = int(sign[1])
        elif len(sign) == 1:
            givens.append((cell, int(sign)))
        else:
            marks[cell] = mask_of(map(int, sign))
    game = Game.start(Puzzle.empty(Layout.boxed(3, 3)).edited(givens), details)
    return Found(with_layer(with_layer(game, Layer.ENTRIES, entries), Layer.MARKS, marks))
