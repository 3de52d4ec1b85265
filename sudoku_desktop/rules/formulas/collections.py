"""Lists, tuples and sets of terms. Whether an item is there at all may depend on the cells, as after a filter."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from sudoku_desktop.rules.formulas import terms
from sudoku_desktop.rules.formulas.limits import FormulaError, take_steps
from sudoku_desktop.rules.formulas.terms import FALSE, TRUE, Term, every, implies, negated, some
from sudoku_desktop.words import tr


class Member(NamedTuple):
    value: "Value"
    present: Term = TRUE
    defined: Term = TRUE  # a generator's item can only fail once it is reached


class Collection(NamedTuple):
    kind: type  # list, tuple or set
    items: Sequence[Member]

    @property
    def is_fixed(self) -> bool:
        return self.kind is not set and all(item.present is TRUE for item in self.items)

    @property
    def length(self) -> Term:
        return terms.total(item.present for item in self.items)


Value = Term | Collection


def listed(values: Iterable[Value], kind: type = list) -> Collection:
    return Collection(kind, [Member(value) for value in values])


def as_number(value: Value) -> Term:
    if isinstance(value, Collection):
        raise FormulaError(tr("A number is needed here, and this is a list."))
    return value


def as_constant(value: Value) -> int:
    if not (number := as_number(value)).is_constant:
        raise FormulaError(tr("A number is needed here that does not depend on the cells."))
    return number.low


def as_collection(value: Value) -> Collection:
    if isinstance(value, Term):
        raise FormulaError(tr("A list is needed here, and this is a number."))
    return value


def as_ordered(value: Value) -> Collection:
    if (collection := as_collection(value)).kind is set:
        raise FormulaError(tr("A set has no order."))
    return collection


def as_fixed(value: Value) -> list[Value]:
    if not (collection := as_ordered(value)).is_fixed:
        raise FormulaError(tr("A list is needed here whose length does not depend on the cells."))
    return [item.value for item in collection.items]


def as_truth(value: Value) -> Term:
    return terms.truth(value.length if isinstance(value, Collection) else value)


def places_in(collection: Collection) -> list[Term]:
    """For each item, how many are present before it."""
    counts = accumulate(collection.items, lambda count, item: terms.total([count, item.present]), initial=FALSE)
    return list(counts)[:-1]


def from_start(place: Term, collection: Collection) -> Term:
    """A negative place counts from the end."""
    return terms.choice(terms.not_negative(place), [terms.total([place, collection.length]), place])


def sliced(collection: Collection, start: Term, stop: Term) -> Collection:
    start, stop = from_start(start, collection), from_start(stop, collection)
    items = []
    for item, place in zip(collection.items, places_in(collection), strict=True):
        inside = terms.not_negative(terms.minus(place, start)), terms.not_negative(terms.minus(stop, place, -1))
        items.append(Member(item.value, every(item.present, *inside)))
    return Collection(collection.kind, [item for item in items if item.present is not FALSE])


def chosen(place: Term, options: Sequence[Value]) -> Value:
    """The option at that place. Lists of one length are chosen item by item."""
    take_steps(len(options))
    if isinstance(first := options[0], Term):
        return terms.choice(place, [as_number(each) for each in options])
    lists = [as_fixed(each) for each in options]
    if len(set(map(len, lists))) > 1:
        raise FormulaError(tr("A list is needed here whose length does not depend on the cells."))
    return listed((chosen(place, column) for column in zip(*lists, strict=True)), first.kind)


def same(first: Value, second: Value) -> Term:
    take_steps()
    if isinstance(first, Term) or isinstance(second, Term):
        return terms.equal(as_number(first), as_number(second))
    if first.kind is not second.kind:
        raise FormulaError(tr("A list [ ], a tuple ( ) and a set are never equal. Use one of them on both sides."))
    if first.kind is set:
        return every(is_subset(first, second), is_subset(second, first))
    left, right = as_fixed(first), as_fixed(second)
    return every(*(same(*pair) for pair in zip(left, right, strict=True))) if len(left) == len(right) else FALSE


def contains(items: Iterable[Member], value: Value) -> Term:
    return some(*(every(item.present, same(item.value, value)) for item in items))


def is_subset(first: Collection, second: Collection) -> Term:
    return every(*(implies(item.present, contains(second.items, item.value)) for item in first.items))


def distinct(items: Sequence[Member]) -> Collection:
    """A set: an item is left out if an earlier one equals it. Many numbers are better sought value by value."""
    numbers = [item.value for item in items if isinstance(item.value, Term)]
    if len(numbers) == len(items) > 0:
        low, high = min(each.low for each in numbers), max(each.high for each in numbers)
        if high - low + 1 < len(items):
            values = map(terms.constant, range(low, high + 1))
            return Collection(set, [Member(value, contains(items, value)) for value in values])
    firsts = (
        Member(item.value, every(item.present, negated(contains(items[:place], item.value))))
        for place, item in enumerate(items)
    )
    return Collection(set, [item for item in firsts if item.present is not FALSE])
