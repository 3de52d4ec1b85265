"""Cages whose sums are not given, but are all the same."""

from collections.abc import Iterable, Sequence

from sudoku_desktop.puzzle.figures import Figure, outline
from sudoku_desktop.puzzle.masks import mask_between
from sudoku_desktop.puzzle.primitives import Part, Primitive, Sum
from sudoku_desktop.puzzle.rule import Gesture, Rule, RuleContext
from sudoku_desktop.puzzle.variables import Variable
from sudoku_desktop.rules.shorthands import different
from sudoku_desktop.words import mark


class EqualSumCage(Rule):
    kind = "equal-sum-cage"
    title = mark("Equal-sum cage")
    named = mark("the equal-sum cage at {cell}")
    sentence = mark("All cages marked = have the same sum, and values in a cage do not repeat.")
    rank = 250
    gesture = Gesture.AREA

    def holds(self, grid: Sequence[int], layout: RuleContext) -> bool:
        cages = (self, *(rule for rule in layout.rules if rule.kind == self.kind))
        sums = {sum(grid[cell] for cell in cage.cells) for cage in cages}
        return len(sums) == 1 and len({grid[cell] for cell in self.cells}) == len(self.cells)

    def variables(self, layout: RuleContext) -> Iterable[Variable]:
        return [_common_sum(layout)]

    def primitives(self, layout: RuleContext) -> Iterable[Primitive]:
        total = layout.variables[_common_sum(layout)]
        return different(self.cells), Sum((Part(self.cells), Part((total,), -1)), 0)

    def figures(self, layout: RuleContext) -> Iterable[Figure]:
        return [outline(map(layout.shape.centre, self.cells), "=", self.colour)]


def _common_sum(layout: RuleContext) -> Variable:
    return Variable("sum", mask_between(1, sum(layout.values)), mark("the sum of each cage"))
