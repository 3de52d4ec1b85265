from concurrent.futures import ThreadPoolExecutor

import pytest

from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.inspection.relaxation import Branch, relax
from sudoku_desktop.solver.questions import solve
from tests.solver.cases import FOUR, KILLER, SPARSE, TEXTBOOK, by_backtracking, thinned, typed


@pytest.mark.parametrize("puzzle", [TEXTBOOK, KILLER])
def test_it_alone_solves_an_easy_puzzle(puzzle):
    found = relax(puzzle, Budget())
    assert found.integral
    assert (found.whole,) == solve(puzzle, Budget()).solutions


@pytest.mark.parametrize("puzzle", [SPARSE, thinned((6, 3), 0.5)], ids=["hard", "in a child"])
def test_fractions_keep_every_row(puzzle):
    found = relax(puzzle, Budget())
    assert found.fractional and not found.integral
    assert all(found.weights[cell][value - 1] == 1 for cell, value in puzzle.clues)
    houses = (zip(*(found.weights[cell] for cell in house.cells), strict=True) for house in puzzle.layout.houses)
    sums = [*map(sum, found.weights), *(sum(weights) for house in houses for weights in house)]
    assert sums == pytest.approx([1] * len(sums))


def test_every_solution_has_weight_so_none_passes_for_the_only_one():
    puzzle = typed("1000001002000002", (2, 2))
    weights = relax(puzzle, Budget()).weights
    assert all(weights[cell][value - 1] for grid in by_backtracking(puzzle) for cell, value in enumerate(grid))


def test_branching_reaches_the_solution_and_closes_a_wrong_branch():
    (solution,), branches = solve(SPARSE, Budget()).solutions, []
    while fractional := (found := relax(SPARSE, Budget(), branches)).fractional:
        branches.append(Branch(min(fractional), solution[min(fractional)], True))
    assert found.whole == solution
    assert relax(Puzzle.empty(FOUR), Budget(), [Branch(0, value, False) for value in FOUR.values]).weights is None


def test_a_cancel_reaches_highs_on_a_worker_thread():
    class CancelledOnceItRuns(Budget):
        cancelled = True

    with ThreadPoolExecutor() as worker, pytest.raises(Stopped):
        worker.submit(relax, SPARSE, CancelledOnceItRuns()).result()


def test_a_huge_model_is_refused():
    with pytest.raises(PuzzleError, match=r"1,000,000 variables open.*60,000"):
        relax(Puzzle.empty(Layout.boxed(10, 10)), Budget())
