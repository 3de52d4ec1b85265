"""Reasoning about classes of values, such as high and low, along rules on which the classes take turns."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import permutations
from typing import NamedTuple

from sudoku_desktop.puzzle.names import Names
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.ideas.idea import Insight, Subject, View
from sudoku_desktop.words import mark, one_of, paragraph, tr, trn

LOW, MIDDLE, HIGH = mark("low ({values})"), mark("middling ({values})"), mark("high ({values})")
ODD, EVEN = mark("odd"), mark("even")


class ValueClass(NamedTuple):
    values: int
    wording: str = ""  # marked for translation; a class with none goes by its values

    def name(self, names: Names) -> str:
        return tr(self.wording, values=names.span(self.values)) if self.wording else names.span(self.values)


class Pattern(NamedTuple):
    """Teams of cells. The values of a team are all of one class, and no two teams have the same class."""

    teams: tuple[Cells, ...]
    classes: tuple[ValueClass, ...]
    reason: str  # a sentence on why the classes take turns, marked for translation


PatternOf = Callable[[Subject], Pattern | None]
_Choice = tuple[ValueClass, ...]  # a class for each team


def alternating(subject: Subject, classes: tuple[ValueClass, ValueClass], reason: str) -> Pattern | None:
    """Each tie of the subject joins a value of one class to a value of the other."""
    if not subject.ties:
        return None
    sides, known = {subject.ties[0].cell: 0}, 0
    while len(sides) > known:
        known = len(sides)
        for tie in subject.ties:
            if tie.cell in sides and sides.setdefault(tie.other, 1 - sides[tie.cell]) == sides[tie.cell]:
                return None
    teams = tuple(tuple(cell for cell in subject.cells if sides.get(cell) == side) for side in (0, 1))
    return Pattern(teams, classes, reason)


def class_choices(view: View, pattern: Pattern) -> list[_Choice]:
    return _choices_without(pattern, _bans(view, pattern))


def _bans(view: View, pattern: Pattern) -> dict[tuple[int, ValueClass], int]:
    """The classes that a team cannot have, each with the cell that shows it most plainly."""
    return {
        (index, each): min(lacking, key=lambda cell: view.mask(cell).bit_count())
        for index, team in enumerate(pattern.teams)
        for each in pattern.classes
        if (lacking := [cell for cell in team if not view.mask(cell) & each.values])
    }


def _choices_without(pattern: Pattern, bans: dict[tuple[int, ValueClass], int]) -> list[_Choice]:
    choices = permutations(pattern.classes, len(pattern.teams))
    return [choice for choice in choices if bans.keys().isdisjoint(enumerate(choice))]


def settle_classes(pattern_of: PatternOf, view: View, subject: Subject) -> Iterator[Insight]:
    """What is known of one cell's class carries along the whole pattern."""
    if not (pattern := _remembered(pattern_of, subject)) or not (bans := _bans(view, pattern)):
        return
    choices = _choices_without(pattern, bans)
    left = [[each for each in pattern.classes if each in column] for column in zip(*choices, strict=True)]
    unclassed = ~_values_of(pattern.classes)
    kept = [(cell, _values_of(own)) for team, own in zip(pattern.teams, left, strict=False) for cell in team]
    if view.news((cell, mask | unclassed) for cell, mask in kept):
        keep = view.news(kept)
        why, colourings = partial(_settled_sentences, view, pattern, left, set(keep)), partial(team_key, pattern, left)
        yield Insight(keep, why, concluded=True, colourings=colourings)


def _settled_sentences(
    view: View, pattern: Pattern, left: list[list[ValueClass]], changed: set[int], names: Names
) -> str:
    bans = _bans(view, pattern)
    choices = _choices_without(pattern, bans)
    for ban in sorted(bans, key=lambda ban: -view.mask(bans[ban]).bit_count()):
        fewer = {other: cell for other, cell in bans.items() if other != ban}
        bans = fewer if _choices_without(pattern, fewer) == choices else bans
    sentences = [tr(pattern.reason)]
    for cell in dict.fromkeys(bans.values()):
        possible = [each for each in pattern.classes if view.mask(cell) & each.values]
        if len(possible) == 1:
            sentences.append(tr("{cell} is {values}.", cell=names.cell(cell), values=possible[0].name(names)))
        else:
            banned = _any_of([each for each in pattern.classes if each not in possible], names)
            sentences.append(tr("{cell} cannot be {values}.", cell=names.cell(cell), values=banned))
    changed = changed - set(bans.values()) or changed
    results = [([cell for cell in team if cell in changed], own) for team, own in zip(pattern.teams, left, strict=True)]
    for index, (cells, own) in enumerate(result for result in results if result[0]):
        fields = {"cells": names.cells(cells), "values": _any_of(own, names)}
        if index:
            sentences.append(trn("{cells} is {values}.", "{cells} are {values}.", len(cells), **fields))
        else:
            sentences.append(trn("So {cells} is {values}.", "So {cells} are {values}.", len(cells), **fields))
    return paragraph(*sentences)


def team_key(pattern: Pattern, left: list[list[ValueClass]], names: Names) -> Iterator[tuple[Cells, str]]:
    for team, own in zip(pattern.teams, left, strict=True):
        if len(own) == 1:
            yield team, tr("These cells are {values}.", values=own[0].name(names))
        else:
            yield team, tr("These cells are all alike: {values}.", values=_any_of(own, names))


def _any_of(classes: Sequence[ValueClass], names: Names) -> str:
    return one_of(each.name(names) for each in classes) if classes[0].wording else names.span(_values_of(classes))


def _values_of(classes: Sequence[ValueClass]) -> int:
    return sum(each.values for each in classes)


@lru_cache(maxsize=512)
def _remembered(pattern_of: PatternOf, subject: Subject) -> Pattern | None:
    return pattern_of(subject)
