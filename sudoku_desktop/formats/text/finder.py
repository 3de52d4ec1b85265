"""Walking through a text: its grids, its faults and its notes, in order."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from math import isqrt

from sudoku_desktop.formats.entries import BadEntry
from sudoku_desktop.formats.text.blocks import Block, listed_puzzles
from sudoku_desktop.formats.text.clue_lists import ColumnOrder, heading_order, is_spoilt_triple
from sudoku_desktop.formats.text.forum_tags import untagged
from sudoku_desktop.formats.text.lines import Line, LineKind, classify
from sudoku_desktop.formats.text.notes import box_in, is_detail
from sudoku_desktop.formats.text.one_line import beyond_the_limit, cells_of, grids_in, read_line
from sudoku_desktop.formats.text.one_line_codes import holds_code, read_codes
from sudoku_desktop.formats.text.raw_grid import RawGrid, UnlikelyGrid
from sudoku_desktop.formats.text.sections import Section, section_at
from sudoku_desktop.formats.text.signs import WORD
from sudoku_desktop.puzzle.shape import MAX_SIZE
from sudoku_desktop.runtime.budget import Budget

TextItem = RawGrid | BadEntry | UnlikelyGrid | Section | Line  # the lines are notes, comments and gaps
_LONG_PARAGRAPH = 2 * MAX_SIZE + 20


@dataclass
class Finder:
    """Rows gather in a paragraph until a gap, and paragraphs in a block until it has a grid's worth."""

    size: int | None  # the user's choice
    budget: Budget
    _stated: int | None = None
    _listed: int | None = None  # the side of the last puzzle, if it stood on one line
    _order: ColumnOrder | None = None
    _block: Block | None = None
    _paragraph: list[Line] = field(default_factory=list)
    _between: list[Line] = field(default_factory=list)  # gaps and comments since the last row
    _notes: list[Line] = field(default_factory=list)  # the last two
    _section: Section | None = None

    def find(self, lines: Iterable[tuple[int, str] | RawGrid | BadEntry]) -> Iterator[TextItem]:
        for line in lines:
            if not isinstance(line, tuple):  # a sheet of overlapping grids, which has been read already
                yield from self._finish()
                yield self._noted(line)
                continue
            number, written = line
            section = section_at(number, written)
            if section and not (self._section and self._section.name == section.name == "moves"):
                yield from self._finish()
                self._section = None if section.name == "puzzle" else section
            elif self._section and self._section.takes(written):
                self._section.lines.append(written)
            elif holds_code(written):
                yield from self._finish()
                yield from map(self._noted, read_codes(number, written))
            else:
                yield from self._take(classify(number, untagged(written)))
        yield from self._finish()

    @property
    def _expected(self) -> int | None:
        return self.size or self._stated

    def _take(self, line: Line) -> Iterator[TextItem]:
        if self._section:
            yield from self._finish()
        if self._order and line.kind is LineKind.NOTE and is_spoilt_triple(line.text):
            # It is kept as a bad row, so that the list is refused, and not cut in two.
            line = Line(line.number, LineKind.CELLS, line.text, (WORD,))
        words = line.text if line.kind in (LineKind.NOTE, LineKind.COMMENT) else line.remark
        box = box_in(words) if words else None
        order = heading_order(line.text) if line.kind in (LineKind.NOTE, LineKind.COMMENT, LineKind.CELLS) else None
        order = None if order and is_detail(line.text) else order
        if line.kind is LineKind.GAP or (line.kind is LineKind.COMMENT and not box and not order):
            yield from self._end_paragraph()
            self._between.append(line)
        elif box or order or line.kind in (LineKind.NOTE, LineKind.RUNS) or _is_too_wide_for_a_row(line):
            self._notes = self._notes[-1:] + [line] * (line.kind is LineKind.NOTE)
            if self._paragraph or self._block:  # they may be the cut-off start of a list that goes on here
                self._listed = self._listed or _side_on(line)
            yield from self._finish()
            self._stated, self._order = box[0] * box[1] if box else self._stated, order or self._order
            yield from self._alone(line, bool(order))
        else:
            self._paragraph.append(line)
            if len(self._paragraph) == _LONG_PARAGRAPH:
                rows = [row for row in self._paragraph if row.kind is LineKind.CELLS]
                yield from self._finish() if listed_puzzles(rows, self._expected) else ()

    def _alone(self, line: Line, is_heading: bool) -> Iterator[TextItem]:
        if line.kind in (LineKind.NOTE, LineKind.COMMENT):
            yield beyond_the_limit(line) or line
        elif not is_heading:
            runs = line.kind is LineKind.RUNS
            grids = list(line.fields) if runs else grids_in(line, self._expected) or [cells_of(line)]
            yield from map(self._noted, read_line(line, list(grids), self._expected or self._listed))

    def _end_paragraph(self) -> Iterator[TextItem]:
        paragraph, self._paragraph = self._paragraph, []
        if not paragraph:
            return
        gaps = [line for line in self._between if line.kind is LineKind.GAP]
        if not (self._block and self._block.takes(paragraph)):
            yield from self._end_block()
            self._block = Block(self._expected, self._order, self.budget)
        self._block.extend(gaps + paragraph)
        self._between = []

    def _end_block(self) -> Iterator[TextItem]:
        if self._block:
            self._block.extend([line for line in self._between if line.kind is LineKind.GAP])
            yield from map(self._noted, self._block.read(self._notes, self._listed))
        self._block = None
        yield from self._between

    def _noted(self, item: TextItem) -> TextItem:
        if isinstance(item, RawGrid):
            self._listed = item.size if item.on_one_line else None
        if not isinstance(item, UnlikelyGrid):
            self._stated = None
        return item

    def _finish(self) -> Iterator[TextItem]:
        yield from self._end_paragraph()
        yield from self._end_block()
        self._between = []
        if self._section:
            yield self._section
            self._section = None


def _side_on(line: Line) -> int | None:
    """The side of the puzzle that the line holds, if it holds a whole one."""
    grids = line.fields if line.kind is LineKind.RUNS else grids_in(line, None) if line.kind is LineKind.CELLS else ()
    return next((isqrt(len(grid)) for grid in grids if isqrt(len(grid)) ** 2 == len(grid)), None)


def _is_too_wide_for_a_row(line: Line) -> bool:
    return line.kind is LineKind.CELLS and len(line.fields) > MAX_SIZE + 2 and bool(grids_in(line, None))
