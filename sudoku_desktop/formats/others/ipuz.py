"""The sudoku kind of ipuz, the open format for puzzles."""

import html
import re
from itertools import chain, product
from typing import Any

from msgspec import Struct

from sudoku_desktop.formats.box_shape import UniqueTest, infer_box, is_evident
from sudoku_desktop.formats.entries import Found
from sudoku_desktop.formats.foreign import lacking_rule, marks_mask, regions_among, with_layer, with_solution
from sudoku_desktop.formats.limits import check_groups, check_single
from sudoku_desktop.formats.native.schema import decode
from sudoku_desktop.formats.text.signs import BLANKS, NUMBERS, BadSign
from sudoku_desktop.game.game import Details, Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.shape import Cells, box_shapes, check_size
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.puzzle.variants import Variant, blank_layout
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import joined, tr, trn

_VARIANTS = {"diagonalsudoku": Variant.X, "hypersudoku": Variant.WINDOKU}
_WITHOUT_BOXES = {"jigsawsudoku", "latinsquare"}
_KINDS = {"sudoku", "wordoku", *_VARIANTS, *_WITHOUT_BOXES}
Sign = int | str | None
Detail = str | int | float | None


class _Styled(Struct):
    cell: Sign = None
    given: Sign = None
    value: Sign | list[Sign] = None


Rows = list[list[Sign | list[Sign] | _Styled]]


class _Kind(Struct):
    kind: list[str] | str


class _Zone(Struct):
    """Places are a column and a row, counted from 1."""

    cells: list[tuple[int, int]] | None = None
    rect: tuple[int, int, int, int] | None = None  # the first corner's place, then the last's


class _Document(Struct):
    puzzle: Rows
    solution: Rows | None = None
    saved: Rows | None = None
    charset: str | None = None
    empty: Sign = 0
    boxes: bool | None = None
    zones: list[_Zone] | None = None
    cages: list[Any] | None = None
    title: Detail = None
    author: Detail = None
    intro: Detail = None
    notes: Detail = None
    date: Detail = None
    publisher: Detail = None
    difficulty: Detail = None
    url: Detail = None


def read_ipuz(text: str, budget: Budget, is_unique: UniqueTest | None) -> Found:
    check_single(text)
    kinds = _kinds(decode(text, _Kind).kind)
    document = decode(text, _Document)
    if document.cages:
        raise PuzzleError(tr("Cages cannot be read from an ipuz file, and leaving them out would give a wrong answer."))
    size = check_size(len(document.puzzle))
    givens = _grid(document.puzzle, document)
    check_groups((_zone_cells(zone, size) for zone in document.zones or ()), size)  # before they are all held
    zones = [cells for zone in document.zones or () if (cells := _zone_cells(zone, size))]
    layout, guessed = regions_among([cells for cells in zones if len(cells) == size], size), False
    has_boxes = _WITHOUT_BOXES.isdisjoint(kinds) if document.boxes is None else document.boxes
    if has_boxes and (not layout.box or 1 in layout.box):  # unless the zones themselves are boxes
        box = infer_box(size, [givens], is_unique, budget)
        layout, guessed = Layout.boxed(*box), not is_evident(box, givens)
    if "jigsawsudoku" in kinds and not zones:
        raise PuzzleError(tr('The ipuz file is a jigsaw, but has no "zones" to give its regions.'))
    puzzle = Puzzle(_with_houses(layout, kinds, zones), givens)
    game = Game.start(puzzle, _details(document), _alphabet(document, size))
    if document.saved:
        marks = {
            cell: marks_mask((_value(sign, cell, document) for sign in signs), size)
            for cell, signs in enumerate(_cells(document.saved, size))
            if isinstance(signs, list)
        }
        game = with_layer(game, Layer.ENTRIES, dict(enumerate(_grid(document.saved, document))))
        game = with_layer(game, Layer.MARKS, marks)
    if document.solution:
        game = with_solution(game, _grid(document.solution, document))
    return Found(game, guessed)


def _kinds(addresses: list[str] | str) -> list[str]:
    listed = [addresses] if isinstance(addresses, str) else addresses
    names = [kind.partition("#")[0].rstrip("/").rpartition("/")[2].lower() for kind in listed]
    if _KINDS.isdisjoint(names) and not any("sudoku" in kind.lower() for kind in listed):
        raise PuzzleError(tr("This ipuz file holds no sudoku: its kind is “{kind}”.", kind=joined(names)[:40]))
    if unknown := [name for name in names if name not in _KINDS]:
        raise lacking_rule(unknown[0])
    return names


def _zone_cells(zone: _Zone, size: int) -> Cells:
    places = list(zone.cells or ())
    if not all(1 <= line <= size for line in chain(*places, zone.rect or ())):
        raise PuzzleError(tr("A zone lies outside the grid, whose columns and rows run from 1 to {size}.", size=size))
    if zone.rect:
        (left, right), (top, bottom) = sorted(zone.rect[::2]), sorted(zone.rect[1::2])
        places += product(range(left, right + 1), range(top, bottom + 1))
    return tuple(sorted({(row - 1) * size + column - 1 for column, row in places}))


def _with_houses(layout: Layout, kinds: list[str], zones: list[Cells]) -> Layout:
    """With the houses that the kinds name, and the zones that are not there yet."""
    size = layout.size
    box = layout.box if layout.box and 1 not in layout.box else box_shapes(size)[0]
    named = blank_layout(box, [_VARIANTS[kind] for kind in kinds if kind in _VARIANTS]).extra_houses
    present = {house.cells for house in layout.houses}
    extra = [cells for cells in dict.fromkeys([*named, *zones]) if cells not in present]
    cages = [Cage(cells) for cells in extra if len(cells) < size]  # too few cells to hold every value
    return layout.with_extra_houses(cells for cells in extra if len(cells) >= size).with_rules(cages)


def _cells(rows: Rows, size: int) -> list[Sign | list[Sign]]:
    if len(rows) != size:
        raise PuzzleError(
            tr("The grids in the file differ in their rows: {found} and {size}.", found=len(rows), size=size)
        )
    for row_number, row in enumerate(rows, 1):
        if len(row) != size:
            raise PuzzleError(
                trn(
                    "Row {row} has {count} cell, but the grid's side is {size}.",
                    "Row {row} has {count} cells, but the grid's side is {size}.",
                    len(row),
                    row=row_number,
                    size=size,
                )
            )
    return [_unstyled(cell) if isinstance(cell, _Styled) else cell for row in rows for cell in row]


def _unstyled(cell: _Styled) -> Sign | list[Sign]:
    return next((sign for sign in (cell.given, cell.value, cell.cell) if sign is not None), None)


def _grid(rows: Rows, document: _Document) -> Grid:
    cells = _cells(rows, len(document.puzzle))
    return tuple(0 if isinstance(sign, list) else _value(sign, cell, document) for cell, sign in enumerate(cells))


def _value(sign: Sign, cell: int, document: _Document) -> int:
    size, text = len(document.puzzle), "" if sign is None else str(sign).strip().upper()
    charset = document.charset.upper() if document.charset and len(document.charset) == size else ""
    if sign == document.empty:
        return 0
    if len(text) == 1 and text in charset:
        return charset.index(text) + 1
    value = 0 if text in BLANKS else NUMBERS.get(text) or Alphabet.NUMBERS.value_of(text)
    if value is None or value > size:
        raise BadSign(cell, text, size)
    return value


def _alphabet(document: _Document, size: int) -> Alphabet:
    for alphabet in Alphabet:
        if (
            alphabet.fits(size)
            and "".join(map(alphabet.symbol, range(1, size + 1))) == (document.charset or "").upper()
        ):
            return alphabet
    return Alphabet.NUMBERS


def _details(document: _Document) -> Details:
    return Details(
        title=_plain(document.title),
        author=_plain(document.author),
        description=_plain(document.intro),
        comment=_plain(document.notes),
        date=_plain(document.date),
        source=_plain(document.publisher),
        level=_plain(document.difficulty),
        address=str(document.url or ""),
    )


def _plain(markup: Detail) -> str:
    return html.unescape(re.sub(r"</?\w{1,9} ?/?>", "", str(markup or "")))
