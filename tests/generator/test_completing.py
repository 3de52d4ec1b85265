"""Making a setter's puzzle unique at a level."""

import pytest

from sudoku_desktop.generator.completing import completed
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.rules.kinds.difference import Difference
from sudoku_desktop.rules.kinds.thermometer import Thermometer
from sudoku_desktop.runtime.budget import Budget
from tests.generator.test_generate import assert_proper

START = Puzzle.empty(Layout.boxed(3, 3)).edited([(0, 1), (80, 2), (13, 5), (67, 7)])


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_it_reaches_the_level_and_keeps_the_givens_and_their_symmetry(level):
    draft = completed(START, level, Budget())
    assert_proper(draft)
    assert level_of(draft.puzzle, draft.solution, Budget()) is draft.level is level
    assert set(START.clues) < set(draft.puzzle.clues)
    assert [*map(bool, draft.puzzle.givens)] == [*map(bool, reversed(draft.puzzle.givens))]


def test_rules_of_the_kinds_in_use_take_the_place_of_givens():
    start = Puzzle.empty(Layout.boxed(3, 2).with_rules([Thermometer((0, 1, 2)), Difference((20, 21))]))
    with_givens, with_rules = (completed(start, None, Budget(), with_rules=each) for each in (False, True))
    assert_proper(with_rules)
    assert set(start.layout.rules) < set(with_rules.puzzle.layout.rules)
    assert {type(rule) for rule in with_rules.puzzle.layout.rules} == {Thermometer, Difference}
    assert with_rules.puzzle.clue_count < with_givens.puzzle.clue_count


def test_a_puzzle_with_no_solution_is_not_completed():
    assert completed(START.edited([(1, 1)]), Level.EASY, Budget()) is None
