"""Trying techniques in order, easiest first."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.finding import Finder, Finding
from sudoku_desktop.logic.step import Level


class Rung(NamedTuple):
    find: Finder
    wanted: frozenset[str]
    level: Level  # of the easiest that is wanted

    def findings(self, board: Board) -> Iterator[Finding]:
        board.budget.check()
        return (finding for finding in self.find(board) if finding.technique in self.wanted)


Ladder = tuple[Rung, ...]


def ladder_of(ids: Iterable[str]) -> Ladder:
    return _ladder(frozenset(ids))


@lru_cache(maxsize=64)
def _ladder(ids: frozenset[str]) -> Ladder:
    runs = groupby(TECHNIQUES.values(), lambda technique: technique.find)
    wanted = ((find, [technique for technique in run if technique.id in ids]) for find, run in runs)
    return tuple(Rung(find, frozenset(each.id for each in run), run[0].level) for find, run in wanted if run)


def easiest(board: Board, ladder: Ladder) -> Finding | None:
    """None once the board is full or broken, or if these techniques find nothing."""
    if board.blanks and not board.broken:
        for rung in ladder:
            if finding := next(rung.findings(board), None):
                return finding
    return None
