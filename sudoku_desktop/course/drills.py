"""Dealing the positions of drills, and whole puzzles, so that none comes twice."""

from collections.abc import Collection, Iterator
from itertools import count, islice
from random import Random

from sudoku_desktop.course.puzzles import puzzles_of, solve_with
from sudoku_desktop.course.syllabus import track_of
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.coach import board_of
from sudoku_desktop.logic.practice import Exercise, exercise, exercise_in
from sudoku_desktop.logic.step import Family
from sudoku_desktop.logic.stock import Situation, Stocked, stocked
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget

ROUND = 4  # drills
_FEWEST_BLANKS = 12  # with fewer, there is nothing to search through
_MOST_TRIES = 40


def deal(technique: str, seed: int, earlier: Collection[Exercise], budget: Budget) -> Exercise:
    """The next drill of a sitting, which keeps one seed. The sources take turns, each time in another disguise."""
    sources, seen = _sources(technique), {each.situation for each in earlier}
    Random(seed).shuffle(sources)
    for turn in islice(count(len(earlier)), _MOST_TRIES):
        random = Random(f"{seed} {turn}")
        situations = list(_situations(sources[turn % len(sources)], random, budget))
        random.shuffle(situations)
        situations.sort(key=lambda situation: situation.values.count(0) < _FEWEST_BLANKS)
        for situation in situations:
            if (made := exercise_in(technique, situation, budget)) and made.situation not in seen:
                return made
    return exercise(technique, Random(len(earlier)))


def whole_puzzle(unit: str, seed: int) -> Puzzle:
    random = Random(seed)
    return random.choice(puzzles_of(unit)).situation(random).puzzle


def _sources(technique: str) -> list[Stocked]:
    """A unit keeps to positions in which nothing that was taught before will do. A single must show without marks."""
    if not track_of(technique):
        return stocked(technique)
    is_single = TECHNIQUES[technique].family is Family.SINGLE
    return [*puzzles_of(technique), *(each for each in stocked(technique) if each.is_next and not is_single)]


def _situations(source: Stocked, random: Random, budget: Budget) -> Iterator[Situation]:
    start = source.situation(random)
    if source not in puzzles_of(source.technique):
        yield start
        return
    for board in solve_with(board_of(*start, budget), source.technique):
        yield start._replace(values=tuple(board.values), marks=tuple(board.candidates))
