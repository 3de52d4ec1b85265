"""Avoidable rectangles: unique rectangles in which the player has already filled some corners."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from sudoku_desktop.logic.board import Board, candidates_at
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.step import Step
from sudoku_desktop.logic.techniques.uniqueness import rectangles_from, way_out
from sudoku_desktop.logic.wording import Words
from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.words import tr


def avoidable_rectangles(board: Board) -> Iterator[Finding]:
    """A given cannot be swapped, so no corner may be one."""
    if not board.solution:
        return
    holding = [0] * board.geometry.stride
    for cell, (value, given) in enumerate(zip(board.values, board.givens, strict=True)):
        if value and not given:
            holding[value] |= 1 << cell
    entered, two_valued = sum(holding), mask_of(board.cells_with(2))
    for grid in board.geometry.grids:
        for cell in (cell for cell in grid.places if entered >> cell & 1):
            board.budget.check()
            for corners in rectangles_from(board, grid, cell, entered | two_valued, board.spots[board.values[cell]]):
                yield from _avoided(board, corners)


def _avoided(board: Board, corners: Cells) -> Iterator[Finding]:
    """The first corner is filled, and the one opposite has its value as a candidate."""
    own, across, _, down = (board.values[corner] for corner in corners)
    opposite = corners[2]
    if across and across == down:
        yield Finding("avoidable-rectangle", partial(_tell, corners, own, across, 0), ((opposite, own),))
    elif bool(across) != bool(down):
        other, blank = across or down, corners[3] if across else corners[1]
        extra = board.candidates[opposite] ^ 1 << own
        if extra.bit_count() == 1 and board.candidates[blank] == extra | 1 << other:
            value = extra.bit_length() - 1
            if victims := board.geometry.seeing_all(1 << opposite | 1 << blank, board.spots[value]):
                tell = partial(_tell, corners, own, other, value)
                yield Finding("avoidable-rectangle", tell, candidates_at(victims, value))


def _tell(corners: Cells, own: int, other: int, extra: int, words: Words) -> Step:
    board, pair = words.board, 1 << own | 1 << other
    blanks = tuple(corner for corner in corners if not board.values[corner])
    escapes = board.candidates_in(blanks, 1 << extra)
    return words.step(
        tr(
            "Look for a rectangle in which you have entered {values}, and no corner is a given.",
            values=words.values(pair),
        ),
        tr(
            "None of {cells} is a given. If they ended up with only {values}, the two could be swapped for a second"
            " solution, and this puzzle has just one.",
            cells=words.cells(sorted(corners)),
            values=words.values(pair),
        ),
        way_out(words, extra, blanks) if extra else "",
        summary=words.about(pair, words.cells(sorted(corners))),
        cells=corners,
        candidates=board.candidates_in(blanks, pair) if extra else (),
        others=escapes,
        seen=escapes,
        sights=pairwise([*corners, corners[0]]),
    )
