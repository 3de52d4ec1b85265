"""Killer cages."""

from collections.abc import Iterable, Sequence

from sudoku_desktop.puzzle.figures import Figure, outline
from sudoku_desktop.puzzle.primitives import Part, Primitive, Sum
from sudoku_desktop.puzzle.rule import Gesture, Rule, RuleContext, RuleVariant, Typed
from sudoku_desktop.puzzle.sums import sum_bounds
from sudoku_desktop.rules.shorthands import different
from sudoku_desktop.words import mark, tr


class Cage(Rule):
    kind = "cage"
    title = mark("Killer cage")
    named = mark("the cage at {cell}")
    sentence = mark("Values in a cage do not repeat, and add up to the number in its corner.")
    rank = 10
    variant = RuleVariant("killer", mark("Killer"))
    tiles = True
    longest = 4
    gesture = Gesture.AREA
    typed = Typed.NUMBER
    is_clue = True

    def meaning(self, layout: RuleContext) -> str:
        return tr("Values in a cage with no number do not repeat.") if self.number is None else tr(self.sentence)

    def holds(self, grid: Sequence[int], layout: RuleContext) -> bool:
        distinct = len({grid[cell] for cell in self.cells}) == len(self.cells)
        return distinct and self.number in (None, self.measure(grid, layout))

    def measure(self, grid: Sequence[int], layout: RuleContext) -> int:
        return sum(grid[cell] for cell in self.cells)

    def numbers(self, layout: RuleContext) -> Sequence[int]:
        least, most = sum_bounds(len(self.cells), layout.size)
        return range(least, most + 1)

    def loosened(self) -> Rule:
        return self.with_number(None)

    def impossible(self, layout: RuleContext) -> str:
        cell, count, totals = layout.shape.name(self.cells[0]), len(self.cells), self.numbers(layout)
        if count > layout.size:
            fields = {"cell": cell, "count": count, "size": layout.size}
            return tr("The cage at {cell} has {count} cells, but there are only {size} values.", **fields)
        if self.number is None or self.number in totals:
            return ""
        fields = {"cell": cell, "sum": self.number, "least": totals[0], "most": totals[-1]}
        if len(totals) == 1:
            return tr("The cage at {cell} cannot add up to {sum}: its sum is always {least}.", **fields)
        return tr("The cage at {cell} cannot add up to {sum}: its sum is from {least} to {most}.", **fields)

    def primitives(self, layout: RuleContext) -> Iterable[Primitive]:
        yield different(self.cells)
        if self.number is not None:
            yield Sum((Part(self.cells),), self.number)

    def figures(self, layout: RuleContext) -> Iterable[Figure]:
        text = "" if self.number is None else str(self.number)
        return [outline(map(layout.shape.centre, self.cells), text, self.colour)]
