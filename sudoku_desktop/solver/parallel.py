"""Many tasks of one kind, spread over the processor's cores, with their results in order."""

import multiprocessing
import os
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from contextlib import closing, suppress
from itertools import chain, islice
from multiprocessing import connection
from threading import Thread
from typing import Generic, NamedTuple, TypeVar

from sudoku_desktop import words
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.solver.answers import EngineError
from sudoku_desktop.solver.child import POLL_SECONDS, become_child, ctrl_c_held_back
from sudoku_desktop.words import tr

_ALONE_SECONDS = 0.5  # about what starting the workers costs, so work that is over by then never starts them
_BATCH_SECONDS = 0.05  # quick tasks travel together, or sending them would cost more than doing them
_LARGEST_BATCH = 200
_BATCHES_AHEAD = 8  # for each worker: enough to get past one slow task, and the bound on memory
_MOST_WORKERS = 61  # Windows can wait on no more

Task = TypeVar("Task")
Result = TypeVar("Result")

_worker_budget = Budget()


class _Done(NamedTuple, Generic[Result]):
    results: list[Result]
    error: Exception | None  # what ended the batch early
    seconds: float


def core_count() -> int:
    """Those that this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def in_order(
    work: Callable[[Task, Budget], Result],
    tasks: Iterable[Task],
    budget: Budget,
    *,
    jobs: int | None = None,
    total: int | None = None,
    note: str = "",
) -> Generator[Result, None, None]:
    """`work(task, budget)` for each task, on `jobs` processes: by default on every core, once it has lasted a moment.

    The work, its tasks and its results must pickle, and a task may be begun twice. Its exception comes in its turn.
    Progress is the number of results, out of `total`. Once stopped, it gives every result that was finished and raises
    `Stopped`. Close it if you do not take them all.
    """
    budget.report(0, total, note)
    with closing(_results(work, iter(tasks), budget, jobs)) as results:
        for done, result in enumerate(results, 1):
            budget.report(done, total, note)
            yield result


def _results(
    work: Callable[[Task, Budget], Result], tasks: Iterator[Task], budget: Budget, jobs: int | None
) -> Generator[Result, None, None]:
    workers = min(jobs or core_count(), _MOST_WORKERS)
    if workers == 1 or jobs is None:
        share = budget.within(_ALONE_SECONDS if workers > 1 else None, silent=True)
        for task in tasks:
            try:
                result = _finished(work, task, share)
            except Stopped:
                if not share.stopped:
                    raise
                tasks = chain([task], tasks)
                break
            yield result
        else:
            return
    budget.check()
    try:
        with closing(_Pool(work, tasks, workers)) as pool:
            yield from pool.results(budget)
    except BrokenExecutor as error:
        raise EngineError(tr("A worker’s process ended early. It may have run out of memory.")) from error


def _finished(work: Callable[[Task, Budget], Result], task: Task, budget: Budget) -> Result:
    """Work that is stopped may return the best that it has, which is not its result."""
    budget.check()
    result = work(task, budget)
    budget.check()
    return result


class _Pool(Generic[Task, Result]):
    def __init__(self, work: Callable[[Task, Budget], Result], tasks: Iterator[Task], workers: int) -> None:
        self._work, self._tasks, self._most_waiting = work, tasks, _BATCHES_AHEAD * workers
        # Forking would copy the threads of Qt and of the solver in mid-step.
        context = multiprocessing.get_context("spawn")
        self._heard, self._go_on = context.Pipe(duplex=False)  # closing it stops the workers' budgets
        self._executor = ProcessPoolExecutor(workers, context, _become_worker, (words.language(), self._heard))
        self._waiting: deque[Future[_Done[Result]]] = deque()

    def results(self, budget: Budget) -> Iterator[Result]:
        batch_size = 1
        while not budget.stopped:
            while len(self._waiting) < self._most_waiting and (batch := list(islice(self._tasks, batch_size))):
                with ctrl_c_held_back():  # this may start a worker
                    self._waiting.append(self._executor.submit(_do_batch, self._work, batch))
            if not self._waiting:
                return
            if wait([self._waiting[0]], POLL_SECONDS).done:
                results, error, seconds = self._waiting.popleft().result()
                yield from results
                if error:
                    raise error
                fitting = int(len(results) * _BATCH_SECONDS / max(seconds, 1e-6))
                batch_size = max(1, min(fitting, 4 * len(results), _LARGEST_BATCH))
        self.close()
        for future in self._waiting:
            if not future.cancelled():
                yield from future.result().results
        raise Stopped

    def close(self) -> None:
        self._go_on.close()
        self._executor.shutdown(cancel_futures=True)
        self._heard.close()


def _become_worker(language: str, go_on: connection.Connection) -> None:
    def stop_when_closed() -> None:
        with suppress(OSError):
            connection.wait([go_on])
        _worker_budget.cancel()

    become_child()
    words.use_language(language)
    Thread(target=stop_when_closed, daemon=True).start()


def _do_batch(work: Callable[[Task, Budget], Result], batch: list[Task]) -> _Done[Result]:
    results: list[Result] = []
    started = time.perf_counter()
    try:
        results.extend(_finished(work, task, _worker_budget) for task in batch)
    except Exception as error:
        return _Done(results, error, 0.0)
    return _Done(results, None, time.perf_counter() - started)
