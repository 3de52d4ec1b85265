from itertools import combinations

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from sudoku_desktop.diagnosis.repairs import Repairs, fewest_removals, find_repairs
from sudoku_desktop.generator.generate import generate
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.rules.kinds.worded import Worded
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.questions import solve
from tests.solver.cases import FOUR, KILLER, SPARSE, TEXTBOOK, by_backtracking, caged, pattern_grid, thinned, with_sum

SLIPS = {
    "r1c2 may be 3, not 1": (TEXTBOOK, [(1, 1)]),
    "The 7 at r1c6 may belong at r1c5": (TEXTBOOK, [(4, 0), (5, 7)]),
    "r1c3 may be blank, not 1": (TEXTBOOK, [(2, 1)]),
    "The 9 at r2c4 and the 1 at r2c5 may be swapped": (TEXTBOOK, [(12, 9), (13, 1)]),
    "r1c7 may be missing a clue: 2": (SPARSE, [(6, 0)]),
    "r1c1 may be 5, not 3": (TEXTBOOK, [(0, 3)]),
}


def status(puzzle):
    return solve(puzzle, Budget()).status


@pytest.mark.parametrize("text", SLIPS)
def test_each_kind_of_slip_is_among_the_first_three_repairs(text):
    intended, slip = SLIPS[text]
    puzzle = intended.edited(slip)
    found = find_repairs(puzzle, Budget())
    assert found.complete
    assert {repair.text: repair.apply(puzzle) for repair in found.repairs[:3]}[text] == intended
    assert all(status(repair.apply(puzzle)) is Status.UNIQUE for repair in found.repairs)


@settings(derandomize=True, deadline=None, max_examples=25)
@given(st.permutations(range(16)), st.integers(1, 4))
def test_no_wrong_value_stray_clue_or_swap_is_missed(cells, stray):
    puzzle = Puzzle(FOUR, pattern_grid(2, 2)).edited([*((cell, 0) for cell in cells[5:]), (cells[0], stray)])
    assume(status(puzzle) is not Status.UNIQUE)
    slips = [[(cell, value)] for cell, _ in puzzle.clues for value in range(5)]
    slips += [[(a, second), (b, first)] for (a, first), (b, second) in combinations(puzzle.clues, 2)]
    expected = {puzzle.edited(slip) for slip in slips if len(by_backtracking(puzzle.edited(slip))) == 1}
    assert expected <= {repair.apply(puzzle) for repair in find_repairs(puzzle, Budget()).repairs}


@pytest.mark.parametrize("box", [(2, 3), (5, 1), (4, 3), (9, 3)])
def test_a_wrong_value_is_repaired_at_any_box_shape(box):
    intended = thinned(box, 0.9)
    cell, value = intended.clues[-3]
    puzzle = intended.edited([(cell, value % intended.size + 1)])
    assert intended in [repair.apply(puzzle) for repair in find_repairs(puzzle, Budget()).repairs]


def test_repairs_are_worded_in_the_chosen_alphabet():
    best = find_repairs(TEXTBOOK.edited([(0, 3)]), Budget(), Alphabet.LETTERS).repairs[0]
    assert best.text == "r1c1 may be E, not C"


@pytest.mark.parametrize("total", [6, 40])
@pytest.mark.parametrize("cage_count", [7, 8])
def test_a_mistyped_sum_is_repaired_whether_or_not_cages_cover_the_grid(total, cage_count):
    intended = Puzzle.empty(FOUR.with_rules(KILLER.layout.rules[:cage_count]))
    puzzle = Puzzle.empty(with_sum(intended.layout, 1, total))
    repaired = {repair.text: repair.apply(puzzle) for repair in find_repairs(puzzle, Budget()).repairs}
    assert repaired[f"The clue of the cage at r1c2 may be 5, not {total}"] == intended
    assert all(status(other) is Status.UNIQUE for other in repaired.values())


def test_a_sound_puzzle_needs_no_repair():
    assert find_repairs(TEXTBOOK, Budget()) == Repairs((), complete=True)
    assert fewest_removals(TEXTBOOK, Budget()) is None


@pytest.mark.parametrize("box", [(3, 3), (4, 3), (10, 10)])
def test_a_half_typed_grid_is_known_to_be_beyond_repair_without_a_search(box):
    puzzle = thinned(box, 0.5)
    cells = puzzle.layout.cell_count
    half = puzzle.edited((cell, 0) for cell in range(cells // 2, cells))
    assert find_repairs(half, Budget(0)) == Repairs((), complete=True)


def test_a_big_grid_with_a_scattering_of_clues_is_not_searched():
    assert find_repairs(thinned((5, 5), 0.14), Budget()) == Repairs((), complete=False)


def test_a_stopped_search_keeps_what_it_found_and_says_it_is_incomplete():
    budget = Budget(on_progress=lambda progress: progress.done > progress.total * 0.9 and budget.cancel())
    found = find_repairs(TEXTBOOK.edited([(0, 3)]), budget)
    assert found.repairs
    assert not found.complete


def test_two_slips_take_two_removals():
    puzzle = TEXTBOOK.edited([(2, 5), (78, 9)])
    repair = fewest_removals(puzzle, Budget())
    assert repair.text == "Remove the 5 at r1c3 and the 9 at r9c7"
    assert repair.apply(puzzle) == TEXTBOOK


def test_sums_are_removed_too():
    puzzle = caged(FOUR, ((0, 1), 9), ((2, 3), 3), ((14, 15), 1))
    assert fewest_removals(puzzle, Budget()).rules == ((0, Cage((0, 1))), (2, Cage((14, 15))))


def test_no_removal_mends_regions_that_have_no_solution():
    assert fewest_removals(Puzzle.empty(Layout.jigsaw(2, [0, 1, 1, 0])).edited([(0, 1)]), Budget()) is None


def test_stopped_removals_are_not_passed_off_as_the_fewest():
    with pytest.raises(Stopped):
        fewest_removals(TEXTBOOK.edited([(2, 1)]), Budget(0))


def shifted(puzzle, cells, step):
    values = [puzzle.givens[cell] for cell in cells]
    return puzzle.edited(zip(cells, [*values[1:], 0] if step < 0 else [0, *values[:-1]], strict=True))


@pytest.mark.parametrize(
    ("cells", "step", "text"),
    [
        (range(38, 81), -1, "From r5c3 on, everything is one cell early"),
        (range(38, 81), 1, "From r5c5 on, everything is one cell late (and r9c9 may be 9)"),
        (range(38, 45), -1, "From r5c3 to the end of its row, everything is one cell early"),
        (range(18, 27), 1, "From r3c3 to the end of its row, everything is one cell late"),
    ],
)
def test_a_blank_too_few_or_too_many_is_one_repair(cells, step, text):
    puzzle = shifted(TEXTBOOK, cells, step)
    repaired = {repair.text: repair.apply(puzzle) for repair in find_repairs(puzzle, Budget()).repairs[:3]}
    assert repaired[text] == TEXTBOOK


def test_a_shift_is_undone_on_a_big_grid_too():
    intended = generate(Recipe((6, 6), difficulty=0.2, seed=1), Budget()).puzzle
    start = intended.givens.index(0, 500)
    puzzle = shifted(intended, range(start, 36 * 36), -1)
    budget = Budget(on_progress=lambda _: budget.cancel())  # shifts are tried before the first report
    assert find_repairs(puzzle, budget).repairs[0].apply(puzzle) == intended


def test_no_repair_is_offered_while_a_rule_is_not_understood():
    puzzle = Puzzle(TEXTBOOK.layout.adding(Worded()), TEXTBOOK.edited([(0, 3)]).givens)
    assert not find_repairs(puzzle, Budget()).repairs
    assert fewest_removals(puzzle, Budget()) is None
