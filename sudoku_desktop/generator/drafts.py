"""What the generator's searches share: the best puzzle so far, fresh solution grids, and tests of uniqueness."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from sudoku_desktop.generator.digging.digger import SOLVER_SIZE
from sudoku_desktop.generator.grids.fill import filled
from sudoku_desktop.generator.recipe import PROVED_SIZE, Recipe
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.answers import Answer, EngineError, Status
from sudoku_desktop.solver.engines.pool import session_for
from sudoku_desktop.solver.engines.session import Session
from sudoku_desktop.words import tr

_GRACE_SECONDS = 10.0  # for the proof of a puzzle whose search was stopped; it seldom takes a fifth of a second
_CONFLICTS = 300


class Draft(NamedTuple):
    """A puzzle that could be handed over if the search were stopped here."""

    puzzle: Puzzle
    solution: Grid
    level: Level | None = None  # None if it has not been rated, or is harder than was asked for
    proved: bool = False  # whether the model has already shown that it is unique
    unneeded: tuple[type[Rule], ...] = ()  # the kinds of rule that it was found not to need
    flaws: int = 0  # how far it falls short of looking hand-set
    difficulty: float | None = None  # where the clues alone do not tell it
    from_stock: bool = False  # a shuffled practice puzzle


def fresh_grids(recipe: Recipe, tries: int, rng: Random, budget: Budget) -> Iterator[tuple[Layout, Grid, Budget]]:
    """Each with a budget for the work on it."""
    for attempt in range(tries):
        budget.report(attempt, tries, tr("Trying puzzles"))
        share = budget.within(silent=recipe.size <= SOLVER_SIZE)  # small ones go by too fast to follow
        try:
            layout, solution = filled(recipe, rng, share)
        except PuzzleError:
            if attempt:  # the rules do allow a grid, and the search was unlucky this time
                continue
            raise
        yield layout, solution, share


def level_by_logic(puzzle: Puzzle, solution: Grid, ceiling: Level, budget: Budget) -> Level | None:
    """For a puzzle not known to be unique: finishing it by logic, without the solution, is the proof."""
    reached = level_of(puzzle, None, budget, min(ceiling, Level.EXPERT))
    if reached is Level.EXPERT:  # the techniques that lean on uniqueness may find another way
        return level_of(puzzle, solution, budget)
    return reached


def level_if_unique(puzzle: Puzzle, solution: Grid, ceiling: Level, budget: Budget, effort: int = 1) -> Level | None:
    """None if it is harder than the ceiling, or was not shown to be unique."""
    if ceiling is not Level.EXTREME:
        return level_by_logic(puzzle, solution, ceiling, budget)
    session = Session(puzzle.layout, budget, fixed=puzzle.givens)
    unique = session.solve(puzzle.givens, conflicts=effort * _CONFLICTS).status is Status.UNIQUE
    budget.check()
    return level_of(puzzle, solution, budget) if unique else None


def prove(draft: Draft, budget: Budget) -> None:
    """However the puzzle was dug, the model has the last word, even after a stop."""
    puzzle = draft.puzzle
    if draft.proved or puzzle.size > PROVED_SIZE:
        return
    try:
        answer = _verdict(puzzle, budget)
    except Stopped:
        answer = _verdict(puzzle, Budget(_GRACE_SECONDS))
    if answer.solutions != (draft.solution,):
        raise EngineError(tr("The generator made a puzzle that does not have exactly one solution."))


def _verdict(puzzle: Puzzle, budget: Budget) -> Answer:
    with session_for(puzzle, budget) as session:
        answer = session.solve(puzzle.givens)
    if answer.status is Status.UNDECIDED:
        raise Stopped
    return answer
