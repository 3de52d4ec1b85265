from random import Random

import pytest

from sudoku_desktop.course.judging import Ruling, judge
from sudoku_desktop.course.nudges import Pointer, nudges
from sudoku_desktop.logic.practice import exercise
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.runtime.budget import Budget


def candidates_of(practised):
    return [(cell, value) for cell, mask in enumerate(practised.situation.marks) for value in values_in(mask)]


def test_whatever_is_clicked_in_an_x_wing_drill_the_answer_is_short_and_names_no_harder_technique():
    practised = exercise("x-wing", Random(3))
    verdicts = {each: judge(practised, each, Budget()) for each in candidates_of(practised)}
    right = {each for each, verdict in verdicts.items() if verdict.ruling is Ruling.RIGHT}
    assert right >= set(practised.step.remove)
    assert all(practised.situation.solution[cell] != value for cell, value in right)
    assert {verdict.step.id for verdict in verdicts.values() if verdict.step} == {"x-wing"}
    assert all(len(verdict.text) < 80 and "chain" not in verdict.text for verdict in verdicts.values())
    assert all("part of the pattern" in verdicts[each].text for each in practised.step.candidates)


def test_nudges_name_the_value_then_the_houses_then_show_the_pattern():
    practised = exercise("x-wing")
    value, houses, pattern = nudges(practised)
    assert value.text == f"Look at the {practised.step.remove[0][1]}s."
    assert (value.pointer, houses.pointer, pattern.pointer) == tuple(Pointer)
    assert houses.text == practised.step.where


@pytest.mark.parametrize("technique", ["last-cell", "naked-single"])
def test_no_nudge_gives_away_the_one_value_that_a_cell_has_left(technique):
    assert not any(nudge.values for nudge in nudges(exercise(technique)))


def test_a_repeated_value_is_pointed_out():
    practised = exercise("naked-single")
    ((cell, value),) = practised.step.place
    verdict = judge(practised, (cell, other := value % 9 + 1), Budget())
    assert (verdict.ruling, practised.situation.values[verdict.clashing[0]]) == (Ruling.WRONG, other)


def test_an_answer_by_an_easier_technique_is_no_mistake():
    practised = exercise("last-cell")
    verdict = judge(practised._replace(technique="jellyfish"), practised.step.place[0], Budget())
    assert verdict.ruling is Ruling.ASIDE
    assert "Last cell" in verdict.text


def test_a_lucky_guess_is_not_taken_for_logic():
    practised = exercise("trial")._replace(technique="x-wing", step=exercise("naked-single").step)
    blank = practised.situation.values.index(0)
    assert judge(practised, (blank, practised.situation.solution[blank]), Budget()).ruling is Ruling.WRONG
