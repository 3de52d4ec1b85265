import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from sudoku_desktop import words
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime import processes
from sudoku_desktop.runtime.budget import Budget, Progress, Stopped
from sudoku_desktop.runtime.errors import ProcessLost
from sudoku_desktop.runtime.processes import Pool


@pytest.fixture(scope="module")
def pool():
    with closing(Pool()) as pool:
        yield pool


def process_of(pool):
    return pool.run(lambda _: os.getpid(), Budget())


def cancelled_on_progress():
    budget = Budget(on_progress=lambda _: budget.cancel())
    return budget


def test_closures_run_in_one_other_process_in_the_callers_language(pool):
    text, heard = "Cancel", []
    with words.in_language("de"):
        said = pool.run(lambda budget: budget.report(1, 2) or words.tr(text), Budget(on_progress=heard.append))
    assert (said, heard) == ("Abbrechen", [Progress(1, 2)])
    assert pool.run(lambda _: words.tr(text), Budget()) == text
    assert process_of(pool) == process_of(pool) != os.getpid()


def test_an_error_comes_back_with_its_traceback(pool):
    def fail(_):
        raise PuzzleError("It failed.")

    with pytest.raises(PuzzleError, match="It failed") as caught:
        pool.run(fail, Budget())
    assert "in fail" in caught.value.__notes__[0]


def test_cancelled_work_hands_over_what_it_has_and_its_child_is_kept(pool):
    def work(budget):
        budget.report(1)
        while not budget.cancelled:
            time.sleep(0.001)
        return os.getpid()

    assert pool.run(work, cancelled_on_progress()) == process_of(pool)


def test_work_that_ignores_a_cancel_is_killed(pool, monkeypatch):
    monkeypatch.setattr(processes, "CANCEL_SECONDS", 0.01)
    before = process_of(pool)
    with pytest.raises(Stopped):
        pool.run(lambda budget: budget.report(1) or time.sleep(1000), cancelled_on_progress())
    assert process_of(pool) != before


def test_long_work_holds_up_nothing_else_and_a_death_loses_only_its_own_answer(pool):
    budget = Budget()
    with ThreadPoolExecutor() as threads:
        long = threads.submit(pool.run, lambda _: time.sleep(1000), budget, lambda: False)
        with pytest.raises(ProcessLost):
            pool.run(lambda _: os._exit(1), Budget())
        assert process_of(pool)
        assert not long.done()
        budget.cancel()
        assert isinstance(long.exception(), Stopped)


def test_a_child_that_cannot_start_is_reported():
    with closing(Pool(lambda _: os._exit(1))) as pool, pytest.raises(ProcessLost):
        process_of(pool)


def test_no_child_or_grandchild_outlives_a_parent_that_is_killed():
    script = """
import time
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.runtime.processes import Pool, call
stall = lambda *_: print(flush=True) or time.sleep(1000)
Pool().run(lambda budget: call(stall, None, budget, apart=True), Budget())
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as parent:
        assert parent.stdout.readline()
        parent.kill()
        parent.communicate(timeout=30)  # They all share the pipe, which closes only when the last has gone.
