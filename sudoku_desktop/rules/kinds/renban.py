"""Renban lines."""

from collections.abc import Iterable, Sequence

from sudoku_desktop.puzzle.figures import Hue
from sudoku_desktop.puzzle.masks import mask_between
from sudoku_desktop.puzzle.primitives import Primitive, Sets
from sudoku_desktop.puzzle.rule import Rule, RuleContext, RuleVariant
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.glimpse import glimpse_of
from sudoku_desktop.rules.lines import LineRule
from sudoku_desktop.rules.shorthands import different
from sudoku_desktop.words import mark


class Renban(LineRule):
    kind = "renban"
    title = mark("Renban line")
    named = mark("the renban line at {cell}")
    sentence = mark("A renban line ({colour}) holds consecutive values, in any order, with no repeat.")
    rank = 60
    variant = RuleVariant("renban", mark("Renban"))
    longest = 6
    hue = Hue.PURPLE
    letter = "R"

    def holds(self, grid: Sequence[int], layout: RuleContext) -> bool:
        values = sorted(grid[cell] for cell in set(self.cells))
        return values == list(range(values[0], values[0] + len(values)))

    def primitives(self, layout: RuleContext) -> Iterable[Primitive]:
        group = different(self.cells)
        count = len(group.cells)
        runs = (mask_between(low, low + count - 1) for low in range(1, layout.size - count + 2))
        return group, Sets(group.cells, tuple(runs))

    def sure_of(self, stretch: Cells, layout: RuleContext) -> Iterable[Rule]:
        return [glimpse_of(self, stretch, layout, different(stretch))]
