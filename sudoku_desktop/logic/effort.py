"""The score: how much searching a solve takes."""

from collections.abc import Sequence
from random import Random

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.step import Level


def effort(start: Board, breakthroughs: Sequence[tuple[Level, Finding]]) -> float:
    """`breakthroughs` are the steps that the solve needs, in order, each time the singles run out."""
    board, random = start.fork(), Random(0)
    total = _search_singles(board, random)
    for level, finding in breakthroughs:
        total += level * board.blanks.bit_count()
        finding.apply(board)
        total += _search_singles(board, random)
    return total


def _search_singles(board: Board, random: Random) -> float:
    total = 0.0
    while moves := [*map(board.lone_candidate, board.lone_cells), *map(board.lone_place, board.lone_slots)]:
        board.budget.check()
        total += board.blanks.bit_count() / len(moves)
        board.place(*random.choice(moves))
    return total
