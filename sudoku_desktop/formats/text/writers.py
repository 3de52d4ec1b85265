"""Puzzles as plain text. Each says its box shape in a comment, unless the reader cannot mistake it."""

import csv
import io
from collections.abc import Sequence
from contextlib import suppress
from math import isqrt
from typing import TypeVar

from sudoku_desktop.formats.box_shape import SMALLEST_PLAIN_SIDE, is_evident, statement
from sudoku_desktop.formats.text.ascii_grids import drawn_text
from sudoku_desktop.formats.text.notes import SDK_TAGS
from sudoku_desktop.formats.text.signs import decode
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.checking import legal_candidates
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.symbols import Alphabet

T = TypeVar("T")


def line_text(game: Game) -> str:
    alphabet = _alphabet(game)
    gap = " " if alphabet is Alphabet.NUMBERS and game.puzzle.size > 9 else ""
    return " # ".join([gap.join(_signs(game.position.shown, alphabet)), *_statements(game)]) + "\n"


def sdm_text(game: Game) -> str:
    return "".join(map(str, game.position.shown)) + "\n"


def grid_text(game: Game) -> str:
    return _unless_drawn(game) + drawn_text(game.position.layout, game.position.shown, _alphabet(game)) + "\n"


def candidates_text(game: Game) -> str:
    """A blank cell shows its marks or, if it has none, the values that no peer holds."""
    position = game.position
    size, shown = game.puzzle.size, position.shown
    width, height = position.layout.box or (size, size)
    masks = [
        marks or legal for marks, legal in zip(position.marks, legal_candidates(position.layout, shown), strict=True)
    ]
    cells = [str(value) if value else _group(mask, shown.count(0)) for value, mask in zip(shown, masks, strict=True)]
    columns = [max(map(len, cells[column::size])) for column in range(size)]
    rule = "+" + "+".join("-" * (sum(stack) + 2 * width) for stack in rows_of(columns, width)) + "+"
    lines = [_unless_drawn(game) + rule]
    for number, row in enumerate(rows_of(cells, size), 1):
        padded = [cell.ljust(room) for cell, room in zip(row, columns, strict=True)]
        lines.append("| " + " | ".join("  ".join(stack) for stack in rows_of(padded, width)) + " |")
        if number % height == 0:
            lines.append(rule)
    return "\n".join(lines) + "\n"


def csv_text(game: Game) -> str:
    """The title follows a fixed prefix, so that no spreadsheet takes it for a formula."""
    out = io.StringIO()
    title = one_line(game.details.title)
    comments = [f"Title: {title}"] * bool(title) + _statements(game)
    csv.writer(out, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows([f"# {text}"] for text in comments)
    csv.writer(out, lineterminator="\n").writerows(rows_of(game.position.shown, game.puzzle.size))
    return out.getvalue()


def sdk_text(game: Game) -> str:
    position = game.position
    lines = [f"#{tag} {text}" for tag, name in SDK_TAGS.items() if (text := one_line(getattr(game.details, name)))]
    if title := one_line(game.details.title):
        lines.append(f"# Title: {title}")
    if not any(position.entries + position.marks + position.colours):
        return "\n".join(lines + _packed_rows(position.shown)) + "\n"
    marks = ["".join(map(str, values_in(mask))) for mask in position.marks]
    lines += ["[Puzzle]", *_packed_rows(position.givens), "[State]", *_packed_rows(position.shown)]
    lines += ["[PencilMarks]", *map(",".join, rows_of(marks, 9)), "[Colours]", *_packed_rows(position.colours)]
    return "\n".join(lines) + "\n"


def rows_of(items: Sequence[T], length: int) -> list[Sequence[T]]:
    return [items[start : start + length] for start in range(0, len(items), length)]


def one_line(text: str) -> str:
    """Without line breaks, or anything else that a text or XML file cannot hold."""
    return " ".join("".join(sign if sign.isprintable() else " " for sign in text).split())


def _packed_rows(grid: Grid) -> list[str]:
    return ["".join(row) for row in rows_of(_signs(grid, Alphabet.NUMBERS), isqrt(len(grid)))]


def _signs(grid: Grid, alphabet: Alphabet) -> list[str]:
    return [alphabet.symbol(value) if value else "." for value in grid]


def _group(mask: int, blank_count: int) -> str:
    """Bare, a single candidate would read as a given, and the only group in a grid as a slip."""
    digits = "".join(map(str, values_in(mask)))
    return digits if len(digits) > 1 and blank_count > 1 else f"({digits})"


def _alphabet(game: Game) -> Alphabet:
    """The game's own if it reads back the same: 1-9A-G with no G in the grid would pass for 0-F."""
    grid, size, alphabet = game.position.shown, game.puzzle.size, game.alphabet
    if (
        len(grid) != size * size
        or alphabet is Alphabet.NUMBERS
        or size <= 9
        or not alphabet.fits(size)
        or not any(grid)
    ):
        return Alphabet.NUMBERS
    with suppress(PuzzleError):
        if decode(_signs(grid, alphabet), size).grid == grid:
            return alphabet
    return Alphabet.NUMBERS


def _unless_drawn(game: Game) -> str:
    """A frame round boxes one cell thick looks like any table."""
    box = game.position.layout.box
    return f"# {statement(box)}\n" if box and 1 in box and not game.position.layout.shape.overlapping else ""


def _statements(game: Game) -> list[str]:
    box, size, grid = game.position.layout.box, game.puzzle.size, game.position.shown
    # Without its largest value, a grid's size can be mistaken too: 16 rows of 16 cells pass for 4×4 puzzles.
    if box is None or box == (3, 3) or (size >= SMALLEST_PLAIN_SIDE and size in grid and is_evident(box, grid)):
        return []
    return [statement(box)]
