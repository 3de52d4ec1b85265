"""The lit part of a rule that goes on under fog. It is worked out during play, and never saved."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sudoku_desktop.puzzle.figures import Figure
from sudoku_desktop.puzzle.primitives import Primitive
from sudoku_desktop.puzzle.rule import Gesture, Rule, RuleContext
from sudoku_desktop.puzzle.shape import Cells, Shape
from sudoku_desktop.words import mark, tr


@dataclass(frozen=True)
class Glimpse(Rule):
    kind = "glimpse"
    title = mark("Fog")
    named = mark("the known part of {rule}")
    rank = 800
    gesture = Gesture.NONE

    whole_named: str = ""  # the `named` of the whole rule's kind
    text: str = ""  # what the whole rule means
    sure: tuple[Primitive, ...] = ()

    def name(self, shape: Shape) -> str:
        return tr(self.named, rule=tr(self.whole_named, cell=shape.name(self.cells[0])))

    def meaning(self, layout: RuleContext) -> str:
        return self.text

    def holds(self, grid: Sequence[int], layout: RuleContext) -> bool:
        return all(all(each.narrowed(tuple(1 << grid[cell] for cell in each.variables))) for each in self.sure)

    def primitives(self, layout: RuleContext) -> Iterable[Primitive]:
        return self.sure

    def figures(self, layout: RuleContext) -> Iterable[Figure]:
        return ()


def glimpse_of(rule: Rule, cells: Cells, layout: RuleContext, *sure: Primitive, text: str = "") -> Glimpse:
    """`cells` are known to belong to the rule. `text` stands in for a meaning that would tell what is hidden."""
    return Glimpse(tuple(dict.fromkeys(cells)), whole_named=rule.named, text=text or rule.meaning(layout), sure=sure)
