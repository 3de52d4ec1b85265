"""Sums as equations that can be added to each other, and the least that one side of such an equation can be.

An equation's weights are packed into one integer, four bits to a cell, so that adding two equations is one addition.
A set of cells is the mask of their top bits.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from sudoku_desktop.logic.board import Board
from sudoku_desktop.puzzle.masks import union_of, values_in
from sudoku_desktop.puzzle.primitives import Pair, Sum

_MOST_WEIGHT = 2
_BITS, _TOP = 4, 8
_FAR = 10_000


class Source(NamedTuple):
    """A rule or a house whose equation was added, or with a negative sign taken away."""

    sign: int
    is_house: bool
    number: int  # its index in the layout


class Equation(NamedTuple):
    """The blanks, each times its weight, add up to the total."""

    weights: int
    total: int
    sources: tuple[Source, ...]

    def plus(self, other: "Equation") -> "Equation":
        return Equation(self.weights + other.weights, self.total + other.total, self.sources + other.sources)

    def negated(self) -> "Equation":
        return Equation(-self.weights, -self.total, tuple(each._replace(sign=-each.sign) for each in self.sources))


class Side(NamedTuple):
    """The cells whose weight is at least some number, or with a negative sign at most its negative."""

    sign: int
    cells: int


@lru_cache(maxsize=16384)
def cells_in(cells: int) -> list[int]:
    return [bit // _BITS for bit in values_in(cells)]


def packed(cells: Iterable[int]) -> int:
    return sum([_TOP << _BITS * cell for cell in cells])


def rule_equations(board: Board) -> Iterator[Equation]:
    """Each sum, each pair with a fixed sum, and each pair of equal cells."""
    for constraint in (each for each in board.constraints.all if each.mask & board.blanks):
        primitive, source = constraint.primitive, Source(1, False, constraint.rule)
        if isinstance(primitive, Sum):
            weights = {cell: weight for cells, weight in primitive.parts for cell in cells}
            if max(map(abs, weights.values())) <= _MOST_WEIGHT:
                yield _equation(board, weights, primitive.total, source)
        elif isinstance(primitive, Pair):
            pairs = [(value, other) for value, mask in enumerate(primitive.partners) for other in values_in(mask)]
            for sign in 1, -1:
                if len(totals := {first + sign * second for first, second in pairs}) == 1:
                    weights = dict(zip(primitive.cells, (1, sign), strict=True))
                    yield _equation(board, weights, totals.pop(), source)


def house_equations(board: Board) -> Iterator[Equation]:
    for index, house in enumerate(board.layout.houses):
        if board.geometry.houses[index] & board.blanks:
            yield _equation(board, dict.fromkeys(house.cells, 1), sum(board.layout.values), Source(1, True, index))


def house_side(house: Equation) -> Side:
    return Side(1, house.weights * _TOP) if house.weights > 0 else Side(-1, -house.weights * _TOP)


def _equation(board: Board, weights: dict[int, int], total: int, source: Source) -> Equation:
    blanks = sum([weight << _BITS * cell for cell, weight in weights.items() if not board.values[cell]])
    return Equation(blanks, total - sum([weight * board.values[cell] for cell, weight in weights.items()]), (source,))


class Bounds:
    """The extremes of sums on one board. Cells that share a group differ, which is what makes the bounds tight."""

    def __init__(self, board: Board) -> None:
        self._candidates = board.candidates[:]
        self._tops = packed(range(board.layout.cell_count))
        self._ones = self._tops // _TOP
        blanks = (values_in(group & board.blanks) for group in board.geometry.groups if group.bit_count() > 2)
        self._groups = [packed(cells) for cells in blanks if len(cells) > 1]
        self._gains: dict[int, dict[int, int]] = {1: {}, -1: {}}
        self._extremes: dict[tuple[int, int, int], list[int]] = {}
        self._least_of_all: dict[int, int | None] = {}
        self._least: dict[Side, int] = {}

    def sides(self, weights: int) -> list[Side] | None:
        """A cell of weight 2 is in two of them. None if some weight is greater than that."""
        tops, ones, sides = self._tops, self._ones, []
        for sign, once in (1, tops + weights - ones), (-1, tops - weights - ones):
            if once - _MOST_WEIGHT * ones & tops:
                return None
            if cells := once & tops:
                sides.append(Side(sign, cells))
                if twice := once - ones & tops:
                    sides.append(Side(sign, twice))
        return sides

    def spare(self, equation: Equation) -> int | None:
        """How far the total lies above the least that the weighted cells can make."""
        weights = equation.weights
        if weights not in self._least_of_all:
            self._least_of_all[weights] = sum(map(self.least, sides)) if (sides := self.sides(weights)) else None
        return None if (least := self._least_of_all[weights]) is None else equation.total - least

    def least(self, side: Side) -> int:
        """Of the side's sum times its sign."""
        if side not in self._least:
            parts = self.parts(side)
            self._least[side] = side.sign * sum([sum(self.extreme_values(part, side.sign)) for part in parts])
        return self._least[side]

    def parts(self, side: Side) -> Iterator[int]:
        """Its cells, in sets that each lie in one group. Those that gain most from differing are taken first."""
        sign, cells = side
        gains, groups = self._gains[sign], self._groups
        while groups := [shared for group in groups if (shared := group & cells) & shared - 1]:
            for part in groups:
                if part not in gains:
                    alone = sum([self.extreme_values(_TOP << _BITS * cell, sign)[0] for cell in cells_in(part)])
                    gains[part] = sign * (sum(self.extreme_values(part, sign)) - alone)
            yield (best := max(groups, key=gains.__getitem__))
            cells ^= best
        yield from (1 << bit for bit in values_in(cells))

    def extreme_values(self, part: int, sign: int, without: int = 0) -> list[int]:
        """Different values, such that no filling of the part is lower, or with a negative sign higher."""
        key = part, sign, without
        if key not in self._extremes:
            masks = sorted([self._candidates[cell] & ~without for cell in cells_in(part)])
            self._extremes[key] = _extreme_values(tuple(masks), sign)
        return self._extremes[key]


@lru_cache(maxsize=16384)
def _extreme_values(masks: tuple[int, ...], sign: int) -> list[int]:
    """Where the values run out, one that is far out of range stands in."""
    left, values = values_in(union_of(masks))[::sign], []
    for limit in sorted([sign * values_in(mask)[::sign][0] if mask else _FAR for mask in masks]):
        left = [value for value in left if sign * value >= limit]
        values.append(left.pop(0) if left else sign * _FAR)
    return values
