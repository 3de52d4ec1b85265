"""Clones: the second half of the cells repeats the first."""

import operator
from collections.abc import Iterable, Sequence
from string import ascii_uppercase

from sudoku_desktop.puzzle.figures import Figure, Hue, label, shade
from sudoku_desktop.puzzle.primitives import Primitive
from sudoku_desktop.puzzle.rule import Gesture, Rule, RuleContext
from sudoku_desktop.puzzle.shape import Shape
from sudoku_desktop.rules.shorthands import related
from sudoku_desktop.words import mark, tr

_HUES = Hue.GREY, Hue.ORANGE, Hue.TEAL, Hue.PINK


class Clone(Rule):
    kind = "clone"
    title = mark("Clone")
    named = mark("the clone at {cell}")
    sentence = mark("Shaded shapes with the same letter hold the same values in the same places.")
    rank = 215
    gesture = Gesture.TWINS

    @property
    def _twins(self) -> list[tuple[int, int]]:
        half = len(self.cells) // 2
        return list(zip(self.cells[:half], self.cells[half:], strict=True))

    def misshapen(self, shape: Shape) -> str:
        return "" if self.cells and len(self.cells) % 2 == 0 else tr("It needs two sets of as many cells.")

    def holds(self, grid: Sequence[int], layout: RuleContext) -> bool:
        return all(grid[cell] == grid[twin] for cell, twin in self._twins)

    def primitives(self, layout: RuleContext) -> Iterable[Primitive]:
        return related(layout, self._twins, operator.eq)

    def figures(self, layout: RuleContext) -> Iterable[Figure]:
        families: list[set[int]] = []  # a shape with several copies is several rules, which share their letter
        for cells in (set(rule.cells) for rule in (*layout.rules, self) if rule.kind == self.kind):
            if family := next((family for family in families if family & cells), None):
                family |= cells
            else:
                families.append(cells)
        index = next(index for index, family in enumerate(families) if family >= set(self.cells))
        centres = [layout.shape.centre(cell) for cell in dict.fromkeys(self.cells)]
        yield shade(centres, self.colour or _HUES[index % len(_HUES)])
        letter = ascii_uppercase[index % len(ascii_uppercase)].lower()
        yield from (label((x + 0.37, y + 0.35), letter, 0.2, Hue.SLATE) for x, y in centres)
