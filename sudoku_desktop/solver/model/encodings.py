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
    Comparison,
    Conditional,
    Connected,
    Pair,
    Part,
    Primitive,
    Sets,
    Sum,
    Table,
)
from sudoku_desktop.puzzle.sums import combinations
from sudoku_desktop.puzzle.variables import Variable, Variables
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.model.distances import require_connected
from sudoku_desktop.solver.model.ladders import Adder, Choice
from sudoku_desktop.solver.model.rows import AT_LEAST, AT_MOST, EQUAL, ConditionalRows, RowFamily, Rows, Terms, minus

MAX_SETS = 200  # a sum whose cells can take more sets of values than this is stated as one weighted row
MAX_ADDITIONS = 5000  # and so is one with more ways to add up its parts
MAX_SUPPORT_SIZE = 16  # above this, a value's few forbidden partners make a far shorter row than its allowed ones

Switches = Sequence[Mapping[int, pulp.LpVariable]]  # by variable, then value
Step = tuple[int, int, int]  # state, outcome, next state


def add_variable(rows: Rows, number: int, variable: Variable) -> dict[int, pulp.LpVariable]:
    """A switch for each value of a variable that a rule declares."""
    name = "_".join(map(str, ("variable", number, variable.name, *variable.place)))
    switches = {value: rows.binary(f"{name}_{value}") for value in values_in(variable.values)}
    rows.add(RowFamily.VARIABLE, f"{name}_one_value", dict.fromkeys(switches.values(), 1))
    return switches


class RuleEncoder:
    """States rules over a model's switches."""

    def __init__(self, rows: Rows, switches: Switches, layout: Layout, budget: Budget) -> None:
        self._rows, self._switches, self._layout, self._budget = rows, switches, layout, budget

    def state_rule(self, name: str, primitives: Sequence[Primitive]) -> None:
        parts = needed(primitives, self._layout)
        for number, each in enumerate(parts, 1):
            self.state(name if len(parts) == 1 else f"{name}_part_{number}", each)

    def state(self, name: str, primitive: Primitive) -> None:
        """The rows depend only on the primitive and on the switches of its variables, and not on where those lie."""
        self._budget.check()
        match primitive:
            case AllDifferent(variables):
                self._all_different(name, variables)
            case Allowed(variable, values):
                self._forbid(f"{name}_no_other_value", self._holding([variable], ~values))
            case Pair():
                self._pair(name, primitive)
            case Comparison():
                self._comparison(name, primitive)
            case Sets(variables, options):
                self._pick_set(name, variables, [option for option in options if not option & ~self._domain(variables)])
            case Sum():
                self._sum(name, primitive)
            case Table():
                self._table(name, primitive)
            case Automaton(variables):
                choices = [self._value_of(variable) for variable in variables]
                self._follow(name, choices, primitive.steps(tuple(map(mask_of, choices))))
            case Conditional(condition, consequence):
                rows = ConditionalRows(self._rows, self._holding(condition.variables, condition.values))
                RuleEncoder(rows, self._switches, self._layout, self._budget).state(name, consequence)
            case Connected(variables, values, neighbours):
                members = [self._holding([variable], values) for variable in variables]
                require_connected(name, members, neighbours, self._rows, self._budget)
            case _:
                raise NotImplementedError(primitive)

    def _comparison(self, name: str, stated: Comparison) -> None:
        terms = {
            switch: amounts[value]
            for variable, amounts in zip(stated.variables, stated.amounts, strict=True)
            for value, switch in self._switches[variable].items()
            if amounts[value]
        }
        if stated.least == stated.most:
            self._rows.add(RowFamily.COMPARISON, f"{name}_exactly", terms, EQUAL, stated.least)
            return
        if stated.least > sum(map(min, stated.amounts)):
            self._rows.add(RowFamily.COMPARISON, f"{name}_at_least", terms, AT_LEAST, stated.least)
        if stated.most < sum(map(max, stated.amounts)):
            self._rows.add(RowFamily.COMPARISON, f"{name}_at_most", terms, AT_MOST, stated.most)

    def _all_different(self, name: str, variables: Variables) -> None:
        values = values_in(self._domain(variables))
        for value in values:
            holders = self._holding(variables, 1 << value)
            if len(variables) == len(values):
                self._rows.add(RowFamily.EACH_ONCE, f"{name}_has_value_{value}", holders)
            elif len(holders) > 1:
                self._rows.add(RowFamily.NO_REPEAT, f"{name}_no_repeat_of_{value}", holders, AT_MOST)

    def _pair(self, name: str, pair: Pair) -> None:
        """A value of either cell implies one of its partners in the other."""
        first, second = pair.variables
        for side, variable, other, partners in (
            ("first", first, second, pair.partners),
            ("second", second, first, _transposed(pair.partners, self._domain([second]).bit_length())),
        ):
            others = self._switches[other]
            for value, switch in self._switches[variable].items():
                fitting = {each: -1 for partner, each in others.items() if partners[value] >> partner & 1}
                if len(fitting) == len(others):
                    continue
                if self._layout.size > MAX_SUPPORT_SIZE and 2 * len(fitting) > len(others):
                    clashing = self._holding([other], ~partners[value])
                    self._rows.add(RowFamily.CLASH, f"{name}_{side}_is_{value}", {switch: 1} | clashing, AT_MOST)
                else:
                    self._rows.add(RowFamily.SUPPORT, f"{name}_{side}_is_{value}", {switch: 1} | fitting, AT_MOST, 0)

    def _pick_set(self, name: str, variables: Variables, options: Sequence[int]) -> dict[int, pulp.LpVariable]:
        """The cells pick one set of values. Each value is then in one of the cells, or missing from the pick."""
        picks = {each: self._rows.binary(f"{name}_{_pick_name(each, n)}") for n, each in enumerate(options, 1)}
        self._rows.add(RowFamily.ONE_PICK, f"{name}_one_pick", dict.fromkeys(picks.values(), 1))
        usable = reduce(or_, options, 0)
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
        found = ((values, part.weight * total) for total in totals for values in _first_sets(domain, count, total))
        return dict(islice(found, MAX_SETS + 1))

    def _amount_of(self, name: str, part: Part, sets: Mapping[int, int], useful: set[int]) -> Choice:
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

    def _add_up(self, name: str, choices: Sequence[Choice], total: int) -> None:
        """A choice with no outcome has already made the model infeasible."""
        if len(choices) == 2:
            for number, (amount, terms) in enumerate(choices[0].items(), 1):
                self._rows.add(
                    RowFamily.MATCH, f"{name}_match_{number}", minus(terms, choices[1][total - amount]), EQUAL, 0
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
                self._rows.add(RowFamily.FLOW, f"{name}_flow_{number}_{index}", minus(terms, leaving[state]), EQUAL, 0)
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
            self._rows.add(RowFamily.STEP, f"{name}_outcome_{index}", minus(binaries, choice[outcome]), EQUAL, 0)
            yield from ((step, {binary: 1}) for step, binary in zip(alike, binaries, strict=True))

    def _table(self, name: str, stated: Table) -> None:
        """One case is picked. A value needs a picked case that allows it, and a case needs a value that it allows."""
        domains = [self._domain([variable]) for variable in stated.variables]
        cases = [case for case in stated.cases if all(map(int.__and__, case.masks, domains))]
        picks = [self._rows.binary(f"{name}_case_{number}") for number in range(1, len(cases) + 1)]
        self._rows.add(RowFamily.ONE_PICK, f"{name}_one_case", dict.fromkeys(picks, 1))
        for place, variable in enumerate(stated.variables):
            self._budget.check()
            by_mask: dict[int, Terms] = defaultdict(dict)
            for case, pick in zip(cases, picks, strict=True):
                by_mask[case.masks[place]][pick] = 1
            for value, switch in self._switches[variable].items():
                allowing = {pick: -1 for mask, alike in by_mask.items() if mask >> value & 1 for pick in alike}
                if len(allowing) < len(picks):
                    row = f"{name}_cell_{place + 1}_is_{value}"
                    self._rows.add(RowFamily.CASE_VALUE, row, {switch: 1} | allowing, AT_MOST, 0)
            for number, (mask, alike) in enumerate(by_mask.items(), 1):
                if domains[place] & ~mask:
                    row = f"{name}_cell_{place + 1}_suits_{number}"
                    self._rows.add(RowFamily.CASE_CELL, row, minus(alike, self._holding([variable], mask)), AT_MOST, 0)
        for number, (case, pick) in enumerate(zip(cases, picks, strict=True), 1):
            if case.summed:
                self._budget.check()
                summed = (self._switches[stated.variables[place]] for place in case.summed)
                terms = {switch: value for switches in summed for value, switch in switches.items()}
                rows = ConditionalRows(self._rows, {pick: 1})
                rows.add(RowFamily.WEIGHTED_SUM, f"{name}_case_{number}", terms, EQUAL, case.total)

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

    def _value_of(self, variable: int) -> Choice:
        return {value: {switch: 1} for value, switch in self._switches[variable].items()}

    def _domain(self, variables: Iterable[int]) -> int:
        return mask_of({value for variable in variables for value in self._switches[variable]})


def needed(primitives: Sequence[Primitive], layout: Layout) -> list[Primitive]:
    """Cells need not be told to differ if they share a house, or pick a set of values."""
    picked = {each.variables for each in primitives if isinstance(each, Sets) or _is_one_set(each)}
    return [
        each
        for each in primitives
        if not isinstance(each, AllDifferent) or not (each.variables in picked or layout.share_a_house(each.variables))
    ]


def is_decided_by_grid(layout: Layout) -> bool:
    """Whether the grid fixes every binary of the model. If not, solutions that have one grid must count as one."""
    stated = (each for own in layout.statements for each in own)
    return not layout.variables and not any(isinstance(each, Table | Conditional | Connected) for each in stated)


def _is_one_set(primitive: Primitive) -> bool:
    return isinstance(primitive, Sum) and primitive.is_one_set


def _pick_name(values: int, number: int) -> str:
    """It lists its values, unless that could make the name too long for an LP file."""
    return "pick_" + "_".join(map(str, values_in(values))) if values.bit_count() <= 12 else f"set_{number}"


@lru_cache(maxsize=64)
def _transposed(partners: tuple[int, ...], count: int) -> tuple[int, ...]:
    return tuple(mask_of(first for first, mask in enumerate(partners) if mask >> second & 1) for second in range(count))


@lru_cache(maxsize=2048)
def _first_sets(domain: int, count: int, total: int) -> list[int]:
    return [mask_of(values) for values in islice(combinations(values_in(domain), count, total), MAX_SETS + 1)]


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
