"""A plan is the fewest and easiest steps that place the next digit. A path is one plan after another."""

from collections.abc import Generator, Iterator
from math import inf

from sudoku_desktop.logic.backwards import Explainer, Need, Needs, cost, repeats
from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.forwards import Deduction, Trail
from sudoku_desktop.logic.grounds import is_intact
from sudoku_desktop.logic.ladder import Ladder, easiest, ladder_of
from sudoku_desktop.logic.step import Family, Level
from sudoku_desktop.logic.trials.trial import trials_against
from sudoku_desktop.puzzle.puzzle import Candidate

_MOST_COMPARED = 8  # placements whose steps are worked out
_MOST_CELLS_TO_WEIGH = 400  # on a bigger sheet a path takes its singles in reading order, which is far quicker
_MOST_FACTS = 3  # in the text of one step
_FAR = 0.15  # what it costs that a digit lies across the grid from the player: less than an easier kind of step saves
_FAR_IF_LONG = 0.2  # the same, as a share of the plan's own cost, where that is more than one step


def plan(board: Board, ladder: Ladder, near: int | None = None, patience: float = inf) -> list[Finding]:
    """Only the last finding places a digit. Each is for the board as those before it leave it.

    `near` is the cell at which the player is working. If no digit can be reached, the plan is one step that at least
    removes something, or empty. If the trail's `patience` runs out, the plan leads to the last removal that it found.
    """
    return plan_along(Trail(board, ladder, patience), near) if board.blanks else []


def plan_along(trail: Trail, near: int | None = None) -> list[Finding]:
    """As `plan`, for a caller that also wants what the search removed on the way."""
    board = trail.start
    if not (goals := trail.placements()):
        needs = trail.gave_up_at and Explainer(trail).needs(trail.gave_up_at, inf)
        return (_replayed(board, needs) if needs else []) or trail.first_step()
    if trail.causes:
        goals += trail.easy_placements()
    findings = _replayed(board, _cheapest(trail, goals, near)) or trail.first_step()
    if findings[-1].place:
        return findings
    board = board.fork()
    for finding in findings:
        finding.apply(board)
    return findings + plan(board, trail.ladder, near, trail.patience)


def path(board: Board, ladder: Ladder) -> Iterator[Finding]:
    """Each finding is applied to the board when the next is asked for. It works on from the last digit."""
    near, is_big = None, len(board.layout.shape.cells) > _MOST_CELLS_TO_WEIGH
    singles = ladder_of(key for rung in ladder for key in rung.wanted if TECHNIQUES[key].family is Family.SINGLE)
    has_trials = bool(board.constraints.all and ladder and "trial" in ladder[-1].wanted)
    patterns = ladder[:-1] if has_trials else ladder
    while board.blanks:
        findings = [single] if is_big and (single := easiest(board, singles)) else plan(board, patterns, near)
        if findings and findings[-1].place:
            for finding in findings:
                yield finding
                finding.apply(board)
            near = findings[-1].place[0][0]
        elif has_trials and (yield from _by_trials(board, ladder)):
            patterns = tuple(rung for rung in patterns if rung.level < Level.EXTREME)
        else:
            break
    # With no digit in reach there is nothing to plan for, and the rest is all that can still be removed.
    while last := easiest(board, ladder):
        yield last
        last.apply(board)


def _by_trials(board: Board, ladder: Ladder) -> Generator[Finding, None, bool]:
    """Every step up to the next digit; returns whether there was one.

    Under rules a digit can take dozens of slow trials. Leaving out those that only a later digit needs would mean
    finding them again and again.
    """
    quick, blanks = tuple(rung for rung in ladder if rung.level <= Level.HARD), board.blanks
    suspects: list[Candidate] = []
    while board.blanks == blanks:
        suspects = [(cell, value) for cell, value in suspects if board.candidates[cell] >> value & 1]
        if not (finding := easiest(board, quick) or next(trials_against(board, suspects), None)):
            if not (found := list(ladder[-1].findings(board))):
                return False
            finding, suspects = found[0], [each for other in found[1:] for each in other.remove]
        yield finding
        finding.apply(board)
    return True


def _cheapest(trail: Trail, goals: list[Deduction], near: int | None) -> Needs:
    def distance(goal: Deduction) -> float:
        return 0.0 if near is None else _distance(trail.start, near, goal.finding.place[0][0])

    if goals[-1].round == 1:
        return {min(goals, key=lambda goal: cost(goal.finding) + _FAR * distance(goal)): Need()}
    explainer, least = Explainer(trail), inf
    best: Needs = {}
    for goal in sorted(goals, key=explainer.estimate)[:_MOST_COMPARED]:
        weight = 1 + _FAR_IF_LONG * distance(goal)
        needs = explainer.needs(goal, least / weight)
        if needs and (total := weight * sum(cost(each.finding) for each in needs)) < least:
            best, least = needs, total
    explainer.join_repeats(best)
    return best


def _distance(board: Board, first: int, second: int) -> float:
    """From 0 for the same cell to 1 for far corners. Cells that see each other count as half as far apart."""
    shape = board.layout.shape
    (row, column), (other_row, other_column) = shape.place(first), shape.place(second)
    apart = (abs(row - other_row) + abs(column - other_column)) / (shape.width + shape.height)
    return apart / 2 if board.geometry.peers[first] >> second & 1 else apart


def _replayed(start: Board, needs: Needs) -> list[Finding]:
    """The search knew more than the player will, so each deduction is made again with only those that are shown.

    It stops short if one step has spoilt the pattern of a later one, which leaves a simpler one to be found.
    """
    if len(needs) == 1 and (goal := next(iter(needs))).round == 1:
        return [goal.finding]
    board, findings, facts = start.fork(), list[Finding](), list[Finding]()
    for deduction in _in_reading_order(needs, board):
        wanted = {(cell, value) for cell, value in needs[deduction].removals if board.candidates[cell] >> value & 1}
        if not wanted and not deduction.finding.place:
            continue
        if not (finding := _on(board, deduction, wanted)):
            break
        is_seen = finding.fact and not finding.place and len(facts) < _MOST_FACTS
        if is_seen and finding.divisible:
            needed = tuple(each for each in finding.remove if each in wanted)
            finding = finding._replace(remove=needed)
        finding.apply(board)
        if is_seen:
            facts.append(finding)
            continue
        findings.append(finding._replace(seen=tuple(facts)))
        facts = []
        if finding.place:
            break
    return findings


def _in_reading_order(needs: Needs, board: Board) -> Iterator[Deduction]:
    """Each step comes straight after what it needs, with the facts that it is the first to use last of all.

    The caller applies each to the board. One whose work the others have done by then is left out, with its premises.
    """
    reached = set()

    def visit(deduction: Deduction) -> Iterator[Deduction]:
        is_wanted = any(board.candidates[cell] >> value & 1 for cell, value in needs[deduction].removals)
        if deduction not in reached and (is_wanted or deduction.finding.place):
            reached.add(deduction)
            for premise in sorted(needs[deduction].premises, key=lambda each: (bool(each.finding.fact), -each.round)):
                yield from visit(premise)
            yield deduction

    return visit(next(reversed(needs)))


def _on(board: Board, deduction: Deduction, wanted: set[Candidate]) -> Finding | None:
    """The same deduction on this board, if it is still to be had."""
    finding = deduction.finding
    if finding.again:
        level = TECHNIQUES[finding.technique].level
        found = [each for each in repeats(finding, board, wanted) if TECHNIQUES[each.technique].level <= level]
        return min(found, key=lambda each: (not each.place, cost(each)), default=None)
    if not is_intact(finding, deduction.board, board):
        return None
    return finding._replace(remove=tuple(each for each in finding.remove if board.candidates[each[0]] >> each[1] & 1))
