"""Ideas for thermometers, and for the other rules that make one cell greater than another."""

from collections.abc import Iterator, Mapping
from functools import partial

from sudoku_desktop.puzzle.masks import mask_between
from sudoku_desktop.puzzle.names import Names
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.ideas.idea import Grade, Idea, Insight, Subject, View, highest, lowest
from sudoku_desktop.rules.kinds.greater_than import GreaterThan
from sudoku_desktop.rules.kinds.maximum import Maximum
from sudoku_desktop.rules.kinds.minimum import Minimum
from sudoku_desktop.rules.kinds.thermometer import Thermometer
from sudoku_desktop.words import mark, paragraph, tr, trn


def _ranges(view: View, subject: Subject) -> Iterator[Insight]:
    size, rule = view.layout.size, subject.rule
    is_thermometer = isinstance(rule, Thermometer)
    # A tie rises if a 1 in its cell has partners.
    runs = [rule.cells] if is_thermometer else [(tie.cell, tie.other) for tie in subject.ties if tie.partners[1]]
    for run in (run for run in runs if len(run) <= size):
        spare = size - len(run)
        if is_thermometer and (
            keep := view.news((cell, mask_between(place, place + spare)) for place, cell in enumerate(run, 1))
        ):
            why = partial(_length_sentence, subject.rules[0], run)
            yield Insight(keep, why, seen=True, in_part=partial(_place_sentences, subject.rules[0], run))
        yield from _limits(view, run, rising=True, is_thermometer=is_thermometer)
        yield from _limits(view, run[::-1], rising=False, is_thermometer=is_thermometer)


def _length_sentence(rule: int, run: Cells, names: Names) -> str:
    size, count = names.layout.size, len(run)
    return tr(
        "Each cell of {rule} has to leave room for the others: the bulb is at most {bulb}, and the tip at least {tip}.",
        rule=names.rule(rule),
        bulb=names.value(size - count + 1),
        tip=names.value(count),
    )


def _place_sentences(rule: int, run: Cells, names: Names, lost: Mapping[int, int]) -> str:
    size = names.layout.size
    if set(lost.values()) == {1 << size}:
        return tr("On a thermometer, only the tip can be {value}.", value=names.value(size))
    if set(lost.values()) == {1 << 1}:
        return tr("On a thermometer, only the bulb can be {value}.", value=names.value(1))
    if len(lost) > 1:
        return _length_sentence(rule, run, names)
    ((cell, _),) = lost.items()
    place = run.index(cell) + 1
    return tr(
        "{cell} is cell {place} of the {number} on its thermometer, so it is {values}.",
        cell=names.cell(cell),
        place=place,
        number=len(run),
        values=names.span(mask_between(place, place + size - len(run))),
    )


def _limits(view: View, run: Cells, *, rising: bool, is_thermometer: bool) -> Iterator[Insight]:
    """A cell's highest candidate caps the cells below it, and its lowest is a floor for those above it."""
    size = view.layout.size
    for last in range(1, len(run)):
        limit = highest(view.mask(run[last])) if rising else lowest(view.mask(run[last]))
        is_plain = limit == (size - len(run) + 1 + last if rising else len(run) - last)
        # Only as far as each cell loses something, so that the nearest cause is the one that is named.
        keep: dict[int, int] = {}
        for distance, cell in enumerate(reversed(run[:last]), 1):
            left = mask_between(1, limit - distance) if rising else mask_between(limit + distance, size)
            if not view.candidates[cell] & ~left:
                break
            keep[cell] = left
        if keep and not (is_plain and is_thermometer):
            source = run[last]
            in_part = partial(_limit_sentences, view, source, limit, tuple(keep), rising, is_thermometer)
            is_seen = bool(view.values[source]) or is_plain
            yield Insight(keep, partial(in_part, lost=keep), (source, *keep), is_seen, concluded=True, in_part=in_part)


def _limit_sentences(
    view: View,
    source: int,
    limit: int,
    cells: Cells,
    rising: bool,
    is_thermometer: bool,
    names: Names,
    lost: Mapping[int, int],
) -> str:
    cells = cells[: max(map(cells.index, lost)) + 1]
    fields = {"cell": names.cell(source), "values": names.value(limit)}
    if view.values[source]:
        cause = tr("{cell} is {values}.", **fields)
    else:
        cause = tr("{cell} is at most {values}.", **fields) if rising else tr("{cell} is at least {values}.", **fields)
    bounds = [names.value(limit + (-distance if rising else distance)) for distance in range(1, len(cells) + 1)]
    fields = {"cell": names.cell(cells[0]), "bound": bounds[0], "last": names.cell(cells[-1]), "last_bound": bounds[-1]}
    if not is_thermometer:
        smaller = tr("{cell} has to be smaller, so it is at most {bound}.", **fields)
        return paragraph(
            cause, smaller if rising else tr("{cell} has to be greater, so it is at least {bound}.", **fields)
        )
    if rising:
        result = trn(
            "Below it on the thermometer, {last} is at most {last_bound}.",
            "Counting down the thermometer from there, {last} is at most {last_bound}.",
            len(cells),
            **fields,
        )
    else:
        result = trn(
            "Above it on the thermometer, {last} is at least {last_bound}.",
            "Counting up the thermometer from there, {last} is at least {last_bound}.",
            len(cells),
            **fields,
        )
    return paragraph(cause, result)


RISING_VALUES = Idea(
    "rising-values",
    mark("Rising values"),
    mark(
        "On a thermometer, each cell has to leave room for the others. The third cell is at least 3, and with two more"
        " to come it is at most 7. Whenever a cell’s lowest candidate goes, count up towards the tip; whenever its"
        " highest goes, count down towards the bulb. Greater-than signs work in the same way."
    ),
    (Thermometer, GreaterThan, Maximum, Minimum),
    _ranges,
    grade=Grade.EASY,
)
