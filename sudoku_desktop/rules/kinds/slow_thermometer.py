"""Slow thermometers."""

import operator
from collections.abc import Iterable, Sequence
from itertools import pairwise

from sudoku_desktop.puzzle.figures import Figure, Hue, disc, line
from sudoku_desktop.puzzle.primitives import Primitive
from sudoku_desktop.puzzle.rule import RuleContext
from sudoku_desktop.rules.lines import END, BulbLine
from sudoku_desktop.rules.shorthands import related
from sudoku_desktop.words import mark


class SlowThermometer(BulbLine):
    kind = "slow-thermometer"
    title = mark("Slow thermometer")
    named = mark("the slow thermometer at {cell}")
    sentence = mark("Values rise or stay the same along a thermometer with a hollow bulb, starting from that bulb.")
    rank = 250

    def holds(self, grid: Sequence[int], layout: RuleContext) -> bool:
        return all(value <= following for value, following in pairwise(self.along(grid)))

    def primitives(self, layout: RuleContext) -> Iterable[Primitive]:
        return related(layout, pairwise(self.cells), operator.le)

    def figures(self, layout: RuleContext) -> Iterable[Figure]:
        points, colour = self.points(layout), self.colour or self.hue
        return line(points, colour, 0.28), disc(points[0], END + 0.06, colour), disc(points[0], END - 0.16, Hue.PAPER)
