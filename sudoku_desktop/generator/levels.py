"""Generating to a level: fresh grids until one rates exactly so, within a bounded number of tries."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from sudoku_desktop.generator.cages import Cages
from sudoku_desktop.generator.digging import SOLVER_SIZE, Digger
from sudoku_desktop.generator.fill import filled
from sudoku_desktop.generator.killers import LARGE_CAGES, SMALL_CAGES, unique_killers
from sudoku_desktop.generator.recipe import Recipe, clue_target
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.variants import Variant
from sudoku_desktop.solver.session import SMALL_SIZE

# The gentlest levels keep some spare clues: without them a puzzle needs no more skill, only more searching.
_DIFFICULTIES = {Level.BEGINNER: 0.7, Level.EASY: 0.8}
_CAGE_SIZES = {Level.MEDIUM: SMALL_CAGES, Level.HARD: 2.4, Level.EXPERT: 2.8, Level.EXTREME: LARGE_CAGES}
_CAGE_SIZE_STEP = 0.15
_TRIES = 400
_KILLER_TRIES = 60
_RATINGS = 250_000


class Draft(NamedTuple):
    puzzle: Puzzle
    solution: Grid
    level: Level | None = None  # None if it has not been rated


def to_level(recipe: Recipe, level: Level, rng: Random, budget: Budget) -> Iterator[Draft]:
    """Drafts that come no further from the level than the one before. It ends on reaching the level."""
    givenless = Variant.KILLER in recipe.variants and level > Level.EASY
    nearest = None
    for draft in (_killers if givenless else _dug_puzzles)(recipe, level, rng, budget):
        distance = len(Level) if draft.level is None else abs(draft.level - level)
        if nearest is None or distance < nearest:
            nearest = distance
            yield draft
        if not distance:
            return
        budget.check()


def _fresh_grids(recipe: Recipe, tries: int, rng: Random, budget: Budget) -> Iterator[tuple[Layout, Grid, Budget]]:
    for attempt in range(tries):
        budget.report(attempt, tries, "Trying puzzles")
        share = budget.within(silent=recipe.size <= SOLVER_SIZE)  # small ones go by too fast to follow
        yield *filled(recipe, rng, share), share


def _dug_puzzles(recipe: Recipe, level: Level, rng: Random, budget: Budget) -> Iterator[Draft]:
    target = clue_target(recipe.size, _DIFFICULTIES[level]) if level in _DIFFICULTIES else 0
    for layout, solution, share in _fresh_grids(recipe, recipe.bound(_TRIES, power=4), rng, budget):
        if Variant.KILLER in recipe.variants:
            layout = Cages(layout, solution, SMALL_CAGES, rng).layout
        digger = Digger(layout, solution, recipe, rng, share)
        start = digger.by_scanning(target) if level is Level.BEGINNER else digger.by_singles(target)
        yield Draft(start, solution)
        yield Draft(start, solution, level_of(start, solution, share))
        yield from _harder(start, digger, level, recipe.bound(_RATINGS, power=5), share)


def _harder(puzzle: Puzzle, digger: Digger, level: Level, ratings: int, budget: Budget) -> Iterator[Draft]:
    """Remove more clues, but none that would take the puzzle past the level."""
    solution = digger.solution
    known: Grid | None = None  # without the solution, a rating is its own proof of uniqueness
    spare = [cells for cells in digger.order if puzzle.givens[cells[0]]]
    if puzzle.size <= SOLVER_SIZE or (level is Level.EXTREME and puzzle.size <= 36):
        *_, barest = puzzle, *digger.by_solver(puzzle, 0)
        if (reached := level_of(barest, solution, budget, level)) is not None:
            yield Draft(barest, solution, reached)
            return
        known, spare = solution, [cells for cells in spare if not barest.givens[cells[0]]]
    ceiling = min(level, Level.EXPERT)
    for index, cells in enumerate(islice(spare, ratings)):
        budget.report(index, min(ratings, len(spare)), "Raising the level")
        trial = puzzle.edited((cell, 0) for cell in cells)
        if (reached := level_of(trial, known, budget, ceiling)) is not None:
            puzzle = trial
            if known is None and reached > Level.HARD:  # the techniques that lean on uniqueness may find a shorter way
                reached = level_of(trial, solution, budget)
            yield Draft(puzzle, solution, reached)


def _killers(recipe: Recipe, level: Level, rng: Random, budget: Budget) -> Iterator[Draft]:
    """Larger cages make a harder puzzle, so each miss steers the next try."""
    mean_size = _CAGE_SIZES[level]
    tries = recipe.bound(_KILLER_TRIES, power=3) if recipe.size <= SMALL_SIZE else 1
    for layout, solution, share in _fresh_grids(recipe, tries, rng, budget):
        for puzzle in unique_killers(layout, solution, mean_size, recipe, rng, share):
            yield Draft(puzzle, solution)
        reached = level_of(puzzle, solution, share)
        yield Draft(puzzle, solution, reached)
        step = _CAGE_SIZE_STEP if reached is not None and reached < level else -_CAGE_SIZE_STEP
        mean_size = min(LARGE_CAGES, max(1.0, mean_size + step))
