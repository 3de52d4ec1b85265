"""Solving many puzzles that differ in a few clues, on one loaded model where that is possible."""

from collections.abc import Iterable, Sequence

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Candidate, Grid, Puzzle, blank_grid, with_values
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Answer, Status
from sudoku_desktop.solver.engines.session import Session
from sudoku_desktop.solver.questions import solve

MAX_FULL_SIZE = 25  # above this, most clues are built into a reduced model
LOOSE_ROWS = 4  # the rows around a changed clue that such a model leaves open, as they are likely to be next


class Prober:
    """Keeps one session for as long as it can answer, and loads another when a built-in clue changes."""

    def __init__(self, layout: Layout, budget: Budget) -> None:
        self.layout = layout
        self.budget = budget
        self._session: Session | None = None
        self._fixed: list[Candidate] = []

    def solve(self, givens: Grid, changes: Sequence[Candidate], conflicts: int) -> Answer:
        changed = with_values(givens, changes)
        if self.layout.size > MAX_FULL_SIZE and len(changes) > self.layout.size:  # too many rows to leave open
            return solve(Puzzle(self.layout, changed), self.budget)
        return self._session_for(changed, (cell for cell, _ in changes)).solve(changed, conflicts=conflicts)

    def core_without(self, givens: Grid, cell: int, conflicts: int) -> frozenset[int] | None:
        """Other cells whose clues cannot stand together, if such are found."""
        rest = with_values(givens, [(cell, 0)])
        proof = self._session_for(rest, [cell]).refute(rest, conflicts=conflicts)
        return frozenset((*proof.cells, *(cell for cell, _ in self._fixed))) if proof.proved else None

    def are_spare(self, givens: Grid, cells: Cells, conflicts: int | None = None) -> bool:
        """Whether the other clues were shown to imply those in these cells."""
        rest = with_values(givens, ((cell, 0) for cell in cells))
        session = self._session_for(rest, cells)
        answers = (session.solve(rest, without=[(cell, givens[cell])], limit=1, conflicts=conflicts) for cell in cells)
        spare = all(answer.status is Status.NONE for answer in answers)
        self.budget.check()
        return spare

    def _session_for(self, givens: Grid, changed: Iterable[int]) -> Session:
        if self._session is None or any(givens[cell] != value for cell, value in self._fixed):
            fixed = self._to_build_in(givens, changed)
            self._session = Session(self.layout, self.budget, fixed=fixed)
            self._fixed = [(cell, value) for cell, value in enumerate(fixed) if value]
        return self._session

    def _to_build_in(self, givens: Grid, changed: Iterable[int]) -> Grid:
        if self.layout.size <= MAX_FULL_SIZE:
            return blank_grid(len(givens))
        place = self.layout.shape.place
        loose = {place(cell)[0] + step for cell in changed for step in range(-1, LOOSE_ROWS)}
        return tuple(0 if place(cell)[0] in loose else value for cell, value in enumerate(givens))
