"""When a model is too large to build in the caller's own process."""

from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.solver.answers import open_variables
from sudoku_desktop.words import number, tr

# A model with more variables takes too long to prepare and to free for a cancel to wait on.
MAX_IN_PROCESS = 60_000


def is_huge(puzzle: Puzzle) -> bool:
    """Whether even the puzzle's reduced model is too big for this process."""
    return puzzle.size**3 > MAX_IN_PROCESS and open_variables(puzzle) > MAX_IN_PROCESS


def require_not_huge(puzzle: Puzzle) -> None:
    """For work that is only there to be looked at, and is not worth gigabytes."""
    if is_huge(puzzle):
        raise PuzzleError(
            tr(
                "The model is too large for this: the givens leave {found} variables open, and the limit is {most}.",
                found=number(open_variables(puzzle)),
                most=number(MAX_IN_PROCESS),
            )
        )
