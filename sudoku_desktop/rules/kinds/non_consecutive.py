"""The non-consecutive rule. With white dots, it says that all of them are given."""

from sudoku_desktop.puzzle.rule import RuleContext, RuleVariant
from sudoku_desktop.rules.kinds.difference import Difference
from sudoku_desktop.rules.kinds.ratio import Ratio
from sudoku_desktop.rules.spots import UnmarkedEdges
from sudoku_desktop.words import mark, tr


class NonConsecutive(UnmarkedEdges):
    kind = "non-consecutive"
    title = mark("Non-consecutive")
    named = mark("the non-consecutive rule")
    sentence = mark("Cells that share an edge do not hold consecutive values.")
    rank = 148
    variant = RuleVariant("non-consecutive", mark("Non-consecutive"))
    marks = Difference, Ratio

    def meaning(self, layout: RuleContext) -> str:
        if any(isinstance(rule, self.marks) for rule in layout.rules):
            return tr("Neighbours with no dot between them do not hold consecutive values.")
        return tr(self.sentence)

    def allows(self, first: int, second: int, layout: RuleContext) -> bool:
        return abs(first - second) != 1
