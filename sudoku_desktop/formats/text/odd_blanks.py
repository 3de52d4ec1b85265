"""Grids with `o`, `#` or `+` for a blank, as sudoku-mip-solver took them.

Elsewhere these signs are a letter, a comment and a frame, so they are blanks only where nothing else would do:
the lines hold no other blank, and have just the cells of whole grids.
"""

import re
from collections import Counter
from math import isqrt

from sudoku_desktop.formats.box_shape import SMALLEST_PLAIN_SIDE
from sudoku_desktop.formats.limits import MAX_SINGLE_BYTES

_GAPS = r' \t,;|"'


def with_plain_blanks(text: str) -> str:
    """The text with a dot for each such blank."""
    for sign in "oO#+":
        if sign in text and len(text) <= MAX_SINGLE_BYTES:
            text = _dotted(text, sign)
    return text


def _dotted(text: str, sign: str) -> str:
    row = re.compile(rf"(?<![^\r\n])(?:[1-9]0{{0,2}}+|[{sign}{_GAPS}]){{{SMALLEST_PLAIN_SIDE},}}+(?![^\r\n])")
    rows = row.findall(text)
    widths = Counter(_width(line) for line in rows if sign in line and re.search("[1-9]", line))
    width = max(widths, key=widths.__getitem__, default=0)
    if width < SMALLEST_PLAIN_SIDE:
        return text
    is_one_line = width >= SMALLEST_PLAIN_SIDE**2 and isqrt(width) ** 2 == width
    if is_one_line or not sum(_width(line) == width for line in rows) % width:
        return row.sub(lambda line: line[0].replace(sign, ".") if _width(line[0]) == width else line[0], text)
    # The count is wrong. If the text is nothing but such rows, it is the count that the refusal should name.
    is_all_rows = 2 * widths.total() > len(rows) and not row.sub("", text).strip()
    return text.replace(sign, ".") if is_all_rows else text


def _width(line: str) -> int:
    """How many cells the line has, or 0 if zero is among them."""
    fields = re.findall(rf"[^{_GAPS}]+", line)
    is_parted = all(len(field) == 1 or (field.isdigit() and int(field[:4]) <= len(fields)) for field in fields)
    if is_parted:
        return len(fields)
    return 0 if "0" in line else sum(map(len, fields))
