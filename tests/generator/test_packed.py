from collections import Counter
from random import Random

import pytest

from sudoku_desktop.generator.digging.packed import PackedGrid, random_grid
from sudoku_desktop.generator.grids.fill import filled
from sudoku_desktop.generator.grids.patterns import near_grids
from sudoku_desktop.generator.randomness import PortableRandom
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.questions import solve


@pytest.mark.parametrize("recipe", [Recipe((5, 1)), Recipe(), Recipe((4, 2), frozenset({"x", "jigsaw"}))])
def test_it_agrees_with_the_model_and_the_logic_on_every_clue_of_a_dig(recipe):
    rng = Random(1)
    layout, solution = filled(recipe, rng, Budget())
    packed, puzzle, order = PackedGrid(layout, solution), Puzzle(layout, solution), list(layout.shape.cells)
    rng.shuffle(order)
    for cell in order:
        trial = puzzle.edited([(cell, 0)])
        clues, level = dict(trial.clues), level_of(trial, None, Budget(), Level.EASY)
        assert packed.yields_to_singles(clues) == (level is not None)
        assert packed.yields_to_scanning(clues) == (level is Level.BEGINNER)
        puzzle = trial if solve(trial, Budget()).status is Status.UNIQUE else puzzle
    clues = packed.minimal([(cell,) for cell in order])
    dug = Puzzle(layout, tuple(value * (cell in clues) for cell, value in enumerate(solution)))
    assert solve(dug, Budget()).status is Status.UNIQUE
    assert dug == puzzle or recipe.variants  # theirs can take more guesses than are allowed


def test_random_grids_are_not_shuffles_of_a_few():
    """Shuffling rows, columns or values keeps the lengths of the cycles that swap two values."""
    layout, rng = Layout.boxed(3, 3), PortableRandom(1)
    grids = [random_grid(layout, rng) for _ in range(30)]
    assert all(solves(Puzzle.empty(layout), grid) for grid in grids)
    cycles = [Counter(map(len, near_grids(layout, grid))) for grid in grids]
    assert len({frozenset(each.items()) for each in cycles}) == 30
