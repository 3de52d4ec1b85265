"""Each primitive as rows of the model. docs/model.md gives the rows, and why they have these forms."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import accumulate, islice
from operator import or_

import pulp

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import mask_of, values_in
from sudoku_desktop.puzzle.primitives import (
    AllDifferent,
    Allowed,
    Automaton,
    Cases,
    Count,
    Pair,
    Part,
    Primitive,
    Sets,
    Sum,
)
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.puzzle.sums import combinations, sum_bounds
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.model.ladders import Adder, Choice
from sudoku_desktop.solver.model.rows import AT_LEAST, AT_MOST, EQUAL, Family, Rows, Terms

MAX_SETS = 200  # a sum whose cells can take more sets of values than this is stated as one weighted row
MAX_ADDITIONS = 5000  # and so is one with more ways to add up its parts
MAX_SUPPORT_SIZE = 16  # above this, a value's few forbidden partners make a far shorter row than its allowed ones

Switches = Sequence[Mapping[int, pulp.LpVariable]]  # by cell, then value
Step = tuple[int, int, int]  # state, outcome, next state


class RuleEncoder:
    """States rules over a model's switches. The grid decides every binary that it adds, so counts stay right."""

    def __init__(self, rows: Rows, switches: Switches, layout: Layout, budget: Budget) -> None:
        self._rows, self._switches, self._layout, self._budget = rows, switches, layout, budget

    def state_rule(self, name: str, primitives: Sequence[Primitive]) -> None:
        parts = needed(primitives, self._layout)
        for number, each in enumerate(parts, 1):
            self.state(name if len(parts) == 1 else f"{name}_part_{number}", each)

    def state(self, name: str, primitive: Primitive) -> None:
        """The rows depend only on the primitive and on the switches of its cells, and not on where those cells lie."""
        self._budget.check()
        match primitive:
            case AllDifferent(cells):
                self._all_different(name, cells)
            case Allowed(cell, values):
                self._forbid(f"{name}_no_other_value", self._holding([cell], ~values))
            case Pair():
                self._pair(name, primitive)
            case Count(cells, value, least):
                self._rows.add(Family.COUNT, f"{name}_has_{value}", self._holding(cells, 1 << value), AT_LEAST, least)
            case Sets(cells, options):
                self._pick_set(name, cells, [option for option in options if not option & ~self._domain(cells)])
            case Sum():
                self._sum(name, primitive)
            case Cases():
                self._cases(name, primitive)
            case Automaton(cells):
                choices = [self._value_of(cell) for cell in cells]
                self._follow(name, choices, primitive.steps(tuple(map(mask_of, choices))))

    def _all_different(self, name: str, cells: Cells) -> None:
        for value in self._layout.values:
            holders = self._holding(cells, 1 << value)
            if len(cells) == self._layout.size:
                self._rows.add(Family.EACH_ONCE, f"{name}_has_value_{value}", holders)
            elif len(holders) > 1:
                self._rows.add(Family.NO_REPEAT, f"{name}_no_repeat_of_{value}", holders, AT_MOST)

    def _pair(self, name: str, pair: Pair) -> None:
        """A value of either cell implies one of its partners in the other."""
        first, second = pair.cells
        for side, cell, other, partners in (
            ("first", first, second, pair.partners),
            ("second", second, first, _transposed(pair.partners)),
        ):
            others = self._switches[other]
            for value, switch in self._switches[cell].items():
                fitting = {each: -1 for partner, each in others.items() if partners[value] >> partner & 1}
                if len(fitting) == len(others):
                    continue
                if self._layout.size > MAX_SUPPORT_SIZE and 2 * len(fitting) > len(others):
                    clashing = self._holding([other], ~partners[value])
                    self._rows.add(Family.CLASH, f"{name}_{side}_is_{value}", {switch: 1} | clashing, AT_MOST)
                else:
                    self._rows.add(Family.SUPPORT, f"{name}_{side}_is_{value}", {switch: 1} | fitting, AT_MOST, 0)

    def _pick_set(self, name: str, cells: Cells, options: Sequence[int]) -> dict[int, pulp.LpVariable]:
        """The cells pick one set of values. Each value is then in one of the cells, or missing from the pick."""
        picks = {each: self._rows.binary(f"{name}_{_pick_name(each, n)}") for n, each in enumerate(options, 1)}
        self._rows.add(Family.ONE_PICK, f"{name}_one_pick", dict.fromkeys(picks.values(), 1))
        usable = reduce(or_, options, 0)
        for value in values_in(usable):
            lacking = {pick: 1 for option, pick in picks.items() if not option >> value & 1}
            self._rows.add(Family.PICKED_VALUE, f"{name}_value_{value}", self._holding(cells, 1 << value) | lacking)
        self._forbid(f"{name}_no_other_value", self._holding(cells, ~usable))
        return picks

    def _sum(self, name: str, stated: Sum) -> None:
        """Each part picks a set of values, and their sums are added up."""
        options = [self._sets_for(part, totals) for part, totals in _possible_totals(stated, self._layout.size)]
        if all(len(sets) <= MAX_SETS for sets in options):
            if stated.is_one_set:
                self._pick_set(name, stated.cells, list(options[0]))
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
            for cell in part.cells
            for value, switch in self._switches[cell].items()
        }
        self._rows.add(Family.WEIGHTED_SUM, f"{name}_sum", terms, EQUAL, stated.total)
        if stated.is_one_set:
            self._all_different(name, stated.cells)

    def _sets_for(self, part: Part, totals: range) -> dict[int, int]:
        """Sets of values for the part, each with its weighted sum: all of them, or else more than `MAX_SETS`."""
        domain, count = self._domain(part.cells), len(part.cells)
        found = ((values, part.weight * total) for total in totals for values in _first_sets(domain, count, total))
        return dict(islice(found, MAX_SETS + 1))

    def _amount_of(self, name: str, part: Part, sets: Mapping[int, int], useful: set[int]) -> Choice:
        """What the part adds to its sum."""
        if len(part.cells) == 1:
            switches = self._switches[part.cells[0]]
            kept = mask_of(value for value in switches if part.weight * value in useful)
            self._forbid(f"{name}_no_other_value", self._holding(part.cells, ~kept))
            return {part.weight * value: {switches[value]: 1} for value in values_in(kept)}
        amounts: dict[int, Terms] = defaultdict(dict)
        for values, pick in self._pick_set(name, part.cells, [each for each in sets if sets[each] in useful]).items():
            amounts[sets[values]][pick] = 1
        return amounts

    def _add_up(self, name: str, choices: Sequence[Choice], total: int) -> None:
        """A choice with no outcome has already made the model infeasible."""
        if len(choices) == 2:
            for number, (amount, terms) in enumerate(choices[0].items(), 1):
                self._rows.add(
                    Family.MATCH, f"{name}_match_{number}", _less(terms, choices[1][total - amount]), EQUAL, 0
                )
        elif all(choices):
            Adder(f"{name}_sum", self._rows, self._budget).require(choices, total)

    def _follow(self, name: str, choices: Sequence[Choice], layers: Sequence[Sequence[Step]]) -> None:
        """One unit flows through layers of steps. In each layer it takes a step that has that choice's outcome."""
        arriving: dict[int, Terms] = {}
        for number, (choice, steps) in enumerate(zip(choices, layers, strict=True), 1):
            self._budget.check()
            leaving: dict[int, Terms] = defaultdict(dict)
            reaching: dict[int, Terms] = defaultdict(dict)
            for (state, _, after), terms in self._step_terms(f"{name}_step_{number}", choice, steps):
                leaving[state] |= terms
                reaching[after] |= terms
            for index, (state, terms) in enumerate(arriving.items(), 1):
                self._rows.add(Family.FLOW, f"{name}_flow_{number}_{index}", _less(terms, leaving[state]), EQUAL, 0)
            arriving = reaching

    def _step_terms(self, name: str, choice: Choice, steps: Sequence[Step]) -> Iterator[tuple[Step, Terms]]:
        """A step needs a binary of its own only if another step has the same outcome."""
        by_outcome = defaultdict(list)
        for step in steps:
            by_outcome[step[1]].append(step)
        self._forbid(
            f"{name}_no_other_outcome",
            {binary: 1 for outcome, terms in choice.items() if outcome not in by_outcome for binary in terms},
        )
        for index, (outcome, alike) in enumerate(by_outcome.items(), 1):
            if len(alike) == 1:
                yield alike[0], choice[outcome]
                continue
            binaries = {self._rows.binary(f"{name}_{index}_{number}"): 1 for number in range(1, len(alike) + 1)}
            self._rows.add(Family.STEP, f"{name}_outcome_{index}", _less(binaries, choice[outcome]), EQUAL, 0)
            yield from ((step, {binary: 1}) for step, binary in zip(alike, binaries, strict=True))

    def _cases(self, name: str, stated: Cases) -> None:
        """One case is picked. A value needs a picked case that allows it, and a case needs a value that it allows."""
        domains = [self._domain([cell]) for cell in stated.cells]
        cases = [case for case in stated.cases if all(map(int.__and__, case.masks, domains))]
        picks = [self._rows.binary(f"{name}_case_{number}") for number in range(1, len(cases) + 1)]
        self._rows.add(Family.ONE_PICK, f"{name}_one_case", dict.fromkeys(picks, 1))
        for place, cell in enumerate(stated.cells):
            self._budget.check()
            by_mask: dict[int, Terms] = defaultdict(dict)
            for case, pick in zip(cases, picks, strict=True):
                by_mask[case.masks[place]][pick] = 1
            for value, switch in self._switches[cell].items():
                allowing = {pick: -1 for mask, alike in by_mask.items() if mask >> value & 1 for pick in alike}
                if len(allowing) < len(picks):
                    row = f"{name}_cell_{place + 1}_is_{value}"
                    self._rows.add(Family.CASE_VALUE, row, {switch: 1} | allowing, AT_MOST, 0)
            for number, (mask, alike) in enumerate(by_mask.items(), 1):
                if domains[place] & ~mask:
                    row = f"{name}_cell_{place + 1}_suits_{number}"
                    self._rows.add(Family.CASE_CELL, row, _less(alike, self._holding([cell], mask)), AT_MOST, 0)
        for number, (case, pick) in enumerate(zip(cases, picks, strict=True), 1):
            if case.summed:
                self._budget.check()
                self._sum_if(f"{name}_case_{number}", pick, [stated.cells[place] for place in case.summed], case.total)

    def _sum_if(self, name: str, pick: pulp.LpVariable, cells: Sequence[int], total: int) -> None:
        terms = {switch: value for cell in cells for value, switch in self._switches[cell].items()}
        most = len(cells) * self._layout.size
        self._rows.add(Family.CASE_SUM, f"{name}_at_least", terms | {pick: -total}, AT_LEAST, 0)
        self._rows.add(Family.CASE_SUM, f"{name}_at_most", terms | {pick: most - total}, AT_MOST, most)

    def _forbid(self, name: str, terms: Terms) -> None:
        if terms:
            self._rows.add(Family.FORBIDDEN, name, terms, EQUAL, 0)

    def _holding(self, cells: Iterable[int], values: int) -> Terms:
        """The switches of these cells for the values in a mask."""
        return {switch: 1 for cell in cells for value, switch in self._switches[cell].items() if values >> value & 1}

    def _value_of(self, cell: int) -> Choice:
        return {value: {switch: 1} for value, switch in self._switches[cell].items()}

    def _domain(self, cells: Iterable[int]) -> int:
        return mask_of({value for cell in cells for value in self._switches[cell]})


def needed(primitives: Sequence[Primitive], layout: Layout) -> list[Primitive]:
    """Cells need not be told to differ if they share a house, or pick a set of values."""
    picked = {each.cells for each in primitives if isinstance(each, Sets) or _is_one_set(each)}
    return [
        each
        for each in primitives
        if not isinstance(each, AllDifferent) or not (each.cells in picked or layout.share_a_house(each.cells))
    ]


def _is_one_set(primitive: Primitive) -> bool:
    return isinstance(primitive, Sum) and primitive.is_one_set


def _pick_name(values: int, number: int) -> str:
    """It lists its values, unless that could make the name too long for an LP file."""
    return "pick_" + "_".join(map(str, values_in(values))) if values.bit_count() <= 12 else f"set_{number}"


def _less(terms: Terms, others: Terms) -> Terms:
    return terms | dict.fromkeys(others, -1)


@lru_cache(maxsize=64)
def _transposed(partners: tuple[int, ...]) -> tuple[int, ...]:
    values = range(len(partners))
    return tuple(mask_of(first for first in values if partners[first] >> second & 1) for second in values)


@lru_cache(maxsize=2048)
def _first_sets(domain: int, count: int, total: int) -> list[int]:
    return [mask_of(values) for values in islice(combinations(values_in(domain), count, total), MAX_SETS + 1)]


def _possible_totals(stated: Sum, size: int) -> Iterator[tuple[Part, range]]:
    """Each part, with the sums of its cells that the least and the greatest of the other parts leave open."""
    bounds = [sorted(part.weight * each for each in sum_bounds(len(part.cells), size)) for part in stated.parts]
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
