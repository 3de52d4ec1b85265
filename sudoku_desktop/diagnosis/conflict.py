"""The clues and cages behind a contradiction."""

from collections.abc import Collection
from dataclasses import dataclass

from sudoku_desktop.puzzle.budget import Budget, Stopped
from sudoku_desktop.puzzle.faults import cage_fault, require_well_formed
from sudoku_desktop.puzzle.layout import Cells
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle, blank_grid, with_values
from sudoku_desktop.solver.child import MAX_IN_PROCESS, call
from sudoku_desktop.solver.session import Session

MAX_CONFLICTS = 10_000  # for showing that the contradiction stands without one of its members


@dataclass(frozen=True)
class Conflict:
    cells: Cells
    cages: tuple[int, ...]
    minimal: bool  # proved: without any one of them, the others can stand together


def find_conflict(puzzle: Puzzle, budget: Budget) -> Conflict:
    """For a puzzle with no solution. Empty if its houses alone allow none; less than minimal if it is stopped."""
    require_well_formed(puzzle.layout)
    if plain := plain_conflict(puzzle):
        return plain
    try:
        return call(_search, puzzle, budget, apart=puzzle.size**3 > MAX_IN_PROCESS)
    except Stopped:
        return _everything(puzzle)


def plain_conflict(puzzle: Puzzle) -> Conflict | None:
    """An impossible cage or a repeated value, which take no search."""
    layout = puzzle.layout
    for index, cage in enumerate(layout.cages):
        if cage_fault(layout, cage):
            return Conflict((), (index,), True)
    for house in layout.houses:
        holders: dict[int, int] = {}
        for cell in house.cells:
            if (value := puzzle.givens[cell]) and holders.setdefault(value, cell) != cell:
                return Conflict((holders[value], cell), (), True)
    return None


def _everything(puzzle: Puzzle) -> Conflict:
    return Conflict(tuple(cell for cell, _ in puzzle.clues), tuple(range(len(puzzle.layout.cages))), False)


def _search(puzzle: Puzzle, budget: Budget) -> Conflict:
    """Drop one member at a time. Each proof that still goes through names what it used, which drops many more."""
    session = Session(puzzle.layout, budget, optional_cages=True)
    proof = session.refute(puzzle.givens)
    if not proof.proved:
        return Conflict((), (), False) if proof.solvable else _everything(puzzle)
    members = [*(({cell}, set[int]()) for cell in proof.cells), *((set[int](), {cage}) for cage in proof.cages)]
    minimal = True
    for done, (cell, cage) in enumerate(members):
        if budget.stopped:
            return Conflict(proof.cells, proof.cages, False)
        budget.report(done, len(members))
        if cell <= set(proof.cells) and cage <= set(proof.cages):
            attempt = session.refute(_only(puzzle, set(proof.cells) - cell), set(proof.cages) - cage, MAX_CONFLICTS)
            if attempt.proved:
                proof = attempt
            elif not attempt.solvable:
                minimal = False
    return Conflict(proof.cells, proof.cages, minimal)


def _only(puzzle: Puzzle, cells: Collection[int]) -> Grid:
    return with_values(blank_grid(len(puzzle.givens)), ((cell, puzzle.givens[cell]) for cell in cells))
