"""The picture that a puzzle was read from, and the doubtful places in it, for the user to check."""

import zlib
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from sudoku_desktop.pictures.vision.reading import Corners, Picture
from sudoku_desktop.puzzle.shape import Cells


class Mark(Enum):
    DIGIT = auto()
    SUM = auto()
    BORDER = auto()


class Query(NamedTuple):
    """Something that was hard to read."""

    mark: Mark
    cells: Cells  # a digit's cell, the first cell of a sum's cage, or the two cells on either side of a border
    corrected: bool = False  # the solver's help changed it
    looked_like: int = 0  # the digit or the sum before that, if there was one


@dataclass(frozen=True)
class SourcePicture:
    packed: Picture  # compressed, since a PDF may have hundreds
    page: int = 0
    corners: Corners | None = None  # None if no grid was found; the picture is then the whole page
    margin: float = 0  # how many cells' width of the page it shows around the grid
    queries: tuple[Query, ...] = ()  # in reading order
    notes: tuple[str, ...] = ()

    @staticmethod
    def pack(picture: Picture) -> Picture:
        return picture._replace(rgb=zlib.compress(picture.rgb, 1))

    @property
    def picture(self) -> Picture:
        return self.packed._replace(rgb=zlib.decompress(self.packed.rgb))
