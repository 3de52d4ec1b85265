"""X and V between two cells."""

from collections.abc import Iterable, Sequence
from typing import Self

from sudoku_desktop.puzzle.figures import Figure, Hue, disc, label
from sudoku_desktop.puzzle.rule import RuleContext, RuleVariant, Typed
from sudoku_desktop.puzzle.shape import Cells, Shape
from sudoku_desktop.rules.spots import EdgeRule
from sudoku_desktop.words import mark, tr

_SIGNS = {5: "V", 10: "X"}


class XV(EdgeRule):
    kind = "xv"
    title = mark("X or V")
    named = mark("the X or V at {cell}")
    sentence = mark("Values on either side of an X add up to 10, and of a V to 5.")
    rank = 80
    variant = RuleVariant("xv", mark("XV"))
    typed = Typed.NUMBER  # the sum

    @classmethod
    def forms(cls, cells: Cells, layout: RuleContext) -> Sequence[Self]:
        return [cls(cells, total) for total in reversed(_SIGNS)]

    def numbers(self, layout: RuleContext) -> Sequence[int]:
        return list(_SIGNS)

    def misshapen(self, shape: Shape) -> str:
        return super().misshapen(shape) if self.number in _SIGNS else tr("Its sum must be 5 or 10.")

    def allows(self, first: int, second: int) -> bool:
        return first + second == self.number

    def figures(self, layout: RuleContext) -> Iterable[Figure]:
        spot = self.middle(layout)
        return disc(spot, 0.32, Hue.PAPER, over=True), label(spot, _SIGNS[self.number or 0], 0.3)
