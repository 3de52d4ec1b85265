"""Between lines."""

from collections.abc import Iterable, Sequence

from sudoku_desktop.puzzle.figures import Figure, Hue
from sudoku_desktop.puzzle.masks import mask_between
from sudoku_desktop.puzzle.primitives import Allowed, Case, Primitive, Table
from sudoku_desktop.puzzle.rule import RuleContext, RuleVariant
from sudoku_desktop.rules.lines import THIN, LineRule
from sudoku_desktop.words import mark


class Between(LineRule):
    kind = "between"
    title = mark("Between line")
    named = mark("the between line at {cell}")
    sentence = mark("Values on a thin line between two circles lie strictly between the values in those circles.")
    rank = 180
    variant = RuleVariant("between", mark("Between lines"))
    hue = Hue.STEEL

    def holds(self, grid: Sequence[int], layout: RuleContext) -> bool:
        first, *inner, last = self.along(grid)
        return all(min(first, last) < value < max(first, last) for value in inner)

    def primitives(self, layout: RuleContext) -> Iterable[Primitive]:
        """Seen from either end, all the other cells are higher, or all are lower."""
        size = layout.size
        for end, *rest in (self.cells, self.cells[::-1]) if len(self.cells) > 2 else ():
            others = tuple(dict.fromkeys(rest))
            if end in others:
                yield Allowed(end, 0)
                continue
            sides = [(v, side) for v in layout.values for side in (mask_between(1, v - 1), mask_between(v + 1, size))]
            cases = tuple(Case((1 << v, *[side] * len(others))) for v, side in sides if side)
            yield Table((end, *others), cases, disjoint=True)

    def figures(self, layout: RuleContext) -> Iterable[Figure]:
        return self.with_ringed_ends(layout, THIN)
