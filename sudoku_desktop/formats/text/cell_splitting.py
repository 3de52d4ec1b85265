"""The ways that a block's lines could be cut into cells. `fitting` picks the one that makes a grid."""

import re
from collections.abc import Iterator
from itertools import chain
from math import gcd

from sudoku_desktop.formats.text.lines import HEAVY_BAR, Line, LineKind
from sudoku_desktop.formats.text.signs import BLANKS, NUMBERS, WORD, Signs, two_digit_cells

Cut = list[Signs]  # the cells of each line
_BAR = re.compile(rf"[|{HEAVY_BAR}]+")
_SIGN = re.compile(r"\S")


def cuts(lines: list[Line]) -> Iterator[Cut]:
    """The likeliest first."""
    rows = [line for line in lines if line.kind is LineKind.CELLS] or [
        line for line in lines if line.kind is LineKind.VOID
    ]
    fields = set(chain.from_iterable(row.fields for row in rows))
    shows_blanks = any(field not in NUMBERS and not BLANKS.isdisjoint(field) for field in fields)
    yield [line.fields for line in lines]
    if any(len(field) > 1 for field in fields):
        yield ["".join(line.fields).strip(WORD) for line in lines]
        yield [two_digit_cells(line.fields) for line in lines]
        if shows_blanks and all("0" not in field.replace("10", "") for field in fields):  # ten is the only long value
            yield [re.findall("10|.", "".join(line.fields)) for line in lines]
    if "" in fields or WORD in fields:
        if shows_blanks or len({len(row.fields) for row in rows}) == 1:
            yield from _cropped(lines, rows)
        if not shows_blanks:
            yield from _padded(lines, rows)
    if not shows_blanks:
        yield from _by_column(lines, rows)


def _cropped(lines: list[Line], rows: list[Line]) -> Iterator[Cut]:
    """Without the empty columns that a frame, a last delimiter or the rest of a spreadsheet adds."""
    used = sorted({column for row in rows for column, field in enumerate(row.fields) if field and field != WORD})
    width = max(len(row.fields) for row in rows)
    first, stop = (used[0], used[-1] + 1) if used else (width, 0)
    spans = [(1, width - 1), (0, width - 1), (first, stop), (0, stop), (1, width), (0, len(rows))]
    for start, end in dict.fromkeys(spans):
        if start <= first and stop <= end:
            yield [line.fields[start:end] for line in lines]
    if len(used) < stop - first:
        yield [[line.fields[column] for column in used if column < len(line.fields)] for line in lines]


def _padded(lines: list[Line], rows: list[Line]) -> Iterator[Cut]:
    """With the empty cells put back that were trimmed from the end of every row, or from the end of a paste."""
    width = max(len(row.fields) for row in rows)
    if all(row.fields and row.fields[-1] for row in rows):
        for side in dict.fromkeys([width, max(width, len(rows)), max(width, 9)]):
            if side <= width + 2:
                yield [() if line.kind is LineKind.RULE else _pad(line.fields, side) for line in lines]
    elif "\t" in rows[0].text and all(rows[-1].fields[-1:]):
        yield [_pad(line.fields, width) if line is rows[-1] else line.fields for line in lines]


def _pad(fields: tuple[str, ...], width: int) -> Signs:
    return fields + ("",) * (width - len(fields))


def _by_column(lines: list[Line], rows: list[Line]) -> Iterator[Cut]:
    """Spaces are the blanks, so a sign's place tells its column. The boxes of a frame all have the same places."""
    parts = {line.number: _between_bars(line.text) for line in lines if line.kind in (LineKind.CELLS, LineKind.VOID)}
    places = sorted({sign.start() for row in rows for part in parts[row.number] for sign in _SIGN.finditer(part)})
    spaces = sum(part.count(" ") for row in rows for part in parts[row.number])
    if not places or places[-1] > 400 or spaces < len(rows) or any(re.search("[,;\t]", row.text) for row in rows):
        return
    step = gcd(*(place - places[0] for place in places)) or 1
    for columns in dict.fromkeys([tuple(places), tuple(range(places[0], places[-1] + 1, step))]):
        cut: Cut = [
            [part[column : column + 1].strip() for part in parts.get(line.number, ()) for column in columns]
            for line in lines
        ]
        if sum(list(cells).count("") for cells in cut) >= len(rows):  # fewer would be digits left out by mistake
            yield cut


def _between_bars(text: str) -> list[str]:
    parts = _BAR.split(text)
    return parts[1:-1] if len(parts) > 2 and not parts[0].strip() and not parts[-1].strip() else parts
