"""The window's heavy work runs in a child process, which may die."""

import os
import subprocess
import sys
from contextlib import closing

import pytest

from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.runtime.processes import Pool
from sudoku_desktop.ui.tasks import children
from tests.ui.user import User


def die_once(monkeypatch):
    run = children.POOL.run

    def die(*_, **__):
        monkeypatch.setattr(children.POOL, "run", run)
        return run(lambda _: os._exit(1), Budget())

    monkeypatch.setattr(children.POOL, "run", die)


def test_a_lost_answer_is_named_and_can_be_asked_for_again(user, monkeypatch):
    user.type("5")
    user.settle()
    die_once(monkeypatch)
    user.menu("solve")
    user.sees("“Solving” was cut short", "try again")
    user.menu("solve")
    user.sees("One of several solutions")


def test_a_lost_verdict_is_undecided_until_the_next_clue(user, monkeypatch):
    user.settle()
    die_once(monkeypatch)
    user.type("5")
    user.sees("“Checking the clues” was cut short")
    user.settle()
    assert not user.workspace.analyst.verdict.a_solution
    user.type("5")
    user.sees("No solution")


@pytest.fixture
def fresh_pool(monkeypatch):
    with closing(Pool()) as pool:
        monkeypatch.setattr(children, "POOL", pool)
        yield pool


def test_everyday_jobs_do_not_load_qt_into_the_child(fresh_pool, launch):
    """It would add two thirds to the child's memory, and a wait to the job."""
    user = launch()
    user.paste(User.TEXTBOOK)
    user.sees("Exactly one solution")
    for action in "hint", "check", "count":
        user.menu(action)
        user.settle()
    loaded = fresh_pool.run(lambda _: list(sys.modules), Budget())
    assert "PySide6" not in loaded, [name for name in loaded if name.startswith("sudoku_desktop.ui")]


def test_everyday_answers_do_not_load_the_solver_into_the_window():
    answers = "diagnosis.results", "generator.recipe", "logic.rating", "logic.step", "solver.answers", "keeping.sources"
    probe = "".join(f"import sudoku_desktop.{name}; " for name in answers) + "import sys; print('pulp' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True) == "False\n"
