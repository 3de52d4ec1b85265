"""A classic seed under a difficulty is a promise: people have printed and shared them."""

from zlib import crc32

import pytest

from sudoku_desktop.generator.generate import generate
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.runtime.budget import Budget

RELEASED = [  # the checksums of the givens in the first release
    (Recipe(seed=1), 115334315),
    (Recipe(difficulty=0.9, seed=2), 192632265),
    (Recipe(difficulty=1, unique=False, seed=3), 2721509514),
    (Recipe(symmetry=Symmetry.ROTATE_90, seed=4), 503990886),
    (Recipe((7, 1), seed=9), 121108454),
    (Recipe((4, 4), difficulty=0.6, seed=11), 3671351620),
    (Recipe((5, 5), difficulty=0.5, seed=12), 4095205243),
]


@pytest.mark.parametrize(("recipe", "checksum"), RELEASED)
def test_a_classic_seed_gives_the_puzzle_that_it_always_has(recipe, checksum):
    assert crc32(bytes(generate(recipe, Budget()).puzzle.givens)) == checksum
