"""Finding the cut of a block's lines under which they make square grids."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain

from sudoku_desktop.formats.text.cell_splitting import Cut, cuts
from sudoku_desktop.formats.text.labels import without_labels
from sudoku_desktop.formats.text.lines import Line, LineKind
from sudoku_desktop.formats.text.signs import BLANKS, LETTERS, NUMBERS, is_group
from sudoku_desktop.runtime.budget import Budget

Rows = list[int]  # indexes into a block's lines


@dataclass(frozen=True)
class Fit:
    lines: list[Line]
    cut: Cut
    size: int
    rows: Rows  # the lines that hold cells
    sound: set[int]  # those of them that have the right number of cells, each a value or a blank
    grids: list[Rows]  # empty unless the rows make whole grids
    telling: bool  # the size is the one expected or, if none is, that of the largest value

    @property
    def whole(self) -> bool:
        faulty = set(self.rows) - self.sound
        return bool(self.grids) and all(faulty.isdisjoint(grid) for grid in self.grids)

    @property
    def merit(self) -> tuple[bool, bool, float, bool]:
        # A small grid can be found by chance, so it does not beat a larger one that has a fault.
        whole = self.whole and sum(map(len, self.grids)) * 2 > len(self.rows)
        share = len(self.sound) / max(self.size, len(self.rows))
        return whole, whole and self.telling, 1 if whole else share, whole or self.size == len(self.rows)


def best_fit(lines: list[Line], expected: int | None, budget: Budget) -> Fit:
    fits = []
    for choice in without_labels(lines):
        for cut in cuts(choice):
            budget.check()
            fit = _fit(choice, cut, expected)
            if fit.merit[1]:
                return fit
            fits.append(fit)
    return max(fits, key=lambda fit: fit.merit)


def _fit(lines: list[Line], cut: Cut, expected: int | None) -> Fit:
    rows = [index for index, line in enumerate(lines) if line.kind is LineKind.CELLS]
    widths = Counter(len(cut[row]) for row in rows or range(len(lines)) if cut[row])
    size = max(widths, key=lambda width: (widths[width], width), default=1)
    used = set(chain.from_iterable(cut[row] for row in rows))
    value_of = _valuer(cut, rows, used, size)
    values = {sign: value_of(sign) for sign in used}
    valid = {sign for sign, value in values.items() if value <= size}
    sound = {row for row in rows if len(cut[row]) == size and valid.issuperset(cut[row])}
    blanks = (used & BLANKS or BLANKS) if rows else {""}
    voids = [i for i, line in enumerate(lines) if line.kind is not LineKind.CELLS and len(cut[i]) == size]
    voids = [index for index in voids if blanks.issuperset(cut[index])]
    wide_enough = {row for row in rows if len(cut[row]) == size}
    # A whole grid's worth of rows in other signs is another grid, and not a few stray lines.
    grids = _grids(rows, wide_enough if len(wide_enough - sound) >= size else sound, voids, size)
    if voids and size > 3 and not (grids and sound.issuperset(set(rows).intersection(chain(*grids)))):
        # A serial number above a grid must not take the place of its blank row.
        several = [row for row in rows if len(cut[row]) > 1]
        grids = (several and sound.issuperset(several) and _grids(several, sound, voids, size)) or grids
    largest = {sign for sign, value in values.items() if value == size}
    telling = size == expected if expected else any(not largest.isdisjoint(cut[row]) for row in sound)
    return Fit(lines, cut, size, rows, sound, grids, telling)


def _valuer(cut: Cut, rows: Rows, used: set[str], size: int) -> Callable[[str], int]:
    """The least value that a sign could have in this block; more than `size` if it could have none."""
    lettered = not used.isdisjoint(LETTERS)
    mostly_digits = lettered and 2 * sum(any(sign in NUMBERS for sign in cut[row]) for row in rows) > len(rows)
    has_blanks = not used.isdisjoint(BLANKS)

    def value_of(sign: str) -> int:
        if size <= 4 and len(sign) == 2 and sign[0] == "0":  # a box of a packed 4×4, not a padded number
            return size + 1
        if sign in BLANKS:
            return 0
        if sign in LETTERS:
            return LETTERS[sign] + 9 * mostly_digits
        if not has_blanks and is_group(sign, size):
            return int(max(sign.strip("()"), default=0))
        return NUMBERS.get(sign, size + 1)

    return value_of


def _grids(rows: Rows, sound: set[int], voids: Rows, size: int) -> list[Rows]:
    """A line that is no row, such as a date or a serial number, may stand before, between or after grids."""
    kept: Rows = []
    for row in rows:
        if row in sound or len(kept) % size:
            kept.append(row)
    if kept and not len(kept) % size and _only_part_bands(kept, voids, size):
        return [kept[start : start + size] for start in range(0, len(kept), size)]
    if rows and not len(rows) % size and _only_part_bands(rows, voids, size):
        return [rows[start : start + size] for start in range(0, len(rows), size)]
    return _with_blank_rows(rows, voids, size)


def _only_part_bands(rows: Rows, voids: Rows, size: int) -> bool:
    """Whether the empty lines among these rows are there to set grids or bands apart, and are not blank rows."""
    empty = set(voids)
    breaks = [count for count in range(1, len(rows)) if rows[count - 1] + 1 in empty]
    if len(rows) == size or all(count % size == 0 for count in breaks):
        return True
    return size % breaks[0] == 0 and breaks == list(range(breaks[0], len(rows), breaks[0]))


def _with_blank_rows(rows: Rows, voids: Rows, size: int) -> list[Rows]:
    """Empty lines make up the number, but only where there is one way for them to."""
    if not rows:
        return [voids] if len(voids) == size else []
    empty, order = set(voids), sorted(rows + voids)
    grids, start = [], 0
    while start < len(order) and order[start] <= rows[-1]:
        first = next(place for place in range(start, len(order)) if order[place] not in empty)
        begin = min(first, len(order) - size)
        grid = order[begin : begin + size]
        if begin < start or (begin > start and grid[-1] in empty):
            return []
        grids.append(grid)
        start = begin + size
    return grids
