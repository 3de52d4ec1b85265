"""A note that the puzzle may have been misread. It keeps the puzzle unchecked until it has exactly one solution."""

from dataclasses import dataclass

from sudoku_desktop.rules.kinds.worded import Worded
from sudoku_desktop.words import mark


@dataclass(frozen=True)
class Doubt(Worded):
    kind = "doubt"
    title = mark("Reading in doubt")
    named = mark("the reading in doubt")
    sentence = mark("The rules were recognised from drawings and words, and may have been misread.")
    rank = 902
