"""A list of clues, each as row, column and digit, counted from 1."""

import re

from sudoku_desktop.formats.entries import BadEntry
from sudoku_desktop.formats.text.lines import Line
from sudoku_desktop.formats.text.raw_grid import RawGrid, raw_grid
from sudoku_desktop.formats.text.signs import BLANKS, NUMBERS
from sudoku_desktop.puzzle.shape import MAX_SIZE, box_shapes
from sudoku_desktop.words import tr

_HEADINGS = r"r|rows?|y|i", r"c|cols?|columns?|x|j", r"d|v|n|digits?|val|values?|num|numbers?|clues?|givens?"
_BARE_HEADING = re.compile(r'[#/ "]*\w(?:"?[,;|\t ][ "]*\w){2}[ "]*')
ColumnOrder = tuple[int, ...]  # where the row, the column and the digit stand in a line


def heading_order(text: str) -> ColumnOrder | None:
    words = re.findall(r"[a-z]+", text[:100].lower())
    if len(words) != 3:
        return None
    if len("".join(words)) == 3 and not _BARE_HEADING.fullmatch(text):
        return None  # a row of a lettered grid, with three clues
    places = [next((i for i, word in enumerate(words) if re.fullmatch(name, word)), -1) for name in _HEADINGS]
    return tuple(places) if -1 not in places else None


def is_triple(line: Line) -> bool:
    fields = line.filled_fields
    return len(fields) == 3 and all(field in BLANKS or NUMBERS.get(field, 999) <= MAX_SIZE for field in fields)


def is_spoilt_triple(text: str) -> bool:
    fields = re.split("[,;\t]", text, maxsplit=3)
    return len(fields) == 3 and sum(field.strip(' "') in NUMBERS for field in fields) == 2


def is_list(rows: list[Line], order: ColumnOrder | None) -> bool:
    """Without a heading, it takes more clues than their largest number, or they would be a grid with a slip."""
    triples = [row for row in rows if is_triple(row)]
    if order:
        return 2 * len(triples) > len(rows)
    largest = max((NUMBERS.get(field, 0) for row in triples for field in row.fields), default=0)
    return len(triples) > 0.8 * len(rows) and len(triples) >= largest > 3


def read_list(rows: list[Line], order: ColumnOrder | None, expected: int | None) -> RawGrid | BadEntry:
    clues: dict[tuple[int, int], tuple[str, int]] = {}
    for line in rows:
        if not is_triple(line):
            return BadEntry(
                tr("Line {line} is not a row, a column and a digit, as the other lines are.", line=line.number)
            )
        row, column, sign = (line.filled_fields[place] for place in order or range(3))
        if row not in NUMBERS or column not in NUMBERS:
            return BadEntry(
                tr(
                    "Line {line} names row {row}, column {column}, but both are counted from 1.",
                    line=line.number,
                    row=row,
                    column=column,
                )
            )
        earlier, number = clues.setdefault((NUMBERS[row], NUMBERS[column]), (sign, line.number))
        if earlier != sign:
            cell = f"r{row}c{column}"
            return BadEntry(
                tr(
                    "Line {line} puts {sign} in {cell}, where line {other} put {earlier}.",
                    line=line.number,
                    sign=sign,
                    cell=cell,
                    other=number,
                    earlier=earlier,
                )
            )
    size = expected or _side([(*cell, NUMBERS.get(sign, 0)) for cell, (sign, _) in clues.items()])
    signs = ["."] * size**2
    for (down, across), (sign, number) in clues.items():
        if (largest := max(down, across, NUMBERS.get(sign, 0))) > size:
            return BadEntry(
                tr(
                    "Line {line} holds {value}, which is too large for a grid of {size}×{size}.",
                    line=number,
                    value=largest,
                    size=size,
                )
            )
        signs[(down - 1) * size + across - 1] = "." if sign in BLANKS else sign
    return raw_grid(signs, size, [rows[0].number] * size)


def _side(clues: list[tuple[int, int, int]]) -> int:
    """The largest number that two of the three lists reach, so that one slip does not stretch the grid."""
    side = sorted(map(max, zip(*clues, strict=True)))[1]
    return 9 if side < 9 and (len(clues) < side or 1 in box_shapes(side)[0]) else side
