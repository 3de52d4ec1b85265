"""The kinds that declare unknowns, through each part of the program that was written without them in mind."""

from itertools import islice
from random import Random

import pytest

from sudoku_desktop.diagnosis.conflict import find_conflict
from sudoku_desktop.diagnosis.repairs import fewest_removals, find_repairs
from sudoku_desktop.logic.coach import explain
from sudoku_desktop.puzzle.checking import breaches, solves
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.rules.kinds.counting_circles import CountingCircles
from sudoku_desktop.rules.kinds.equal_sum_cage import EqualSumCage
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.engines.highs import highs_solutions
from sudoku_desktop.solver.engines.session import Session
from sudoku_desktop.solver.inspection.export import export_model
from tests.logic.checks import assert_true_in
from tests.logic.positions import NINE, candidates, marks_with, steps_in
from tests.rules.test_kinds import small_puzzles
from tests.solver.cases import FOUR, pattern_grid

CAGES = [EqualSumCage(cells) for cells in ((0, 1), (30, 31), (60, 61, 62))]


@pytest.mark.parametrize("seed", range(12))
def test_both_engines_agree_with_brute_force_on_several_cages_and_circles(seed):
    random, (empty, grids) = Random(seed), small_puzzles()[0]
    rules = [EqualSumCage(tuple(random.sample(range(16), random.randint(2, 3)))) for _ in range(seed % 3 + 1)]
    rules += [CountingCircles(tuple(random.sample(range(16), random.randint(3, 6))))] * (seed % 2)
    puzzle = Puzzle.empty(FOUR.with_rules(rules))
    passing = sorted(grid for grid in grids if solves(puzzle, grid))
    assert sorted(Session(puzzle.layout, Budget()).solutions(empty.givens)) == passing
    found = set(islice(highs_solutions(puzzle, Budget()), 3))
    assert found <= set(passing)
    assert len(found) == min(3, len(passing))


def test_only_the_cages_that_disagree_are_blamed():
    puzzle = Puzzle.empty(NINE.with_rules(CAGES)).edited([(0, 4), (1, 5), (30, 2), (31, 9), (60, 3)])
    assert [breach.rule for breach in breaches(puzzle.layout, puzzle.givens)] == [0, 1]
    conflict = find_conflict(puzzle.edited([(60, 0)]), Budget())
    assert (conflict.cells, conflict.rules) == ((0, 1, 31), (0, 1))  # with a 9, the second cage has more than 9


def test_one_odd_cage_is_the_fewest_to_remove_and_a_wrong_clue_in_one_is_repaired():
    grid = pattern_grid(2, 2)
    pairs = [(cell, cell + 1) for cell in range(0, 16, 2)]
    alike = [pair for pair in pairs if grid[pair[0]] + grid[pair[1]] == grid[0] + grid[1]]
    puzzle = Puzzle(FOUR.with_rules(map(EqualSumCage, [(2, 3, 6, 7), *alike])), grid)
    repair = fewest_removals(puzzle, Budget())
    assert (repair.changes, repair.rules) == ((), ((0, None),))
    mistyped = Puzzle(FOUR.with_rules(map(EqualSumCage, alike)), grid).edited([(0, grid[2])])
    assert ((0, grid[0]),) in [each.changes for each in find_repairs(mistyped, Budget()).repairs]


def test_the_exported_model_has_the_unknown():
    text = export_model(Puzzle.empty(FOUR.adding(EqualSumCage((0, 1)), EqualSumCage((5, 6)))), "lp", Budget())
    assert text.count("variable_1_sum_one_value:") == 1


def test_circles_of_one_colour_are_one_set():
    layout = NINE.adding(CountingCircles((4,)), CountingCircles((9,), colour="red"), CountingCircles((2, 4)))
    assert [rule.cells for rule in layout.rules] == [(2, 4), (9,)]


def test_a_hint_says_what_the_common_sum_is_and_which_cage_shows_it():
    steps = steps_in(marks_with("r1c1=12 r1c2=12"), "rule-options", NINE.with_rules(CAGES[:2]))
    (step,) = steps
    assert set(step.remove) == candidates("r4c4=3456789 r4c5=3456789")
    assert "To fit the equal-sum cage at r1c1, the sum of each cage must be 3." in step.text


def test_a_hint_says_why_a_value_cannot_be_in_the_circles():
    layout = NINE.adding(CountingCircles((0, 13, 26)))
    steps = steps_in(marks_with(""), "rule-options", layout)
    assert {value for step in steps for _, value in step.remove} == {4, 5, 6, 7, 8, 9}
    text = next(step.text for step in steps if (0, 4) in step.remove)
    assert "There is room for 4 in 3 of these cells." in text
    assert "the number of circles that hold 4 must be 0." in text


@pytest.mark.parametrize("rules", [CAGES, [CountingCircles((0, 13, 26, 30, 43, 47))]])
def test_the_steps_of_a_whole_puzzle_are_true_and_use_the_rules(rules):
    layout, random = NINE.with_rules(rules), Random(1)
    session = Session(layout, Budget())
    solution = session.solve((0,) * 81).solutions[0]
    puzzle = Puzzle(layout, solution)
    for cell in random.sample(range(81), 81):
        if len(session.solve((fewer := puzzle.edited([(cell, 0)])).givens).solutions) == 1:
            puzzle = fewer
    steps = list(explain(puzzle, solution, Budget()))
    for step in steps:
        assert_true_in(solution, step)
    assert sum(len(step.place) for step in steps) == 81 - puzzle.clue_count
    assert any(step.rules for step in steps)
