import pytest

from sudoku_desktop.diagnosis.mistakes import first_mistake, wrong_entries
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget, Stopped
from tests.solver.cases import FOUR, TEXTBOOK, by_backtracking, typed

FOUR_WAYS = typed("1000001002000002", (2, 2))


def entries(puzzle, *made):
    return Puzzle.empty(puzzle.layout).edited(made).givens


def test_a_legal_but_wrong_entry_is_blamed_and_a_right_one_is_not():
    assert wrong_entries(TEXTBOOK, entries(TEXTBOOK, (2, 1), (3, 6)), Budget()) == (2,)


def test_a_puzzle_with_several_solutions_may_be_finished_in_any_of_them():
    assert {wrong_entries(FOUR_WAYS, grid, Budget()) for grid in by_backtracking(FOUR_WAYS)} == {()}


def test_as_few_entries_as_possible_are_blamed():
    empty = Puzzle.empty(FOUR)
    assert wrong_entries(empty, entries(empty, (0, 1), (3, 1), (12, 1), (5, 1)), Budget()) == (0,)


def test_the_player_is_not_blamed_for_a_puzzle_without_a_solution():
    broken = TEXTBOOK.edited([(2, 1)])
    assert wrong_entries(broken, entries(broken, (3, 2)), Budget()) == ()
    assert first_mistake(broken, [entries(broken, (3, 2))], Budget()) is None


@pytest.mark.parametrize(
    ("puzzle", "right", "wrong", "later"),
    [(TEXTBOOK, (3, 6), (2, 1), (5, 8)), (FOUR_WAYS, (1, 3), (5, 3), (2, 2))],
    ids=["unique", "several"],
)
def test_the_first_mistake_is_the_one_that_still_stands(puzzle, right, wrong, later):
    moves = [[right], [right, wrong], [right], [right, wrong], [right, wrong, later]]
    history = [entries(puzzle, *made) for made in moves]
    assert first_mistake(puzzle, history, Budget()) == 3
    assert first_mistake(puzzle, history[3:], Budget()) == 0
    assert first_mistake(puzzle, history[:3], Budget()) is None
    assert first_mistake(puzzle, [], Budget()) is None


def test_a_stopped_check_does_not_clear_the_entries():
    with pytest.raises(Stopped):
        wrong_entries(TEXTBOOK, entries(TEXTBOOK, (2, 1)), Budget(0))
