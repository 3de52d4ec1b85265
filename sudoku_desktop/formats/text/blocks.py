"""From a block of rows to its grids, or to the fault that keeps it from being one."""

from collections.abc import Iterator
from dataclasses import replace
from math import isqrt

from sudoku_desktop.formats.box_shape import SMALLEST_PLAIN_SIDE
from sudoku_desktop.formats.entries import BadEntry
from sudoku_desktop.formats.others import simple_sudoku
from sudoku_desktop.formats.text.clue_lists import ColumnOrder, is_list, is_triple, read_list
from sudoku_desktop.formats.text.faults import not_square, too_large, uneven_row, wrong_count
from sudoku_desktop.formats.text.frames import drawn_box, drawn_regions
from sudoku_desktop.formats.text.grid_fitting import Fit, Rows, best_fit
from sudoku_desktop.formats.text.labels import is_header, is_labelled, without_ids
from sudoku_desktop.formats.text.lines import Line, LineKind
from sudoku_desktop.formats.text.one_line import are_puzzles, cells_of, grids_in, read_line
from sudoku_desktop.formats.text.raw_grid import RawGrid, UnlikelyGrid, raw_grid
from sudoku_desktop.puzzle.shape import MAX_SIZE
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import paragraph, tr

_MOST_CELLS_IN_A_STRAY = 30
_MOST_CELLS_IN_A_DATE = 12
_MOST_GRIDS_IN_DOUBT = 8


class Block:
    """Rows that may belong together, with the rules and gaps among them."""

    def __init__(self, expected: int | None, order: ColumnOrder | None, budget: Budget) -> None:
        self._expected, self._order, self._budget = expected, order, budget
        self._lines: list[Line] = []
        self._rows: list[Line] = []
        self._fit: Fit | None = None
        self._lacking = 0

    def extend(self, lines: list[Line]) -> None:
        rows = [line for line in lines if line.kind is LineKind.CELLS]
        self._lines += lines
        self._rows += rows
        self._lacking -= len(rows)
        if self._fit and (rows or not self._fit.merit[1]):  # gaps alone change nothing in a sure fit
            self._fit = None

    def takes(self, following: list[Line]) -> bool:
        """Whether the paragraph that follows is more of the same grid, as when bands are set apart."""
        rows = [line for line in following if line.kind is LineKind.CELLS]
        if not self._rows or not rows:
            return not self._rows and not any(line.fields for line in self._lines)
        if self._expected != 3 and is_triple(self._rows[-1]) and all(map(is_triple, rows)):
            return True
        if self._lacking <= 0:
            self._lacking = self._rows_lacking()
            if self._lacking and len(self._rows) > (size := self._best_fit().size):
                if len(rows) == size:  # a stray row must not cost every grid after it
                    return False
                if len(self._rows) > _MOST_GRIDS_IN_DOUBT * size:  # a fit takes longer each time, so ask less often
                    self._lacking += len(self._rows) // size * size
        return self._lacking > 0 and len(rows) <= self._lacking + 1

    def read(self, notes: list[Line], neighbour: int | None) -> Iterator[RawGrid | BadEntry | UnlikelyGrid]:
        """`neighbour` is the side of a puzzle on one line, just before or after. `notes` may hold a spoilt row."""
        rows, expected = self._rows, self._expected
        if not any(line.fields for line in self._lines):
            return
        if column := _single_column(rows):
            yield raw_grid(column, isqrt(len(column)), [row.number for row in rows[:: isqrt(len(column))]])
            return
        if (listed := listed_puzzles(rows, expected)) and not self._is_ruled_grid():
            yield from self._puzzle_to_a_line(listed)
            return
        fit = self._best_fit()
        if not (fit.whole and fit.telling) and are_puzzles(rows, expected) and not self._is_ruled_grid():
            yield from self._puzzle_to_a_line(rows)
        elif (self._order or not fit.whole or fit.size == 3 != expected) and is_list(rows, self._order):
            yield read_list(rows, self._order, expected)
        elif fit.grids and (fit.sound or not rows or fit.size >= SMALLEST_PLAIN_SIDE):
            yield from (self._grid(fit, grid) for grid in fit.grids)
        elif rows:
            misfit = self._misfit(fit, notes)
            cut_short = [row for row in rows if neighbour and _is_cut_short(row)]
            if cut_short and (len(rows) == 1 or isinstance(misfit, UnlikelyGrid)):
                yield from (wrong_count(row.number, len(cells_of(row)), expected or neighbour) for row in cut_short)
            else:
                yield misfit

    def _best_fit(self) -> Fit:
        self._fit = self._fit or best_fit(self._lines, self._expected, self._budget)
        return self._fit

    def _is_ruled_grid(self) -> bool:
        return sum(line.kind is LineKind.RULE for line in self._lines) > 1 and self._best_fit().whole

    def _rows_lacking(self) -> int:
        if listed_puzzles(self._rows, self._expected):
            return 0
        fit = self._best_fit()
        if fit.size > MAX_SIZE or not fit.rows:
            return 0
        first = fit.rows[0]
        not_a_row = first not in fit.sound or is_header(fit.lines[first])
        if fit.grids:
            return int(not_a_row and first in fit.grids[0])
        return -(len(fit.rows) - not_a_row) % fit.size or fit.size * (len(fit.rows) == 1)

    def _puzzle_to_a_line(self, rows: list[Line]) -> Iterator[RawGrid | BadEntry | UnlikelyGrid]:
        for row in rows:
            if grids := grids_in(row, self._expected):
                yield from read_line(row, grids, self._expected)
            else:
                fault = wrong_count(row.number, len(cells_of(row)), self._expected)
                yield fault if _is_cut_short(row) else UnlikelyGrid(fault)

    def _grid(self, fit: Fit, grid: Rows) -> RawGrid | BadEntry | UnlikelyGrid:
        cells = [fit.cut[row] for row in grid]
        if not fit.telling and not _uneven_row(fit, grid) and is_labelled(cells):  # one of several, with no gaps
            inner = [sign for row in cells[1:] for sign in row[1:]]
            return raw_grid(inner, fit.size - 1, [fit.lines[row].number for row in grid[1:]])
        box = drawn_box(fit, grid)
        signs = [sign for row in cells for sign in row]
        numbers = [fit.lines[row].number for row in grid]
        found = _uneven_row(fit, grid) or raw_grid(signs, fit.size, numbers, box, fit.lines[grid[0]].remark)
        if isinstance(found, RawGrid) and grid[0] and simple_sudoku.FRAME.fullmatch(fit.lines[grid[0] - 1].text):
            found = replace(found, from_simple_sudoku=True)
        if isinstance(found, RawGrid) and not box and (regions := drawn_regions(fit, grid)):
            return replace(found, regions=regions)
        return found if box or fit.size >= SMALLEST_PLAIN_SIDE or fit.size == self._expected else UnlikelyGrid(found)

    def _misfit(self, fit: Fit, notes: list[Line]) -> RawGrid | BadEntry | UnlikelyGrid:
        first, count = fit.lines[fit.rows[0]], len(fit.rows)
        if len(self._rows) == 1:
            cells = len(cells_of(first))
            fault = wrong_count(first.number, cells, self._expected)
            return fault if cells > _MOST_CELLS_IN_A_STRAY else UnlikelyGrid(fault)
        signs = [sign for row in fit.rows for sign in fit.cut[row]]
        if count == 3 and len(signs) == 81 and len(fit.sound) == 3:  # a band to a line
            return raw_grid(signs, 9, [fit.lines[row].number for row in fit.rows for _ in range(3)])
        if min(count, fit.size) > MAX_SIZE:
            return too_large(first.number, fit.size)
        last = fit.lines[fit.rows[-1]].number
        fault = not_square(first.number, last, count, fit.size)
        if cause := _uneven_row(fit, fit.rows) or _spoilt_row(first, last, notes):
            fault = BadEntry(paragraph(fault.message, cause.message))
        is_grid = count > 2 or all(map(_has_dots, self._rows))  # else two lines may be dates or numbers
        return fault if is_grid and fit.size >= SMALLEST_PLAIN_SIDE and len(fit.sound) > 1 else UnlikelyGrid(fault)


def listed_puzzles(rows: list[Line], expected: int | None) -> list[Line]:
    """The rows that hold the puzzles, if there is surely one to a line."""
    if rows and len(rows[-1].fields) >= SMALLEST_PLAIN_SIDE**2:
        bare = without_ids(rows)
        if bare != rows and are_puzzles(bare, expected, surely=True):
            return bare
    return rows if are_puzzles(rows, expected, surely=True) else []


def _is_cut_short(row: Line) -> bool:
    """Among puzzles on one line each: whether this is the start of one, rather than a date or a number."""
    return len(cells_of(row)) > _MOST_CELLS_IN_A_DATE or _has_dots(row)


def _has_dots(row: Line) -> bool:
    return ".." in row.text and any(map(str.isdigit, row.text))


def _single_column(rows: list[Line]) -> list[str]:
    """The cells of a grid written a cell to a line, as browsers copy some pages and as JSON is indented."""
    if len(rows) < SMALLEST_PLAIN_SIDE**2 or isqrt(len(rows)) ** 2 != len(rows):
        return []
    cells = [field for row in rows for field in row.fields if field]
    return cells if len(cells) == len(rows) and all(len(cell) <= 3 for cell in cells) else []


def _spoilt_row(first: Line, last: int, notes: list[Line]) -> BadEntry | None:
    """A line beside the rows that is laid out as they are, and was passed over for the words in it."""
    delimiter = max(",;\t|", key=first.text.count)
    count = first.text.count(delimiter)
    for note in reversed(notes):
        if note.number in (first.number - 1, last + 1) and note.text.count(delimiter) == count > 2:
            return BadEntry(tr("Line {line} is no row, since it holds words.", line=note.number))
    return None


def _uneven_row(fit: Fit, rows: Rows) -> BadEntry | None:
    for row in rows:
        if (count := len(fit.cut[row])) != fit.size:
            return uneven_row(fit.lines[row].number, count, fit.size)
    return None
