from collections import Counter

import pytest

from sudoku_desktop.diagnosis.candidate_counts import candidate_counts
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.rules.kinds.thermometer import Thermometer
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.engines.session import Session


@pytest.mark.parametrize("limit", [2, 10, 100])
def test_the_counts_agree_with_a_list_of_all_the_solutions(limit):
    puzzle = Puzzle.empty(Layout.boxed(2, 2).adding(Thermometer((5, 6, 10)))).edited([(0, 4)])
    solutions = Session(puzzle.layout, Budget()).solutions(puzzle.givens)
    counts = Counter(each for grid in solutions for each in enumerate(grid) if each[0])
    assert len(set(counts.values())) > 3
    assert candidate_counts(puzzle, limit, Budget()) == {each: min(count, limit) for each, count in counts.items()}
