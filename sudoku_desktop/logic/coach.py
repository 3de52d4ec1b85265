"""Hints: the easiest step from a position, and the whole path from the givens."""

from collections.abc import Iterator, Sequence

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.finding import Words
from sudoku_desktop.logic.ladder import LADDER, easiest
from sudoku_desktop.logic.step import Step
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.faults import require_well_formed
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.symbols import Alphabet


def next_step(
    puzzle: Puzzle,
    values: Grid,
    marks: Sequence[int],
    solution: Grid | None,
    budget: Budget,
    alphabet: Alphabet = Alphabet.NUMBERS,
) -> Step | None:
    """`values` is the givens and the entries. A cell with marks has no other candidates; neither holds a mistake."""
    require_well_formed(puzzle.layout)
    return next(_steps(Board(puzzle.layout, values, solution, budget, marks), alphabet), None)


def explain(
    puzzle: Puzzle, solution: Grid | None, budget: Budget, alphabet: Alphabet = Alphabet.NUMBERS
) -> Iterator[Step]:
    """Reaches `solution`, the only one. Without it, the steps hold in every solution and end when nothing follows."""
    require_well_formed(puzzle.layout)
    board = Board(puzzle.layout, puzzle.givens, solution, budget)
    blanks = board.blanks.bit_count()
    for step in _steps(board, alphabet):
        budget.report(blanks - board.blanks.bit_count(), blanks)
        yield step


def _steps(board: Board, alphabet: Alphabet) -> Iterator[Step]:
    if not alphabet.fits(board.layout.size):
        alphabet = Alphabet.NUMBERS
    while found := easiest(board, LADDER):
        rung, finding = found
        yield finding.tell(Words(board, finding, rung.level, alphabet))
        finding.apply(board)
