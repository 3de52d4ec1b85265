"""Hints: the easiest step from a position, all the steps that it allows, and the whole path from it.

`values` is the givens and the entries, and a cell with `marks` has no other candidates; neither may hold a mistake.
`solution` is given only where it is known to be the only one. `off` has the ids of techniques that are not to be used.
"""

from collections.abc import Collection, Iterator, Sequence

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.ladder import ladder_of, path
from sudoku_desktop.logic.step import Step
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.faults import require_well_formed
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.runtime.budget import Budget


def next_step(
    puzzle: Puzzle,
    values: Grid,
    marks: Sequence[int],
    solution: Grid | None,
    budget: Budget,
    alphabet: Alphabet = Alphabet.NUMBERS,
    *,
    off: Collection[str] = (),
) -> Step | None:
    steps = explain(puzzle, solution, budget.within(silent=True), alphabet, values=values, marks=marks, off=off)
    return next(steps, None)


def explain(
    puzzle: Puzzle,
    solution: Grid | None,
    budget: Budget,
    alphabet: Alphabet = Alphabet.NUMBERS,
    *,
    values: Grid | None = None,
    marks: Sequence[int] = (),
    off: Collection[str] = (),
) -> Iterator[Step]:
    """From the givens, unless there are `values`. It reaches `solution` as long as trials are on.

    Without the solution, the steps hold in every solution and end when nothing follows.
    """
    board = board_of(puzzle, values or puzzle.givens, marks, solution, budget)
    blanks = board.blanks.bit_count()
    for finding in path(board, ladder_of(TECHNIQUES.keys() - off)):
        budget.report(blanks - board.blanks.bit_count(), blanks)
        yield told(board, finding, alphabet)


def all_steps(
    puzzle: Puzzle,
    values: Grid,
    marks: Sequence[int],
    solution: Grid | None,
    budget: Budget,
    alphabet: Alphabet = Alphabet.NUMBERS,
    *,
    off: Collection[str] = (),
) -> Iterator[Step]:
    """All but trials, easiest first: for each technique, the simplest step that gives each distinct result."""
    board = board_of(puzzle, values, marks, solution, budget)
    return (told(board, finding, alphabet) for finding in all_findings(board, TECHNIQUES.keys() - off))


def all_findings(board: Board, ids: Collection[str]) -> Iterator[Finding]:
    ladder, results = () if board.broken else ladder_of(set(ids) - {"trial"}), set()
    for index, rung in enumerate(ladder):
        board.budget.report(index, len(ladder))
        for finding in rung.findings(board):
            board.budget.check()
            if (result := (finding.technique, frozenset(finding.remove), finding.place)) not in results:
                results.add(result)
                yield finding


def board_of(puzzle: Puzzle, values: Grid, marks: Sequence[int], solution: Grid | None, budget: Budget) -> Board:
    require_well_formed(puzzle.layout)
    return Board(puzzle.layout, values, solution, budget, marks, puzzle.givens)


def told(board: Board, finding: Finding, alphabet: Alphabet = Alphabet.NUMBERS) -> Step:
    if not alphabet.fits(board.layout.size):
        alphabet = Alphabet.NUMBERS
    return finding.tell(Words(board, finding, TECHNIQUES[finding.technique], alphabet))
