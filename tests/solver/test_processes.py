import multiprocessing
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Answer, Engine, EngineError, Status
from sudoku_desktop.solver.questions import count, solutions, solve
from tests.solver.cases import FOUR, TEXTBOOK, TEXTBOOK_SOLUTION

EMPTY = Puzzle.empty(Layout.boxed(3, 3))
PRELUDE = """
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.solver.questions import count, solutions
empty = Puzzle.empty(Layout.boxed(3, 3))
"""


def script(text):
    root = Path(__file__).parents[2]
    return subprocess.Popen([sys.executable, "-c", PRELUDE + text], cwd=root, stdout=subprocess.PIPE, text=True)


@pytest.fixture(autouse=True)
def no_child_is_left():
    before = set(multiprocessing.active_children())
    yield
    assert set(multiprocessing.active_children()) <= before


def test_highs_proves_a_solution_unique():
    assert solve(TEXTBOOK, Budget(), Engine.HIGHS) == Answer(Status.UNIQUE, (TEXTBOOK_SOLUTION,))


def test_highs_counts_up_to_a_limit():
    total = count(Puzzle.empty(FOUR), Budget(), Engine.HIGHS, limit=3)
    assert (total.count, total.exact) == (3, False)


def test_a_cancel_ends_highs_and_keeps_the_count_so_far():
    budget = Budget(on_progress=lambda _: budget.cancel())
    total = count(EMPTY, budget, Engine.HIGHS)
    assert (total.count, total.status) == (1, Status.UNDECIDED)


def test_the_biggest_grid_is_undecided_when_time_runs_out():
    assert solve(Puzzle.empty(Layout.boxed(10, 10)), Budget(0.3)).status is Status.UNDECIDED


def test_an_engine_that_dies_is_a_failure_and_no_verdict():
    before = set(multiprocessing.active_children())
    grids = solutions(EMPTY, Budget(), Engine.HIGHS)
    next(grids)
    (child,) = set(multiprocessing.active_children()) - before
    child.kill()
    with pytest.raises(EngineError):
        list(grids)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_interrupts_a_search():
    text = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    count(empty, Budget(on_progress=lambda _: print(flush=True)))
except KeyboardInterrupt:
    print("interrupted")
"""
    with script(text) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.stdout.read().strip() == "interrupted"
    assert process.returncode == 0


def test_a_program_may_exit_with_a_search_still_open():
    with script("grids = solutions(empty, Budget())\nnext(grids)") as process:
        assert process.wait(timeout=30) == 0
