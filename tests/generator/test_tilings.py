"""Killers that look hand-set."""

import pytest

from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.sums import combinations
from sudoku_desktop.puzzle.symmetry import Symmetry, cell_maps
from tests.generator.test_generate import KILLER, assert_proper, made


@pytest.mark.parametrize("symmetry", Symmetry)
def test_cages_keep_the_symmetry(symmetry):
    result = made(variants=KILLER, symmetry=symmetry)
    assert_proper(result)
    cages = {frozenset(rule.cells) for rule in result.puzzle.layout.rules}
    for images in cell_maps(symmetry, result.puzzle.layout.shape):
        assert {frozenset(map(images.get, cells)) for cells in cages} == cages


@pytest.mark.parametrize("level", [None, Level.EASY, Level.MEDIUM])
@pytest.mark.parametrize("seed", range(2))
def test_no_cell_is_a_cage_by_itself_and_some_sums_have_only_one_set_of_values(level, seed):
    cages = made(variants=KILLER, level=level, symmetry=Symmetry.ROTATE_180, seed=seed).puzzle.layout.rules
    assert all(2 <= len(cage.cells) <= 5 for cage in cages)
    assert sum(len(list(combinations(range(1, 10), len(cage.cells), cage.number))) == 1 for cage in cages) >= 3
