"""The sets of values that can make a sum, as a player of a killer lists them and strikes them out."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from sudoku_desktop.game.position import MOST_STRUCK, Layer, Position
from sudoku_desktop.puzzle.arithmetic import can_seat
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import full_mask, mask_of, values_in
from sudoku_desktop.puzzle.primitives import Sum
from sudoku_desktop.puzzle.sums import combinations

_MOST_TRIED = 400  # this runs after each key, and a big sum has billions


class Combination(NamedTuple):
    values: tuple[int, ...]
    number: int  # its place among all that make the sum, from 1; 0 if it is too far down to be struck out
    struck: bool


def sums_at(layout: Layout, cells: Collection[int]) -> list[Sum]:
    """The sums of different values, such as cages, that these cells touch."""
    indexes = sorted({index for cell in cells for index in layout.rules_of[cell]})
    return [each for index in indexes for each in layout.primitives[index] if isinstance(each, Sum) and each.is_one_set]


def whole_sums(sums: Iterable[Sum], cells: Collection[int]) -> tuple[list[Sum], set[int]]:
    """Those that lie wholly in these cells, and the cells that are left over. No cell is counted twice."""
    whole, left = [], set(cells)
    for each in sorted(sums, key=lambda each: -len(each.cells)):
        if left.issuperset(each.cells):
            whole.append(each)
            left -= set(each.cells)
    return whole, left


def open_combinations(position: Position, stated: Sum, limit: int) -> list[Combination]:
    """Up to `limit` of those that the entries, their peers and the marks still allow."""
    layout, played = position.layout, position.played
    entered = [played[cell] for cell in stated.cells if played[cell]]
    if len(set(entered)) < len(entered):
        return []
    masks = [
        full_mask(layout.size) & ~mask_of(played[peer] for peer in layout.peers_of(cell)) & (position.marks[cell] or -1)
        for cell in stated.cells
        if not played[cell]
    ]
    usable = values_in(mask_of(value for mask in masks for value in values_in(mask)) & ~mask_of(entered))
    tried = islice(
        combinations(usable, len(masks), stated.total - sum(entered)), _MOST_TRIED // max(1, len(masks) // 4)
    )
    found = [tuple(sorted((*entered, *rest))) for rest in islice((r for r in tried if can_seat(r, masks)), limit)]
    numbers, struck = _numbers(layout.size, len(stated.cells), stated.total), position.struck[stated.cells[0]]
    return [Combination(each, number := numbers.get(each, 0), bool(struck >> number & 1)) for each in found]


def toggle_struck(position: Position, stated: Sum, number: int) -> Position:
    cell = stated.cells[0]
    return position.changed(Layer.STRUCK, {cell: position.struck[cell] ^ 1 << number})


@lru_cache(maxsize=256)
def _numbers(size: int, count: int, total: int) -> dict[tuple[int, ...], int]:
    first = islice(combinations(range(1, size + 1), count, total), MOST_STRUCK)
    return {values: number for number, values in enumerate(first, 1)}
