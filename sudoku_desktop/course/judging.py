"""The verdict on an answer in a drill. It speaks of the technique that is practised, and of nothing harder."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from sudoku_desktop.course.syllabus import taught_before, track_of
from sudoku_desktop.logic.board import Board, candidates_at
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.coach import all_findings, board_of, told
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.practice import Exercise
from sudoku_desktop.logic.step import Family, Level, Step
from sudoku_desktop.logic.trials.trial import trials_against
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.puzzle import Candidate
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr


class Ruling(Enum):
    RIGHT = auto()
    ASIDE = auto()  # it is no mistake, but not what was asked for either
    WRONG = auto()


class Judgement(NamedTuple):
    ruling: Ruling
    text: str = ""  # what is amiss
    step: Step | None = None  # the one that bears a right answer out
    clashing: Cells = ()  # filled cells that a wrong answer would repeat


def judge(practised: Exercise, candidate: Candidate, budget: Budget) -> Judgement:
    """The player has placed this candidate if the exercise's step places one, and has otherwise removed it."""
    board, (cell, value) = board_of(*practised.situation, budget), candidate
    placed, fields = bool(practised.step.place), {"cell": board.layout.cell_name(cell), "value": value}
    if not board.candidates[cell] >> value & 1:
        clashing = [peer for peer in values_in(board.geometry.peers[cell]) if board.values[peer] == value]
        if placed and clashing:
            house = min(set(board.layout.groups_of[cell]) & set(board.layout.groups_of[clashing[0]]))
            text = tr("There is already a {value} in {house}.", value=value, house=board.layout.group_name(house))
            return Judgement(Ruling.WRONG, text, clashing=(clashing[0],))
        return Judgement(Ruling.ASIDE, tr("{value} is not a candidate of {cell}.", **fields))
    if (practised.situation.solution[cell] == value) == placed:
        if step := _showing(board, candidate, placed, [practised.technique]):
            return Judgement(Ruling.RIGHT, step=step)
        if step := _showing(board, candidate, placed, _familiar(practised.technique)):
            text = tr("That is true, but it takes another technique: {technique}.", technique=step.title)
            return Judgement(Ruling.ASIDE, text)
    if not placed and candidate in practised.step.candidates + practised.step.others:
        return Judgement(Ruling.ASIDE, tr("That candidate is part of the pattern. What does the pattern rule out?"))
    if placed:
        return Judgement(Ruling.WRONG, tr("This technique does not show that {cell} is {value}.", **fields))
    return Judgement(Ruling.WRONG, tr("This technique does not rule out the {value} in {cell}.", **fields))


def _familiar(technique: str) -> set[str]:
    """Those that a player may well have used instead: easy ones, plain reasoning about a rule, and earlier units."""
    easy = {
        key
        for key, each in TECHNIQUES.items()
        if each.level <= (Level.MEDIUM if each.family is Family.RULE else Level.EASY)
    }
    return easy.union(taught_before(technique) if track_of(technique) else ()) - {technique}


def _showing(board: Board, candidate: Candidate, is_true: bool, ids: Iterable[str]) -> Step | None:
    """The easiest step that settles the candidate."""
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
