"""A puzzle's level in a word, worked out on the worker."""

from contextlib import suppress

from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.puzzle.budget import Budget, Stopped
from sudoku_desktop.puzzle.faults import layout_faults
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.questions import solve

NOT_PROPER = {Status.NONE: "No solution", Status.MULTIPLE: "Several solutions", Status.UNDECIDED: ""}


def assess(puzzle: Puzzle, budget: Budget, seconds: float) -> tuple[str, Grid | None]:
    """The level, or why there is none, and a solution. The word is empty if `seconds` were not enough."""
    if layout_faults(puzzle.layout):
        return "Unfinished layout", None
    share = budget.within(seconds, silent=True)
    answer, level = solve(puzzle, share), None
    if answer.status is Status.UNIQUE:
        with suppress(Stopped):
            level = level_of(puzzle, answer.solutions[0], share)
    budget.check()
    return NOT_PROPER.get(answer.status, "") if level is None else level.label, next(iter(answer.solutions), None)
