"""The linear relaxation: the model with each binary free to take any weight from 0 to 1. See docs/model.md."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

import pulp

from sudoku_desktop.puzzle.faults import require_well_formed
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.runtime.processes import call
from sudoku_desktop.solver.engines.highs import Highs, has_optimum
from sudoku_desktop.solver.model.builder import Model
from sudoku_desktop.solver.size_limits import require_not_huge
from sudoku_desktop.words import tr, trn

NOISE = 1e-6  # a weight this close to 0 or 1 is taken for it
DIGITS = 9
MAX_SWITCHES_IN_PROCESS = 5000  # HiGHS looks for a cancel between its steps, and beyond this they are long
_INTERIOR_POINT = {"solver": "ipm", "presolve": "off", "run_crossover": "off", "ipm_optimality_tolerance": 1e-10}


class Branch(NamedTuple):
    """A switch that is fixed by hand."""

    cell: int
    value: int
    on: bool


@dataclass(frozen=True)
class Relaxation:
    weights: tuple[tuple[float, ...], ...] | None  # by cell, then value from 1; None if even fractions cannot fit

    @property
    def integral(self) -> bool:
        return self.weights is not None and not self.fractional

    @property
    def whole(self) -> Grid:
        """The value with all of each cell's weight, or 0 if there is none."""
        return tuple(weights.index(1) + 1 if 1 in weights else 0 for weights in self.weights or ())

    @cached_property
    def fractional(self) -> dict[int, dict[int, float]]:
        """By cell, then value."""
        cells = ({value: each for value, each in enumerate(weights, 1) if each % 1} for weights in self.weights or ())
        return {cell: weights for cell, weights in enumerate(cells) if weights}

    @property
    def verdict(self) -> str:
        if self.weights is None:
            return tr("Even the relaxation has no solution, so the puzzle has none.")
        if self.integral:
            return tr("The relaxation alone solves the puzzle: its only solution is a grid.")
        return trn(
            "The relaxation alone does not solve the puzzle: {count} cell is split between values.",
            "The relaxation alone does not solve the puzzle: {count} cells are split between values.",
            len(self.fractional),
        )


def relax(puzzle: Puzzle, budget: Budget, branches: Sequence[Branch] = ()) -> Relaxation:
    require_well_formed(puzzle.layout)
    require_not_huge(puzzle)
    apart = puzzle.size * puzzle.layout.cell_count > MAX_SWITCHES_IN_PROCESS
    return call(partial(_relax, tuple(branches)), puzzle, budget, apart=apart)


def _relax(branches: Sequence[Branch], puzzle: Puzzle, budget: Budget) -> Relaxation:
    model = Model.on_view(puzzle, budget)
    for cell, value, on in branches:
        model.switches[cell][value].bounds(int(on), int(on))
    return relaxed(model, model.problem, budget)


def relaxed(model: Model, problem: pulp.LpProblem, budget: Budget) -> Relaxation:
    """`problem` is the model's own, or a copy of it. It runs in this process."""
    if not _solve_inside(problem, budget):
        return Relaxation(None)
    cells = ({value: _weight(switch.varValue) for value, switch in switches.items()} for switches in model.switches)
    return Relaxation(tuple(tuple(cell.get(value, 0.0) for value in model.layout.values) for cell in cells))


def _solve_inside(problem: pulp.LpProblem, budget: Budget) -> bool:
    """Find a point in the midst of all the solutions, which is whole only if there is no other.

    The simplex method would stop at a corner, and that can be whole by luck. Presolve and crossover lead to one too.
    """
    problem.solve(Highs(budget, mip=False, **_INTERIOR_POINT))
    highs = problem.solverModel
    # HiGHS withholds its verdict if the dual values are rough, but those are not needed.
    if highs.getModelStatus().name == "kUnknown" and 0 <= highs.getInfo().max_primal_infeasibility < NOISE:
        return True
    return has_optimum(problem)


def _weight(found: float) -> float:
    return float(round(found)) if abs(found - round(found)) < NOISE else round(found, DIGITS)
