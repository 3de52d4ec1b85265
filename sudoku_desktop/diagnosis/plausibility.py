"""How much a puzzle looks like one that somebody published, as odds against an arbitrary puzzle with one solution."""

from sudoku_desktop.diagnosis.pattern import Pattern
from sudoku_desktop.diagnosis.prober import Prober
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import SMALL_SIZE

SYMMETRIC_ODDS = 1000.0  # most setters keep a symmetry, and chance all but never does
# Many setters take clues away until none can go. By chance, about six clues in seven are needed.
LEAN_ODDS_PER_GROUP = 7 / 6
LEVEL_ODDS = {Level.BEGINNER: 3.0, Level.EASY: 3.0, Level.MEDIUM: 2.0}  # most published puzzles yield to simple steps
MAX_GROUPS = 30  # so that this never outweighs symmetry
MAX_CONFLICTS = 1_000


def level_odds(puzzle: Puzzle, solution: Grid, budget: Budget) -> float:
    level = level_of(puzzle, solution, budget, max(LEVEL_ODDS))
    return 1.0 if level is None else LEVEL_ODDS[level]


def lean_odds(puzzle: Puzzle, prober: Prober) -> float:
    """The odds from how few clues are spare. Setters leave spare clues in a big grid, and proofs are slow."""
    if puzzle.size > SMALL_SIZE:
        return 1.0
    groups = Pattern(puzzle).clue_groups()
    if any(prober.are_spare(puzzle.givens, cells, MAX_CONFLICTS) for cells in groups):
        return 1.0
    return LEAN_ODDS_PER_GROUP ** min(len(groups), MAX_GROUPS)
