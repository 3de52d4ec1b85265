"""Searching forwards: all that the easiest techniques show, round after round, until some digit can be placed."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import chain, groupby, islice
from math import inf

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.ladder import Ladder
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.puzzle import Candidate

_MOST_OF_A_RUNG = 400  # findings in one round; only a very big grid has more
_MOST_OF_A_SLOW_RUNG = 4


@dataclass(frozen=True, eq=False)
class Deduction:
    finding: Finding
    board: Board  # as it stood when the round began
    round: int


class Trail:
    """The deductions from one position. The rounds go breadth first, so the first digits to turn up are the nearest."""

    def __init__(self, start: Board, ladder: Ladder, patience: float = inf) -> None:
        """`patience` is how many rounds of extreme techniques it may take, since each can be slow."""
        self.start, self.ladder, self.patience = start, ladder, patience
        self.gave_up_at: Deduction | None = None
        self.causes: dict[Candidate, list[Deduction]] = defaultdict(list)  # of each candidate that has gone
        self._tiers = _tiers(ladder)
        self._board, self._round = start, 0

    def placements(self) -> list[Deduction]:
        """Go on to the first round that places a digit. The list is empty if the techniques or the patience run out."""
        extreme_rounds = 0
        while not self._board.broken:
            if not (found := next(filter(None, map(self._findings, self._tiers)), None)):
                break
            if placing := self._take(found):
                return placing
            if found[0].technique == "trial" and self.start.constraints.all:
                # Under rules the harder techniques are slow, and they have just failed on nearly this board.
                self._tiers = [each for each in self._tiers if each[0].level <= Level.HARD or each is self._tiers[-1]]
            extreme_rounds += TECHNIQUES[found[0].technique].level is Level.EXTREME
            if extreme_rounds > self.patience:
                self.gave_up_at = next(reversed(self.causes.values()))[0]
                break
        return []

    def easy_placements(self) -> list[Deduction]:
        """One more round of the easiest techniques, for the digits that the last round's removals gave away."""
        return self._take(self._findings(self._tiers[0]))

    def first_step(self) -> list[Finding]:
        """The first removal that was found, if there was any."""
        return [causes[0].finding for causes in islice(self.causes.values(), 1)]

    def _findings(self, tier: Ladder) -> list[Finding]:
        # A clash or a trial removes one candidate, and a digit takes many.
        is_quick = tier[0].level <= Level.HARD or not tier[0].wanted.isdisjoint({"rule-clash", "trial"})
        most = _MOST_OF_A_RUNG if is_quick else _MOST_OF_A_SLOW_RUNG
        return list(chain.from_iterable(islice(rung.findings(self._board), most) for rung in tier))

    def _take(self, found: list[Finding]) -> list[Deduction]:
        """Carry out the removals, and return the placements. What is just seen goes first, in a round of its own."""
        before, self._board = self._board, self._board.fork()
        self._round += 1
        removing = [finding for finding in found if not finding.place]
        for finding in [finding for finding in removing if finding.fact] or removing:
            deduction = Deduction(finding, before, self._round)
            for candidate in finding.remove:
                if candidate not in self.causes:
                    self._board.remove(*candidate)
                self.causes[candidate].append(deduction)
        return [Deduction(finding, before, self._round) for finding in found if finding.place]


def _tiers(ladder: Ladder) -> list[Ladder]:
    """The rungs that are tried together. Beyond the hard ones each is slow, so the first that applies is taken."""
    tiers = groupby(ladder, lambda rung: max(rung.level, Level.EASY) if rung.level <= Level.HARD else rung)
    return [tuple(rungs) for _, rungs in tiers]
