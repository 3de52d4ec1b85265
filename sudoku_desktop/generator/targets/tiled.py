"""Killer puzzles. The lower half of the difficulty scale takes the givens away, and the upper half grows the cages."""

from collections.abc import Iterator
from math import sqrt
from random import Random

from sudoku_desktop.generator.clues.tiling import Tiling
from sudoku_desktop.generator.digging.digger import Digger
from sudoku_desktop.generator.drafts import Draft, fresh_grids, level_by_logic
from sudoku_desktop.generator.grids.fill import filled
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import SMALL_SIZE
from sudoku_desktop.words import tr

SMALL_AREAS, LARGE_AREAS = 2.1, 3.2  # mean sizes; between them it grows as a square, which keeps the middle humane
_SHRINK = 0.2
_STARTING_SIZES = {Level.MEDIUM: SMALL_AREAS, Level.HARD: 2.6, Level.EXPERT: LARGE_AREAS, Level.EXTREME: LARGE_AREAS}
_GRIDS = 40
_RESHAPINGS = 24


def tiled_difficulty(puzzle: Puzzle) -> float:
    cell_count = len(puzzle.layout.shape.cells)
    if puzzle.clue_count:
        return (1 - puzzle.clue_count / cell_count) / 2
    growth = (cell_count / len(puzzle.layout.rules) - SMALL_AREAS) / (LARGE_AREAS - SMALL_AREAS)
    return (1 + sqrt(min(1.0, max(0.0, growth)))) / 2


def tiled_to_difficulty(recipe: Recipe, rng: Random, budget: Budget) -> Iterator[Draft]:
    """Raises `Stopped` after the puzzle, if that had to be finished in haste."""
    layout, solution = filled(recipe, rng, budget)
    mean_size = SMALL_AREAS + max(0.0, 2 * recipe.difficulty - 1) ** 2 * (LARGE_AREAS - SMALL_AREAS)
    if recipe.unique:
        tiling = _unique_tiling(layout, solution, mean_size, recipe, rng, budget)
    else:
        tiling = Tiling(recipe.kinds[0], layout, solution, mean_size, rng)
    givens = int(max(0.0, 1 - 2 * recipe.difficulty) * len(layout.shape.cells))
    yield Draft(Digger(tiling.layout, solution, recipe, rng, budget).at_random(givens), solution, proved=tiling.proved)
    budget.check()


def tiled_to_level(recipe: Recipe, level: Level, rng: Random, budget: Budget) -> Iterator[Draft]:
    """Tiling are joined until the puzzle is too hard, and then cut in one way after another."""
    for layout, solution, share in fresh_grids(recipe, recipe.bound(_GRIDS, power=4), rng, budget):
        tiling = _unique_tiling(layout, solution, _STARTING_SIZES[level], recipe, rng, share)
        draft = Draft(Puzzle.empty(tiling.layout), solution, proved=tiling.proved)
        yield draft
        reached = level_of(draft.puzzle, solution, share)
        yield draft._replace(level=reached)
        too_hard, steps = reached is None or reached > level, recipe.bound(_RESHAPINGS, power=1)
        seen = {tiling.layout}
        for step in range(steps):
            share.report(step, steps, tr("Reshaping cages"))
            trial = tiling.cut() if too_hard else tiling.grown()
            if trial.layout in seen:
                continue
            seen.add(trial.layout)
            if (reached := _level_if_unique(trial, solution, level, recipe.effort, share)) is None:
                tiling, too_hard = trial, True
            else:
                yield Draft(Puzzle.empty(trial.layout), solution, reached, trial.proved)
                tiling = tiling if too_hard else trial  # a cut that went past the level is undone, and another is tried


def _level_if_unique(tiling: Tiling, solution: Grid, ceiling: Level, effort: int, budget: Budget) -> Level | None:
    puzzle = Puzzle.empty(tiling.layout)
    if puzzle.size > SMALL_SIZE:
        return level_by_logic(puzzle, solution, ceiling, budget)
    reached = level_of(puzzle, solution, budget, ceiling)
    # From expert up, the logic takes it on trust that there is one solution.
    return reached if reached is None or reached < Level.EXPERT or tiling.prove(effort, budget) else None


def _unique_tiling(
    layout: Layout, solution: Grid, mean_size: float, recipe: Recipe, rng: Random, budget: Budget
) -> Tiling:
    """Tiling that need no givens, as near to the mean size as can be proved."""
    while layout.size <= SMALL_SIZE and mean_size > SMALL_AREAS - _SHRINK:
        tiling = Tiling(recipe.kinds[0], layout, solution, mean_size, rng)
        if tiling.settle(recipe.effort, budget):
            return tiling
        mean_size -= _SHRINK
    # Too hard for the solver, so the clues that singles cannot do without become cages of one cell.
    tiling = Tiling(recipe.kinds[0], layout, solution, SMALL_AREAS, rng)
    digger = Digger(tiling.layout, solution, Recipe(recipe.box, effort=recipe.effort), rng, budget)
    tiling.isolate(cell for cell, _ in digger.by_singles(0, sums=True).clues)
    return tiling
