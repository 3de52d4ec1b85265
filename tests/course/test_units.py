from random import Random

import pytest

from sudoku_desktop.course.drills import ROUND, deal, whole_puzzle
from sudoku_desktop.course.puzzles import puzzles_of
from sudoku_desktop.course.slides import slides_of
from sudoku_desktop.course.syllabus import CHECKPOINTS, TRUNK, all_units, taught_before, track_of, tracks
from sudoku_desktop.course.teaching import EXPLANATIONS, INTRODUCTIONS, TASKS, TIPS
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.coach import board_of
from sudoku_desktop.logic.ladder import easiest, ladder_of
from sudoku_desktop.rules.ideas.catalogue import IDEAS
from sudoku_desktop.runtime.budget import Budget


def blanks_left(situation, techniques):
    board = board_of(*situation, Budget())
    while finding := easiest(board, ladder_of(techniques)):
        finding.apply(board)
    return board.blanks


def test_each_unit_comes_once_and_each_track_grows_harder():
    units = list(all_units())
    assert len(set(units)) == len(units)
    assert {idea.id for idea in IDEAS} <= set(units)
    for track in tracks():
        levels = [TECHNIQUES[unit].level for unit in track.units]
        assert levels == sorted(levels)
    assert sorted(CHECKPOINTS, key=TRUNK.units.index) == list(CHECKPOINTS)
    assert {*EXPLANATIONS, *INTRODUCTIONS, *TASKS} <= set(TIPS) == set(TRUNK.units)


@pytest.mark.parametrize("unit", list(all_units()))
def test_a_units_puzzle_needs_its_technique_and_nothing_that_comes_later(unit):
    assert puzzles_of(unit), "run packaging/make_course.py"
    situation = Random(unit).choice(puzzles_of(unit)).situation(Random(1))
    assert blanks_left(situation, taught_before(unit)), "run packaging/make_course.py"
    assert not blanks_left(situation, taught_before(unit) | {unit}), "run packaging/make_course.py"


@pytest.mark.parametrize("technique", ["last-cell", "hidden-triple", "rising-values", "jellyfish"])
def test_no_position_comes_twice_in_a_long_sitting(technique):
    dealt = []
    for _ in range(4 * ROUND):
        dealt.append(deal(technique, 7, dealt, Budget()))
    assert len({each.situation for each in dealt}) == len(dealt)
    assert {each.step.id for each in dealt} == {technique}
    if track_of(technique) is TRUNK:
        assert not any(
            easiest(board_of(*each.situation, Budget()), ladder_of(taught_before(technique))) for each in dealt
        )


def test_whole_puzzles_vary():
    assert len({whole_puzzle("x-wing", seed) for seed in range(20)}) == 20


def test_a_lesson_introduces_what_it_takes_for_granted_and_has_two_examples():
    first = slides_of("last-cell", Budget())
    assert [slide.heading for slide in first[:3]] == ["A row", "A column", "A box"]
    assert first[-1].example != first[-2].example
    assert "cage" in slides_of("last-of-sum", Budget())[0].text
