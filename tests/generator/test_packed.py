from random import Random

import pytest

from sudoku_desktop.generator.digging.packed import PackedGrid
from sudoku_desktop.generator.grids.fill import filled
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.questions import solve


@pytest.mark.parametrize("recipe", [Recipe((5, 1)), Recipe(), Recipe((4, 2), frozenset({"x", "jigsaw"}))])
def test_it_agrees_with_the_model_and_the_logic_on_every_clue_of_a_dig(recipe):
    rng = Random(1)
    layout, solution = filled(recipe, rng, Budget())
    packed, puzzle, verdicts = PackedGrid(layout, solution), Puzzle(layout, solution), set()
    for cell in rng.sample(layout.shape.cells, layout.cell_count):
        trial = puzzle.edited([(cell, 0)])
        clues, status = dict(trial.clues), solve(trial, Budget()).status
        verdicts.add(verdict := packed.verdict((cell,), clues))
        assert verdict in (status, Status.UNDECIDED)
        assert packed.yields_to_singles(clues) == (level_of(trial, None, Budget(), Level.EASY) is not None)
        puzzle = trial if status is Status.UNIQUE else puzzle
    assert verdicts >= {Status.UNIQUE, Status.MULTIPLE}
