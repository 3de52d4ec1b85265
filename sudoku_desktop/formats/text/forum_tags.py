"""Candidate grids from forums, whose posters tag the cells of a pattern: `*28`, `a569`, `28#`, `578-9`."""

import re

_TAG = r"""[-A-Za-z*#@^%&$+~<>'"`?]{0,3}"""
# A candidate after a minus is about to go, so it is still there.
_CELL = re.compile(rf"{_TAG}([1-9]{{1,9}})(?:[-+]([1-9]{{1,8}}))?{_TAG}")
_FIELD = re.compile(r"[^\s|]+")
_LONGEST_ROW = 400


def untagged(line: str) -> str:
    """A row of nine such cells without its tags. Any other line is left as it is."""
    if len(line) > _LONGEST_ROW or " " not in line:
        return line
    # Outside a frame there may be labels and remarks.
    start, end = (line.index("|"), line.rindex("|")) if line.count("|") == 4 else (0, len(line))
    fields = _FIELD.findall(line, start, end)
    if len(fields) != 9 or all(len(field) == 9 for field in fields):  # the latter is a whole puzzle, row by row
        return line
    cells = [_digits(field) for field in fields]
    if cells == fields or not all(cells) or sum(len(cell) > 1 for cell in cells) < 2:
        return line
    return line[:start] + _FIELD.sub(lambda field: _digits(field[0]), line[start:end]) + line[end:]


def _digits(field: str) -> str:
    cell = _CELL.fullmatch(field)
    return "".join(cell.groups("")) if cell else ""
