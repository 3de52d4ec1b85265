"""Innies and outies: every house has the same total, so the sums in it fix the sum of what is left over."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations
from typing import NamedTuple

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.constraints import Constraint
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.geometry import geometry_of
from sudoku_desktop.logic.rules.fillings import narrowing
from sudoku_desktop.logic.step import Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.arithmetic import Masks, usable
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import mask_of, values_in
from sudoku_desktop.puzzle.primitives import Pair, Sum
from sudoku_desktop.words import all_of, tr, trn

_MOST_LINES = 4
_MOST_BLANKS = 5
_MOST_NAMED = 4


class _Total(NamedTuple):
    """What a rule says that some cells add up to."""

    rule: int
    cells: int
    amount: int


class _Leftover(NamedTuple):
    houses: tuple[int, ...]
    totals: list[_Total]  # those inside the houses, or for outies those that reach into them
    cells: int
    amount: int
    inside: bool


def innies_and_outies(board: Board) -> Iterator[Finding]:
    totals = tuple(total for each in board.constraints.all for total in _totals(board, each))
    if not totals:
        return
    layout, known, short = board.layout.plain, _known_leftovers(board.layout.plain, totals), []
    for houses in _areas(layout):
        if houses not in known:
            board.budget.check()
            known[houses] = list(_leftovers(layout, houses, totals))
        short += [each for each in known[houses] if 0 < (each.cells & board.blanks).bit_count() <= _MOST_BLANKS]
    for leftover in sorted(short, key=lambda each: (each.cells & board.blanks).bit_count()):
        board.budget.check()
        blanks, owed = _owed(board, leftover)
        left = usable(board.masks(blanks), owed, _all_peers(board, blanks))
        yield from narrowing("innies-and-outies", partial(_tell, leftover), board, blanks, left)


def _totals(board: Board, constraint: Constraint) -> Iterator[_Total]:
    primitive, rule = constraint.primitive, constraint.rule
    if isinstance(primitive, Pair) and (amount := _fixed_sum(primitive.partners)):
        yield _Total(rule, constraint.mask, amount)
    elif isinstance(primitive, Sum):
        # One side of an equation has a known total once the other is filled in.
        for sign in 1, -1:
            rest = [
                (board.values[cell], weight) for cells, weight in primitive.parts if weight != sign for cell in cells
            ]
            if len(rest) < len(constraint.cells) and all(value for value, _ in rest):
                side = mask_of(cell for cells, weight in primitive.parts if weight == sign for cell in cells)
                yield _Total(rule, side, sign * (primitive.total - sum(value * weight for value, weight in rest)))


@lru_cache(maxsize=64)
def _fixed_sum(partners: Masks) -> int | None:
    amounts = {value + other for value, mask in enumerate(partners) for other in values_in(mask)}
    return amounts.pop() if len(amounts) == 1 else None


def _owed(board: Board, leftover: _Leftover) -> tuple[tuple[int, ...], int]:
    """The blanks, and what they have to add up to."""
    filled = sum([board.values[cell] for cell in values_in(leftover.cells & ~board.blanks)])
    return tuple(values_in(leftover.cells & board.blanks)), leftover.amount - filled


def _all_peers(board: Board, cells: Sequence[int]) -> bool:
    return all(board.geometry.peers[first] >> second & 1 for first, second in combinations(cells, 2))


@lru_cache(maxsize=8)
def _areas(layout: Layout) -> dict[tuple[int, ...], int]:
    """Each house, each two boxes or regions that touch, and each run of rows or of columns; with their cells."""
    size, geometry = layout.size, geometry_of(layout)
    areas: list[tuple[int, ...]] = [(house,) for house in range(len(layout.houses))]
    box_of = {cell: box for box, house in enumerate(layout.houses) if geometry.is_box[box] for cell in house.cells}
    touching = {(box_of[a], box_of[b]) for a, b in layout.shape.pairs() if a in box_of and b in box_of}
    areas += sorted({(min(two), max(two)) for two in touching if not geometry.houses[two[0]] & geometry.houses[two[1]]})
    for count in range(2, min(_MOST_LINES, size - 1) + 1):
        for lines in (lines for grid in geometry.grids for lines in (grid.rows, grid.columns)):
            areas += [tuple(lines[start : start + count]) for start in range(size - count + 1)]
    return {houses: geometry.union(houses) for houses in areas}


@lru_cache(maxsize=16)
def _known_leftovers(_layout: Layout, _totals: tuple[_Total, ...]) -> dict[tuple[int, ...], list[_Leftover]]:
    """Filled in area by area, so that the work can be stopped."""
    return {}


def _leftovers(layout: Layout, houses: tuple[int, ...], totals: Sequence[_Total]) -> Iterator[_Leftover]:
    area, whole = _areas(layout)[houses], len(houses) * sum(layout.values)
    reaching = [total for total in totals if total.cells & area]
    for chosen, cells in _disjoint([total for total in reaching if not total.cells & ~area]):
        yield _Leftover(houses, chosen, area ^ cells, whole - sum(total.amount for total in chosen), True)
    for chosen, cells in _disjoint(reaching):
        if not area & ~cells:
            yield _Leftover(houses, chosen, cells ^ area, sum(total.amount for total in chosen) - whole, False)


def _disjoint(totals: list[_Total]) -> Iterator[tuple[list[_Total], int]]:
    """Choices of totals that share no cell, with their cells. Each total is in at least one choice."""
    unused = totals
    while unused:
        chosen, cells = [], 0
        for total in unused + totals if unused is not totals else totals:
            if not total.cells & cells:
                chosen.append(total)
                cells |= total.cells
        yield chosen, cells
        unused = [total for total in unused if total not in chosen] if len(chosen) < len(totals) else []


def _tell(leftover: _Leftover, words: Words) -> Step:
    board, area, count = words.board, words.groups(leftover.houses), len(leftover.totals)
    blanks, owed = _owed(board, leftover)
    rules = list(dict.fromkeys(total.rule for total in leftover.totals))
    fields = {"rules": all_of(map(words.rule, rules), _MOST_NAMED), "rest": leftover.amount}
    fields["total"] = sum(total.amount for total in leftover.totals)
    sentences = [
        tr(
            "The values in {houses} add up to {total}.",
            houses=area,
            total=len(leftover.houses) * sum(board.layout.values),
        )
    ]
    if leftover.inside:
        compared = trn(
            "The sum of {rules} lies wholly inside and is {total}, which leaves {rest} for the other cells.",
            "The sums of {rules} lie wholly inside and make {total}, which leaves {rest} for the other cells.",
            count,
            **fields,
        )
    else:
        compared = trn(
            "The sum of {rules} covers them all and is {total}, which leaves {rest} for the cells that stick out.",
            "The sums of {rules} cover them all and make {total}, which leaves {rest} for the cells that stick out.",
            count,
            **fields,
        )
    sentences.append(compared)
    if owed != leftover.amount:
        sentences.append(tr("Of that, {amount} is already filled in.", amount=leftover.amount - owed))
    differ = len(blanks) > 1 and _all_peers(board, blanks)
    if differ:
        sentences.append(tr("{cells} must make {total} without a repeat.", cells=words.cells(blanks), total=owed))
    elif len(blanks) > 1:
        sentences.append(tr("{cells} must make {total}.", cells=words.cells(blanks), total=owed))
    return words.step(
        tr("Compare the total of {houses} with the sums that are given there.", houses=area),
        *sentences,
        groups=leftover.houses,
        cells=values_in(leftover.cells),
        candidates=words.finding.place or sorted(set(board.candidates_in(blanks)) - set(words.finding.remove)),
        sights=combinations(blanks, 2) if differ else (),
        rules=rules,
    )
