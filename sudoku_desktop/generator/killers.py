"""Killer puzzles. The lower half of the difficulty scale takes the givens away, and the upper half grows the cages."""

from collections.abc import Iterator
from random import Random

from sudoku_desktop.generator.cages import Cages
from sudoku_desktop.generator.digging import Digger
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.solver.session import SMALL_SIZE

SMALL_CAGES, LARGE_CAGES = 2.0, 3.6  # mean sizes


def killer_difficulty(puzzle: Puzzle) -> float:
    cell_count = puzzle.layout.cell_count
    if puzzle.clue_count:
        return (1 - puzzle.clue_count / cell_count) / 2
    growth = (cell_count / len(puzzle.layout.cages) - SMALL_CAGES) / (LARGE_CAGES - SMALL_CAGES)
    return (1 + min(1.0, max(0.0, growth))) / 2


def killers(layout: Layout, solution: Grid, recipe: Recipe, rng: Random, budget: Budget) -> Iterator[Puzzle]:
    """Drafts for the recipe's difficulty, the best last."""
    mean_size = SMALL_CAGES + max(0.0, 2 * recipe.difficulty - 1) * (LARGE_CAGES - SMALL_CAGES)
    if recipe.unique:
        for draft in unique_killers(layout, solution, mean_size, recipe, rng, budget):
            yield draft
        caged = draft.layout
    else:
        caged = Cages(layout, solution, mean_size, rng).layout
    givens = int(max(0.0, 1 - 2 * recipe.difficulty) * layout.cell_count)
    yield Digger(caged, solution, recipe, rng, budget).at_random(givens)


def unique_killers(
    layout: Layout, solution: Grid, mean_size: float, recipe: Recipe, rng: Random, budget: Budget
) -> Iterator[Puzzle]:
    """Drafts with one solution, of which the last has no givens."""
    if layout.size <= SMALL_SIZE:
        yield Puzzle.empty(Cages(layout, solution, mean_size, rng).settle(recipe.effort, budget))
        return
    # Too big for the solver to prove, so the clues that singles cannot do without become cages of one cell.
    cages = Cages(layout, solution, SMALL_CAGES, rng)
    dug = Digger(cages.layout, solution, Recipe(recipe.box, effort=recipe.effort), rng, budget).by_singles(0, sums=True)
    yield dug
    budget.check()
    cages.isolate(cell for cell, _ in dug.clues)
    yield Puzzle.empty(cages.layout)
