"""The second engine: HiGHS's branch and cut, through PuLP."""

from collections.abc import Iterator
from itertools import count

import pulp

from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.solver.answers import EngineError
from sudoku_desktop.solver.model import Model

_ANSWERED = {"kOptimal", "kInfeasible", "kUnbounded", "kUnboundedOrInfeasible"}


def solve_with_highs(problem: pulp.LpProblem, show_log: bool = False) -> bool:
    """Whether there is an optimum. It runs in this process, to its end."""
    problem.solve(pulp.HiGHS(msg=show_log, gapRel=0))
    # PuLP calls an interrupted run optimal, so only HiGHS's own status will do.
    status = problem.solverModel.getModelStatus()
    if status.name not in _ANSWERED:
        raise EngineError(f"HiGHS gave no answer: {problem.solverModel.modelStatusToString(status)}.")
    return bool(status.name == "kOptimal")


def highs_solutions(puzzle: Puzzle, budget: Budget) -> Iterator[Grid]:
    """Solve, cut that solution off, and solve again. HiGHS ignores the budget: run this in a child process."""
    model = Model.reduced(puzzle, budget)
    for number in count(1):
        if not solve_with_highs(model.problem):
            return
        grid = model.grid()
        yield grid
        model.problem.addConstraint(model.cut(grid), f"cut_{number}")
