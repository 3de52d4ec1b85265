"""Symmetries of a clue pattern."""

from enum import StrEnum
from functools import lru_cache

from sudoku_desktop.puzzle.layout import Cells


class Symmetry(StrEnum):
    NONE = "none"
    ROTATE_180 = "rotate180"
    ROTATE_90 = "rotate90"
    MIRROR = "mirror"  # left to right
    FLIP = "flip"  # top to bottom
    DIAGONAL = "diagonal"
    ANTIDIAGONAL = "antidiagonal"


@lru_cache(maxsize=32)
def orbits(symmetry: Symmetry, size: int) -> tuple[Cells, ...]:
    """The cells, in sets that a symmetric pattern has all of or none of."""
    found = set()
    for start in range(size * size):
        orbit = [start]
        while (cell := _image(symmetry, size, orbit[-1])) != start:
            orbit.append(cell)
        found.add(tuple(sorted(orbit)))
    return tuple(sorted(found))


def _image(symmetry: Symmetry, size: int, cell: int) -> int:
    row, column = divmod(cell, size)
    last = size - 1
    row, column = {
        Symmetry.NONE: (row, column),
        Symmetry.ROTATE_180: (last - row, last - column),
        Symmetry.ROTATE_90: (column, last - row),
        Symmetry.MIRROR: (row, last - column),
        Symmetry.FLIP: (last - row, column),
        Symmetry.DIAGONAL: (column, row),
        Symmetry.ANTIDIAGONAL: (last - column, last - row),
    }[symmetry]
    return row * size + column
