import pytest

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.coach import next_hint, told
from sudoku_desktop.logic.ladder import ladder_of
from sudoku_desktop.logic.paths import destination
from sudoku_desktop.logic.plans import plan
from sudoku_desktop.logic.step import Family, Level
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from tests.logic.checks import assert_true_in, follows_from_its_houses, replayed
from tests.logic.positions import BY_LEVEL, NINE, cage, candidates, cell, marks_with, solved


def hint(*cages, marks=(), clues="", near=None):
    puzzle = Puzzle.empty(NINE.with_rules(cages)).edited(candidates(clues))
    return next_hint(puzzle, puzzle.givens, marks, None, Budget(), near=near)


def test_a_digit_by_the_rule_of_45_comes_before_any_removal():
    (step,) = hint(cage("r1c5 r1c6", 11), cage("r1c1 r2c1 r3c1 r4c1", 20), cage("r5c1 r6c1 r7c1 r8c1", 18))
    assert (step.id, set(step.place), step.remove) == ("rule-of-45", candidates("r9c1=7"), ())


def test_what_is_just_seen_opens_the_step_that_uses_it_and_nothing_else_is_said():
    cages = cage("r3c2 r3c3", 17), cage("r8c8 r8c9", 3)
    (step,) = hint(*cages, clues="r1c4=5 r2c7=5")
    assert step.text.startswith("To make 17, the cage at r3c2 must be 8+9. In box 1, 5 cannot go in r3c2 or r3c3")
    assert set(step.seen) == set(step.remove) == candidates("r3c2=1234567 r3c3=1234567")


def test_a_hint_leaves_out_the_steps_that_lead_nowhere_and_says_where_it_goes():
    marks = marks_with("r1c1=12 r1c5=12 r1c9=123 r8c2=45 r8c7=45")
    steps = hint(marks=marks)
    assert [(step.id, set(step.place)) for step in steps] == [("naked-pair", set()), ("naked-single", {(8, 3)})]
    assert steps[0].cells == (0, 4)
    assert destination(steps, NINE) == "Two steps place a digit in box 3."


def test_a_search_that_runs_out_of_patience_still_gives_sound_steps_and_says_that_they_place_nothing():
    puzzle, solution = solved(BY_LEVEL[Level.EXTREME])
    board, stopped = Board(puzzle.layout, puzzle.givens, solution, Budget()), 0
    while findings := plan(board, ladder_of(TECHNIQUES), patience=0):
        for finding in findings:
            step = told(board, finding)
            assert_true_in(solution, step)
            finding.apply(board)
        stopped += destination([step], NINE).startswith("No digit is within reach")
    assert stopped
    assert tuple(board.values) == solution


@pytest.mark.parametrize("name", ["r1c9", "r8c1"])
def test_a_hint_prefers_where_the_player_is_working(name):
    marks = marks_with("r1c1=12 r1c5=12 r1c9=123 r8c4=45 r8c7=45 r8c1=456")
    assert hint(marks=marks, near=cell(name))[-1].place[0][0] == cell(name)
    assert hint(marks=marks_with("r1c9=3 r8c1=6"), near=cell(name))[-1].place[0][0] == cell(name)


@pytest.mark.parametrize("level", [Level.HARD, Level.EXPERT, Level.EXTREME])
def test_no_step_relies_on_a_removal_that_was_not_shown(level):
    for board, step in replayed(*solved(BY_LEVEL[level])):
        if step.family not in (Family.SINGLE, Family.UNIQUENESS, Family.TRIAL):
            assert follows_from_its_houses(board, step), step
        elif step.family is Family.SINGLE:
            assert step.place[0] in dict(board.singles())
