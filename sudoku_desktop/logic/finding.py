"""A deduction before it is worded, which is all that rating needs, and the technique that finds it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.step import Candidates, Step, TechniqueName
from sudoku_desktop.logic.wording import Words

Tell = Callable[[Words], Step]


class Finding(NamedTuple):
    technique: str  # its id
    tell: Tell  # to be called before the finding is applied
    remove: Candidates = ()
    place: Candidates = ()

    def apply(self, board: Board) -> None:
        for cell, value in self.remove:
            board.remove(cell, value)
        for cell, value in self.place:
            board.place(cell, value)


Finder = Callable[[Board], Iterator[Finding]]


@dataclass(frozen=True)
class Technique(TechniqueName):
    find: Finder  # it may find other techniques too
