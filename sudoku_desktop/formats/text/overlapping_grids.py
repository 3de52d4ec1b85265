"""Overlapping grids, drawn with spaces for the holes. Cells are told apart by where they stand in their lines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from sudoku_desktop.formats.box_shape import stated_box, statement
from sudoku_desktop.formats.entries import BadEntry, in_line
from sudoku_desktop.formats.sheet_outlines import SMALLEST_SIDE, layout_with_outline, named_layouts
from sudoku_desktop.formats.text.lines import COMMENT, Numbered, tidied
from sudoku_desktop.formats.text.raw_grid import RawGrid
from sudoku_desktop.formats.text.signs import BLANKS, NUMBERS, Values
from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.checking import repeated_cells
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.shape import MAX_SIZE, Box, Shape, place_name
from sudoku_desktop.words import tr

Row = dict[int, str]  # each sign, by where it ends in its line
# What a hole leaves in a line, or the statement of the grids. A long text with neither is spared the search.
_TRACE = re.compile(r"(?:[^\S\r\n]{2}|,,|;;)[\w.*|│║·-]|# grids at ")
_STATEMENT = re.compile(r"[\s>]*# grids at ((?:r\d{1,3}c\d{1,3} ?)+), boxes.*")
_ROW = re.compile(r"[0-9X._*?\s-]*")
_RULE = re.compile(r"[-=|‖\s]*+(?:\+[-=+|‖\s]*)?")
_RULED = "+"
_CUTS = re.compile(r"\S"), re.compile(r"\S+")
_LONGEST_LINE = 6 * MAX_SIZE
_LONG_TEXT = 20_000
_HIGHEST_BAND = 5


def grids_statement(layout: Layout) -> str:
    """For a sheet whose outline does not tell its grids. It is not translated, since it is read back."""
    corners = " ".join(map(place_name, layout.shape.corners))
    return f"# grids at {corners}, {statement(layout.box or (layout.size, 1))}"


def with_sheets(text: str, lines: Iterable[Numbered], box: Box | None) -> Iterable[Numbered | RawGrid | BadEntry]:
    """The text's lines, with a raw grid in place of those that draw a sheet."""
    return _with_sheets(lines, box) if len(text) < _LONG_TEXT or _TRACE.search(text) else lines


def _with_sheets(lines: Iterable[Numbered], box: Box | None) -> Iterator[Numbered | RawGrid | BadEntry]:
    block, stated = _Block(), ""
    for number, written in lines:
        drawn = _drawn(written)
        if drawn is None or block.ends_before(drawn):
            yield from block.read(stated, box)
            block, stated = _Block(), ""
        if drawn is not None:
            block.add(number, written, drawn)
        elif _STATEMENT.fullmatch(written):
            stated = written
        else:
            yield number, written
    yield from block.read(stated, box)


def _drawn(written: str) -> str | None:
    """A row of cells without its bars, `_RULED` for a rule, "" for a blank line, and None for anything else."""
    if len(written) > _LONGEST_LINE:
        return None
    body = COMMENT.split(written, maxsplit=1)[0]
    text = re.sub("[,;]", "\t", tidied(body).replace('"', "").replace(">", " ")).expandtabs().rstrip()
    if not text:
        return "" if body == written else None
    if _RULE.fullmatch(text):
        return _RULED
    text = re.sub("[|!‖]", " ", text)
    return text if _ROW.fullmatch(text) and len("".join(text.split())) >= SMALLEST_SIDE else None


class _Block:
    """Lines that may draw one sheet. Blank lines may set its bands apart."""

    def __init__(self) -> None:
        self.rows: list[Numbered] = []
        self._lines: list[Numbered] = []
        self._last = ""
        self._unbroken = 0  # rows since the last blank line

    def ends_before(self, drawn: str) -> bool:
        second_frame = drawn == self._last == _RULED
        return second_frame or (not drawn and self._unbroken > _HIGHEST_BAND) or len(self._lines) > 3 * MAX_SIZE

    def add(self, number: int, written: str, drawn: str) -> None:
        self._lines.append((number, written))
        self._last, self._unbroken = drawn, (self._unbroken + (drawn != _RULED)) * bool(drawn)
        if drawn not in ("", _RULED):
            self.rows.append((number, drawn))

    def read(self, stated: str, box: Box | None) -> Iterator[Numbered | RawGrid | BadEntry]:
        """The row on top may be a date or a number."""
        for rows in (self.rows, self.rows[1:]) if len(self.rows) > _HIGHEST_BAND or stated else ():
            try:
                found: RawGrid | BadEntry | None = _stated_sheet(rows, stated) if stated else _sheet(rows, box)
            except PuzzleError as error:
                # In a table an empty cell may be a blank, which the reader of plain grids allows for.
                is_table = any(re.search("[,;\t]", text) for _, text in self._lines)
                found = None if is_table and not stated else BadEntry(str(error))
            if found:
                blank = [line for line in self._lines if not line[1].strip()]
                yield from (line for line in blank if not rows or line[0] < rows[0][0])
                yield found
                yield from (line for line in blank if rows and line[0] > rows[-1][0])
                return
        yield from self._lines


def _stated_sheet(lines: list[Numbered], stated: str) -> RawGrid:
    corners = tuple((int(row) - 1, int(column) - 1) for row, column in re.findall(r"r(\d+)c(\d+)", stated))
    layout = Layout.boxed(*stated_box(stated) or (3, 3), corners)
    if len(lines) != layout.shape.height:
        fields = {"wanted": layout.shape.height, "found": len(lines)}
        raise PuzzleError(tr("The stated grids need {wanted} rows, and the text has {found}.", **fields))
    return _filled(layout, lines)


def _sheet(lines: list[Numbered], box: Box | None) -> RawGrid | None:
    if len({(len(text), text.count(" ")) for _, text in lines}) == 1 or len(lines) > MAX_SIZE:
        return None
    for cut in _CUTS:
        rows = [{sign.end(): sign[0] for sign in cut.finditer(text)} for _, text in lines]
        columns = {end: column for column, end in enumerate(sorted(set[int]().union(*rows)))}
        layout = layout_with_outline([(row, columns[end]) for row, ends in enumerate(rows) for end in ends], box)
        # A classic grid with spaces for its blanks can have such an outline by chance, but its values give it away.
        if layout and layout.shape.width == len(columns) and not _is_classic(rows, layout.shape):
            return _filled(layout, lines)
    return _by_counts(lines, box)


def _is_classic(rows: list[Row], shape: Shape) -> bool:
    signs = {sign for row in rows for sign in row.values()}
    return shape.width == shape.height and signs.isdisjoint(BLANKS) and str(shape.width) in signs


def _by_counts(lines: list[Numbered], box: Box | None) -> RawGrid | None:
    """Where the spacing is spoilt, a named layout of 9×9 grids is still known by how many cells its rows have."""
    layouts = [
        layout
        for _, layout in named_layouts(len(lines))
        if box in (None, layout.box) and layout.shape.holes and layout.box == (3, 3)
        if 5 * len(_misfits(layout, lines)) < len(lines)
    ]
    sheets = [_filled(layout, lines) for layout in layouts]
    clashes = [len(repeated_cells(layout, each.values.grid)) for layout, each in zip(layouts, sheets, strict=True)]
    return sheets[clashes.index(min(clashes))] if sheets else None


def _signs(text: str, size: int) -> Sequence[str]:
    return text.split() if size > 9 else "".join(text.split())


def _misfits(layout: Layout, lines: list[Numbered]) -> list[tuple[int, int, int]]:
    """For each row with the wrong number of cells: its line, how many it has, and how many it should."""
    shape = layout.shape
    wanted = [len(list(cells)) for _, cells in groupby(shape.cells, lambda cell: shape.place(cell)[0])]
    found = ((number, len(_signs(text, shape.size))) for number, text in lines)
    return [(number, count, right) for (number, count), right in zip(found, wanted, strict=False) if count != right]


def _filled(layout: Layout, lines: list[Numbered]) -> RawGrid:
    shape = layout.shape
    for number, found, wanted in _misfits(layout, lines)[:1]:
        text = tr("This row of the overlapping grids needs {wanted} cells, not {found}.", wanted=wanted, found=found)
        raise PuzzleError(in_line(number, text))
    grid = [0] * shape.cell_count
    signs = [(number, sign) for number, text in lines for sign in _signs(text, shape.size)]
    for cell, (number, sign) in zip(shape.cells, signs, strict=False):
        grid[cell] = 0 if sign in BLANKS else NUMBERS.get(sign, MAX_SIZE + 1)
        if grid[cell] > shape.size:
            fields = {"cell": shape.name(cell), "value": sign[:20], "size": shape.size}
            raise PuzzleError(in_line(number, tr("{cell} holds {value}, but values run from 1 to {size}.", **fields)))
    position = Position.start(Puzzle(layout, tuple(grid)))
    return RawGrid(lines[0][0], shape.size, Values(position.givens), layout.box, position=position)
