"""Many tasks of one kind, spread over the processor's cores, with their results in order."""

import os
import sys
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import closing, suppress
from functools import partial
from itertools import chain, islice
from typing import Generic, NamedTuple, TypeVar

from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.runtime.processes import Pool

_POLL_SECONDS = 0.02
_ALONE_SECONDS = 0.5  # about what starting the workers costs, so work that is over by then never starts them
_BATCH_SECONDS = 0.1  # quick tasks travel together, or sending them would cost more than doing them
_LARGEST_BATCH = 200
_BATCHES_AHEAD = 8  # for each worker: enough to get past one slow task, and the bound on memory

Task = TypeVar("Task")
Result = TypeVar("Result")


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
    work: Callable[[Task, Budget], Result], tasks: Iterable[Task], budget: Budget, *, jobs: int | None = None
) -> Generator[Result, None, None]:
    """`work(task, budget)` for each task, on `jobs` processes: by default on every core, once it has lasted a moment.

    The work, its tasks and its results must pickle, and a task may be begun twice. Its exception comes in its turn.
    Once stopped, it gives every result that was finished and raises `Stopped`. Close it if you do not take them all.
    """
    tasks = iter(tasks)
    workers = jobs or core_count()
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
    yield from _from_children(work, tasks, budget, workers)


def _finished(work: Callable[[Task, Budget], Result], task: Task, budget: Budget) -> Result:
    """Work that is stopped may return the best that it has, which is not its result."""
    budget.check()
    result = work(task, budget)
    budget.check()
    return result


def _from_children(
    work: Callable[[Task, Budget], Result], tasks: Iterator[Task], budget: Budget, workers: int
) -> Iterator[Result]:
    """Each thread waits on one child."""
    waiting: deque[Future[_Done[Result]]] = deque()
    batch_size, shared = 1, Budget()
    with closing(Pool()) as pool, ThreadPoolExecutor(workers) as threads:
        try:
            while not budget.stopped:
                while len(waiting) < _BATCHES_AHEAD * workers and (batch := list(islice(tasks, batch_size))):
                    waiting.append(threads.submit(pool.run, partial(_do_batch, work, batch), shared))
                if not waiting:
                    return
                if wait([waiting[0]], _POLL_SECONDS).done:
                    results, error, seconds = waiting.popleft().result()
                    yield from results
                    if error:
                        raise error
                    fitting = int(len(results) * _BATCH_SECONDS / max(seconds, 1e-6))
                    batch_size = max(1, min(fitting, 4 * len(results), _LARGEST_BATCH))
        finally:
            shared.cancel()
    for future in waiting:
        with suppress(Stopped):
            yield from future.result().results
    raise Stopped


def _do_batch(work: Callable[[Task, Budget], Result], batch: list[Task], budget: Budget) -> _Done[Result]:
    results: list[Result] = []
    started = time.perf_counter()
    try:
        results.extend(_finished(work, task, budget) for task in batch)
    except Exception as error:
        return _Done(results, error, 0.0)
    return _Done(results, None, time.perf_counter() - started)
