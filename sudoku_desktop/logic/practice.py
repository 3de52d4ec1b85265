"""Practising a technique: a position in which it applies, and the verdict on what the user then does."""

from collections.abc import Iterable
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from sudoku_desktop.logic.board import Board, candidates_at
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.coach import all_findings, board_of, told
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.step import Step
from sudoku_desktop.logic.stock import Situation, stocked
from sudoku_desktop.logic.trials.trial import trials_against
from sudoku_desktop.puzzle.puzzle import Candidate
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import paragraph, tr

_MOST_SHUFFLES = 3


class Exercise(NamedTuple):
    technique: str
    situation: Situation
    step: Step  # one answer


class Ruling(Enum):
    BY_THE_TECHNIQUE = auto()
    BY_ANOTHER = auto()
    UNFOUNDED = auto()  # it agrees with the solution, but no one step shows that
    WRONG = auto()
    NOTHING = auto()  # there is no such candidate


class Judgement(NamedTuple):
    ruling: Ruling
    text: str
    step: Step | None = None  # the one that bears the move out, or refutes it


def exercise(technique: str, random: Random | None = None) -> Exercise:
    """From the stock, so it takes no search. Without `random` it is always the same, as a lesson's example is."""
    example = random.choice(stocked(technique)) if random else stocked(technique)[0]
    # Moving the cells can change which chains a search meets first, so the last try is the position as it was stocked.
    for situation in map(example.situation, [*[random] * _MOST_SHUFFLES, None]):
        board = board_of(*situation, Budget())
        if finding := next((each for each in TECHNIQUES[technique].find(board) if each.technique == technique), None):
            return Exercise(technique, situation, told(board, finding))
    raise AssertionError(f"{technique} does not apply in its stocked position")


def judge(practised: Exercise, candidate: Candidate, budget: Budget, *, placed: bool) -> Judgement:
    """The user has placed this candidate, or else removed it, in the exercise's position."""
    board, (cell, value) = board_of(*practised.situation, budget), candidate
    truth = practised.situation.solution[cell]
    fields = {"cell": board.layout.cell_name(cell), "value": value}
    if not board.candidates[cell] >> value & 1:
        return Judgement(Ruling.NOTHING, tr("{value} is not a candidate of {cell}.", **fields))
    if (truth == value) != placed:
        step = _showing(board, candidate, not placed, TECHNIQUES)
        reason = step.text if step else tr("In the only solution, {cell} is {truth}.", truth=truth, **fields)
        return Judgement(Ruling.WRONG, paragraph(tr("That is wrong."), reason), step)
    if step := _showing(board, candidate, placed, [practised.technique]):
        return Judgement(Ruling.BY_THE_TECHNIQUE, paragraph(tr("That is right."), step.text), step)
    if step := _showing(board, candidate, placed, TECHNIQUES.keys() - {practised.technique}):
        verdict = tr("That follows, but by another technique: {technique}.", technique=step.title)
        return Judgement(Ruling.BY_ANOTHER, paragraph(verdict, step.text), step)
    return Judgement(Ruling.UNFOUNDED, tr("That agrees with the solution, but no single step from here shows it."))


def _showing(board: Board, candidate: Candidate, is_true: bool, ids: Iterable[str]) -> Step | None:
    """The easiest step that settles the candidate. A trial counts only where it is asked for alone."""
    if (ids := set(ids)) == {"trial"}:
        findings = trials_against(board, _rivals(board, candidate) if is_true else [candidate])
    else:
        findings = all_findings(board, ids)
    finding = next((each for each in findings if _settles(board, each, candidate, is_true)), None)
    return finding and told(board, finding)


def _rivals(board: Board, candidate: Candidate) -> list[Candidate]:
    cell, value = candidate
    return [
        *board.candidates_in([cell], ~(1 << value)),
        *candidates_at(board.spots[value] & board.geometry.peers[cell], value),
    ]


def _settles(board: Board, finding: Finding, candidate: Candidate, is_true: bool) -> bool:
    """A removal counts as showing a value to be true if it leaves that value a single."""
    (cell, value), after = candidate, board.fork()
    finding.apply(after)
    if not is_true:
        return not after.candidates[cell] >> value & 1 and after.values[cell] != value
    return candidate in finding.place or (not finding.place and candidate in _singles(after) - _singles(board))


def _singles(board: Board) -> set[Candidate]:
    return {candidate for candidate, _ in board.singles()}
