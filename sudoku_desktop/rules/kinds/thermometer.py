"""Thermometers. A branched one is several that share their first cells."""

import operator
from collections.abc import Iterable, Sequence
from itertools import pairwise

from sudoku_desktop.puzzle.figures import Figure, disc, line
from sudoku_desktop.puzzle.primitives import Primitive
from sudoku_desktop.puzzle.rule import Rule, RuleContext, RuleVariant
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.glimpse import glimpse_of
from sudoku_desktop.rules.lines import END, BulbLine
from sudoku_desktop.rules.shorthands import different, related
from sudoku_desktop.words import mark


class Thermometer(BulbLine):
    kind = "thermometer"
    title = mark("Thermometer")
    named = mark("the thermometer at {cell}")
    sentence = mark("Values rise along a thermometer, starting from its bulb.")
    rank = 20
    variant = RuleVariant("thermo", mark("Thermo"))

    def holds(self, grid: Sequence[int], layout: RuleContext) -> bool:
        return all(value < following for value, following in pairwise(self.along(grid)))

    def primitives(self, layout: RuleContext) -> Iterable[Primitive]:
        yield different(self.cells)
        yield from related(layout, pairwise(self.cells), operator.lt)

    def sure_of(self, stretch: Cells, layout: RuleContext) -> Iterable[Rule]:
        return super().sure_of(stretch, layout) or [glimpse_of(self, stretch, layout, different(stretch))]

    def figures(self, layout: RuleContext) -> Iterable[Figure]:
        points, colour = self.points(layout), self.colour or self.hue
        return line(points, colour, 0.28), disc(points[0], END, colour)
