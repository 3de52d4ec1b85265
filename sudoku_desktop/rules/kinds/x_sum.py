"""X-sum clues."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from sudoku_desktop.puzzle.figures import Figure, Hue, disc, label
from sudoku_desktop.puzzle.primitives import Case, Primitive, Table
from sudoku_desktop.puzzle.rule import RuleContext
from sudoku_desktop.rules.outside import OutsideClue, run_cases
from sudoku_desktop.words import mark


class XSum(OutsideClue):
    kind = "x-sum"
    title = mark("X-sum")
    named = mark("the X-sum from {cell}")
    sentence = mark(
        "A circled number outside the grid is the sum of the first X values of its row or column, where X is the first."
    )
    rank = 160

    def measure(self, grid: Sequence[int], layout: RuleContext) -> int:
        return sum(grid[cell] for cell in self.cells[: grid[self.cells[0]]])

    def numbers(self, layout: RuleContext) -> Sequence[int]:
        return range(1, sum(layout.values) + 1)

    def primitives(self, layout: RuleContext) -> Iterable[Primitive]:
        if self.number is not None:
            yield Table(self.cells, _cases(layout.size, self.number), distinct=True, disjoint=True)

    def figures(self, layout: RuleContext) -> Iterable[Figure]:
        return disc(self.spot, 0.72, "", Hue.SLATE), label(self.spot, self.text, 0.38, width=0.58)


@lru_cache(maxsize=64)
def _cases(size: int, total: int) -> tuple[Case, ...]:
    """For each first value, the ways to fill the cells that it counts."""
    values = range(1, size + 1)
    return tuple(
        case
        for first in values
        for others in [[value for value in values if value != first]]
        for case in run_cases([1 << first, *[0] * (size - 1)], range(1, first), others, total - first)
    )
