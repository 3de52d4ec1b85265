"""The other sums that a cage could have been meant to have."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.faults import cage_fault
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.sums import combinations, sum_bounds
from sudoku_desktop.solver.answers import Answer, Status
from sudoku_desktop.solver.session import Session

MAX_COMBINATIONS = 200  # tried for one sum


def with_sum(layout: Layout, index: int, total: int | None) -> Layout:
    cages = list(layout.cages)
    cages[index] = replace(cages[index], total=total)
    return layout.with_cages(cages)


def suspect_cages(layout: Layout) -> list[int]:
    """An impossible cage if there is one. Else those with a sum, and the one without if it is alone in that."""
    if faulty := [index for index, cage in enumerate(layout.cages) if cage_fault(layout, cage)]:
        return faulty[:1]
    lacking = sum(cage.total is None for cage in layout.cages)
    return [index for index, cage in enumerate(layout.cages) if cage.total is not None or lacking == 1]


def try_sums(puzzle: Puzzle, index: int, budget: Budget, conflicts: int) -> Iterator[tuple[int, Answer]]:
    """The verdict with each other sum that this cage could have."""
    totals = _other_totals(puzzle.layout, index)
    if not totals:
        return
    session = Session(with_sum(puzzle.layout, index, None), budget, fixed=puzzle.givens)
    if len(totals) > 1 and session.refute(puzzle.givens, conflicts=conflicts).proved:
        return
    for total in totals:
        yield total, _verdict(session, puzzle.givens, puzzle.layout.cages[index].cells, total, conflicts)


def _other_totals(layout: Layout, index: int) -> list[int]:
    cage = layout.cages[index]
    least, most = sum_bounds(len(cage.cells), layout.size)
    others = [other for other in layout.cages if other is not cage and other.total is not None]
    if sum(len(other.cells) for other in others) + len(cage.cells) == layout.cell_count:
        # The cages cover the grid, whose total is known.
        rest = layout.size * sum(layout.values) - sum(other.total or 0 for other in others)
        least, most = max(least, rest), min(most, rest)
    return [total for total in range(least, most + 1) if total != cage.total]


def _verdict(session: Session, givens: Grid, cells: Sequence[int], total: int, conflicts: int) -> Answer:
    """The cage has no sum in the session, so it is held to each combination of values in turn."""
    values = session.layout.values
    found: list[Grid] = []
    for tried, chosen in enumerate(combinations(values, len(cells), total)):
        session.budget.check()
        unwanted = [(cell, value) for value in values if value not in chosen for cell in cells]
        answer = session.solve(givens, without=unwanted, conflicts=conflicts)
        found += answer.solutions
        if len(found) > 1 or answer.status is Status.UNDECIDED or tried == MAX_COMBINATIONS:
            return Answer.of(found, exhausted=False)
    return Answer.of(found, exhausted=True)
