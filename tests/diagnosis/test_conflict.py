import pytest

from sudoku_desktop.diagnosis.conflict import Conflict, find_conflict
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.questions import solve
from tests.solver.cases import FOUR, FOUR_X, KILLER, SPARSE, TEXTBOOK, caged, with_sum

CONTRADICTIONS = {
    "no repeated value": TEXTBOOK.edited([(2, 1)]),
    "deep": SPARSE.edited([(0, 1)]),
    "diagonals": Puzzle.empty(FOUR_X).edited([(1, 1), (4, 2), (10, 3)]),
    "mistyped sum": Puzzle(with_sum(KILLER.layout, 1, 6), KILLER.givens),
    "given against a sum": caged(FOUR, ((0, 1), 3), ((14, 15), 7)).edited([(2, 1), (8, 4)]),
    "repeat in a cage without a sum": caged(FOUR, ((1, 2, 6), None)).edited([(1, 3), (6, 3)]),
}


def is_solvable(puzzle, cells, cages):
    layout = puzzle.layout.with_rules(puzzle.layout.rules[index] for index in cages)
    part = Puzzle.empty(layout).edited((cell, puzzle.givens[cell]) for cell in cells)
    return solve(part, Budget()).status is not Status.NONE


@pytest.mark.parametrize("puzzle", CONTRADICTIONS.values(), ids=CONTRADICTIONS)
def test_the_conflict_cannot_stand_and_has_no_spare_member(puzzle):
    conflict = find_conflict(puzzle, Budget())
    cells, cages = set(conflict.cells), set(conflict.rules)
    assert conflict.minimal
    assert not is_solvable(puzzle, cells, cages)
    assert all(is_solvable(puzzle, cells - {cell}, cages) for cell in cells)
    assert all(is_solvable(puzzle, cells, cages - {cage}) for cage in cages)


def test_a_repeated_value_is_blamed_without_a_search_at_any_size():
    puzzle = Puzzle.empty(Layout.boxed(10, 10)).edited([(3, 7), (903, 7), (5, 1)])
    assert find_conflict(puzzle, Budget(0)) == Conflict((3, 903), (), True)


def test_an_impossible_sum_is_blamed_alone():
    assert find_conflict(caged(FOUR, ((0, 1), 3), ((2, 3), 9)), Budget()) == Conflict((), (1,), True)


def test_a_stopped_search_does_not_claim_to_be_minimal():
    assert not find_conflict(CONTRADICTIONS["deep"], Budget(0)).minimal
