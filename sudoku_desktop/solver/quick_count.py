"""A count of solutions that stops early, so that the window's verdict can follow every key."""

from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver import questions
from sudoku_desktop.solver.answers import Count, open_variables

LIVE_VARIABLES = 30_000  # a bigger model takes too long to build after every key


def count_if_small(puzzle: Puzzle, budget: Budget) -> Count | None:
    return None if open_variables(puzzle) > LIVE_VARIABLES else count_a_few(puzzle, budget)


def count_a_few(puzzle: Puzzle, budget: Budget) -> Count:
    """As far as shows whether a puzzle is nearly unique, and no further than can be counted at once."""
    layout = puzzle.layout
    if layout.size > 16:
        limit = 2
    elif layout.size > 9 or layout.rules or layout.shape.overlapping:
        limit = 100
    else:
        limit = 1000
    return questions.count(puzzle, budget, limit=limit)
