"""The child processes that do the window's heavy work. One is kept warm."""

from sudoku_desktop import logic, solver
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.runtime.processes import Pool


def _warm_up(budget: Budget) -> None:
    """Load the solver, its model of a 9×9 and the techniques, which nearly every first job needs."""
    empty = Puzzle.empty(Layout.boxed(3, 3))
    solution = solver.questions.solve(empty, budget).solutions[0]
    logic.rating.rate(Puzzle(empty.layout, (0, *solution[1:])), solution, budget)


POOL = Pool(_warm_up)
