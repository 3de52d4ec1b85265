import multiprocessing
import os
import time
from itertools import count, islice

import pytest

from sudoku_desktop import words
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime import batches
from sudoku_desktop.runtime.batches import in_order
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.runtime.errors import EngineError


def echo(task, budget):
    if task == "fail":
        raise PuzzleError("It failed.")
    if task == "die":
        os._exit(1)
    while not budget.stopped and (task == "endless" or (task == "slow" and not multiprocessing.parent_process())):
        time.sleep(0.01)
    return task, os.getpid(), words.language()


def tasks_of(results):
    return [task for task, *_ in results]


@pytest.fixture(autouse=True)
def no_process_is_left():
    before = set(multiprocessing.active_children())
    yield
    assert set(multiprocessing.active_children()) <= before


def test_workers_answer_in_order_in_our_language_and_read_only_a_little_ahead():
    tasks = count()
    with words.in_language("de"):
        answers = in_order(echo, tasks, Budget(), jobs=2)
        results = list(islice(answers, 500))
    answers.close()
    assert tasks_of(results) == list(range(500))
    assert all(process != os.getpid() and language == "de" for _, process, language in results)
    assert next(tasks) < 5000


def test_by_default_workers_start_only_once_the_work_has_lasted(monkeypatch):
    monkeypatch.setattr(batches, "core_count", lambda: 2)
    results = list(in_order(echo, ["quick", "slow", "last"], Budget()))
    assert tasks_of(results) == ["quick", "slow", "last"]
    assert [process == os.getpid() for _, process, _ in results] == [True, False, False]


@pytest.mark.parametrize("jobs", [1, 2])
def test_an_error_comes_after_the_results_before_it(jobs):
    results = []
    with pytest.raises(PuzzleError, match="It failed"):
        results.extend(in_order(echo, [0, 1, 2, "fail", 4], Budget(), jobs=jobs))
    assert tasks_of(results) == [0, 1, 2]


def test_a_cancel_ends_the_workers_and_hands_over_only_what_was_finished():
    budget, results = Budget(), []
    with pytest.raises(Stopped):
        for result in in_order(echo, ["first", "endless", "endless"], budget, jobs=2):
            results.append(result)
            budget.cancel()
    assert tasks_of(results) == ["first"]


def test_a_worker_that_dies_is_reported():
    with pytest.raises(EngineError, match="ended early"):
        list(in_order(echo, ["die"], Budget(), jobs=2))
