"""All black dots are given."""

from functools import lru_cache

from sudoku_desktop.puzzle.rule import RuleContext
from sudoku_desktop.rules.kinds.difference import Difference
from sudoku_desktop.rules.kinds.ratio import Ratio
from sudoku_desktop.rules.spots import (
    UnmarkedEdges,
)
from sudoku_desktop.words import mark


class NoOtherRatios(UnmarkedEdges):
    kind = "no-other-ratios"
    title = mark("All black dots given")
    named = mark("the rule that all black dots are given")
    sentence = mark("Neighbours with no dot between them are not in the ratio of a black dot.")
    rank = 217
    marks = Difference, Ratio

    def allows(self, first: int, second: int, layout: RuleContext) -> bool:
        return not any(first == second * factor or second == first * factor for factor in _factors(layout))


@lru_cache(maxsize=8)
def _factors(layout: RuleContext) -> set[int]:
    return {rule.factor for rule in layout.rules if isinstance(rule, Ratio)} or {2}
