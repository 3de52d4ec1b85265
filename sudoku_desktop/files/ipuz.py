"""The sudoku kind of ipuz, the open format for puzzles."""

import html
import re
from typing import Any

from msgspec import Struct

from sudoku_desktop.files.box_shape import UniqueTest, infer_box, is_evident
from sudoku_desktop.files.entries import Found
from sudoku_desktop.files.foreign import lacking_rule, marks_mask, with_layer, with_solution
from sudoku_desktop.files.limits import MAX_SINGLE_BYTES, check_length
from sudoku_desktop.files.schema import decode
from sudoku_desktop.files.text.signs import BLANKS, NUMBERS, BadSign
from sudoku_desktop.game.game import Details, Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import check_size
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.puzzle.variants import Variant, blank_layout

_VARIANTS = {"sudoku": None, "wordoku": None, "diagonalsudoku": Variant.X, "hypersudoku": Variant.WINDOKU}
Sign = int | str | None
Detail = str | int | float | None


class _Styled(Struct):
    cell: Sign = None
    given: Sign = None
    value: Sign | list[Sign] = None


Rows = list[list[Sign | list[Sign] | _Styled]]


class _Kind(Struct):
    kind: list[str] | str


class _Document(Struct):
    puzzle: Rows
    solution: Rows | None = None
    saved: Rows | None = None
    charset: str = ""
    empty: Sign = 0
    boxes: bool = True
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
    check_length(len(text), MAX_SINGLE_BYTES, "The ipuz file")
    variants = _variants(decode(text, _Kind).kind)
    document = decode(text, _Document)
    if document.cages:
        raise PuzzleError("Cages cannot be read from an ipuz file, and leaving them out would give a wrong answer.")
    size = check_size(len(document.puzzle))
    givens = _grid(document.puzzle, document)
    box = infer_box(size, [givens], is_unique, budget) if document.boxes else (size, 1)
    game = Game.start(Puzzle(blank_layout(box, variants), givens), _details(document), _alphabet(document, size))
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
    return Found(game, document.boxes and not is_evident(box, givens))


def _variants(kinds: list[str] | str) -> list[Variant]:
    listed = [kinds] if isinstance(kinds, str) else kinds
    names = [kind.partition("#")[0].rstrip("/").rpartition("/")[2].lower() for kind in listed]
    if not any("sudoku" in kind.lower() for kind in listed):
        raise PuzzleError(f"This ipuz file holds a {' '.join(names)[:40] or 'puzzle of no kind'}, not a sudoku.")
    if unknown := [name for name in names if name not in _VARIANTS]:
        raise lacking_rule(unknown[0])
    return [variant for name in names if (variant := _VARIANTS[name])]


def _cells(rows: Rows, size: int) -> list[Sign | list[Sign]]:
    if len(rows) != size:
        raise PuzzleError(f"A grid in the file has {len(rows)} rows, not {size}.")
    for number, row in enumerate(rows, 1):
        if len(row) != size:
            raise PuzzleError(f"Row {number} has {len(row)} cells, but there are {size} rows.")
    return [_unstyled(cell) if isinstance(cell, _Styled) else cell for row in rows for cell in row]


def _unstyled(cell: _Styled) -> Sign | list[Sign]:
    return next((sign for sign in (cell.given, cell.value, cell.cell) if sign is not None), None)


def _grid(rows: Rows, document: _Document) -> Grid:
    cells = _cells(rows, len(document.puzzle))
    return tuple(0 if isinstance(sign, list) else _value(sign, cell, document) for cell, sign in enumerate(cells))


def _value(sign: Sign, cell: int, document: _Document) -> int:
    size, text = len(document.puzzle), "" if sign is None else str(sign).strip().upper()
    charset = document.charset.upper() if len(document.charset) == size else ""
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
        if alphabet.fits(size) and "".join(map(alphabet.symbol, range(1, size + 1))) == document.charset.upper():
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
