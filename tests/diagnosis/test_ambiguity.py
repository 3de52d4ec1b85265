import pytest

from sudoku_desktop.diagnosis.ambiguity import make_unique, redundant_clues, removable_clues, true_candidates
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.questions import count, solutions, solve
from tests.solver.cases import FOUR, FOUR_JIGSAW, SPARSE, TEXTBOOK, caged, thinned

AMBIGUOUS = {
    "classic": TEXTBOOK.edited([(19, 0), (20, 0), (25, 0), (27, 0)]),
    "killer": caged(FOUR, ((0, 1), 3), ((5, 9, 10), 9)),
    "jigsaw": Puzzle.empty(FOUR_JIGSAW).edited([(0, 1)]),
    "20×20": thinned((4, 5), 0.58),
}


def is_unique(puzzle):
    return solve(puzzle, Budget()).status is Status.UNIQUE


def without(puzzle, cells):
    return puzzle.edited((cell, 0) for cell in cells)


@pytest.mark.parametrize("puzzle", AMBIGUOUS.values(), ids=AMBIGUOUS)
def test_true_candidates_are_the_values_that_the_solutions_use(puzzle):
    masks = true_candidates(puzzle, Budget())
    grids = list(solutions(puzzle, Budget()))
    assert len(grids) == count(puzzle, Budget()).count > 1
    assert masks == tuple(map(mask_of, zip(*grids, strict=True)))


@pytest.mark.parametrize("puzzle", [*AMBIGUOUS.values(), Puzzle.empty(Layout.boxed(2, 3))], ids=[*AMBIGUOUS, "empty"])
def test_make_unique_adds_enough_clues_and_none_to_spare(puzzle):
    added = make_unique(puzzle, Budget())
    made = puzzle.edited(added)
    assert is_unique(made)
    assert not any(puzzle.givens[cell] or is_unique(without(made, [cell])) for cell, _ in added)


def test_nothing_is_added_to_a_puzzle_with_one_solution_or_none():
    assert make_unique(TEXTBOOK, Budget()) == make_unique(TEXTBOOK.edited([(2, 1)]), Budget()) == ()


def test_redundant_clues_are_those_that_could_each_go_alone():
    expected = tuple(cell for cell, _ in TEXTBOOK.clues if is_unique(without(TEXTBOOK, [cell])))
    assert redundant_clues(TEXTBOOK, Budget()) == expected != ()


def test_removing_clues_leaves_a_unique_puzzle_with_none_redundant():
    lean = without(TEXTBOOK, removable_clues(TEXTBOOK, Budget(), keep_symmetry=False))
    assert is_unique(lean)
    assert redundant_clues(lean, Budget()) == ()


def test_removal_can_keep_the_symmetry():
    cells = removable_clues(TEXTBOOK, Budget(), keep_symmetry=True)
    assert cells
    assert set(cells) == {80 - cell for cell in cells}
    assert is_unique(without(TEXTBOOK, cells))


@pytest.mark.parametrize("work", [true_candidates, make_unique, redundant_clues])
def test_stopped_work_gives_no_answer(work):
    with pytest.raises(Stopped):
        work(SPARSE, Budget(0))
