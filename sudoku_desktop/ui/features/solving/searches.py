"""The solving feature's jobs. They stand apart from its widgets, so that the child process need not load Qt."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from sudoku_desktop import solver
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.answers import Answer, Count, Engine, Status


def fairest_answer(puzzle: Puzzle, played: Grid, engine: Engine, budget: Budget) -> Answer:
    answer = solver.questions.solve(puzzle, budget, engine)
    if answer.status is Status.UNDECIDED and not answer.solutions:
        raise Stopped
    if answer.status is Status.MULTIPLE and played != puzzle.givens:
        # Of several solutions, show one that agrees with the player's entries.
        agreeing = solver.questions.solve(puzzle.edited(enumerate(played)), budget, engine).solutions
        return Answer(answer.status, agreeing or answer.solutions)
    return answer


def first_solutions(puzzle: Puzzle, engine: Engine, wanted: int, budget: Budget) -> tuple[tuple[Grid, ...], Count]:
    found: list[Grid] = []
    exact = False
    with suppress(Stopped):
        for solution in islice(counted_solutions(puzzle, engine, budget), wanted + 1):
            found.append(solution)
        exact = len(found) <= wanted
    if not (found or exact):
        raise Stopped
    return tuple(found[:wanted]), Count(len(found), exact, next(iter(found), None))


def counted_solutions(puzzle: Puzzle, engine: Engine, budget: Budget) -> Iterator[Grid]:
    for count, solution in enumerate(solver.questions.solutions(puzzle, budget.within(silent=True), engine), 1):
        budget.report(count)
        yield solution
