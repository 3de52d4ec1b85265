"""Counting the values of one class in a house: a 9×9 row has only four low values, and only four even ones."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import union_of
from sudoku_desktop.puzzle.names import Names
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.ideas.classes import Pattern, PatternOf, ValueClass, class_choices, team_key
from sudoku_desktop.rules.ideas.idea import Insight, Subject, Subjects, View
from sudoku_desktop.words import paragraph, tr, trn


def houses_crossed(subjects: Subjects, pattern_of: PatternOf) -> Subjects:
    """Each house with all the patterns that have at least two cells in it."""

    def crossed(layout: Layout, rules: Sequence[int]) -> Iterator[Subject]:
        parts = [part for part in subjects(layout, rules) if pattern_of(part)]
        for index, house in enumerate(layout.houses):
            inside = [part for part in parts if len(set(house.cells).intersection(part.cells)) > 1]
            if inside:
                yield Subject(layout, tuple(rule for part in inside for rule in part.rules), index)

    return crossed


class _Share(NamedTuple):
    """Cells of a house that hold at least so many values of a class."""

    cells: Cells
    least: int
    pattern: Pattern | None = None  # if it is not known which of the cells do


def count_classes(subjects: Subjects, pattern_of: PatternOf, view: View, subject: Subject) -> Iterator[Insight]:
    """A house has only so many values of each class."""
    assert subject.house is not None
    house = view.blanks(view.layout.groups[subject.house])
    patterns = [(pattern, class_choices(view, pattern)) for pattern in _patterns(subjects, pattern_of, subject)]
    for counted in dict.fromkeys(each for pattern, _ in patterns for each in pattern.classes):
        known = tuple(cell for cell in house if not view.candidates[cell] & ~counted.values)
        free = [cell for cell in house if cell not in known and view.candidates[cell] & counted.values]
        shares, teams = [_Share(known, len(known))] if known else [], []
        for pattern, choices in patterns:
            inside = [tuple(cell for cell in team if cell in free) for team in pattern.teams]
            options = {choice.index(counted) if counted in choice else None for choice in choices}
            if len(options) < 2:
                continue
            teams += [
                (pattern, pattern.teams[index], inside[index]) for index in range(len(inside)) if index in options
            ]
            if least := min(0 if index is None else len(inside[index]) for index in options):
                shares.append(_Share(tuple(cell for own in inside for cell in own), least, pattern))
                free = [cell for cell in free if cell not in shares[-1].cells]
        yield from _overfull(view, subject.house, counted, shares, teams)
        values = _shared_values(view, counted, shares)
        used_up = sum(share.least for share in shares) == values.bit_count() and any(each.pattern for each in shares)
        if used_up and (keep := view.news((cell, ~values) for cell in free)):
            why = partial(_used_up_sentences, subject.house, counted, shares, values)
            yield Insight(keep, why, _cells_of(shares), colourings=partial(_share_key, counted, shares))


def _overfull(
    view: View, house: int, counted: ValueClass, shares: list[_Share], teams: list[tuple[Pattern, Cells, Cells]]
) -> Iterator[Insight]:
    for pattern, team, inside in (each for each in teams if each[2]):
        others = [share for share in shares if share.pattern != pattern and set(inside).isdisjoint(share.cells)]
        supposed = _Share(inside, len(inside))
        for needed in [supposed], [*others, supposed]:
            values = _shared_values(view, counted, needed)
            if sum(share.least for share in needed) > values.bit_count():
                why = partial(_overfull_sentences, house, counted, pattern, needed, values)
                keep = view.news((cell, ~counted.values) for cell in team)
                colourings = partial(_undecided_key, pattern)
                yield Insight(keep, why, _cells_of(needed), concluded=True, colourings=colourings)
                break


def _overfull_sentences(
    house: int, counted: ValueClass, pattern: Pattern, shares: list[_Share], values: int, names: Names
) -> str:
    *others, supposed = shares
    fields = {"cells": names.cells(supposed.cells), "class": counted.name(names), "house": names.group(house)}
    fields |= {"number": str(sum(share.least for share in shares)), "values": names.values(values)}
    overflow = tr("If {cells} were {class}, {number} cells of {house} would have only {values} to share.", **fields)
    team = next(team for team in pattern.teams if supposed.cells[0] in team)
    result = trn(
        "So {cells} is not {class}.",
        "So none of {cells} is {class}.",
        len(team),
        **fields | {"cells": names.cells(team)},
    )
    shared = (_share_sentence(share, counted, names) for share in others)
    return paragraph(tr(pattern.reason), *shared, overflow, result)


def _used_up_sentences(house: int, counted: ValueClass, shares: list[_Share], values: int, names: Names) -> str:
    return paragraph(
        *dict.fromkeys(tr(share.pattern.reason) for share in shares if share.pattern),
        *(_share_sentence(share, counted, names) for share in shares),
        tr("That uses up {values} in {house}.", values=names.values(values), house=names.group(house)),
    )


def _share_sentence(share: _Share, counted: ValueClass, names: Names) -> str:
    fields = {"cells": names.cells(share.cells), "values": counted.name(names)}
    if share.pattern:
        return trn("One of {cells} is {values}.", "At least {count} of {cells} are {values}.", share.least, **fields)
    return trn("{cells} is {values}.", "{cells} are {values}.", share.least, **fields)


def _share_key(counted: ValueClass, shares: list[_Share], names: Names) -> Iterator[tuple[Cells, str]]:
    return ((share.cells, _share_sentence(share, counted, names)) for share in shares)


def _undecided_key(pattern: Pattern, names: Names) -> Iterator[tuple[Cells, str]]:
    return team_key(pattern, [list(pattern.classes)] * len(pattern.teams), names)


def _shared_values(view: View, counted: ValueClass, shares: list[_Share]) -> int:
    return union_of(view.masks(_cells_of(shares))) & counted.values


def _cells_of(shares: list[_Share]) -> Cells:
    return tuple(cell for share in shares for cell in share.cells)


@lru_cache(maxsize=512)
def _patterns(subjects: Subjects, pattern_of: PatternOf, subject: Subject) -> list[Pattern]:
    return list(filter(None, map(pattern_of, subjects(subject.layout, subject.rules))))
