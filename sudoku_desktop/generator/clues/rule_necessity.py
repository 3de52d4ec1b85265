"""Checking that a generated puzzle needs each of its kinds of rule, and needs them early in the solve."""

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.ladder import easiest, ladder_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.engines.session import Session

_CONFLICTS = 5000
_FIRST_DIGITS = 2  # that may be found without a sort of rule, for each sort and each 81 cells
_MOST_COUNTED = 12


def rule_flaws(puzzle: Puzzle, level: Level, budget: Budget) -> int:
    """0 if a player soon gets stuck without any one sort of rule, and no given makes a rule say nothing."""
    layout = puzzle.layout
    sorts = dict.fromkeys(rule.variant for rule in layout.rules)
    allowed = _FIRST_DIGITS * len(sorts) * max(1, len(layout.shape.cells) // 81)
    ladder = ladder_of(each.id for each in TECHNIQUES.values() if each.level <= min(level, Level.MEDIUM))
    flaws = sum(all(puzzle.givens[cell] for cell in rule.cells) for rule in layout.rules if rule.cells)
    for sort in sorts:
        board = Board(layout.with_rules(r for r in layout.rules if r.variant != sort), puzzle.givens, None, budget)
        digits = 0
        while digits < allowed + _MOST_COUNTED and (finding := easiest(board, ladder)):
            finding.apply(board)
            digits += len(finding.place)
        flaws += max(0, digits - allowed)
    return flaws


class NeededKinds:
    """A kind is needed if there is a *rival*: another grid that only rules of that kind keep from being a solution."""

    def __init__(self, solution: Grid, budget: Budget) -> None:
        self._solution, self._budget = solution, budget
        self._last: dict[type[Rule], Grid] = {}  # one for each kind, which often serves again
        self._sessions: dict[type[Rule], Session] = {}

    def unneeded_kinds(self, puzzle: Puzzle) -> tuple[type[Rule], ...]:
        """Those without which the model soon proves the puzzle unique all the same."""
        kinds = dict.fromkeys(map(type, puzzle.layout.rules))
        return tuple(kind for kind in kinds if self._is_unneeded(kind, puzzle))

    def any_differs_in(self, cells: Cells) -> bool:
        """If none does, then clues in these cells leave every kind needed, and no search is made."""
        return any(rival[cell] != self._solution[cell] for rival in self._last.values() for cell in cells)

    def _is_unneeded(self, kind: type[Rule], puzzle: Puzzle) -> bool:
        rest = puzzle.layout.with_rules(rule for rule in puzzle.layout.rules if type(rule) is not kind)
        if kind in self._last and solves(Puzzle(rest, puzzle.givens), self._last[kind]):
            return False
        answer = self._session(kind, rest).solve(puzzle.givens, conflicts=_CONFLICTS)
        self._budget.check()
        if others := [grid for grid in answer.solutions if grid != self._solution]:
            self._last[kind] = others[0]
        return answer.status is Status.UNIQUE

    def _session(self, kind: type[Rule], rest: Layout) -> Session:
        if kind not in self._sessions or self._sessions[kind].layout != rest:
            self._sessions[kind] = Session(rest, self._budget)
        return self._sessions[kind]
