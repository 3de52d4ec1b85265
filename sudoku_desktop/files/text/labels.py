"""Row and column labels, which look just like cells."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from string import ascii_uppercase

from sudoku_desktop.files.text.lines import WORD, Kind, Line

_FROM_ZERO = [str(number) for number in range(102)]
_COUNTS = _FROM_ZERO[1:], _FROM_ZERO, list(ascii_uppercase), list(ascii_uppercase.replace("I", ""))
_COUNTS_ON_IN_LETTERS = [*"123456789", *ascii_uppercase], [*"0123456789", *ascii_uppercase]


def without_labels(lines: list[Line]) -> Iterator[list[Line]]:
    """Each way to take labels off, then the lines as they are. Only a fit can tell labels from a row of 1 to 9."""
    rows = [line for line in lines if line.kind is Kind.CELLS]
    headless = []
    if len(rows) > 1 and is_header(rows[0]):
        edges = {rows[0].number, *([rows[-1].number] if _filled(rows[-1]) == _filled(rows[0]) else [])}
        headless = [[line for line in lines if line.number not in edges]]
    for choice in (*headless, lines):
        if unlabelled := _without_row_labels(choice):
            yield unlabelled
        yield choice


def is_header(line: Line) -> bool:
    labels = _filled(line)
    if len(labels) < 4:
        return False
    signs = list("".join(labels))
    return any(len(run) >= 4 and _counts_up(run) for run in (labels, labels[1:], signs))


def _filled(line: Line) -> list[str]:
    filled = [field for field in line.fields if field and field != WORD]
    return list("".join(filled)) if len(filled) < 4 else filled


def _counts_up(labels: Sequence[str]) -> bool:
    plain = [label.removeprefix("C").rstrip(".").lstrip("0") or label[0] for label in labels]
    return any(plain == count[: len(plain)] for count in (*_COUNTS, *_COUNTS_ON_IN_LETTERS))


def _without_row_labels(lines: list[Line]) -> list[Line] | None:
    rows = [line for line in lines if line.kind is Kind.CELLS]
    labels = [next((field for field in row.fields if field), "") for row in rows]
    if len(rows) < 2 or not all(labels) or not _counts_up(labels):
        return None
    both_sides = all(
        row.fields.count(label) > 1 and [field for field in row.fields if field][-1] == label
        for row, label in zip(rows, labels, strict=True)
    )
    bare = {row.number: _unlabelled(row, label, both_sides) for row, label in zip(rows, labels, strict=True)}
    return [bare.get(line.number, line) for line in lines]


def _unlabelled(row: Line, label: str, both_sides: bool) -> Line:
    fields = row.fields[row.fields.index(label) + 1 :]
    if row.text.lstrip().startswith("|") and fields[-1:] == ("",):
        fields = fields[:-1]  # the frame's other side
    text = row.text.replace(label, " " * len(label), 1)
    if both_sides:
        fields = fields[: len(fields) - 1 - fields[::-1].index(label)]
        text = text.rpartition(label)[0]
    return replace(row, fields=fields, text=text)
