"""Small changes that would give a mistyped puzzle exactly one solution, likeliest first."""

from contextlib import suppress
from dataclasses import dataclass

from sudoku_desktop.diagnosis.cage_sums import suspect_cages, try_sums, with_sum
from sudoku_desktop.diagnosis.conflict import plain_conflict
from sudoku_desktop.diagnosis.pattern import Pattern
from sudoku_desktop.diagnosis.plausibility import SYMMETRIC_ODDS, lean_odds, level_odds
from sudoku_desktop.diagnosis.prober import Prober
from sudoku_desktop.diagnosis.slips import SHARES, Kind, Slip, Slips
from sudoku_desktop.diagnosis.sparseness import is_beyond_repair, is_far_too_sparse
from sudoku_desktop.puzzle.budget import Budget, Stopped
from sudoku_desktop.puzzle.faults import require_well_formed
from sudoku_desktop.puzzle.puzzle import Candidate, Grid, Puzzle
from sudoku_desktop.puzzle.rules import broken_cages
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.solver.answers import Answer, Status
from sudoku_desktop.solver.child import MAX_IN_PROCESS, call, is_huge
from sudoku_desktop.solver.questions import solve
from sudoku_desktop.solver.session import Session

MAX_CONFLICTS = 20_000  # for the verdict on one slip


@dataclass(frozen=True)
class Repair:
    text: str
    changes: tuple[Candidate, ...]  # a value of 0 removes the clue
    sums: tuple[tuple[int, int | None], ...] = ()  # cage index, new total

    def apply(self, puzzle: Puzzle) -> Puzzle:
        layout = puzzle.layout
        for index, total in self.sums:
            layout = with_sum(layout, index, total)
        return Puzzle(layout, puzzle.edited(self.changes).givens)


@dataclass(frozen=True)
class Repairs:
    repairs: tuple[Repair, ...]
    complete: bool  # every single slip was judged
    stopped: bool = False  # with more time there might be more


def find_repairs(puzzle: Puzzle, budget: Budget, alphabet: Alphabet = Alphabet.NUMBERS) -> Repairs:
    """A unique puzzle has none. If it is stopped, those found so far: the likeliest are tried first."""
    require_well_formed(puzzle.layout)
    if is_beyond_repair(puzzle):
        return Repairs((), complete=True)
    if is_far_too_sparse(puzzle) or is_huge(puzzle):
        return Repairs((), complete=False)
    search = _Search(puzzle, budget, alphabet)
    with suppress(Stopped):
        search.run()
        return Repairs(search.ranked(), search.all_judged)
    return Repairs(search.ranked(), complete=False, stopped=True)


class _Cores:
    """Sets of clues that cannot stand together. Undoing a slip ends a contradiction only if it touches them all."""

    def __init__(self, puzzle: Puzzle, prober: Prober) -> None:
        self._givens, self._prober = puzzle.givens, prober
        self._untested = {cell for cell, _ in puzzle.clues}
        plain = plain_conflict(puzzle)
        self._known = [frozenset(plain.cells if plain else self._untested)]

    def allow(self, slip: Slip) -> bool:
        """One refutation without a clue disposes of all of its slips, and often those of many more."""
        cells = {cell for cell, _ in slip.changes if self._givens[cell]}
        for cell in sorted(cells & self._untested):
            if all(cell in core for core in self._known):
                self._untested.remove(cell)
                core = self._prober.core_without(self._givens, cell, MAX_CONFLICTS)
                self._known += [] if core is None else [core]
        return all(cells & core for core in self._known)


class _Search:
    """Ranks a repair by the chance of its slip, times the odds that the repaired puzzle is a published one."""

    def __init__(self, puzzle: Puzzle, budget: Budget, alphabet: Alphabet) -> None:
        self._puzzle, self._budget, self._alphabet = puzzle, budget, alphabet
        self._quiet = budget.within(silent=True)
        self._prober = Prober(puzzle.layout, self._quiet)
        self._pattern = Pattern(puzzle)
        self._scores: dict[Repair, float] = {}
        self.all_judged = True

    def ranked(self) -> tuple[Repair, ...]:
        return tuple(sorted(self._scores, key=lambda repair: -self._scores[repair]))

    def run(self) -> None:
        status = solve(self._puzzle, self._quiet).status
        self._budget.check()
        if status is Status.UNIQUE:
            return
        cages = suspect_cages(self._puzzle.layout)
        slips = sorted(Slips(self._puzzle, self._pattern, self._budget), key=lambda slip: -self._first_score(slip))
        cores = _Cores(self._puzzle, self._prober) if status is Status.NONE else None
        for done, index in enumerate(cages):
            self._budget.report(done, len(cages) + len(slips))
            self._try_cage(index)
        for done, slip in enumerate(slips, len(cages)):
            self._budget.report(done, len(cages) + len(slips))
            self._budget.check()
            # Taking a clue away cannot make several solutions fewer.
            if cores.allow(slip) if cores else slip.kind is not Kind.EXTRA:
                self._try_slip(slip)

    def _first_score(self, slip: Slip) -> float:
        toggled = [cell for cell, value in slip.changes if bool(value) != bool(self._puzzle.givens[cell])]
        return slip.chance * (SYMMETRIC_ODDS if self._pattern.symmetries(toggled) else 1)

    def _try_slip(self, slip: Slip) -> None:
        answer = self._prober.solve(self._puzzle.givens, slip.changes, MAX_CONFLICTS)
        if self._is_unique(answer):
            repair = Repair(slip.describe(self._puzzle, self._alphabet), slip.changes)
            self._keep(repair, self._first_score(slip), answer)
            self._scores[repair] *= lean_odds(repair.apply(self._puzzle), self._prober)

    def _try_cage(self, index: int) -> None:
        layout = self._puzzle.layout
        cage = layout.cages[index]
        chance = SHARES[Kind.WRONG_VALUE] / layout.size * (SYMMETRIC_ODDS if self._pattern.symmetries() else 1)
        for total, answer in try_sums(self._puzzle, index, self._quiet, MAX_CONFLICTS):
            if self._is_unique(answer):
                text = f"The cage at {layout.cell_name(cage.cells[0])} may add up to {total}"
                text += "" if cage.total is None else f", not {cage.total}"
                self._keep(Repair(text, (), ((index, total),)), chance, answer)

    def _is_unique(self, answer: Answer) -> bool:
        self._budget.check()
        self.all_judged &= answer.status is not Status.UNDECIDED
        return answer.status is Status.UNIQUE

    def _keep(self, repair: Repair, score: float, answer: Answer) -> None:
        self._scores[repair] = score  # at once, in case the rating is stopped
        self._scores[repair] *= level_odds(repair.apply(self._puzzle), answer.solutions[0], self._quiet)


def fewest_removals(puzzle: Puzzle, budget: Budget, alphabet: Alphabet = Alphabet.NUMBERS) -> Repair | None:
    """The fewest clues and cage sums without which there is a solution. None if none need go, or no removal helps."""
    require_well_formed(puzzle.layout)
    layout = puzzle.layout
    grid = call(_closest_grid, puzzle, budget, apart=puzzle.size**3 > MAX_IN_PROCESS)
    if grid is None:
        return None
    clues = [(cell, value) for cell, value in puzzle.clues if grid[cell] != value]
    cages = broken_cages(layout, grid)
    names = [
        *(f"the {alphabet.symbol(value)} at {layout.cell_name(cell)}" for cell, value in clues),
        *(f"the sum of {layout.cage_name(layout.cages[index])}" for index in cages),
    ]
    if not names:
        return None
    listed = names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"
    return Repair(f"Remove {listed}", tuple((cell, 0) for cell, _ in clues), tuple((index, None) for index in cages))


def _closest_grid(puzzle: Puzzle, budget: Budget) -> Grid | None:
    session = Session(puzzle.layout, budget, optional_cages=True)
    return session.closest(Puzzle.empty(puzzle.layout).givens, puzzle.clues)
