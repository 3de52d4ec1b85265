"""Explaining backwards: of all that a search removed, the deductions that one placement needs."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.forwards import Deduction, Trail
from sudoku_desktop.logic.grounds import shown_grounds
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.puzzle import Candidate


@dataclass
class Need:
    """Why a deduction is shown, and what has to be shown before it."""

    removals: set[Candidate] = field(default_factory=set)  # those of its own that something later relies on
    premises: dict[Deduction, set[Candidate]] = field(default_factory=dict)  # with the removals that it relies on


Needs = dict[Deduction, Need]
_Causes = dict[Deduction, set[Candidate]]

# What it takes to follow a step of each level. A fact that is just seen takes far less than any step.
_STEP_COST = dict(zip(Level, (1.0, 1.2, 2.0, 3.0, 5.0, 8.0), strict=True))
_FACT_COST = 0.5


def cost(finding: Finding) -> float:
    if finding.fact and not finding.place:
        return _FACT_COST
    return _STEP_COST[TECHNIQUES[finding.technique].level] + finding.effort


class Explainer:
    def __init__(self, trail: Trail) -> None:
        self._trail = trail
        self._estimates: dict[Deduction, float] = {}
        self._suspects_of: dict[Deduction, list[Candidate]] = {}

    def estimate(self, deduction: Deduction) -> float:
        """A quick guess at the cost of a deduction with all that leads to it, for choosing among several."""
        if deduction not in self._estimates:
            causes = {min(self._trail.causes[each], key=self.estimate) for each in self._suspects(deduction)}
            if deduction.finding.again:  # a search of a rule's cells mostly sees for itself what is just seen there
                causes = {each for each in causes if not each.finding.fact}
            # Causes share their own causes, and some will prove needless, so only the dearest counts in full.
            dearest, *others = sorted(map(self.estimate, causes), reverse=True) or [0.0]
            self._estimates[deduction] = cost(deduction.finding) + dearest + sum(others) / 3
        return self._estimates[deduction]

    def needs(self, goal: Deduction, limit: float) -> Needs | None:
        """In the order in which they were found, ending with the goal. None if they cost more than the limit."""
        needs: Needs = {goal: Need(set() if goal.finding.place else set(goal.finding.remove))}
        done: list[Deduction] = []
        while waiting := [each for each in needs if each not in done]:
            self._trail.start.budget.check()
            if sum(cost(each.finding) for each in needs) > limit:
                return None
            done.append(latest := max(waiting, key=lambda each: each.round))
            for cause, removals in self._premises(latest, needs).items():
                needs.setdefault(cause, Need()).removals.update(removals)
                needs[latest].premises[cause] = removals
        return {each: needs[each] for each in reversed(done)}

    def join_repeats(self, needs: Needs) -> None:
        """Where two steps go over the same cells in the same way, let the later do the work of both if it can."""
        for first, second in combinations(list(needs), 2):
            one, other = first.finding, second.finding
            if (
                one.fact
                or other.place
                or not other.again
                or one.rests_on != other.rests_on
                or not {first, second} <= needs.keys()
            ):
                continue
            before = {cause: removals for cause, removals in needs[second].premises.items() if cause is not first}
            if any(_rests_on(cause, first, needs) for cause in before):
                continue
            for cause, removals in needs[first].premises.items():
                before[cause] = before.get(cause, set()) | removals
            users = [need for each, need in needs.items() if first in need.premises and each is not second]
            wanted = needs[second].removals.union(*(need.premises[first] for need in users))
            if self._follows(other, wanted, set().union(*before.values())):
                for need in users:
                    need.premises[second] = need.premises.get(second, set()) | need.premises.pop(first)
                needs[second] = Need(wanted, before)
                del needs[first]

    def _follows(self, finding: Finding, wanted: set[Candidate], removed: Iterable[Candidate]) -> bool:
        board = self._trail.start.fork()
        for candidate in removed:
            board.remove(*candidate)
        return any(each.technique == finding.technique for each in repeats(finding, board, wanted))

    def _premises(self, deduction: Deduction, needs: Needs) -> _Causes:
        """The earlier removals that a deduction cannot do without, by their causes."""
        suspects = self._suspects(deduction)
        if not deduction.finding.again:
            return self._by_cause(suspects, needs)

        follows = partial(self._follows, deduction.finding, needs[deduction].removals)
        if not follows(suspects):  # the finder read more than the cells of its scope
            suspects = self._removed_before(deduction)
        kept = set(suspects)
        causes = self._by_cause(suspects, needs)
        # Dear causes are dropped first, and those that are shown anyway last.
        order = sorted(causes, key=lambda each: (each in needs, -self.estimate(each)))
        for cause in order:
            if follows(kept - causes[cause]):
                kept -= causes[cause]
        for cause in (each for each in order if self._suspects(each) and len(causes[each]) > 1):
            for candidate in sorted(causes[cause] & kept - needs.get(cause, Need()).removals):
                if follows(kept - {candidate}):
                    kept.remove(candidate)
        return self._by_cause(kept, needs)

    def _by_cause(self, removals: Collection[Candidate], needs: Needs) -> _Causes:
        """Few causes that account for all the removals: those that are shown anyway, then the best value for effort."""
        covers: _Causes = defaultdict(set)
        for candidate in sorted(removals):
            for cause in self._trail.causes[candidate]:
                covers[cause].add(candidate)
        chosen, left = {}, set(removals)
        while left:
            best = min(
                (cause for cause in covers if covers[cause] & left),
                key=lambda each: (each not in needs) * self.estimate(each) / len(covers[each] & left),
            )
            chosen[best] = covers[best] & left
            left -= chosen[best]
        return chosen

    def _suspects(self, deduction: Deduction) -> list[Candidate]:
        """The earlier removals that the deduction may rest on."""
        if deduction not in self._suspects_of:
            earlier = self._removed_before(deduction)
            grounds = deduction.finding.rests_on if earlier else ()
            relied_on: dict[int, int] = defaultdict(int)  # for each value, a mask of cells
            for cells, values in shown_grounds(deduction.finding, deduction.board) if grounds is None else grounds:
                for value in deduction.board.layout.values:
                    relied_on[value] |= cells * (values >> value & 1)
            self._suspects_of[deduction] = [(cell, value) for cell, value in earlier if relied_on[value] >> cell & 1]
        return self._suspects_of[deduction]

    def _removed_before(self, deduction: Deduction) -> list[Candidate]:
        return [each for each, causes in self._trail.causes.items() if causes[0].round < deduction.round]


def _rests_on(deduction: Deduction, other: Deduction, needs: Needs) -> bool:
    waiting, reached = [deduction], set[Deduction]()
    while waiting:
        reached.update(further := needs[waiting.pop()].premises.keys() - reached)
        waiting += further
    return other in reached


def repeats(finding: Finding, board: Board, wanted: Collection[Candidate]) -> Iterator[Finding]:
    """What the finding's own search makes of another board, as far as that places the same or removes the `wanted`."""
    assert finding.again
    for each in finding.again(board):
        settled = dict(each.place)
        if set(finding.place) <= set(each.place) and all(
            (cell, value) in each.remove or not board.candidates[cell] >> value & 1 or settled.get(cell, value) != value
            for cell, value in wanted
        ):
            yield each
