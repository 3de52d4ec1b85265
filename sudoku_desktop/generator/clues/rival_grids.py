"""Reshaping a killer's cages until their sums rule out every grid but the solution."""

from itertools import count
from random import Random

from sudoku_desktop.generator.clues.tiling import Tiling
from sudoku_desktop.generator.grids.patterns import near_grids
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Candidate, Grid, Puzzle, blank_grid, with_values
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.engines.session import Session
from sudoku_desktop.words import tr

_SOLUTIONS = 8  # to rule out at a time, since loading new areas costs more than solving
_CONFLICTS = 3000
_REDRAWING_ROUNDS = 8
_REDRAWINGS = 30  # for one rival

Rival = list[Candidate]  # the cells in which another grid differs from the solution, with its values


class RivalGrids:
    """Other grids that fit the houses. It starts with those one swap away, which are most of those that matter."""

    def __init__(self, layout: Layout, solution: Grid, rng: Random, budget: Budget) -> None:
        self._solution, self._rng, self._budget = solution, rng, budget
        self._rivals = [
            rival
            for rival in near_grids(layout, solution)
            if not layout.shape.overlapping or solves(Puzzle.empty(layout), with_values(solution, rival))
        ]

    def ruled_out(self, tiling: Tiling, *, redrawing: bool = True) -> Tiling:
        """Changed until it allows no known rival. Leaving a cell alone always works, but is the last resort."""
        for changes in count():
            self._budget.check()
            if (rival := next((each for each in self._rivals if self._allows(tiling, each)), None)) is None:
                break
            flaws, tries = tiling.flaws, _REDRAWINGS if redrawing and changes < len(self._solution) else 0
            twins = (tiling.redrawn(self._rng.choice(rival)[0]) for _ in range(tries))
            better = (twin for twin in twins if not self._allows(twin, rival) and twin.flaws <= flaws)
            tiling = next(better, None) or tiling.isolated([rival[0][0]])
        return tiling

    def proved(self, tiling: Tiling, effort: int) -> Tiling | None:
        """Changed until the model proves it unique. None if the proof is too long."""
        for rounds in count():  # later rounds only cut areas, so it ends
            self._budget.report(rounds, None, tr("Drawing cages"))
            tiling = self.ruled_out(tiling, redrawing=rounds <= _REDRAWING_ROUNDS)
            known = len(self._rivals)
            if self._is_unique(tiling, effort):
                return tiling
            if len(self._rivals) == known:
                break
        return None

    def _is_unique(self, tiling: Tiling, effort: int) -> bool:
        """Whether the model shows that the sums leave one solution. Any others that it finds are noted."""
        blank = blank_grid(len(self._solution))
        answer = Session(tiling.layout, self._budget).solve(blank, limit=_SOLUTIONS, conflicts=effort * _CONFLICTS)
        self._budget.check()
        for grid in answer.solutions:
            if rival := [(cell, value) for cell, value in enumerate(grid) if value != self._solution[cell]]:
                self._rivals.append(rival)
        return answer.status is Status.UNIQUE

    def _allows(self, tiling: Tiling, rival: Rival) -> bool:
        surplus = dict[int, int]()
        for cell, value in rival:
            first = tiling.area_of[cell][0]
            surplus[first] = surplus.get(first, 0) + value - self._solution[cell]
        return not any(surplus.values())
