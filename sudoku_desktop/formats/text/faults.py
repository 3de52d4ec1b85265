"""What is said of lines that have the wrong number of cells."""

from math import ceil

from sudoku_desktop.formats.box_shape import SMALLEST_PLAIN_SIDE
from sudoku_desktop.formats.entries import BadEntry, in_line
from sudoku_desktop.puzzle.shape import MAX_SIZE
from sudoku_desktop.words import number, tr, trn


def wrong_count(line: int, count: int, expected: int | None) -> BadEntry:
    """For a line that should hold a whole puzzle, whose side may be known."""
    if count > MAX_SIZE**2:
        return too_large(line, ceil(count**0.5))
    side = expected or max(SMALLEST_PLAIN_SIDE, round(count**0.5))
    return BadEntry(
        trn(
            "Line {line} has {count} cell, but a grid of {side}×{side} has {wanted}.",
            "Line {line} has {count} cells, but a grid of {side}×{side} has {wanted}.",
            count,
            line=line,
            side=side,
            wanted=number(side * side),
        )
    )


def uneven_row(line: int, count: int, width: int) -> BadEntry:
    return BadEntry(
        trn(
            "Line {line} has {count} cell, but the other rows have {width}.",
            "Line {line} has {count} cells, but the other rows have {width}.",
            count,
            line=line,
            width=width,
        )
    )


def not_square(first: int, last: int, rows: int, width: int) -> BadEntry:
    return BadEntry(
        trn(
            "Lines {first} to {last} hold {count} row of {width} cells, but a grid has as many rows as columns.",
            "Lines {first} to {last} hold {count} rows of {width} cells, but a grid has as many rows as columns.",
            rows,
            first=first,
            last=last,
            width=width,
        )
    )


def too_large(line: int, side: int) -> BadEntry:
    cause = tr("A side of {side} is beyond the limit: it must be from 1 to {limit}.", side=side, limit=MAX_SIZE)
    return BadEntry(in_line(line, cause))
