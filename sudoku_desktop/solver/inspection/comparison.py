"""One engine's work on a puzzle, measured: it finds a solution, and then a second or the proof that there is none."""

from dataclasses import dataclass
from functools import partial
from time import process_time

import pulp

from sudoku_desktop.puzzle.faults import require_well_formed
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.runtime.processes import call
from sudoku_desktop.solver.answers import Answer, Engine, Status
from sudoku_desktop.solver.engines.clasp import Clasp, Reader
from sudoku_desktop.solver.engines.highs import Highs, has_optimum
from sudoku_desktop.solver.engines.program import translate
from sudoku_desktop.solver.model.builder import Model, verified
from sudoku_desktop.solver.model.encodings import is_decided_by_grid
from sudoku_desktop.solver.size_limits import require_not_huge


@dataclass(frozen=True)
class Trial:
    status: Status
    rows: int
    variables: int
    build_seconds: float  # of processor time: stating the model in PuLP, and handing it to the engine
    solve_seconds: float
    conflicts: int | None = None
    nodes: int | None = None


def try_engine(puzzle: Puzzle, engine: Engine, budget: Budget) -> Trial:
    """Both engines get the same model, each in a fresh process, so that nothing is kept from earlier questions."""
    require_well_formed(puzzle.layout)
    require_not_huge(puzzle)
    return call(partial(_try, engine), puzzle, budget, apart=True)


def _try(engine: Engine, puzzle: Puzzle, budget: Budget) -> Trial:
    started = process_time()
    model = Model.on_view(puzzle, budget)
    return (_try_clasp if engine is Engine.CLASP else _try_highs)(puzzle, model, started, budget)


def _try_clasp(puzzle: Puzzle, model: Model, started: float, budget: Budget) -> Trial:
    variables, found = model.problem.variables(), list[set[int]]()

    def keep(read: Reader) -> bool:
        found.append(set(read()))
        return len(found) < 2

    clasp = Clasp(translate(model.problem, variables, budget), budget)
    if not is_decided_by_grid(puzzle.layout):
        switches = {id(switch) for own in model.switches for switch in own.values()}
        clasp.distinguish_by([atom for atom, variable in enumerate(variables, 1) if id(variable) in switches])
    built = process_time()
    result = clasp.search([], keep, budget)
    ended, grids = process_time(), []
    for atoms in found:
        for atom, variable in enumerate(variables, 1):
            variable.varValue = float(atom in atoms)
        grids.append(verified(puzzle, model.grid()))
    status, rows = Answer.of(grids, result.exhausted).status, model.problem.numConstraints()
    return Trial(status, rows, len(variables), built - started, ended - built, conflicts=clasp.conflicts)


class _TimedHighs(Highs):
    seconds = 0.0
    nodes = 0

    def callSolver(self, lp: pulp.LpProblem) -> None:
        started = process_time()
        super().callSolver(lp)
        self.seconds += process_time() - started
        self.nodes += max(0, lp.solverModel.getInfo().mip_node_count)


def _try_highs(puzzle: Puzzle, model: Model, started: float, budget: Budget) -> Trial:
    problem, highs, grids = model.problem, _TimedHighs(budget), list[Grid]()
    rows, variables = problem.numConstraints(), len(problem.variables())
    while len(grids) < 2:
        problem.solve(highs)
        if not has_optimum(problem):
            break
        grids.append(verified(puzzle, model.grid()))
        problem.addConstraint(model.cut(grids[-1]))
    status, building = Answer.of(grids, exhausted=True).status, process_time() - started - highs.seconds
    return Trial(status, rows, variables, building, highs.seconds, nodes=highs.nodes)
