"""A puzzle's full model in the hands of a caller, who may add rows, variables and an objective to it."""

from collections.abc import Generator
from contextlib import closing

import pulp

from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Engine
from sudoku_desktop.solver.engines.clasp import ClaspSolver
from sudoku_desktop.solver.engines.highs import cutting_solutions, solve_with_highs
from sudoku_desktop.solver.engines.pool import session_for
from sudoku_desktop.solver.engines.program import is_pseudo_boolean
from sudoku_desktop.solver.inspection.relaxation import Relaxation, relaxed
from sudoku_desktop.solver.model.builder import ALL_BUT_ON, Model, verified
from sudoku_desktop.solver.questions import Search, is_plainly_unsolvable
from sudoku_desktop.words import tr


class Fractional(PuzzleError):
    """The engine's answer is no grid, because the caller made switches continuous."""


class OpenModel:
    """Everything runs in this process: a caller's script may not be safe to import again in a child."""

    def __init__(self, puzzle: Puzzle, first: Grid | None = None) -> None:
        """`first` is the first solution that the caller was given, if there has been one."""
        self._puzzle, self._first = puzzle, first
        self._model = Model.full(puzzle, Budget())
        self.problem: pulp.LpProblem = self._model.problem
        self.variables = {
            (*puzzle.layout.shape.place(cell), value): switch
            for cell, switches in enumerate(self._model.switches)
            for value, switch in switches.items()
        }
        self.cuts: list[tuple[str, pulp.LpConstraint]] = []
        self._rules = self.problem.constraints()

    def held(self) -> Grid:
        """What the variables hold, whoever set them."""
        return self._model.grid()

    def hold(self, grid: Grid) -> None:
        for value, switches in zip(grid, self._model.switches, strict=True):
            for candidate, switch in switches.items():
                switch.varValue = float(candidate == value)

    def solve(self, show_log: bool = False) -> Grid | None:
        if first := self._first_again():
            return first
        own_solver = self.problem.solver
        if is_pseudo_boolean(self.problem):
            found = self.problem.solve(ClaspSolver(Budget())) == pulp.LpStatusOptimal
        else:
            found = solve_with_highs(self.problem, Budget(), show_log)
        self.problem.solver = own_solver  # PuLP would keep ours for the caller's next `model.solve()`
        return self._checked() if found else None

    def solutions(self) -> Generator[Grid, None, None]:
        """Cuts off each solution before it is given."""
        switches = set(map(id, self.variables.values()))
        others_vary = any(id(v) not in switches and v.lowBound != v.upBound for v in self.problem.variables())
        if others_vary or not is_pseudo_boolean(self.problem):
            while grid := self.solve():
                self.cut(grid)
                yield grid
            return
        if first := self._first_again():
            self.cut(first)
            yield first
        with closing(ClaspSolver(Budget()).assignments(self.problem)) as assignments:
            for _ in assignments:
                grid = self._checked()
                self.cut(grid)
                yield grid

    def search(self, engine: Engine | None, budget: Budget) -> Search:
        """Each grid once. It adds no cuts to the problem, and leaves the first solution in the variables."""
        problem, first = self._copy(), None
        if engine is Engine.CLASP and not is_pseudo_boolean(problem):
            raise PuzzleError(tr("clasp takes only binary variables and whole coefficients, with no objective."))
        if engine is not Engine.HIGHS and is_pseudo_boolean(problem):
            turns: Generator[object, None, None] = ClaspSolver(budget).assignments(problem, self.variables.values())
        else:
            turns = cutting_solutions(self._model, problem, budget)
        self.problem.assignStatus(pulp.LpStatusNotSolved)
        try:
            for _ in turns:
                first = first or [(variable, variable.varValue) for variable in problem.variables()]
                self.problem.assignStatus(pulp.LpStatusOptimal)
                yield self._checked()
            _refuse_if_unbounded(problem)
            if not first:
                self.problem.assignStatus(pulp.LpStatusInfeasible)
        finally:
            turns.close()
            for variable, value in first or ():
                variable.varValue = value

    def relaxation(self, budget: Budget) -> Relaxation:
        problem = self._copy()
        found = relaxed(self._model, problem, budget)
        _refuse_if_unbounded(problem)
        return found

    def cut(self, grid: Grid) -> None:
        name, row = f"cut_{len(self.cuts) + 1}", self._model.cut(grid)
        self.problem.addConstraint(row, name)
        self.cuts.append((name, row))

    def drop_cuts(self) -> None:
        for name, _ in self.cuts:
            self.problem._constraints.pop(name, None)  # PuLP 3 has only a deprecated way to remove a row
        self.cuts = []

    def _copy(self) -> pulp.LpProblem:
        """It shares the variables and rows. PuLP changes a constant objective as it solves, so that is not shared."""
        problem = self.problem.copy()
        problem.objective = pulp.LpAffineExpression(problem.objective)
        return problem

    def _first_again(self) -> Grid | None:
        """With no cuts, the answer is the first one for as long as the model allows it. A new search might differ."""
        if not self._first or self.cuts or not is_pseudo_boolean(self.problem):
            return None
        self.hold(self._first)
        if not self.problem.valid():
            return None
        self.problem.assignStatus(pulp.LpStatusOptimal)
        return self._first

    def _checked(self) -> Grid:
        """A caller who took rules out of the model is not held to them."""
        if any(1 - ALL_BUT_ON <= (switch.varValue or 0) <= ALL_BUT_ON for switch in self.variables.values()):
            raise Fractional(tr("There is no grid: some variables are continuous, and now hold fractions."))
        intact = all(self.problem.get_constraint_by_name(row.name) is row for row in self._rules)
        grid = verified(self._puzzle, self.held()) if intact else self.held()
        if not (self._first and self.cuts):
            self._first = grid
        return grid


def _refuse_if_unbounded(problem: pulp.LpProblem) -> None:
    if problem.solverModel and "Unbounded" in problem.solverModel.getModelStatus().name:
        raise PuzzleError(tr("The objective is unbounded, so no solution is the best."))


class UnopenedModel:
    """Answers as an `OpenModel` would, from the layout's loaded model, for as long as nobody asks to see it."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self.cuts: list[Grid] = []
        self._cut_off: set[Grid] = set()
        self._ahead: list[Grid] = []  # solutions found, the next one last
        self._first: Grid | None = None
        self._exhausted = is_plainly_unsolvable(puzzle)
        self._held: Grid = (0,) * len(puzzle.givens)
        self._status: int = pulp.LpStatusNotSolved

    def held(self) -> Grid:
        return self._held

    def solve(self, show_log: bool = False) -> Grid | None:
        return self._next(wanted=1)

    def _next(self, wanted: int) -> Grid | None:
        while self._ahead and self._ahead[-1] in self._cut_off:
            self._ahead.pop()
        if not self._ahead and not self._exhausted:
            self._look_ahead(wanted)
        if not self._ahead:
            self._status = pulp.LpStatusInfeasible
            return None
        self._status, self._held = pulp.LpStatusOptimal, self._ahead[-1]
        self._first = self._first or self._held
        return self._held

    def solutions(self) -> Generator[Grid, None, None]:
        while grid := self._next(wanted=2):  # one search then settles a unique puzzle
            self.cut(grid)
            yield grid

    def cut(self, grid: Grid) -> None:
        self.cuts.append(grid)
        self._cut_off.add(grid)

    def opened(self) -> OpenModel:
        model = OpenModel(self._puzzle, self._first)
        for grid in self.cuts:
            model.cut(grid)
        model.problem.assignStatus(self._status)
        if any(self._held):
            model.hold(self._held)
        return model

    def _look_ahead(self, wanted: int) -> None:
        """Each search starts afresh, so it goes several times as far as the last to keep the total work linear."""
        with session_for(self._puzzle, Budget()) as session:
            limit = 4 * len(self._cut_off) + wanted
            found = session.solve(self._puzzle.givens, limit=limit).solutions
        self._exhausted = len(found) < limit
        self._ahead = [grid for grid in reversed(found) if grid not in self._cut_off]
