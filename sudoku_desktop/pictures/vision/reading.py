"""What was read in a picture. It is frozen and holds no arrays, so it can cross threads and needs no NumPy."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from sudoku_desktop.puzzle.symbols import Alphabet

SIZES = range(4, 26)

Point = tuple[float, float]  # x and y, as shares of the picture's width and height
Corners = tuple[Point, Point, Point, Point]  # clockwise from the grid's top left


class Picture(NamedTuple):
    width: int
    height: int
    rgb: bytes  # three bytes to a pixel, row by row, with no padding


class Character(NamedTuple):
    """One character of a PDF's own text."""

    text: str
    centre: Point
    height: float  # of its font, as a share of the picture's longer side


class Notice(StrEnum):
    """Something in the picture that the reading leaves out."""

    CAGES = "cages"
    MARKINGS = "markings"
    UNCLEAR_BOXES = "unclear-boxes"


@dataclass(frozen=True, slots=True)
class CellReading:
    odds: tuple[float, ...]  # the log-probability of a blank, and then of each value
    entry_odds: float  # the log-odds that it is a player's entry and not a clue
    doubtful: bool

    @property
    def value(self) -> int:
        """The likeliest, or 0 for a blank."""
        return self.odds.index(max(self.odds))

    @property
    def is_entry(self) -> bool:
        return self.entry_odds > 0 and self.value > 0


@dataclass(frozen=True)
class GridReading:
    size: int
    box: tuple[int, int] | None  # width and height, or None for a jigsaw
    regions: tuple[int, ...]  # each cell's box or jigsaw piece
    diagonals: bool  # they are shaded or ruled, as in an X
    windows: bool  # they are shaded, as in a windoku
    alphabet: Alphabet
    cells: tuple[CellReading, ...]  # row by row
    notices: tuple[Notice, ...]
    corners: Corners
    picture: Picture  # the grid alone, straightened and upright, with a whole number of pixels to a cell

    @property
    def clues(self) -> tuple[int, ...]:
        return tuple(0 if cell.is_entry else cell.value for cell in self.cells)

    @property
    def entries(self) -> tuple[int, ...]:
        return tuple(cell.value if cell.is_entry else 0 for cell in self.cells)
