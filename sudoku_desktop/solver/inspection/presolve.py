"""What HiGHS's presolve leaves of a model, before any search."""

from dataclasses import dataclass

from sudoku_desktop.puzzle.faults import require_well_formed
from sudoku_desktop.puzzle.puzzle import Candidate, Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.runtime.processes import call
from sudoku_desktop.solver.engines.highs import Highs
from sudoku_desktop.solver.model.builder import Model
from sudoku_desktop.solver.size_limits import require_not_huge


@dataclass(frozen=True)
class Presolved:
    feasible: bool  # as far as presolve can tell
    switches: tuple[Candidate, ...] = ()  # those that are left
    variables: int = 0  # with the binaries that rules add
    rows: int = 0


def presolve(puzzle: Puzzle, budget: Budget) -> Presolved:
    require_well_formed(puzzle.layout)
    require_not_huge(puzzle)
    return call(_presolve, puzzle, budget, apart=True)


def _presolve(puzzle: Puzzle, budget: Budget) -> Presolved:
    model, loader = Model.reduced(puzzle, budget), Highs(budget)
    loader.createAndConfigureSolver(model.problem)
    loader.buildSolverModel(model.problem)
    highs = model.problem.solverModel
    for variable in model.problem.variables():  # only their names show which columns survive
        highs.passColName(variable.index, variable.name)
    highs.presolve()
    if "Infeasible" in highs.getModelPresolveStatus().name:
        return Presolved(feasible=False)
    left = highs.getPresolvedLp()
    names = set(left.col_names_[: left.num_col_])
    switches = [
        (cell, value) for cell, each in enumerate(model.switches) for value in each if each[value].name in names
    ]
    return Presolved(True, tuple(switches), left.num_col_, left.num_row_)
