"""Attaching the setter's original graphics to each recognised rule, so that it is drawn as it was published."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from sudoku_desktop.puzzle.figures import Figure, Form
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.recognition.figure_cells import place_of
from sudoku_desktop.recognition.graphics import Graphic
from sudoku_desktop.rules.outside import OutsideClue

Reading = tuple[Sequence[Graphic], Sequence[Rule]]  # some graphics, and all the rules that they were taken for


def with_looks(layout: Layout, readings: Iterable[Reading]) -> Layout:
    pictures: dict[Rule, list[Figure]] = defaultdict(list)
    for graphics, rules in readings:
        for graphic in graphics if rules else ():
            for rule, figures in _shares(graphic, rules):
                pictures[rule] += figures
    return layout.with_rules(_dressed(rule, pictures.get(rule), layout) for rule in layout.rules)


def _shares(graphic: Graphic, rules: Sequence[Rule]) -> Iterator[tuple[Rule, Sequence[Figure]]]:
    """The rules that a graphic shows. Shading is cut up among them, so that each cell's goes with its own rule."""
    if graphic.form is Form.SHADE:
        points: dict[Rule, list[tuple[float, float]]] = defaultdict(list)
        for point in graphic.figure.points:
            cell = graphic.shape.cell_at(*place_of(point))
            points[next((rule for rule in rules if cell in rule.cells), rules[0])].append(point)
        yield from ((rule, [replace(graphic.figure, points=tuple(own))]) for rule, own in points.items())
        return
    cells = set(graphic.cells)
    if outside := [rule for rule in rules if isinstance(rule, OutsideClue)]:
        owners: list[Rule] = [min(outside, key=lambda clue: math.dist(clue.spot, graphic.centre))]
    else:
        owners = (
            [rule for rule in rules if cells == set(rule.cells)]
            or [rule for rule in rules if cells and cells <= set(rule.cells)]
            or [rule for rule in rules if len(cells.intersection(rule.cells)) > 1]
            or [max(rules, key=lambda rule: len(cells.intersection(rule.cells)))]
        )
    yield from ((rule, graphic.picture) for rule in owners)


def _dressed(rule: Rule, picture: list[Figure] | None, layout: Layout) -> Rule:
    def as_painted(figures: Iterable[Figure]) -> set[Figure]:
        unordered = Form.OUTLINE, Form.SHADE
        return {replace(f, points=tuple(sorted(f.points))) if f.form in unordered else f for f in figures if not f.aid}

    if not picture or as_painted(picture) == as_painted(rule.figures(layout)):
        return rule
    return rule.looking_like(dict.fromkeys(picture))
