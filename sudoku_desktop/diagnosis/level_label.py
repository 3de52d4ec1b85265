"""A puzzle's level in a word."""

from contextlib import suppress

from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.faults import layout_faults
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.questions import solve
from sudoku_desktop.words import tr


def assess(puzzle: Puzzle, budget: Budget, seconds: float) -> tuple[str, Grid | None]:
    """The level, or why there is none, and a solution. The word is empty if `seconds` were not enough."""
    if layout_faults(puzzle.layout):
        return tr("Unfinished layout"), None
    if puzzle.layout.unchecked:
        return tr("Not checked"), None
    share = budget.within(seconds, silent=True)
    answer = solve(puzzle, share)
    level: Level | None = None
    if answer.status is Status.UNIQUE:
        with suppress(Stopped):
            level = level_of(puzzle, answer.solutions[0], share)
    budget.check()
    improper = {Status.NONE: tr("No solution"), Status.MULTIPLE: tr("Several solutions")}
    return improper.get(answer.status, "") if level is None else level.label, next(iter(answer.solutions), None)
