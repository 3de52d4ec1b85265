"""A killer as a map: a cage's name in each cell, and then `A = 5` for each name. Case matters."""

import re
from collections.abc import Iterable, Iterator

from sudoku_desktop.formats.box_shape import SMALLEST_PLAIN_SIDE
from sudoku_desktop.formats.entries import BadEntry, in_line
from sudoku_desktop.formats.text.faults import not_square, uneven_row
from sudoku_desktop.formats.text.lines import Numbered
from sudoku_desktop.formats.text.raw_grid import RawGrid
from sudoku_desktop.formats.text.signs import Values
from sudoku_desktop.puzzle.shape import MAX_SIZE
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.words import tr

_SUM = r"\b([A-Za-z]{1,2})[ \t]*+[=:][ \t]*+(\d{1,4})\b"
_SUMS = re.compile(rf'[\s,;>"]*+(?:{_SUM}[\s,;."]*+)++')
_GAP = r'\s,;|>"'
_ROW = re.compile(rf"[A-Za-z.{_GAP}]+")
_RULE = re.compile(rf"[-+=*{_GAP}]*")
_NO_CAGE = "."
_FEWEST_SUMS = 3


def with_killer_maps(
    text: str, lines: Iterable[Numbered | RawGrid | BadEntry]
) -> Iterable[Numbered | RawGrid | BadEntry]:
    """The text's lines, with a raw grid in place of each map and its sums."""
    return _with_maps(lines) if "=" in text or ":" in text else lines


def _with_maps(lines: Iterable[Numbered | RawGrid | BadEntry]) -> Iterator[Numbered | RawGrid | BadEntry]:
    above: list[Numbered] = []  # the lines that may be a map's
    below: list[Numbered] = []  # the sums after them
    for line in lines:
        text = line[1] if isinstance(line, tuple) else ""
        if isinstance(line, tuple) and above and (_SUMS.fullmatch(text) or (below and _RULE.fullmatch(text))):
            below.append(line)
            continue
        is_row = isinstance(line, tuple) and bool(_ROW.fullmatch(text) or _RULE.fullmatch(text))
        if below or (above and not is_row) or len(above) > 4 * MAX_SIZE:
            yield from _read(above, below)
            above, below = [], []
        if isinstance(line, tuple) and is_row:
            above.append(line)
        else:
            yield line
    yield from _read(above, below)


def _read(above: list[Numbered], below: list[Numbered]) -> Iterator[Numbered | RawGrid | BadEntry]:
    sums = [(name, int(total)) for _, text in below for name, total in re.findall(_SUM, text)]
    named = {name for name, _ in sums}
    lines = [(number, _names(text, named)) for number, text in above if sums and not _RULE.fullmatch(text)]
    rows = [(number, row) for number, row in lines if 2 * sum(name in {*named, _NO_CAGE} for name in row) > len(row)]
    if len(sums) < _FEWEST_SUMS or len(rows) < SMALLEST_PLAIN_SIDE:
        yield from above + below
        return
    widths = [len(row) for _, row in rows]
    size = max(widths, key=widths.count)
    # A title may be spelt with the cages' letters, but its letters do not lie in cages.
    while len(rows) > size:
        del rows[0]
    yield from (line for line in above if line[0] < rows[0][0])
    yield _killer(rows, size, sums)
    yield from (line for line in below[-1:] if not line[1].strip())


def _names(text: str, named: set[str]) -> list[str]:
    groups = re.findall(rf"[^{_GAP}]+", text)
    has_long_names = any(len(name) > 1 for name in named)
    return groups if has_long_names else list("".join(groups))


def _killer(rows: list[tuple[int, list[str]]], size: int, sums: list[tuple[str, int]]) -> RawGrid | BadEntry:
    first, totals = rows[0][0], dict(sums)
    if len(rows) != size:
        return not_square(first, rows[-1][0], len(rows), size)
    cells: dict[str, list[int]] = {}
    for index, (number, row) in enumerate(rows):
        if len(row) != size:
            return uneven_row(number, len(row), size)
        for column, name in enumerate(row):
            cells.setdefault(name, []).append(index * size + column)
    cells.pop(_NO_CAGE, None)
    if unclear := cells.keys() - totals.keys() | {name for name, total in sums if totals[name] != total}:
        return BadEntry(in_line(first, tr("The cage “{name}” must have exactly one sum.", name=min(unclear))))
    if absent := totals.keys() - cells.keys():
        return BadEntry(in_line(first, tr("The cage “{name}” has a sum, but is not on the map.", name=min(absent))))
    cages = tuple(Cage(tuple(members), totals[name]) for name, members in cells.items())
    return RawGrid(first, size, Values((0,) * size**2), cages=cages)
