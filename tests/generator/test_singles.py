from random import Random

import pytest

from sudoku_desktop.generator.clues.tiling import Tiling
from sudoku_desktop.generator.digging.digger import Digger
from sudoku_desktop.generator.grids.fill import filled
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.puzzle.variants import Variant
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.questions import solve

RECIPES = [
    Recipe((2, 3)),
    Recipe((5, 1)),
    Recipe(),
    Recipe(symmetry=Symmetry.ROTATE_90),
    Recipe(variants=frozenset({Variant.X, Variant.JIGSAW})),
]


def digger_for(recipe, seed, *, caged=False):
    rng = Random(seed)
    layout, solution = filled(recipe, rng, Budget())
    return Digger(
        Tiling(Cage, layout, solution, Symmetry.NONE, 2.1, rng).layout if caged else layout,
        solution,
        recipe,
        rng,
        Budget(),
    )


def yields_to(level, puzzle):
    return level_of(puzzle, None, Budget(), level) is not None


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("recipe", RECIPES)
def test_it_removes_all_that_singles_allow_and_no_more(recipe, seed):
    digger = digger_for(recipe, seed)
    puzzle = digger.by_singles(0)
    assert yields_to(Level.EASY, puzzle)
    kept = [cells for cells in digger.order if puzzle.givens[cells[0]]]
    assert not any(yields_to(Level.EASY, puzzle.edited((cell, 0) for cell in cells)) for cells in kept)


@pytest.mark.parametrize("recipe", RECIPES)
def test_scanning_leaves_a_puzzle_for_beginners(recipe):
    puzzle = digger_for(recipe, 1).by_scanning(0)
    assert yields_to(Level.BEGINNER, puzzle)
    assert puzzle.clue_count < 0.75 * puzzle.layout.cell_count


@pytest.mark.parametrize("seed", range(5))
def test_cage_sums_let_more_clues_go_and_the_solution_stays_unique(seed):
    digger = digger_for(Recipe(), seed, caged=True)
    puzzle = digger.by_singles(0, sums=True)
    assert puzzle.clue_count < digger.by_singles(0).clue_count / 2
    assert solve(puzzle, Budget()).status is Status.UNIQUE
