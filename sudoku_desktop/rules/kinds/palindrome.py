"""Palindrome lines."""

import operator
from collections.abc import Iterable, Sequence

from sudoku_desktop.puzzle.primitives import Primitive
from sudoku_desktop.puzzle.rule import RuleContext, RuleVariant
from sudoku_desktop.rules.lines import LineRule
from sudoku_desktop.rules.shorthands import related
from sudoku_desktop.words import mark


class Palindrome(LineRule):
    kind = "palindrome"
    title = mark("Palindrome line")
    named = mark("the palindrome line at {cell}")
    sentence = mark("A palindrome line ({colour}) reads the same from both ends.")
    rank = 120
    variant = RuleVariant("palindrome", mark("Palindromes"))
    letter = "P"

    def holds(self, grid: Sequence[int], layout: RuleContext) -> bool:
        return self.along(grid) == self.along(grid)[::-1]

    def primitives(self, layout: RuleContext) -> Iterable[Primitive]:
        facing = [(self.cells[index], self.cells[-1 - index]) for index in range(len(self.cells) // 2)]
        return related(layout, facing, operator.eq)
