"""Different values, sets of them, and the sums that are built on those, as rows of the model."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate, islice

import pulp

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import mask_of, union_of, values_in
from sudoku_desktop.puzzle.primitives import (
    Part,
    Sum,
)
from sudoku_desktop.puzzle.sums import first_sets
from sudoku_desktop.puzzle.variables import Variables
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.model.ladders import Adder, Outcomes
from sudoku_desktop.solver.model.rows import AT_MOST, EQUAL, RowFamily, Rows, Terms, minus

MAX_SETS = 200  # a sum whose cells can take more sets of values than this is stated as one weighted row
MAX_ADDITIONS = 5000  # and so is one with more ways to add up its parts

Switches = Sequence[Mapping[int, pulp.LpVariable]]  # by variable, then value


class SumEncoder:
    """The part of `RuleEncoder` that states different values, sets and sums."""

    def __init__(self, rows: Rows, switches: Switches, layout: Layout, budget: Budget) -> None:
        self._rows, self._switches, self._layout, self._budget = rows, switches, layout, budget

    def _all_different(self, name: str, variables: Variables) -> None:
        values = values_in(self._domain(variables))
        if len(values) < len(variables):  # a search would take ages to see this
            self._rows.add(RowFamily.EACH_ONCE, f"{name}_too_few_values", {})
        for value in values:
            holders = self._holding(variables, 1 << value)
            if len(variables) == len(values):
                self._rows.add(RowFamily.EACH_ONCE, f"{name}_has_value_{value}", holders)
            elif len(holders) > 1:
                self._rows.add(RowFamily.NO_REPEAT, f"{name}_no_repeat_of_{value}", holders, AT_MOST)

    def _pick_set(self, name: str, variables: Variables, options: Sequence[int]) -> dict[int, pulp.LpVariable]:
        """The cells pick one set of values. Each value is then in one of the cells, or missing from the pick."""
        picks = {each: self._rows.binary(f"{name}_{_pick_name(each, n)}") for n, each in enumerate(options, 1)}
        self._rows.add(RowFamily.ONE_PICK, f"{name}_one_pick", dict.fromkeys(picks.values(), 1))
        usable = union_of(options)
        for value in values_in(usable):
            lacking = {pick: 1 for option, pick in picks.items() if not option >> value & 1}
            self._rows.add(
                RowFamily.PICKED_VALUE, f"{name}_value_{value}", self._holding(variables, 1 << value) | lacking
            )
        self._forbid(f"{name}_no_other_value", self._holding(variables, ~usable))
        return picks

    def _sum(self, name: str, stated: Sum) -> None:
        """Each part picks a set of values, and their sums are added up."""
        domains = [values_in(self._domain(part.variables)) for part in stated.parts]
        options = [self._sets_for(part, totals) for part, totals in _possible_totals(stated, domains)]
        if all(len(sets) <= MAX_SETS for sets in options):
            if stated.is_one_set:
                self._pick_set(name, stated.variables, list(options[0]))
                return
            amounts = [set(sets.values()) for sets in options]
            if _additions(amounts) <= MAX_ADDITIONS:
                parts = zip(stated.parts, options, _useful(amounts, stated.total), strict=True)
                choices = [self._amount_of(f"{name}_part_{number}", *each) for number, each in enumerate(parts, 1)]
                self._add_up(name, choices, stated.total)
                return
        terms = {
            switch: part.weight * value
            for part in stated.parts
            for variable in part.variables
            for value, switch in self._switches[variable].items()
        }
        self._rows.add(RowFamily.WEIGHTED_SUM, f"{name}_sum", terms, EQUAL, stated.total)
        if stated.is_one_set:
            self._all_different(name, stated.variables)

    def _sets_for(self, part: Part, totals: range) -> dict[int, int]:
        """Sets of values for the part, each with its weighted sum: all of them, or else more than `MAX_SETS`."""
        domain, count = self._domain(part.variables), len(part.variables)
        found = (
            (values, part.weight * total)
            for total in totals
            for values in first_sets(domain, count, total, MAX_SETS + 1)
        )
        return dict(islice(found, MAX_SETS + 1))

    def _amount_of(self, name: str, part: Part, sets: Mapping[int, int], useful: set[int]) -> Outcomes:
        """What the part adds to its sum."""
        if len(part.variables) == 1:
            switches = self._switches[part.variables[0]]
            kept = mask_of(value for value in switches if part.weight * value in useful)
            self._forbid(f"{name}_no_other_value", self._holding(part.variables, ~kept))
            return {part.weight * value: {switches[value]: 1} for value in values_in(kept)}
        amounts: dict[int, Terms] = defaultdict(dict)
        for values, pick in self._pick_set(
            name, part.variables, [each for each in sets if sets[each] in useful]
        ).items():
            amounts[sets[values]][pick] = 1
        return amounts

    def _add_up(self, name: str, choices: Sequence[Outcomes], total: int) -> None:
        """A choice with no outcome has already made the model infeasible."""
        if len(choices) == 2:
            for number, (amount, terms) in enumerate(choices[0].items(), 1):
                self._rows.add(
                    RowFamily.MATCH, f"{name}_match_{number}", minus(terms, choices[1][total - amount]), EQUAL, 0
                )
        elif all(choices):
            Adder(f"{name}_sum", self._rows, self._budget).require(choices, total)

    def _forbid(self, name: str, terms: Terms) -> None:
        if terms:
            self._rows.add(RowFamily.FORBIDDEN, name, terms, EQUAL, 0)

    def _holding(self, variables: Iterable[int], values: int) -> Terms:
        """The switches of these variables for the values in a mask."""
        return {
            switch: 1
            for variable in variables
            for value, switch in self._switches[variable].items()
            if values >> value & 1
        }

    def _value_of(self, variable: int) -> Outcomes:
        return {value: {switch: 1} for value, switch in self._switches[variable].items()}

    def _domain(self, variables: Iterable[int]) -> int:
        return mask_of({value for variable in variables for value in self._switches[variable]})


def _pick_name(values: int, number: int) -> str:
    """A pick is named after its values, unless that could make the name too long for an LP file."""
    return "pick_" + "_".join(map(str, values_in(values))) if values.bit_count() <= 12 else f"set_{number}"


def _possible_totals(stated: Sum, domains: Sequence[list[int]]) -> Iterator[tuple[Part, range]]:
    """Each part, with the sums of its cells that the least and the greatest of the other parts leave open."""
    bounds = [
        sorted((weight * sum(values[: len(own)]), weight * sum(values[-len(own) :])))
        for (own, weight), values in zip(stated.parts, domains, strict=True)
    ]
    lowest, highest = map(sum, zip(*bounds, strict=True))
    for part, (low, high) in zip(stated.parts, bounds, strict=True):
        low, high = max(low, stated.total - (highest - high)), min(high, stated.total - (lowest - low))
        low, high = (low, high) if part.weight > 0 else (high, low)
        yield part, range(-(-low // part.weight), high // part.weight + 1)


def _additions(amounts: Sequence[set[int]]) -> int:
    """At most how many pairs of amounts are added, when halves are added first."""
    if len(amounts) <= 2:
        return math.prod(map(len, amounts))
    halves = amounts[: len(amounts) // 2], amounts[len(amounts) // 2 :]
    spans = (sum(max(each) - min(each) for each in half if each) + 1 for half in halves)
    sums = (min(span, math.prod(map(len, half))) for span, half in zip(spans, halves, strict=True))
    return math.prod(sums) + sum(map(_additions, halves))


def _useful(amounts: Sequence[set[int]], total: int) -> list[set[int]]:
    """Of each set of amounts, those with which one of every other set can make the total."""

    def sums(earlier: set[int], choices: set[int]) -> set[int]:
        return {state + amount for state in earlier for amount in choices}

    before = list(accumulate(amounts[:-1], sums, initial={0}))
    wanted, useful = {total}, []
    for states, choices in zip(reversed(before), reversed(amounts), strict=True):
        steps = [(state, amount) for state in states for amount in choices if state + amount in wanted]
        wanted = {state for state, _ in steps}
        useful.append({amount for _, amount in steps})
    return useful[::-1]
