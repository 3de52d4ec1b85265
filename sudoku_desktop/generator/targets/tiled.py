"""Puzzles whose areas cover the sheet, as a killer's do.

The lower half of the difficulty scale takes the givens away, and the upper half grows the areas.
"""

from collections.abc import Iterator
from math import sqrt
from random import Random

from sudoku_desktop.generator.clues.rival_grids import RivalGrids
from sudoku_desktop.generator.clues.tiling import LARGE_AREAS, SMALL_AREAS, Tiling
from sudoku_desktop.generator.digging.digger import Digger
from sudoku_desktop.generator.drafts import Draft, fresh_grids, level_by_logic
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import SMALL_SIZE
from sudoku_desktop.words import tr

_SHRINK = 0.2
_STARTING_SIZES = {Level.MEDIUM: 2.3, Level.HARD: 2.7, Level.EXPERT: LARGE_AREAS, Level.EXTREME: LARGE_AREAS}
_LOGIC_CELLS = 81  # on a larger sheet, too few tilings are unique by luck, so the model has to mend them
_GRIDS, _NEAT_GRIDS = 60, 12
_RESHAPINGS = {Level.MEDIUM: 3, Level.HARD: 6, Level.EXPERT: 24, Level.EXTREME: 24}
_GROWTH = 0.15
_REDRAWINGS = 30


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
    """Areas grow while the puzzle is too easy, and shrink while it is too hard."""
    mean_size = _STARTING_SIZES[level]
    for attempt, (layout, solution, share) in enumerate(
        fresh_grids(recipe, recipe.bound(_GRIDS, power=4), rng, budget)
    ):
        rivals = RivalGrids(layout, solution, rng, share)
        tiling, proved = new_tiling(layout, solution, mean_size, recipe, rng), False
        if len(layout.shape.cells) > _LOGIC_CELLS or level > Level.HARD:
            tiling, proved = _made_unique(tiling, mean_size, recipe, rng, share)
            yield Draft(Puzzle.empty(tiling.layout), solution, proved=proved)
            reached = level_of(Puzzle.empty(tiling.layout), solution, share)
        elif (tiling := rivals.ruled_out(tiling)).flaws and attempt < _NEAT_GRIDS:
            continue
        else:
            reached = _level_if_unique(tiling, rivals, Level.HARD, recipe.effort, share)
        if reached is not None:
            yield Draft(Puzzle.empty(tiling.layout), solution, reached, proved, flaws=tiling.flaws)
        too_hard, steps = reached is None or reached > level, recipe.bound(_RESHAPINGS[level], power=1)
        for step in range(steps):
            share.report(step, steps, tr("Reshaping cages"))
            if (trial := _reshaped(tiling, -_GROWTH if too_hard else _GROWTH, rivals, rng)) is None:
                break
            if (reached := _level_if_unique(trial, rivals, level, recipe.effort, share)) is None:
                tiling, too_hard = trial, True
            else:
                yield Draft(Puzzle.empty(trial.layout), solution, reached, flaws=trial.flaws)
                tiling = tiling if too_hard else trial  # a change that went past the level is undone
        if too_hard and level <= Level.HARD:
            mean_size = max(SMALL_AREAS, mean_size - _SHRINK / 2)


def new_tiling(layout: Layout, solution: Grid, mean_size: float, recipe: Recipe, rng: Random) -> Tiling:
    return Tiling(recipe.kinds[0], layout, solution, recipe.symmetry, mean_size, rng)


def _reshaped(tiling: Tiling, growth: float, rivals: RivalGrids, rng: Random) -> Tiling | None:
    """With a few areas redrawn, no new flaw and no known rival."""
    areas, flaws = tiling.areas, tiling.flaws
    for _ in range(_REDRAWINGS):
        twin = tiling.redrawn(rng.choice(tiling.bare.shape.cells), growth)
        heads_right = twin.areas != areas and (len(areas) - len(twin.areas)) * growth >= 0
        if heads_right and twin.flaws <= flaws and not any(rivals.allowed_by(twin)):
            return twin
    return None


def _level_if_unique(tiling: Tiling, rivals: RivalGrids, ceiling: Level, effort: int, budget: Budget) -> Level | None:
    puzzle = Puzzle.empty(tiling.layout)
    if puzzle.size > SMALL_SIZE:
        return level_by_logic(puzzle, tiling.solution, ceiling, budget)
    # From expert up, the logic takes it on trust that there is one solution.
    if ceiling >= Level.EXPERT and not rivals.is_unique(tiling, effort):
        return None
    return level_of(puzzle, tiling.solution, budget, ceiling)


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
