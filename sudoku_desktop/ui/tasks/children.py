"""The child processes that do the window's heavy work. One is kept warm."""

from importlib import import_module

from sudoku_desktop import solver
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.runtime.processes import Pool


def _warm_up(budget: Budget) -> None:
    """Load the solver, its model of a 9×9 and the techniques, which nearly every first job needs."""
    solver.questions.solve(Puzzle.empty(Layout.boxed(3, 3)), budget)
    import_module("sudoku_desktop.logic.rating")


POOL = Pool(_warm_up)
