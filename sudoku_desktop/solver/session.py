"""One loaded model for many related questions, with the givens passed as assumptions."""

from collections.abc import Generator, Iterable
from contextlib import closing
from dataclasses import dataclass, replace
from functools import lru_cache

import pulp

from sudoku_desktop.puzzle.budget import Budget, Stopped
from sudoku_desktop.puzzle.faults import require_well_formed
from sudoku_desktop.puzzle.layout import Cage, Cells, Layout
from sudoku_desktop.puzzle.puzzle import Candidate, Grid, Puzzle
from sudoku_desktop.solver.answers import Answer, Count
from sudoku_desktop.solver.clasp import Clasp, Reader
from sudoku_desktop.solver.model import Model, verified
from sudoku_desktop.solver.program import Program, translate

SMALL_SIZE = 16  # up to here the full model is built in a moment, and is worth keeping


@dataclass(frozen=True)
class Refutation:
    """An attempt to show that there is no solution. If it is neither proved nor solvable, it was cut short."""

    proved: bool
    solvable: bool
    cells: Cells = ()  # the givens that the proof rests on
    cages: tuple[int, ...] = ()  # and the optional cages


@dataclass(frozen=True)
class _Houses:
    """A model without cages, and its translation."""

    model: Model
    program: Program
    shown: list[pulp.LpVariable]  # the switches of atoms 1, 2, ...
    candidates: list[Candidate]  # and what they stand for
    atoms: list[dict[int, int]]  # by cell, then value


def _build_houses(base: Puzzle, budget: Budget) -> _Houses:
    model = Model.reduced(base, budget)
    candidates: list[Candidate] = []
    atoms = []
    for cell, switches in enumerate(model.switches):
        budget.check()
        atoms.append({value: atom for atom, value in enumerate(switches, len(candidates) + 1)})
        candidates += [(cell, value) for value in switches]
    shown = [switch for switches in model.switches for switch in switches.values()]
    return _Houses(model, translate(model.problem, shown, budget), shown, candidates, atoms)


@lru_cache(maxsize=8)
def _small_houses(layout: Layout) -> _Houses:
    return _build_houses(Puzzle.empty(layout), Budget())


def _with_cages(houses: _Houses, layout: Layout, budget: Budget, optional: bool) -> Program:
    """An optional cage has two guards: all the guards of "no repeats" come first, then all those of the sums."""
    if optional:
        layout = layout.with_cages([*(Cage(cage.cells) for cage in layout.cages), *layout.cages])
    cages = houses.model.cages_of(layout, budget)
    program = translate(cages.problem, houses.shown, budget, cages.cage_rows if optional else ())
    return replace(program, limits=houses.program.limits + program.limits)


class Session:
    """A fresh session repeats its answers exactly. For one thread at a time.

    `fixed` are givens that every question will keep: they shrink a big model. `optional_cages` lets `refute`
    and `closest` set cages aside. Loading raises `Stopped` if the budget ends.
    """

    def __init__(
        self, layout: Layout, budget: Budget, *, fixed: Grid | None = None, optional_cages: bool = False
    ) -> None:
        require_well_formed(layout)
        budget.check()
        self.layout = layout
        self.budget = budget
        uncaged = layout.with_cages(()) if layout.cages else layout
        if layout.size <= SMALL_SIZE:
            houses = _small_houses(uncaged)
        else:
            houses = _build_houses(Puzzle(uncaged, fixed) if fixed else Puzzle.empty(uncaged), budget)
        program = _with_cages(houses, layout, budget, optional_cages) if layout.cages else houses.program
        self._candidates, self._atoms, self._guards = houses.candidates, houses.atoms, program.guards
        self._clasp = Clasp(program, budget)

    def solve(
        self, givens: Grid, *, without: Iterable[Candidate] = (), limit: int = 2, conflicts: int | None = None
    ) -> Answer:
        """Up to `limit` solutions that use no candidate in `without`. Undecided if time or `conflicts` ran out."""
        found: list[list[int]] = []

        def keep(read: Reader) -> bool:
            found.append(read())
            return len(found) < limit

        excluded = [-self._atoms[cell][value] for cell, value in without if value in self._atoms[cell]]
        assumptions = [*self._assume(givens), *excluded, *self._guards]
        outcome = self._clasp.search(assumptions, keep, self.budget, conflicts=conflicts)
        return Answer.of([self._grid(givens, atoms) for atoms in found], outcome.exhausted and len(found) < limit)

    def count(self, givens: Grid, limit: int | None = None) -> Count:
        """Reports a running total. A count that reaches `limit` is exact only if no further solution exists."""
        first: list[list[int]] = []
        total = 0

        def tally(read: Reader) -> bool:
            nonlocal total
            if not total:
                first.append(read())
            total += 1
            return limit is None or total <= limit

        outcome = self._clasp.search(
            [*self._assume(givens), *self._guards], tally, self.budget, on_wait=lambda: self.budget.report(total)
        )
        counted = total if limit is None else min(total, limit)
        self.budget.report(counted)
        return Count(counted, outcome.exhausted and counted == total, self._grid(givens, first[0]) if first else None)

    def solutions(self, givens: Grid) -> Generator[Grid, None, None]:
        """Raises `Stopped` if cut short. Ask nothing else of the session until this is finished or closed."""
        with closing(self._clasp.stream([*self._assume(givens), *self._guards], self.budget)) as stream:
            for atoms in stream:
                yield self._grid(givens, atoms)

    def possible(self, givens: Grid) -> list[Candidate]:
        """Every candidate that some solution uses. Raises `Stopped` if cut short."""
        seen: list[int] = []

        def widen(read: Reader) -> bool:
            seen[:] = read()
            return True

        if not self._clasp.search([*self._assume(givens), *self._guards], widen, self.budget, union=True).exhausted:
            raise Stopped
        return [self._candidates[atom - 1] for atom in seen]

    def refute(self, givens: Grid, cages: Iterable[int] | None = None, conflicts: int | None = None) -> Refutation:
        """Whether these givens and optional cages (all, by default) contradict each other, and which of them do."""
        solvable = False

        def note(_: Reader) -> bool:
            nonlocal solvable
            solvable = True
            return False

        if ruled_out := [cell for cell, value in enumerate(givens) if value and value not in self._atoms[cell]]:
            return Refutation(True, False, (ruled_out[0],))
        count = len(self.layout.cages)
        guards = self._guards if cages is None else [guard for index in cages for guard in self._guards[index::count]]
        outcome = self._clasp.search([*self._assume(givens), *guards], note, self.budget, conflicts=conflicts)
        if solvable or not outcome.exhausted:
            return Refutation(proved=False, solvable=solvable)
        cells = {self._candidates[atom - 1][0] for atom in outcome.core if 0 < atom <= len(self._candidates)}
        blamed = {self._guards.index(atom) % count for atom in outcome.core if atom in self._guards}
        return Refutation(True, False, tuple(sorted(cells)), tuple(sorted(blamed)))

    def closest(self, givens: Grid, wishes: Iterable[Candidate]) -> Grid | None:
        """The solution that grants the most wishes, counting the sums of optional cages among them.

        The wishes stay in the model, so this must be the session's last question. Raises `Stopped` if cut short.
        """
        best: list[int] = []

        def improve(read: Reader) -> bool:
            best[:] = read()
            return bool(wanted)  # without wishes, any solution is the best

        half = len(self._guards) // 2
        wanted = [self._atoms[cell][value] for cell, value in wishes if value in self._atoms[cell]]
        wanted += self._guards[half:]
        self._clasp.prefer(wanted)
        assumptions = [*self._assume(givens), *self._guards[:half]]
        outcome = self._clasp.search(assumptions, improve, self.budget)
        if not (outcome.exhausted or (best and not wanted)):
            raise Stopped
        cages = [Cage(cage.cells) if half else cage for cage in self.layout.cages]
        return verified(Puzzle(self.layout.with_cages(cages), givens), self._values(best)) if best else None

    def _assume(self, givens: Grid) -> list[int]:
        try:
            return [atoms[value] for atoms, value in zip(self._atoms, givens, strict=True) if value]
        except KeyError:  # the fixed givens rule this one out
            return [1, -1]

    def _grid(self, givens: Grid, atoms: list[int]) -> Grid:
        return verified(Puzzle(self.layout, givens), self._values(atoms))

    def _values(self, atoms: list[int]) -> list[int]:
        values = [0] * self.layout.cell_count
        for atom in atoms:
            cell, value = self._candidates[atom - 1]
            values[cell] = value
        return values
