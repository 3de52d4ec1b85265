"""Ideas for renban lines."""

from collections.abc import Iterator
from functools import partial, reduce
from operator import and_

from sudoku_desktop.puzzle.arithmetic import distinct_usable
from sudoku_desktop.puzzle.masks import full_mask, mask_between, mask_of, union_of, values_in
from sudoku_desktop.puzzle.names import Names
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.ideas.idea import Grade, Idea, Insight, Subject, View, highest, lowest
from sudoku_desktop.rules.kinds.renban import Renban
from sudoku_desktop.words import mark, one_of, paragraph, tr


def _all_runs(view: View, subject: Subject) -> list[int]:
    count = len(subject.cells)
    return [mask_between(low, low + count - 1) for low in range(1, view.layout.size - count + 2)]


def _runs_left(view: View, subject: Subject) -> list[int]:
    masks = view.masks(subject.cells)
    return [run for run in _all_runs(view, subject) if all(distinct_usable(tuple([mask & run for mask in masks])))]


def _range(view: View, subject: Subject) -> Iterator[Insight]:
    cells = subject.cells
    held = mask_of(view.values[cell] for cell in cells if view.values[cell])
    reach = union_of([run for run in _all_runs(view, subject) if run & held == held])
    if keep := view.news((cell, reach) for cell in cells):
        yield Insight(keep, partial(_reach_sentence, len(cells), held, reach), seen=True)
    runs = _runs_left(view, subject)
    if (used := union_of(runs)) != reach and (keep := view.news((cell, used) for cell in cells)):
        yield Insight(keep, partial(_runs_sentences, view, subject, runs))


def _reach_sentence(count: int, held: int, reach: int, names: Names) -> str:
    fields = {"held": names.values(held), "number": count}
    if reach.bit_count() == count:
        return tr("With {held} on it, a renban of {number} cells is {run}.", run=_listed([reach], names), **fields)
    ends = {"low": names.value(lowest(reach)), "high": names.value(highest(reach))}
    return tr("With {held} on it, a renban of {number} cells lies between {low} and {high}.", **fields, **ends)


def _runs_sentences(view: View, subject: Subject, runs: list[int], names: Names) -> str:
    """Names the plainest things that break the other runs: a cell with few candidates, or a value with no place."""
    broken = [run for run in _all_runs(view, subject) if run not in runs]
    missing = values_in(full_mask(view.layout.size) & ~union_of(view.masks(subject.cells)))
    reasons, gaps = [], 0
    while broken:
        by_cell = {cell: [run for run in broken if not run & view.mask(cell)] for cell in subject.cells}
        by_gap = {value: [run for run in broken if run >> value & 1] for value in missing} or {0: []}
        cell = max(by_cell, key=lambda cell: (len(by_cell[cell]), -view.mask(cell).bit_count()))
        gap = max(by_gap, key=lambda value: len(by_gap[value]))
        if by_cell[cell] and (view.values[cell] or len(by_cell[cell]) >= len(by_gap[gap])):
            reasons.append(tr("{cell} is {values}.", cell=names.cell(cell), values=names.span(view.mask(cell))))
            broken = [run for run in broken if run not in by_cell[cell]]
        elif by_gap[gap]:
            gaps, broken = gaps | 1 << gap, [run for run in broken if run not in by_gap[gap]]
        else:
            reasons.append(tr("The candidates cannot make up {runs}.", runs=_listed(broken, names)))
            break
    if gaps:
        reasons.append(tr("There is no place on the line for {values}.", values=names.any_value(gaps)))
    rule = names.rule(subject.rules[0])
    return paragraph(*reasons, tr("That leaves {runs} for {rule}.", runs=_listed(runs, names), rule=rule))


def _listed(runs: list[int], names: Names) -> str:
    return one_of(
        "-".join(map(names.value, values_in(run)))
        if run.bit_count() < 5
        else f"{names.value(lowest(run))}–{names.value(highest(run))}"
        for run in runs
    )


def _middle(view: View, subject: Subject) -> Iterator[Insight]:
    if not (runs := _runs_left(view, subject)):
        return
    always = reduce(and_, _all_runs(view, subject))
    for value in values_in(reduce(and_, runs)):
        places = tuple(cell for cell in subject.cells if view.candidates[cell] >> value & 1)
        if len(places) == 1:
            keep = view.news([(places[0], 1 << value)])
        else:
            keep = dict.fromkeys(view.seeing_all(places, value), ~(1 << value))
        if places and keep:
            yield Insight(keep, partial(_middle_sentences, view, subject, runs, value, places, always))


def _middle_sentences(
    view: View, subject: Subject, runs: list[int], value: int, places: Cells, always: int, names: Names
) -> str:
    fields = {"value": names.value(value), "rule": names.rule(subject.rules[0]), "number": len(subject.cells)}
    if always >> value & 1:
        cause = tr("Every run of {number} values includes {value}, so {rule} must hold it.", **fields)
    else:
        shared = tr("Each of those includes {value}.", value=names.value(value)) if len(runs) > 1 else ""
        cause = paragraph(_runs_sentences(view, subject, runs, names), shared)
    where = tr("On the line, {value} can only go in {cells}.", value=names.value(value), cells=names.any_cell(places))
    return paragraph(cause, where)


RENBAN_RANGE = Idea(
    "renban-range",
    mark("Range of a renban"),
    mark(
        "A renban line is a run with no gap. If a line of four cells holds a 2, it cannot reach beyond 5. If it has no"
        " place for a 5, it is all below 5 or all above."
    ),
    (Renban,),
    _range,
    grade=Grade.EASY,
)
RENBAN_MIDDLE = Idea(
    "renban-middle",
    mark("Middle of a renban"),
    mark(
        "A long run cannot avoid the middle values: five cells always hold a 5, and six hold 4, 5 and 6. The same goes"
        " for a short line whose range is narrow. Such a value leaves every cell that sees all its places on the line."
    ),
    (Renban,),
    _middle,
)
