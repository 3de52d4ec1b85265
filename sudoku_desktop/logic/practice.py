"""A position in which a technique applies, with one of its steps."""

from random import Random
from typing import NamedTuple

from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.coach import board_of, told
from sudoku_desktop.logic.step import Level, Step
from sudoku_desktop.logic.stock import Situation, stocked
from sudoku_desktop.puzzle.checking import legal_candidates
from sudoku_desktop.runtime.budget import Budget

_MOST_SHUFFLES = 3


class Exercise(NamedTuple):
    technique: str
    situation: Situation
    step: Step  # one answer


def exercise(technique: str, random: Random | None = None) -> Exercise:
    """From the stock, so it takes no search. Without `random` it is always the same, as a lesson's example is."""
    example = random.choice(stocked(technique)) if random else stocked(technique)[0]
    # Moving the cells can change which chains a search meets first, so the last try is the position as it was stocked.
    for situation in map(example.situation, [*[random] * _MOST_SHUFFLES, None]):
        if made := exercise_in(technique, situation, Budget()):
            return made
    raise AssertionError(f"{technique} does not apply in its stocked position")


def exercise_in(technique: str, situation: Situation, budget: Budget) -> Exercise | None:
    """An easy step that places a value is set without what earlier steps removed, if it does not need that."""
    made = _first_step(technique, situation, budget)
    if made and made.step.place and made.step.level <= Level.EASY:
        legal = tuple(legal_candidates(situation.puzzle.layout, situation.values))
        plain = _first_step(technique, situation._replace(marks=legal), budget)
        return plain if plain and plain.step.place else made
    return made


def _first_step(technique: str, situation: Situation, budget: Budget) -> Exercise | None:
    board = board_of(*situation, budget)
    finding = next((each for each in TECHNIQUES[technique].find(board) if each.technique == technique), None)
    return finding and Exercise(technique, situation, told(board, finding))
