"""Greater-than signs. The first cell is the greater."""

from collections.abc import Iterable, Sequence
from typing import Self

from sudoku_desktop.puzzle.figures import Figure, Hue, disc
from sudoku_desktop.puzzle.rule import RuleContext, RuleVariant
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.spots import EdgeRule, chevron
from sudoku_desktop.words import mark


class GreaterThan(EdgeRule):
    kind = "greater-than"
    title = mark("Greater than")
    named = mark("the sign at {cell}")
    sentence = mark("A sign between two cells points at the smaller value.")
    rank = 150
    variant = RuleVariant("greater-than", mark("Greater than"))
    coverage = 1.5

    @classmethod
    def forms(cls, cells: Cells, layout: RuleContext) -> Sequence[Self]:
        return [cls(cells), cls(cells[::-1])]

    def allows(self, first: int, second: int) -> bool:
        return first > second

    def figures(self, layout: RuleContext) -> Iterable[Figure]:
        yield disc(self.middle(layout), 0.3, Hue.PAPER, over=True)
        yield chevron(self.middle(layout, 0.43), self.middle(layout, 0.58), 0.75, over=True)
