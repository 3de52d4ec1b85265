"""Adding to a setter's puzzle until it has one solution and a given level."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from sudoku_desktop.generator.clues.placing import further_rules, is_symmetric
from sudoku_desktop.generator.drafts import Draft, level_if_unique, prove
from sudoku_desktop.generator.randomness import PortableRandom
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.puzzle import Candidate, Grid, Puzzle
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.symmetry import Symmetry, fits, orbits
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.engines.session import Session
from sudoku_desktop.words import tr

_TRIES_AT_NINE = 30  # a larger sheet gets fewer, by the square of its cells


class Addition(NamedTuple):
    """What must be added or left out together, to keep the symmetry."""

    givens: Sequence[Candidate] = ()
    rules: Sequence[Rule] = ()


def completed(puzzle: Puzzle, level: Level | None, budget: Budget, *, with_rules: bool = False) -> Draft | None:
    """With few additions, at the level or else the nearest that was found. None if it has no solution.

    `with_rules` adds rules of the kinds in use, and givens only where those do not suffice.
    """
    rng, best = PortableRandom(0), None
    tries = 1 if level is None else max(1, _TRIES_AT_NINE * 81**2 // max(81, len(puzzle.layout.shape.cells)) ** 2)
    solutions = Session(puzzle.layout, budget, fixed=puzzle.givens).solve(puzzle.givens, limit=tries).solutions
    budget.check()
    for attempt in range(tries if solutions else 0):
        budget.report(attempt, tries, tr("Choosing clues to add"))
        solution = solutions[attempt % len(solutions)]
        additions = list(_additions(puzzle, solution, with_rules, rng, budget))
        draft = _thinned(puzzle, solution, additions, Level.EXTREME if level is None else level, budget)
        if best is None or (draft.level or 0) > (best.level or 0):
            best = draft
        if best.level is level:
            break
    if best:
        prove(best, budget)
    return best


def _additions(puzzle: Puzzle, solution: Grid, with_rules: bool, rng: Random, budget: Budget) -> Iterator[Addition]:
    """Those that are least wanted come first."""
    symmetry = _symmetry_of(puzzle)
    blanks = [cells for cells in orbits(symmetry, puzzle.layout.shape) if not puzzle.givens[cells[0]]]
    for cells in rng.sample(blanks, len(blanks)):
        yield Addition([(cell, solution[cell]) for cell in cells])
    if with_rules:
        sets = further_rules(puzzle.layout, solution, symmetry, rng, budget)
        yield from (Addition(rules=rules) for rules in reversed(sets))


def _symmetry_of(puzzle: Puzzle) -> Symmetry:
    """One that the setter has kept so far. A grid with next to nothing on it has them all by chance."""
    shape, drawn = puzzle.layout.shape, [rule for rule in puzzle.layout.rules if rule.cells]
    for symmetry in Symmetry if puzzle.clue_count + len(drawn) > 1 else ():
        kept = symmetry is not Symmetry.NONE and fits(symmetry, shape) and is_symmetric(puzzle.layout, symmetry)
        if kept and all(len({bool(puzzle.givens[cell]) for cell in cells}) == 1 for cells in orbits(symmetry, shape)):
            return symmetry
    return Symmetry.NONE


def _thinned(puzzle: Puzzle, solution: Grid, additions: list[Addition], ceiling: Level, budget: Budget) -> Draft:
    """Starts with every addition, and leaves out several at a time for as long as that works."""
    quiet, kept, stride, level = budget.within(silent=True), 0, len(additions) // 4 + 1, Level.BEGINNER
    while kept < len(additions):
        fewer = additions[:kept] + additions[kept + stride :]
        if (reached := level_if_unique(_with(puzzle, fewer), solution, ceiling, quiet)) is not None:
            additions, level, stride = fewer, reached, stride + 1
        else:
            kept, stride = kept + (stride == 1), max(1, min(stride, len(additions) - kept) // 2)
    return Draft(_with(puzzle, additions), solution, level)


def _with(puzzle: Puzzle, additions: list[Addition]) -> Puzzle:
    rules = [rule for each in additions for rule in each.rules]
    more = puzzle.edited(given for each in additions for given in each.givens)
    return Puzzle(puzzle.layout.adding(*rules), more.givens) if rules else more
