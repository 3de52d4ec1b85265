"""Sums of several amounts, stated through "at least" binaries.

From those clasp learns that a partial sum is too high or too low, where with a binary for each exact sum it would
learn of one sum at a time.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import count, pairwise, product
from typing import NamedTuple, TypeAlias

import pulp

from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.model.rows import AT_MOST, EQUAL, RowFamily, Rows, Terms

Outcomes = Mapping[int, Terms]  # for each outcome, the binaries of which one is on if that is the outcome
Truth: TypeAlias = pulp.LpVariable | bool


class _Ladder(NamedTuple):
    """An amount. Each rung is on if the amount is at least that one; the lowest always is."""

    amounts: list[int]  # ascending
    rungs: list[Truth]

    def at_least(self, amount: int) -> Truth:
        place = bisect_left(self.amounts, amount)
        return place < len(self.rungs) and self.rungs[place]


class Adder:
    def __init__(self, name: str, rows: Rows, budget: Budget) -> None:
        self._names, self._rows, self._budget = (f"{name}_{number}" for number in count(1)), rows, budget

    def require(self, choices: Sequence[Outcomes], total: int) -> None:
        """The outcomes add up to the total. Each choice must have only outcomes with which they can."""
        self._added([self._ladder_of(choice) for choice in choices], total, total)

    def _ladder(self, amounts: list[int]) -> _Ladder:
        return _Ladder(amounts, [True, *(self._rows.binary(next(self._names)) for _ in amounts[1:])])

    def _ladder_of(self, choice: Outcomes) -> _Ladder:
        """An outcome is taken just if its rung is on and the next is off."""
        ladder = self._ladder(sorted(choice))
        for amount, (rung, above) in zip(ladder.amounts, pairwise([*ladder.rungs, False]), strict=True):
            rungs = {each: sign for each, sign in [(rung, -1), (above, 1)] if not isinstance(each, bool)}
            self._rows.add(RowFamily.RUNG, next(self._names), choice[amount] | rungs, EQUAL, int(rung is True))
        return ladder

    def _added(self, ladders: Sequence[_Ladder], low: int, high: int) -> _Ladder:
        """Their sum, which must lie from `low` to `high`. Halves are added first, which keeps the ladders short."""
        if len(ladders) == 1:
            return ladders[0]
        halves = ladders[: len(ladders) // 2], ladders[len(ladders) // 2 :]
        left, right = (
            self._added(
                half, low - sum(each.amounts[-1] for each in rest), high - sum(each.amounts[0] for each in rest)
            )
            for half, rest in (halves, halves[::-1])
        )
        pairs = list(product(left.amounts, right.amounts))
        whole = self._ladder(sorted({a + b for a, b in pairs if low <= a + b <= high}))
        for lower, higher in pairwise(whole.rungs):
            self._implies([higher], [lower])
        self._budget.check()
        for a, b in pairs:
            self._implies([left.at_least(a), right.at_least(b)], [whole.at_least(a + b)])
            self._implies([whole.at_least(a + b + 1)], [left.at_least(a + 1), right.at_least(b + 1)])
        return whole

    def _implies(self, causes: Sequence[Truth], effects: Sequence[Truth]) -> None:
        """If all of the causes are on, one of the effects is."""
        if not any(each is False for each in causes) and not any(each is True for each in effects):
            terms = {each: 1 for each in causes if each is not True}
            others = {each: -1 for each in effects if each is not False}
            self._rows.add(RowFamily.ADDITION, next(self._names), terms | others, AT_MOST, len(terms) - 1)
