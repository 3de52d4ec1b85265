"""The second engine: HiGHS's branch and cut, through PuLP."""

from collections.abc import Generator
from itertools import count
from threading import current_thread, main_thread
from typing import Any

import pulp

from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.answers import EngineError
from sudoku_desktop.solver.model.builder import Model

_ANSWERED = {"kOptimal", "kInfeasible", "kUnbounded", "kUnboundedOrInfeasible"}
_STOPPED = {"kTimeLimit", "kInterrupt"}


class Highs(pulp.HiGHS):  # type: ignore[misc]
    """It keeps to the budget's deadline. A branch and cut heeds no cancel: only ending its process stops that."""

    def __init__(self, budget: Budget, **options: object) -> None:
        super().__init__(**{"msg": False, "gapRel": 0, **options})
        self._budget = budget

    def callSolver(self, lp: pulp.LpProblem) -> None:
        self._budget.check()
        lp.solverModel.setOptionValue("time_limit", self._budget.seconds_left)
        if current_thread() is not main_thread():  # there a Ctrl-C would strike in the callback, and be lost
            lp.solverModel.cbIpmInterrupt.subscribe(self._heed_cancel)
        super().callSolver(lp)

    def _heed_cancel(self, event: Any) -> None:
        event.interrupt(self._budget.cancelled)


def has_optimum(problem: pulp.LpProblem) -> bool:
    """After a run. PuLP calls an interrupted one optimal, so only HiGHS's own status will do."""
    status = problem.solverModel.getModelStatus()
    if status.name in _STOPPED:
        raise Stopped
    if status.name not in _ANSWERED:
        raise EngineError(f"HiGHS gave no answer: {problem.solverModel.modelStatusToString(status)}.")
    return bool(status.name == "kOptimal")


def solve_with_highs(problem: pulp.LpProblem, budget: Budget, show_log: bool = False) -> bool:
    """Whether there is an optimum. It runs in this process."""
    problem.solve(Highs(budget, msg=show_log))
    return has_optimum(problem)


def cutting_solutions(model: Model, problem: pulp.LpProblem, budget: Budget) -> Generator[Grid, None, None]:
    """Solve, cut that solution off, and solve again. `problem` is the model's own, or a copy of it."""
    for number in count(1):
        if not solve_with_highs(problem, budget):
            return
        grid = model.grid()
        yield grid
        problem.addConstraint(model.cut(grid), f"already_found_{number}")


def highs_solutions(puzzle: Puzzle, budget: Budget) -> Generator[Grid, None, None]:
    model = Model.reduced(puzzle, budget)
    yield from cutting_solutions(model, model.problem, budget)
