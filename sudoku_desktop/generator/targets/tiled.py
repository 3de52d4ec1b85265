"""Puzzles whose areas cover the sheet, as a killer's do.

The lower half of the difficulty scale takes the givens away, and the upper half grows the areas.
"""

from collections.abc import Iterator
from itertools import chain
from math import sqrt
from random import Random

from sudoku_desktop.generator.clues.rival_grids import RivalGrids
from sudoku_desktop.generator.clues.tiling import LARGE_AREAS, SMALL_AREAS, Tiling
from sudoku_desktop.generator.digging.digger import Digger
from sudoku_desktop.generator.drafts import Draft, fresh_grids
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import SMALL_SIZE
from sudoku_desktop.words import tr

_SHRINK = 0.2
_STARTING_SIZES = {Level.EASY: SMALL_AREAS, Level.MEDIUM: 2.7, Level.HARD: 3.3, Level.EXPERT: 3.5, Level.EXTREME: 3.5}
_LOGIC_CELLS = 81  # on a larger sheet, too few tilings are unique by luck, so the model has to mend them
_GRIDS, _NEAT_GRIDS = 80, 12
_SPLITS = 12  # of one tiling that is too hard


def tiled_difficulty(puzzle: Puzzle) -> float:
    cell_count = len(puzzle.layout.shape.cells)
    if puzzle.clue_count:
        return (1 - puzzle.clue_count / cell_count) / 2
    growth = (cell_count / len(puzzle.layout.rules) - SMALL_AREAS) / (LARGE_AREAS - SMALL_AREAS)
    return (1 + sqrt(min(1.0, max(0.0, growth)))) / 2


def tiled_to_difficulty(recipe: Recipe, rng: Random, budget: Budget) -> Iterator[Draft]:
    """Each draft has fewer flaws than the last. Raises `Stopped` after one that had to be finished in haste."""
    # The size grows as a square, which keeps the middle of the scale within a player's reach.
    mean_size = SMALL_AREAS + max(0.0, 2 * recipe.difficulty - 1) ** 2 * (LARGE_AREAS - SMALL_AREAS)
    fewest = None
    grids = _NEAT_GRIDS if len(recipe.shape.cells) <= _LOGIC_CELLS else 1
    for layout, solution, _ in fresh_grids(recipe, grids, rng, budget):
        tiling, proved = new_tiling(layout, solution, mean_size, recipe, rng), False
        if recipe.unique:
            tiling, proved = _made_unique(tiling, mean_size, recipe, rng, budget)
        if fewest is None or tiling.flaws < fewest:
            fewest, givens = tiling.flaws, int(max(0.0, 1 - 2 * recipe.difficulty) * len(layout.shape.cells))
            yield Draft(Digger(tiling.layout, solution, recipe, rng, budget).at_random(givens), solution, proved=proved)
        budget.check()
        if not fewest:
            return


def tiled_to_level(recipe: Recipe, level: Level, rng: Random, budget: Budget) -> Iterator[Draft]:
    """Draws fresh tilings, and splits the areas of one that is too hard.

    Up to the medium level on a usual sheet, the logic alone shows that a tiling is unique, and no engine has a say.
    """
    mean_size, grids = _STARTING_SIZES[level], recipe.bound(_GRIDS, power=4)
    by_logic = level <= Level.MEDIUM and len(recipe.shape.cells) <= _LOGIC_CELLS
    for attempt, (layout, solution, share) in enumerate(fresh_grids(recipe, grids, rng, budget)):
        tiling, proved = new_tiling(layout, solution, mean_size, recipe, rng), False
        last = attempt == grids - 1  # it is proved and fully rated, so that there is always something to offer
        if by_logic and not last:
            tiling = RivalGrids(layout, solution, rng, share).ruled_out(tiling)
        else:
            tiling, proved = _made_unique(tiling, mean_size, recipe, rng, share)
            yield Draft(Puzzle.empty(tiling.layout), solution, proved=proved)
        if tiling.flaws and attempt < _NEAT_GRIDS and len(layout.shape.cells) <= _LOGIC_CELLS:
            continue
        draft = _rated(tiling, Level.EXTREME if last else level, share)._replace(proved=proved)
        if draft.level is not None:
            yield draft
        if draft.level is None or draft.level > level:
            yield from _eased(tiling, level, share)
            mean_size = max(SMALL_AREAS, mean_size - _SHRINK / 2 * (level <= Level.MEDIUM))
        else:
            mean_size = min(_STARTING_SIZES[Level.EXTREME], mean_size + _SHRINK / 2)


def _eased(tiling: Tiling, level: Level, budget: Budget) -> Iterator[Draft]:
    """Goes on from a split that is still too hard, and tries another in place of one that went too far."""
    splits = tiling.splits()
    for step in range(_SPLITS):
        budget.report(step, _SPLITS, tr("Reshaping cages"))
        if (trial := next(splits, None)) is None:
            return
        if (draft := _rated(trial, level, budget)).level is None:
            splits = chain(trial.splits(), splits)
        else:
            yield draft


def _rated(tiling: Tiling, ceiling: Level, budget: Budget) -> Draft:
    """From expert up, the logic takes it on trust that there is one solution."""
    puzzle = Puzzle.empty(tiling.layout)
    return Draft(puzzle, tiling.solution, level_of(puzzle, tiling.solution, budget, ceiling), flaws=tiling.flaws)


def new_tiling(layout: Layout, solution: Grid, mean_size: float, recipe: Recipe, rng: Random) -> Tiling:
    return Tiling(recipe.kinds[0], layout, solution, recipe.symmetry, mean_size, rng)


def _made_unique(tiling: Tiling, mean_size: float, recipe: Recipe, rng: Random, budget: Budget) -> tuple[Tiling, bool]:
    """Areas that need no givens, as near to the mean size as can be proved, and whether the model has proved them."""
    layout, solution = tiling.bare, tiling.solution
    rivals = RivalGrids(layout, solution, rng, budget) if layout.size <= SMALL_SIZE else None
    while rivals and mean_size > SMALL_AREAS - _SHRINK:
        if proved := rivals.proved(tiling, recipe.effort):
            return proved, True
        mean_size -= _SHRINK
        tiling = new_tiling(layout, solution, mean_size, recipe, rng)
    # Too hard for the solver, so the clues that singles cannot do without become areas of one cell.
    tiling = new_tiling(layout, solution, SMALL_AREAS, recipe, rng)
    clues = Digger(tiling.layout, solution, recipe, rng, budget).by_singles(0, sums=True).clues
    return tiling.isolated(cell for cell, _ in clues), False
