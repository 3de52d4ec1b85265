"""Each unit's whole puzzles, which need its technique and nothing that comes later. `make_course.py` makes them."""

from collections.abc import Iterator
from functools import cache

import msgspec

from sudoku_desktop.assets import asset
from sudoku_desktop.course.syllabus import taught_before
from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.ladder import easiest, ladder_of
from sudoku_desktop.logic.step import Family
from sudoku_desktop.logic.stock import Stocked

PUZZLES_FILE = "course.jsonl"
_SINGLES = frozenset(key for key, each in TECHNIQUES.items() if each.family is Family.SINGLE)


def puzzles_of(unit: str) -> list[Stocked]:
    return [each for each in _puzzles() if each.technique == unit]


@cache
def _puzzles() -> list[Stocked]:
    return msgspec.json.Decoder(Stocked).decode_lines(asset(PUZZLES_FILE).read_bytes())


def solve_without(board: Board, unit: str) -> Board:
    """Takes the board as far as the techniques before this unit go."""
    known = taught_before(unit)
    ladder = ladder_of(known)
    while finding := easiest(board, ladder):
        finding.apply(board)
        if known >= _SINGLES:
            board.fill_singles()
    return board


def solve_with(board: Board, unit: str) -> Iterator[Board]:
    """Takes the board as far as the unit goes, and yields it wherever only the unit's own technique helps."""
    while finding := easiest(solve_without(board, unit), ladder_of([unit])):
        yield board
        finding.apply(board)
