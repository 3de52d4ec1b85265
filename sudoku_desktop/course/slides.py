"""A lesson as a few slides, each with some words and a grid."""

from typing import NamedTuple

from sudoku_desktop.course.drills import deal
from sudoku_desktop.course.syllabus import TRUNK, track_of
from sudoku_desktop.course.teaching import EXPLANATIONS, INTRODUCTIONS, TIPS, Sight
from sudoku_desktop.logic.lessons import lesson
from sudoku_desktop.logic.practice import Exercise, exercise
from sudoku_desktop.puzzle.variants import rule_sentences
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr


class Slide(NamedTuple):
    heading: str
    text: str
    example: Exercise
    sight: Sight | None = None  # without one, the grid shows the example's step
    is_worked: bool = False  # whether the step's words and its conclusion are shown, and not only its pattern


def slides_of(technique: str, budget: Budget) -> list[Slide]:
    """What the technique takes for granted, the idea, an example, and a second example with advice."""
    track, first = track_of(technique), exercise(technique)
    second = deal(technique, 0, [first], budget)
    slides = [Slide(tr(heading), tr(text), first, sight) for heading, text, sight in INTRODUCTIONS.get(technique, ())]
    rules = rule_sentences(first.situation.puzzle.layout)
    if rules and (not track or (track is not TRUNK and technique == track.units[0])):
        slides.append(Slide(tr("The rule"), "\n\n".join(rules), first, Sight.CLUES))
    idea, tip = tr(EXPLANATIONS[technique]) if technique in EXPLANATIONS else lesson(technique), TIPS.get(technique)
    return [
        *slides,
        Slide(tr("The idea"), idea, first),
        Slide(tr("In this example"), "", first, is_worked=True),
        Slide(tr("How to spot it") if tip else tr("Another example"), tr(tip) if tip else "", second, is_worked=True),
    ]
