"""`Model`: a puzzle's integer program, for the caller to add to."""

from collections.abc import Generator, Mapping
from types import MappingProxyType

import pulp

from sudoku_desktop.api.arguments import budget_of, checked_limit, usual_errors
from sudoku_desktop.api.results import Candidate, Count, Engine, Grid, Relaxation
from sudoku_desktop.api.sudoku import Answer, Sudoku, engine_of
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.open_model import OpenModel
from sudoku_desktop.solver.questions import Search, answer_from, count_from
from sudoku_desktop.words import tr


class Model:
    """A puzzle's rules and givens as a PuLP problem. Its questions honour whatever is added to that problem.

    Two solutions differ only if their grids do. With an objective, they come best first. Unless an `engine` is named,
    it is clasp where clasp can take the problem, and HiGHS otherwise.
    """

    def __init__(self, puzzle: Sudoku) -> None:
        if not isinstance(puzzle, Sudoku):
            raise TypeError(tr("Model() takes a Sudoku. For text or a file, use Sudoku.load()."))
        self._puzzle = puzzle
        self._model = OpenModel(puzzle._asked())
        self.problem.objective = None  # so that `problem += objective` has nothing to warn about

    @property
    def problem(self) -> pulp.LpProblem:
        return self._model.problem

    @problem.setter
    def problem(self, problem: pulp.LpProblem) -> None:
        self._model.problem = problem  # `model.problem += row` ends in an assignment

    @property
    def variables(self) -> Mapping[Candidate, pulp.LpVariable]:
        """A binary for each row, column and value, which is 1 if that cell holds that value."""
        return MappingProxyType(self._model.variables)

    def value(self, row: int, column: int) -> pulp.LpAffineExpression:
        """The value in a cell, as an expression."""
        return pulp.lpSum(value * self.variables[row, column, value] for value in range(1, self._puzzle.size + 1))

    def solve(self, *, engine: Engine | None = None, time_limit: float | None = None) -> Answer:
        """Find a solution, and whether it is the only one. The variables are left holding it."""
        with usual_errors():
            return self._puzzle._answer(answer_from(self._search(engine, budget_of(time_limit))))

    def count(
        self, *, limit: int | None = None, engine: Engine | None = None, time_limit: float | None = None
    ) -> Count:
        """Count the solutions, up to `limit`."""
        budget = budget_of(time_limit)
        with usual_errors():
            found = count_from(self._search(engine, budget), budget, checked_limit(limit))
        return Count(count=found.count, exact=found.exact)

    def solutions(
        self, *, engine: Engine | None = None, time_limit: float | None = None
    ) -> Generator[Grid, None, None]:
        """Every solution, each found as it is asked for."""
        return self._puzzle._each(self._search(engine, budget_of(time_limit)))

    def relax(self, *, time_limit: float | None = None) -> Relaxation:
        """Solve the linear relaxation. Without an objective, it is integral only if it has no other solution."""
        with usual_errors():
            found = self._model.relaxation(budget_of(time_limit))
        cells, width = found.weights, len(self._puzzle.givens[0])
        weights = {(r, c, value): cells[r * width + c][value - 1] for r, c, value in self.variables} if cells else {}
        return Relaxation(feasible=cells is not None, integral=found.integral, weights=weights)

    def __repr__(self) -> str:
        return f"<Model variables: {len(self.problem.variables())}, rows: {self.problem.numConstraints()}>"

    def _search(self, engine: Engine | None, budget: Budget) -> Search:
        return self._model.search(None if engine is None else engine_of(engine), budget)
