"""The hardest technique that a puzzle's explanation uses."""

from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.coach import explain
from sudoku_desktop.logic.rating import Rating
from sudoku_desktop.logic.step import Family, Level
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.runtime.budget import Budget


def hardest_technique(puzzle: Puzzle, solution: Grid, rating: Rating, budget: Budget) -> str | None:
    """Its id, or None for a full grid. A rating does not tell the extreme techniques apart, so the path must."""
    if rating.level is not Level.EXTREME:
        return rating.technique
    used = set()
    for step in explain(puzzle, solution, budget):
        if step.family is Family.TRIAL:
            return step.id
        used.add(step.id)
    return max(used, key=list(TECHNIQUES).index)
