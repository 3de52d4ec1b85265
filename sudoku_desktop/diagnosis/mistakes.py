"""Which of a player's entries are wrong. Entries are wrong only if no solution agrees with them all."""

from collections.abc import Sequence
from functools import partial

from sudoku_desktop.puzzle.puzzle import Candidate, Grid, Puzzle
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.runtime.processes import call
from sudoku_desktop.solver.answers import Answer, Status
from sudoku_desktop.solver.engines.pool import session_for
from sudoku_desktop.solver.engines.session import Session
from sudoku_desktop.solver.questions import solve
from sudoku_desktop.solver.size_limits import is_huge


def wrong_entries(puzzle: Puzzle, entries: Grid, budget: Budget) -> Cells:
    """The fewest entries that can be blamed. There are none if the puzzle itself has no solution."""
    made = _made(puzzle, entries)
    answer = _verdict(puzzle, budget)
    if answer.status is Status.NONE or any(_agrees(made, grid) for grid in answer.solutions):
        return ()
    nearest: Grid | None = answer.solutions[0]
    if answer.status is Status.MULTIPLE:
        nearest = call(partial(_closest, made), puzzle, budget, apart=is_huge(puzzle))
    return tuple(cell for cell, value in made if nearest and nearest[cell] != value)


def _closest(made: list[Candidate], puzzle: Puzzle, budget: Budget) -> Grid | None:
    found = Session(puzzle.layout, budget, fixed=puzzle.givens).closest(puzzle.givens, made)
    return found.grid if found else None


def first_mistake(puzzle: Puzzle, history: Sequence[Grid], budget: Budget) -> int | None:
    """The index at which the present run of wrong positions began; None if the last position is sound."""
    answer = _verdict(puzzle, budget)
    if answer.status is Status.NONE:
        return None
    if answer.status is Status.UNIQUE:
        start = len(history)
        while start and not _agrees(_made(puzzle, history[start - 1]), answer.solutions[0]):
            budget.check()
            start -= 1
    else:
        start = call(partial(_start_of_wrong_run, history), puzzle, budget, apart=is_huge(puzzle))
    return start if start < len(history) else None


def _start_of_wrong_run(history: Sequence[Grid], puzzle: Puzzle, budget: Budget) -> int:
    with session_for(puzzle, budget) as session:
        for index in reversed(range(len(history))):
            proof = session.refute(puzzle.edited(_made(puzzle, history[index])).givens)
            if proof.solvable:
                return index + 1
            if not proof.proved:
                raise Stopped
    return 0


def _verdict(puzzle: Puzzle, budget: Budget) -> Answer:
    answer = solve(puzzle, budget)
    if answer.status is Status.UNDECIDED:
        raise Stopped
    return answer


def _made(puzzle: Puzzle, entries: Grid) -> list[Candidate]:
    return [(cell, value) for cell, value in enumerate(entries) if value and not puzzle.givens[cell]]


def _agrees(made: list[Candidate], solution: Grid) -> bool:
    return all(solution[cell] == value for cell, value in made)
