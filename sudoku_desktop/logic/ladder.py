"""Every technique, easiest first, with its level."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.cages import cage_claims, cage_combinations
from sudoku_desktop.logic.chains import chains
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.fish import finned_fish, fish
from sudoku_desktop.logic.house_totals import innies_and_outies
from sudoku_desktop.logic.intersections import common_peers, intersections
from sudoku_desktop.logic.single_value import single_value_patterns
from sudoku_desktop.logic.singles import hidden_singles, last_cells, naked_singles
from sudoku_desktop.logic.step import Level
from sudoku_desktop.logic.subsets import hidden_subsets, naked_subsets
from sudoku_desktop.logic.trial import trials
from sudoku_desktop.logic.uniqueness import bug_plus_one, unique_rectangles
from sudoku_desktop.logic.wings import pivot_wings, w_wings


class Rung(NamedTuple):
    level: Level
    find: Callable[[Board], Iterator[Finding]]


SINGLES = (
    Rung(Level.BEGINNER, last_cells),
    Rung(Level.BEGINNER, partial(hidden_singles, in_boxes=True)),
    Rung(Level.EASY, partial(hidden_singles, in_boxes=False)),
    Rung(Level.EASY, naked_singles),
)
PATTERNS = (
    Rung(Level.MEDIUM, cage_combinations),
    Rung(Level.MEDIUM, partial(intersections, technique="pointing")),
    Rung(Level.MEDIUM, partial(intersections, technique="claiming")),
    Rung(Level.MEDIUM, partial(naked_subsets, count=2)),
    Rung(Level.MEDIUM, partial(hidden_subsets, count=2)),
    Rung(Level.MEDIUM, cage_claims),
    Rung(Level.HARD, innies_and_outies),
    Rung(Level.HARD, partial(naked_subsets, count=3)),
    Rung(Level.HARD, partial(hidden_subsets, count=3)),
    Rung(Level.HARD, common_peers),
    Rung(Level.HARD, partial(fish, count=2)),
    Rung(Level.HARD, partial(single_value_patterns, technique="skyscraper")),
    Rung(Level.HARD, partial(single_value_patterns, technique="two-string kite")),
    Rung(Level.HARD, partial(single_value_patterns, technique="turbot fish")),
    Rung(Level.HARD, partial(single_value_patterns, technique="empty rectangle")),
    Rung(Level.HARD, partial(pivot_wings, pivot_size=2)),
    Rung(Level.HARD, partial(fish, count=3)),
    Rung(Level.HARD, partial(pivot_wings, pivot_size=3)),
    Rung(Level.HARD, w_wings),
    Rung(Level.HARD, partial(naked_subsets, count=4)),
    Rung(Level.HARD, partial(hidden_subsets, count=4)),
    Rung(Level.HARD, partial(fish, count=4)),
    Rung(Level.EXPERT, unique_rectangles),
    Rung(Level.EXPERT, bug_plus_one),
    Rung(Level.EXPERT, partial(finned_fish, count=2)),
    Rung(Level.EXPERT, partial(finned_fish, count=3)),
    Rung(Level.EXPERT, partial(finned_fish, count=4)),
    Rung(Level.EXPERT, chains),
)
LADDER = (*SINGLES, *PATTERNS, Rung(Level.EXTREME, trials))


def easiest(board: Board, rungs: Sequence[Rung]) -> tuple[Rung, Finding] | None:
    """None once the board is full or broken, or if these techniques find nothing."""
    if board.blanks and not board.broken:
        for rung in rungs:
            board.budget.check()
            if finding := next(rung.find(board), None):
                return rung, finding
    return None
