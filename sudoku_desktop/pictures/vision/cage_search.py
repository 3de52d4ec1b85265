"""From the evidence for sums and borders to the likeliest ways of dividing a grid into cages.

A cost is the log-odds against a choice, and is 0 for whatever looks likeliest. A cage's cost depends on no other cage,
so the likely cages are listed first, and then fitted together.
"""

import heapq
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sudoku_desktop.pictures.vision.reading import CageReading, Caging
from sudoku_desktop.puzzle.shape import Cells, Shape
from sudoku_desktop.puzzle.sums import sum_bounds
from sudoku_desktop.runtime.budget import Budget

_MOST_FOR_A_CAGE, _MOST_FOR_A_SUM, _MOST_IN_ALL = 12.0, 12.0, 16.0
_NO_SUM, _SUM_OUT_OF_PLACE = 5.0, 3.0  # a cage seldom lacks a sum, or has it elsewhere than in its first cell
_MOST_STEPS = 200  # in listing the cages that begin at one cell
_BEAM, _MOST_DIVISIONS, _MOST_SUMS, _KEPT = 40, 10, 6, 6

_Sums = tuple[float, tuple[int | None, ...]]  # a cost, and a sum for each cage


class Evidence(NamedTuple):
    """The lists have an item for each cell."""

    borders: dict[tuple[int, int], float]  # the log-odds of one between two cells, in either order
    has_sum: Sequence[float]  # log-odds
    sum_costs: Sequence[Sequence[float]]  # for each number, from 0
    uncaged_costs: Sequence[float]


class _Piece(NamedTuple):
    """A cage, or one cell that is in none."""

    cost: float
    cells: Cells
    is_cage: bool
    sums: Sequence[tuple[float, int]] = ()  # each with its further cost, the cheapest first


def likeliest_cagings(shape: Shape, evidence: Evidence, budget: Budget) -> list[Caging]:
    """The cheapest first. The cheapest of those whose sums add up are among them."""
    divisions = _divisions(shape, evidence, budget)
    whole = len(shape.cells) * (shape.size + 1) // 2
    is_full = all(piece.sums for piece in divisions[0][1])
    cagings = []
    for cost, pieces in divisions[:_MOST_DIVISIONS]:
        budget.check()
        cages, all_summed = [piece for piece in pieces if piece.is_cage], all(piece.sums for piece in pieces)
        for more, sums in _likeliest_sums(cages, whole, divisions[0][0] + _MOST_IN_ALL - cost):
            read = (CageReading(cage.cells, total, cage.cost) for cage, total in zip(cages, sums, strict=True))
            # Leaving a sum out of a full killer is no way to make the rest add up.
            adds_up = sum(filter(None, sums)) == whole if all_summed else not is_full
            cagings.append(Caging(cost + more, tuple(read), adds_up))
    return sorted(cagings, key=lambda caging: caging.cost)


def _divisions(shape: Shape, evidence: Evidence, budget: Budget) -> list[tuple[float, tuple[_Piece, ...]]]:
    """A beam search. Each partial division waits at the first cell that it has not covered."""
    everything = sum(1 << cell for cell in shape.cells)
    waiting: dict[int, list[tuple[float, int, tuple[_Piece, ...]]]] = defaultdict(list)
    waiting[shape.cells[0]].append((0, everything, ()))
    for first in shape.cells:
        budget.check()
        if not (partial := sorted(waiting.pop(first, []), key=lambda each: each[0])[:_BEAM]):
            continue
        for piece in _pieces_from(first, shape, evidence):
            mask = sum(1 << cell for cell in piece.cells)
            for cost, free, pieces in partial:
                if free & mask == mask:
                    left = free ^ mask
                    waiting[(left & -left).bit_length() - 1].append((cost + piece.cost, left, (*pieces, piece)))
    return sorted(((cost, pieces) for cost, _, pieces in waiting[-1]), key=lambda each: each[0])


def _pieces_from(first: int, shape: Shape, evidence: Evidence) -> Iterator[_Piece]:
    """Those whose first cell this is. Each cell at a growing cage's edge is either taken in or shut out."""
    borders = evidence.borders

    def cut(cell: int, others: set[int]) -> float:
        """The cage on the other side pays the other half."""
        return sum(max(-borders[cell, other], 0) / 2 for other in shape.neighbours(cell) if other in others)

    earlier = set(range(first))
    yield _Piece(evidence.uncaged_costs[first] + max(evidence.has_sum[first], 0), (first,), is_cage=False)
    queue: list[tuple[float, Cells, Cells]] = [(cut(first, earlier), (first,), ())]
    for _ in range(_MOST_STEPS):
        if not queue or queue[0][0] > _MOST_FOR_A_CAGE:
            return
        cost, inside, outside = heapq.heappop(queue)
        edge = {other for cell in inside for other in shape.neighbours(cell) if other > first} - {*inside, *outside}
        if not edge:
            yield from _with_sums(cost, tuple(sorted(inside)), shape.size, evidence)
            continue
        cell = min(edge)
        heapq.heappush(queue, (cost + cut(cell, set(inside)), inside, (*outside, cell)))
        if len(inside) < shape.size:
            joins = sum(max(borders[cell, other], 0) for other in shape.neighbours(cell) if other in inside)
            heapq.heappush(queue, (cost + joins + cut(cell, earlier.union(outside)), (*inside, cell), outside))


def _with_sums(cost: float, cells: Cells, size: int, evidence: Evidence) -> Iterator[_Piece]:
    cost += sum(max(evidence.has_sum[cell], 0) for cell in cells)
    if len(cells) > 1:
        yield _Piece(cost + _NO_SUM, cells, is_cage=True)
    least, most = sum_bounds(len(cells), size)
    missing, home = min((_SUM_OUT_OF_PLACE * (cell != cells[0]) - evidence.has_sum[cell], cell) for cell in cells)
    costs = evidence.sum_costs[home]
    if sums := heapq.nsmallest(
        _MOST_SUMS, ((costs[total], total) for total in range(least, min(most + 1, len(costs))))
    ):
        options = [(each - sums[0][0], total) for each, total in sums if each - sums[0][0] <= _MOST_FOR_A_SUM]
        yield _Piece(cost + missing + sums[0][0], cells, True, options)


def _likeliest_sums(cages: list[_Piece], whole: int, most: float) -> set[_Sums]:
    """The cheapest few choices of a sum for each cage, and the cheapest few that add up to `whole`."""
    by_total: dict[int, list[_Sums]] = {0: [(0, ())]}
    for cage in cages:
        longer: dict[int, list[_Sums]] = defaultdict(list)
        options: Sequence[tuple[float, int | None]] = cage.sums or [(0, None)]
        for total, choices in by_total.items():
            for more, value in options:
                longer[total + (value or 0)] += [
                    (cost + more, (*sums, value)) for cost, sums in choices if cost + more <= most
                ]
        by_total = {total: sorted(choices)[:_KEPT] for total, choices in longer.items() if choices}
    everything = (choice for choices in by_total.values() for choice in choices)
    return {*heapq.nsmallest(2 * _KEPT, everything), *by_total.get(whole, ())}
