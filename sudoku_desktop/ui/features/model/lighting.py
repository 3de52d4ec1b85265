"""How the model window colours each binary variable, or switch, on its grid and its cube."""

from dataclasses import dataclass, field
from enum import IntEnum, auto

import numpy as np
from numpy.typing import NDArray

from sudoku_desktop.puzzle.checking import legal_candidates
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.render.colours import Ink, Tint
from sudoku_desktop.render.scene import NO_OVERLAY, Overlay
from sudoku_desktop.ui.widgets import theme

Shades = NDArray[np.uint8]  # a `Shade` for each switch: by value from 0, then cell


class Shade(IntEnum):
    OFF = 0
    GIVEN = auto()
    OPEN = auto()
    REMOVED = auto()  # by presolve
    ON = auto()
    LISTED = auto()  # in one of the rows that are listed
    LEFT = auto()  # on that side of the chosen row
    RIGHT = auto()
    SPLIT = auto()  # its weight is a fraction
    BRANCHED = auto()


@dataclass(frozen=True)
class Lighting:
    shades: Shades
    # For each switch, how much of its colour shows if it is `SPLIT`.
    strengths: NDArray[np.float64] = field(default_factory=lambda: np.ones((0, 0)))
    marked: tuple[Shade, ...] = ()  # switches with these shades are drawn on the grid too, as candidates
    solved: dict[int, int] = field(default_factory=dict)  # values to write in the grid
    overlay: Overlay = NO_OVERLAY


def colours() -> dict[Shade, str]:
    scheme, dark = theme.scheme(), theme.chrome() is not theme.LIGHT_CHROME
    return {
        Shade.OFF: scheme.tints[Tint.PLAIN],
        Shade.GIVEN: theme.chrome().accent,
        Shade.OPEN: "#c79a2e" if dark else "#f2c23e",
        Shade.REMOVED: scheme.thin_line,
        Shade.ON: theme.chrome().good,
        Shade.LISTED: "#39517f" if dark else "#bcd0f5",
        Shade.LEFT: theme.chrome().accent,
        Shade.RIGHT: theme.chrome().warning,
        Shade.SPLIT: "#b8650f" if dark else "#f59e2e",
        Shade.BRANCHED: scheme.inks[Ink.PROPOSED],
    }


def shades_by_givens(puzzle: Puzzle) -> Shades:
    """Each switch is given, open, or ruled out by a given."""
    width = puzzle.size // 8 + 1
    packed = b"".join(mask.to_bytes(width, "little") for mask in legal_candidates(puzzle.layout, puzzle.givens))
    legal = np.unpackbits(np.frombuffer(packed, np.uint8).reshape(-1, width), axis=1, bitorder="little")
    shades = legal[:, 1 : puzzle.size + 1].T * np.uint8(Shade.OPEN)
    for cell, value in puzzle.clues:
        shades[value - 1, cell] = Shade.GIVEN
    return shades
