"""Each job here would run for minutes or for ever, so a test that ends shows that it was stopped."""

import pytest
from PySide6.QtWidgets import QProgressBar

from sudoku_desktop.ui.widgets.job_bar import JobBar
from tests.ui.user import User, digits


def start_counting(user):
    user.menu("count")
    user.sees("so far")


def test_cancel_keeps_the_running_total(user):
    start_counting(user)
    user.click("Cancel")
    user.sees("The count was stopped", "It had reached")


def test_esc_ends_highs(user):
    user.set_up(Engine="HiGHS")
    start_counting(user)
    user.press("Esc")
    user.sees("The count was stopped")


def test_the_verdict_does_not_wait_for_a_long_job(user):
    user.press("Ctrl+G")
    user.choose_rules(10, 10)
    user.click("Generate")
    user.type("55")
    user.sees("No solution")


def test_editing_drops_the_job_and_its_answer(user):
    start_counting(user)
    user.type(User.TEXTBOOK)
    user.settle()
    assert "count" not in user.words
    user.sees("Exactly one solution")


def test_opening_another_puzzle_drops_the_job(user):
    start_counting(user)
    user.paste(User.TEXTBOOK)
    assert user.position.shown == digits(User.TEXTBOOK)


def test_a_generator_that_is_stopped_offers_its_best_so_far(user):
    user.press("Ctrl+G")
    user.pick("Level", "By the number of clues")
    user.click("Technique, symmetry")
    user.pick("Effort", "A hundred times")
    user.control("Difficulty").setValue(100)
    user.click("Generate")
    user.sees("Swapping clues")  # by then there is a puzzle to offer
    user.click("Cancel")
    user.sees("The best so far", "Ready for clues")
    user.click("Open it")
    user.sees("The nearest that was found", "cells to go")


def test_a_puzzle_generated_while_the_user_types_is_only_offered(user):
    user.press("Ctrl+G")
    user.click("Generate")
    user.window.grid.typist.type("5")
    user.sees("A new puzzle is ready", "1 clue")


def test_saving_solutions_outlasts_other_commands_and_a_cancel_is_reported(user, tmp_path):
    user.type("123")
    user.menu("solutions")
    user.click("Save all")
    user.choose_file(tmp_path / "all.txt")
    user.menu("solve")
    user.sees("One of several solutions", "Saving solutions")
    user.press("Esc")
    user.sees("nothing was written")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("job", ["solve", "count", "solutions"])
def test_cancel_returns_while_a_100x100_model_is_being_built(user, job):
    user.new(10, 10)
    user.menu(job)
    user.click("Cancel")
    user.settle()
    assert not any(user.position.solved)


@pytest.mark.parametrize("job", ["solve", "count"])
def test_quitting_in_mid_job_leaves_nothing_running(user, job):
    user.new(10, 10)
    user.menu(job)
    user.control("Cancel")
    user.quit()
    assert not user.workspace.jobs.busy


def test_a_busy_bar_that_is_squeezed_to_nothing_is_painted_without_a_crash(user):
    bar = user.window.findChild(JobBar).findChild(QProgressBar)
    bar.setRange(0, 0)
    bar.resize(1, 6)
    assert not bar.grab().isNull()
