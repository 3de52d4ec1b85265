import runpy
from pathlib import Path
from random import Random

import pytest

from sudoku_desktop.course.judging import Ruling, judge
from sudoku_desktop.course.nudges import nudges
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.coach import board_of
from sudoku_desktop.logic.ladder import easiest, ladder_of
from sudoku_desktop.logic.lessons import lesson
from sudoku_desktop.logic.practice import exercise
from sudoku_desktop.logic.step import Family
from sudoku_desktop.logic.stock import stocked
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.runtime.budget import Budget
from tests.logic.checks import assert_checkable, assert_true_in, follows_from_its_houses

each_technique = pytest.mark.parametrize("technique", TECHNIQUES.values(), ids=list(TECHNIQUES))


def test_the_page_of_techniques_has_the_lessons():
    script = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "make_techniques_page.py"))
    page = script["PAGE"].read_text("utf-8")
    assert page == script["updated"](page), "run packaging/make_techniques_page.py"
    assert all(lesson(key) in " ".join(page.split()) for key in TECHNIQUES)


@each_technique
def test_an_exercise_has_a_step_that_follows_from_the_houses_that_it_names(technique):
    _, situation, step = practised = exercise(technique.id, Random(1))
    board = board_of(*situation, Budget())
    assert solves(situation.puzzle, situation.solution)
    assert (step.id, step.family, step.level) == (technique.id, technique.family, technique.level)
    assert step.summary.startswith(f"{technique.label}: ")
    assert_true_in(situation.solution, step)
    assert_checkable(board, step)
    if technique.family not in (Family.UNIQUENESS, Family.RULE, Family.TRIAL):
        assert follows_from_its_houses(board, step)
    assert bool(step.notation) or technique.family is not Family.CHAIN
    verdict = judge(practised, (step.place or step.remove)[0], Budget())
    assert (verdict.ruling, verdict.step.id) == (Ruling.RIGHT, technique.id)
    assert all(nudge.text for nudge in nudges(practised))


@each_technique
def test_the_stock_says_truly_where_a_technique_is_the_next_step(technique):
    example = stocked(technique.id)[0]
    first = easiest(board_of(*example.situation(), Budget()), ladder_of(TECHNIQUES))
    assert (first.technique == technique.id) == example.is_next


def test_exercises_vary_and_a_lessons_example_does_not():
    assert len({exercise("x-wing", Random(seed)).situation.values for seed in range(10)}) == 10
    assert exercise("x-wing") == exercise("x-wing")
