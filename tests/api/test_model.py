import json

import pulp
import pytest

from sudoku_desktop import Model, Sudoku
from sudoku_desktop.formats.native.writer import puzzle_object
from tests.solver.cases import KILLER

ENGINES = pytest.mark.parametrize("engine", [None, "clasp", "highs"])


@pytest.fixture
def model():
    """It has four solutions: r1c2 is 3 in two of them, and 4 in the others."""
    return Model(Sudoku.load("1000001002000002"))


@ENGINES
def test_rows_narrow_it_to_one_solution_which_the_variables_then_hold(model, engine):
    assert model.solve(engine=engine).status == "multiple"
    model.problem += model.value(0, 1) == 4
    model.problem += model.value(2, 0) >= model.value(3, 0)
    rows = model.problem.numConstraints()
    for _ in range(2):
        answer = model.solve(engine=engine)
        assert (answer.status, answer.solution[0][1], answer.solution[2][0]) == ("unique", 4, 4)
    assert [round(model.value(0, column).value()) for column in range(4)] == list(answer.solution[0])
    assert (model.problem.status, model.problem.numConstraints()) == (pulp.LpStatusOptimal, rows)
    model.problem += model.variables[0, 1, 4] == 0
    assert (model.solve(engine=engine).status, model.problem.status) == ("none", pulp.LpStatusInfeasible)


@ENGINES
def test_a_free_variable_of_the_callers_does_not_multiply_the_solutions(model, engine):
    model.problem += model.problem.add_variable("spare", cat=pulp.LpBinary) <= model.variables[0, 1, 3]
    assert model.count(engine=engine).count == len(set(model.solutions(engine=engine))) == 4


def test_with_an_objective_the_best_come_first(model, tmp_path):
    model.solve(engine="highs")
    model.problem += -model.value(0, 1)
    assert [grid[0][1] for grid in model.solutions()] == [4, 4, 3, 3]
    assert model.relax().weights[0, 1, 4] == 1
    model.problem.writeLP(tmp_path / "mine.lp")
    with pytest.raises(ValueError, match="clasp takes only"):
        model.solve(engine="clasp")
    model.problem.setObjective(model.problem.add_variable("bottomless"))
    for ask in model.solve, model.relax:
        with pytest.raises(ValueError, match="unbounded"):
            ask()


def test_the_relaxation_follows_the_callers_rows(model):
    assert not model.relax().integral
    model.problem += model.variables[0, 1, 3] == 0.25
    assert model.relax().weights[0, 1, 4] == pytest.approx(0.75)
    assert model.solve().status == "none"
    model.problem += model.variables[0, 1, 4] == 0
    assert (model.relax().feasible, model.relax().weights) == (False, {})


def test_any_rules_and_any_sheet_have_a_model():
    killer = Sudoku.load(json.dumps(puzzle_object(KILLER)))
    assert Model(killer).solve() == killer.solve()
    samurai = Model(Sudoku.empty(variants="samurai"))
    assert len(samurai.variables) == 369 * 9
    assert samurai.variables[20, 12, 9].name == "x_(21,13,9)"
    assert samurai.relax().weights[20, 12, 9] == pytest.approx(1 / 9, abs=0.01)


def test_a_time_limit_is_kept(model):
    assert model.solve(time_limit=1e-9).status == "undecided"
    with pytest.raises(TimeoutError):
        model.relax(time_limit=1e-9)
