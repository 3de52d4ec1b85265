from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.answers import Answer, Count, Engine, EngineError, Status, open_variables
from sudoku_desktop.solver.engines.highs import highs_solutions
from sudoku_desktop.solver.model.builder import verified
from sudoku_desktop.solver.questions import clasp_solutions, count, solutions, solve
from tests.solver import cases
from tests.solver.cases import FOUR, TEXTBOOK, TEXTBOOK_SOLUTION, by_backtracking, caged, thinned, typed

EMPTY = Puzzle.empty(Layout.boxed(3, 3))


def with_wide_cage(excess):
    """A cage with too many combinations to list, over a grid that lacks only its cells."""
    grid, cells = cases.pattern_grid(4, 4), tuple(range(8))
    layout = Layout.boxed(4, 4).with_rules([Cage(tuple(2 * cell for cell in cells), 64 + excess)])
    return Puzzle(layout, (0,) * 16 + grid[16:])


TABLE = {
    "one cell": (typed("0", (1, 1)), 1),
    "1×3 boxes": (Puzzle.empty(Layout.boxed(1, 3)), 12),
    "four ways": (typed("1000001002000002", (2, 2)), 4),
    "tall boxes": (Puzzle(Layout.boxed(2, 3), (0,) * 6 + cases.pattern_grid(2, 3)[6:]), 1),
    "textbook": (TEXTBOOK, 1),
    "sparse": (cases.SPARSE, 1),
    "full grid": (Puzzle(TEXTBOOK.layout, TEXTBOOK_SOLUTION), 1),
    "repeated value": (TEXTBOOK.edited([(2, 5)]), 0),
    "hidden contradiction": (TEXTBOOK.edited([(2, 1)]), 0),
    "cell with no candidate": (typed("0120300040000000", (2, 2)), 0),
    "diagonals": (Puzzle.empty(cases.FOUR_X).edited([(0, 1), (1, 2), (2, 3)]), 2),
    "jigsaw without a solution": (Puzzle.empty(Layout.jigsaw(2, [0, 1, 1, 0])), 0),
    "killer": (cases.KILLER, 1),
    "impossible sum": (caged(FOUR, ((0, 1), 8)), 0),
    "cage with too many cells": (caged(FOUR, ((0, 1, 2, 3, 7), None)), 0),
    "wide cage": (with_wide_cage(0), 1),
    "wide cage, wrong sum": (with_wide_cage(1), 0),
    "20×20, reduced": (thinned((5, 4), 0.85), 1),
}


@pytest.mark.parametrize("engine", [clasp_solutions, highs_solutions])
@pytest.mark.parametrize(("puzzle", "expected"), TABLE.values(), ids=TABLE)
def test_each_engine_finds_every_solution_once(engine, puzzle, expected):
    found = list(engine(puzzle, Budget()))
    assert len(found) == len(set(found)) == expected
    assert all(solves(puzzle, grid) for grid in found)


@pytest.mark.parametrize(("puzzle", "expected"), TABLE.values(), ids=TABLE)
def test_verdict_and_count_agree(puzzle, expected):
    status = {0: Status.NONE, 1: Status.UNIQUE}.get(expected, Status.MULTIPLE)
    answer, total = solve(puzzle, Budget()), count(puzzle, Budget())
    assert (answer.status, len(answer.solutions)) == (status, min(expected, 2))
    assert (total.count, total.exact, total.status) == (expected, True, status)


@st.composite
def small_puzzles(draw):
    layout = draw(st.sampled_from([FOUR, cases.FOUR_X, cases.FOUR_JIGSAW, Layout.boxed(1, 4)]))
    cells = draw(st.permutations(range(16)))
    totals = draw(st.lists(st.none() | st.integers(4, 8), max_size=2))
    cages = [Cage(tuple(cells[3 * i : 3 * i + 2 + i]), total) for i, total in enumerate(totals)]
    values = draw(st.permutations(range(1, 5)))
    return Puzzle.empty(layout.with_rules(cages)).edited(zip(cells[-4:], values, strict=True))


@settings(derandomize=True, deadline=None, max_examples=40)
@given(small_puzzles())
def test_the_engines_agree_with_each_other_and_with_backtracking(puzzle):
    assert set(solutions(puzzle, Budget())) == set(highs_solutions(puzzle, Budget())) == by_backtracking(puzzle)


def test_a_puzzle_that_freezes_simple_solvers_is_answered():
    assert solve(cases.FREEZER, Budget()).status is Status.MULTIPLE


@pytest.mark.parametrize(("limit", "expected"), [(287, (287, False)), (288, (288, True)), (None, (288, True))])
def test_a_count_is_exact_unless_more_solutions_lie_beyond_the_limit(limit, expected):
    total = count(Puzzle.empty(FOUR), Budget(), limit=limit)
    assert (total.count, total.exact) == expected


def test_a_cancelled_count_keeps_its_running_total_and_spoils_no_later_question():
    budget = Budget(on_progress=lambda progress: progress.done and budget.cancel())
    total = count(EMPTY, budget)
    assert total.count > 0
    assert not total.exact
    assert solves(EMPTY, total.first)
    assert solve(TEXTBOOK, Budget()) == Answer(Status.UNIQUE, (TEXTBOOK_SOLUTION,))


@pytest.mark.parametrize("engine", Engine)
def test_a_search_without_time_is_undecided(engine):
    assert solve(TEXTBOOK, Budget(0), engine) == Answer(Status.UNDECIDED, ())
    assert count(TEXTBOOK, Budget(0), engine) == Count(0, False, None)


def test_solutions_stream_until_cancelled():
    budget = Budget()
    grids = solutions(EMPTY, budget)
    assert len(set(islice(grids, 50))) == 50
    budget.cancel()
    with pytest.raises(Stopped):
        next(grids)


def test_questions_may_be_asked_while_a_stream_is_open_and_from_several_threads():
    grids = solutions(EMPTY, Budget())
    first = next(grids)
    with ThreadPoolExecutor(4) as threads:
        answers = set(threads.map(lambda _: solve(TEXTBOOK, Budget()), range(20)))
    assert answers == {Answer(Status.UNIQUE, (TEXTBOOK_SOLUTION,))}
    assert next(grids) != first


@pytest.mark.parametrize("question", [solve, count, solutions])
def test_a_half_drawn_layout_is_refused(question):
    with pytest.raises(PuzzleError, match="in no region"):
        question(Puzzle.empty(Layout.jigsaw(4)), Budget())


def test_a_grid_that_breaks_a_rule_never_passes():
    with pytest.raises(EngineError):
        verified(TEXTBOOK, cases.pattern_grid(3, 3))


def test_open_variables_are_those_that_the_givens_leave():
    assert open_variables(EMPTY) == 729
    assert open_variables(EMPTY.edited([(0, 1)])) == 729 - 9 - 20
