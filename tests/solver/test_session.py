import pulp
import pytest

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.rules.catalogue import grid_rules
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.answers import EngineError, Status
from sudoku_desktop.solver.engines.clasp import ClaspSolver
from sudoku_desktop.solver.engines.session import Session
from sudoku_desktop.solver.questions import solve
from tests.solver.cases import SPARSE, TEXTBOOK, thinned

NINE = TEXTBOOK.layout


def test_a_fresh_session_repeats_itself_whatever_came_between():
    def answers():
        session = Session(NINE, Budget())
        return [session.solve(Puzzle.empty(NINE).edited([(cell, 1)]).givens) for cell in range(5)]

    before = answers()
    solve(SPARSE, Budget())
    assert answers() == before


def test_one_solution_proves_nothing_but_a_refutation_does():
    session = Session(NINE, Budget())
    assert session.solve(TEXTBOOK.givens, limit=1).status is Status.UNDECIDED
    assert session.solve(TEXTBOOK.givens, without=[(2, 4)], limit=1).status is Status.NONE


def test_running_out_of_conflicts_is_undecided_and_binds_only_that_question():
    session = Session(NINE, Budget())
    assert session.solve(SPARSE.givens, conflicts=1).status is Status.UNDECIDED
    assert session.solve(SPARSE.givens).status is Status.UNIQUE


def test_a_reduced_session_refuses_a_given_that_its_fixed_ones_rule_out():
    puzzle = thinned((5, 4), 0.85)
    blank = puzzle.givens.index(0)
    clashing = puzzle.edited([(blank, max(puzzle.givens[peer] for peer in puzzle.layout.peers_of(blank)))])
    session = Session(puzzle.layout, Budget(), fixed=puzzle.givens)
    assert session.solve(clashing.givens).status is Status.NONE
    assert session.refute(clashing.givens).cells == (blank,)


def test_building_the_biggest_model_can_be_stopped():
    with pytest.raises(Stopped):
        Session(Layout.boxed(10, 10), Budget(0.05))


def test_clasp_solves_any_pseudo_boolean_problem_for_pulp():
    problem = pulp.LpProblem("weights")
    a, b, c = (problem.add_variable(name, cat=pulp.LpBinary) for name in "abc")
    problem += 3 * a - 2 * b + 4 * c == 2
    problem += a + 0 * b - c <= 0
    assert problem.solve(ClaspSolver(Budget())) == pulp.LpStatusOptimal
    assert (a.varValue, b.varValue, c.varValue) == (0, 1, 1)
    b.upBound = 0
    assert problem.solve(ClaspSolver(Budget())) == pulp.LpStatusInfeasible
    problem += 0.5 * a <= 1
    with pytest.raises(pulp.PulpSolverError):
        problem.solve(ClaspSolver(Budget()))


def test_a_model_that_would_fill_the_memory_is_refused(monkeypatch):
    monkeypatch.setattr("sudoku_desktop.solver.engines.loading.MAX_LITERALS", 100)
    with pytest.raises(EngineError, match="memory"):
        Session(Layout.boxed(3, 3).with_rules(grid_rules(["anti-knight"])), Budget())
