"""A rule that is stated only in words, or by a name that is not known."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from sudoku_desktop.puzzle.primitives import Primitive
from sudoku_desktop.puzzle.rule import Gesture, RuleContext
from sudoku_desktop.rules.spots import GridRule
from sudoku_desktop.words import mark, tr


@dataclass(frozen=True)
class Worded(GridRule):
    kind = "words"
    title = mark("Rule in words")
    named = mark("the rule in words")
    sentence = mark("Some of the written rules are not understood.")
    rank = 901
    gesture = Gesture.NONE

    text: str = ""

    @property
    def understood(self) -> bool:
        return False

    def meaning(self, layout: RuleContext) -> str:
        return self.text or tr(self.sentence)

    def holds(self, grid: Sequence[int], layout: RuleContext) -> bool:
        return True

    def primitives(self, layout: RuleContext) -> Iterable[Primitive]:
        return ()
