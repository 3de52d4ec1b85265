"""What a diagnosis finds. It imports no solver, so the window can receive these without loading one."""

from dataclasses import dataclass

from sudoku_desktop.puzzle.puzzle import Candidate, Grid, Puzzle
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Cells


@dataclass(frozen=True)
class Conflict:
    cells: Cells
    rules: tuple[int, ...]
    minimal: bool  # proved: without any one of them, the others can stand together


@dataclass(frozen=True)
class Repair:
    text: str
    changes: tuple[Candidate, ...]  # a value of 0 removes the clue
    rules: tuple[tuple[int, Rule | None], ...] = ()  # the index of a rule, and what takes its place

    def apply(self, puzzle: Puzzle) -> Puzzle:
        layout = puzzle.layout.replacing(self.rules) if self.rules else puzzle.layout
        return Puzzle(layout, puzzle.edited(self.changes).givens)


@dataclass(frozen=True)
class Repairs:
    repairs: tuple[Repair, ...]
    complete: bool  # every single slip was judged
    stopped: bool = False  # with more time there might be more


@dataclass(frozen=True)
class Review:
    solvable: bool
    only_solution: Grid | None = None
    broken: Cells = ()  # entries that break a rule
    wrong: Cells = ()  # entries that are legal, but lead to no solution
    misleading: Cells = ()  # cells whose marks leave out every value that could be right
    possible: tuple[int, ...] = ()  # for each cell, the values that it can still take; empty after a mistake
