"""All Xs and Vs are given."""

from sudoku_desktop.puzzle.rule import RuleContext
from sudoku_desktop.rules.kinds.xv import XV
from sudoku_desktop.rules.spots import UnmarkedEdges
from sudoku_desktop.words import mark


class NoOtherXV(UnmarkedEdges):
    kind = "no-other-xv"
    title = mark("All X and V given")
    named = mark("the rule that every X and V is given")
    sentence = mark("Neighbours with no X or V between them do not add up to 5 or 10.")
    rank = 218
    marks = (XV,)

    def allows(self, first: int, second: int, layout: RuleContext) -> bool:
        return first + second not in (5, 10)
