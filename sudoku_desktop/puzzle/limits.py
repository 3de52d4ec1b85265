"""How many rules a puzzle may have."""

from collections.abc import Iterable
from itertools import accumulate

from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Shape

MAX_RULES_PER_CELL = 16


def has_room_for(rules: Iterable[Rule], shape: Shape) -> bool:
    most = max_rule_cells(max(shape.width, shape.height))
    return all(taken <= most for taken in accumulate(rule.room_taken(shape) for rule in rules))


def max_rule_cells(size: int) -> int:
    return MAX_RULES_PER_CELL * max(size, 9) ** 2
