"""What was read in a picture. It needs no NumPy, so it is quick to import."""

import math
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.symbols import Alphabet

if TYPE_CHECKING:
    from sudoku_desktop.pictures.vision.pixels import Array

SIZES, USUAL_SIZE = range(4, 26), 9
SURE = 0.97  # whatever is less likely than this to be right is doubtful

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
    def is_legible(self) -> bool:
        """Whether its value is sure, be it a clue or an entry."""
        return max(self.odds) >= math.log(SURE)

    @property
    def is_entry(self) -> bool:
        return self.entry_odds > 0 and self.value > 0


class CageReading(NamedTuple):
    cells: tuple[int, ...]
    total: int | None
    cost: float  # the log-odds against its shape and its having such a sum


class Caging(NamedTuple):
    """One way to read all of a grid's cages."""

    cost: float  # the log-odds against it
    cages: tuple[CageReading, ...]
    adds_up: bool  # cages that cover the grid must add up to the sum of all its values


@dataclass(frozen=True)
class GridReading:
    layout: Layout  # its houses alone
    alphabet: Alphabet
    cells: tuple[CellReading, ...]  # row by row, with the holes
    notices: tuple[Notice, ...]
    corners: Corners
    mesh: "Array" = field(repr=False, compare=False)  # upright
    cagings: tuple[Caging, ...] = ()  # the likeliest first; none unless it has cages

    @property
    def clues(self) -> tuple[int, ...]:
        return tuple(0 if cell.is_entry else cell.value for cell in self.cells)

    @property
    def entries(self) -> tuple[int, ...]:
        return tuple(cell.value if cell.is_entry else 0 for cell in self.cells)
