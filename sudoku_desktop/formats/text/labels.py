"""Row and column labels, which look just like cells."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from string import ascii_uppercase

from sudoku_desktop.formats.text.lines import Line, LineKind
from sudoku_desktop.formats.text.signs import BLANKS, Signs

_FROM_ZERO = [str(number) for number in range(102)]
_COUNTS = _FROM_ZERO[1:], _FROM_ZERO, list(ascii_uppercase), list(ascii_uppercase.replace("I", ""))
_COUNTS_ON_IN_LETTERS = [*"123456789", *ascii_uppercase], [*"0123456789", *ascii_uppercase]
_MOST_STRAYS = 2  # lines such as a date or a serial number, above or below a labelled grid
_MOST_FIELDS_IN_A_STRAY = 3


def without_labels(lines: list[Line]) -> Iterator[list[Line]]:
    """Each way to take labels off, then the lines as they are. Only a fit can tell labels from a row of 1 to 9."""
    rows = [line for line in lines if line.kind is LineKind.CELLS]
    tops = [count + 1 for count in _stray_counts(rows) if is_header(rows[count])]
    bottoms = [1] if len(rows) > 2 and is_header(rows[-1]) else []
    for top in dict.fromkeys([*tops, *_stray_counts(rows), 0]):
        for bottom in dict.fromkeys([*bottoms, *_stray_counts(rows[::-1]), 0]):
            inner = rows[top : len(rows) - bottom]
            edges = {row.number for row in (*rows[:top], *rows[len(rows) - bottom :])}
            for bare in _without_row_labels(inner):
                by_number = {row.number: row for row in bare}
                yield [by_number.get(line.number, line) for line in lines if line.number not in edges]
            if top in tops and (not bottom or bottom in bottoms):
                yield [line for line in lines if line.number not in edges]
    yield lines


def without_ids(rows: list[Line]) -> list[Line]:
    """The rows of a table that has a puzzle to a line, less its header and its running numbers."""
    rows = rows[len(rows) > 1 and is_header(rows[0]) :]
    ids = [int(row.fields[0]) for row in rows if row.fields[0].isdecimal() and len(row.fields[0]) < 10]
    if len(ids) == len(rows) > 1 and all(after == before + 1 for before, after in pairwise(ids)):
        return [replace(row, fields=row.fields[1:]) for row in rows]
    return rows


def is_labelled(cells: list[Signs]) -> bool:
    """Whether the first row and the first column of this square only count the others."""
    corner, *columns = cells[0]
    return corner in BLANKS and len(columns) > 3 and _counts_up(columns) and _counts_up([row[0] for row in cells[1:]])


def is_header(line: Line) -> bool:
    labels = line.filled_fields
    labels = list("".join(labels)) if len(labels) < 4 else labels
    return any(len(run) >= 4 and _counts_up(run) for run in (labels, labels[1:], "".join(labels)))


def _stray_counts(rows: list[Line]) -> Iterator[int]:
    """How many of the first rows may be no part of the grid: none, at the least."""
    for count, row in enumerate(rows[:-1][: _MOST_STRAYS + 1]):
        yield count
        if len(row.filled_fields) > _MOST_FIELDS_IN_A_STRAY or len(rows[len(rows) // 2].fields) == 1:
            return


def _counts_up(labels: Sequence[str]) -> bool:
    if labels[0][-1:] not in "01AC.":  # most rows end here, which a large collection needs
        return False
    plain = [label.removeprefix("C").rstrip(".").lstrip("0") or label[:1] for label in labels]
    return any(plain == count[: len(plain)] for count in (*_COUNTS, *_COUNTS_ON_IN_LETTERS))


def _without_row_labels(rows: list[Line]) -> Iterator[list[Line]]:
    if len(rows) < 2 or not all(len(row.fields) > 1 and any(row.fields) for row in rows):
        return
    if all(len(row.fields) - 2 * _is_framed(row) == len(rows) for row in rows):  # no column is to spare
        return
    firsts = [next(filter(None, row.fields)) for row in rows]
    lasts = [next(filter(None, reversed(row.fields))) for row in rows]
    if _counts_up(firsts) or _counts_up(firsts[::-1]):  # a chessboard counts from the bottom
        bare = list(map(_without_first, rows, firsts))
        if firsts == lasts and all(label in row.fields for row, label in zip(bare, lasts, strict=True)):
            yield list(map(_without_last, bare, lasts))
        yield bare
    elif _counts_up(lasts):
        yield list(map(_without_last, rows, lasts))


def _is_framed(row: Line) -> bool:
    """Whether the fields at either end are only what lies outside a frame."""
    return row.text.lstrip().startswith("|") and row.fields[:1] == row.fields[-1:] == ("",)


def _without_first(row: Line, label: str) -> Line:
    fields = row.fields[row.fields.index(label) + 1 :]
    if _is_framed(row):
        fields = fields[:-1]  # the frame's other side
    return replace(row, fields=fields, text=row.text.replace(label, " " * len(label), 1))


def _without_last(row: Line, label: str) -> Line:
    place = len(row.fields) - 1 - row.fields[::-1].index(label)
    return replace(row, fields=row.fields[_is_framed(row) : place], text=row.text.rpartition(label)[0])
