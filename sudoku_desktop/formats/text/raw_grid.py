"""A grid as it was found, before its box shape and its details are settled."""

from collections.abc import Sequence
from dataclasses import dataclass

from sudoku_desktop.formats.entries import BadEntry, in_line
from sudoku_desktop.formats.text.signs import BadSign, Signs, Values, decode
from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Box, check_size


@dataclass(frozen=True, slots=True)
class RawGrid:
    number: int  # of its first line
    size: int
    values: Values
    box: Box | None = None
    remark: str = ""
    on_one_line: bool = False
    regions: tuple[int, ...] = ()  # a jigsaw's, if walls or a map show them
    position: Position | None = None  # all of it, if it came as another program's code, or as overlapping grids
    packed_candidates: bool = False  # it came as nine signs for each cell
    cages: tuple[Rule, ...] = ()
    from_simple_sudoku: bool = False  # its frame is that program's


@dataclass(frozen=True, slots=True)
class UnlikelyGrid:
    """Digits that are probably no puzzle, such as a date. They count only in a text that holds nothing better."""

    reading: RawGrid | BadEntry


def raw_grid(
    signs: Signs, size: int, numbers: Sequence[int], box: Box | None = None, remark: str = ""
) -> RawGrid | BadEntry:
    """`numbers` holds the line of each row, or the one line of them all."""
    try:
        return RawGrid(numbers[0], size, decode(signs, check_size(size)), box, remark, len(numbers) < size)
    except BadSign as error:
        return BadEntry(in_line(numbers[error.row % len(numbers)], error))
    except PuzzleError as error:
        return BadEntry(in_line(numbers[0], error))
