"""Running plain functions on a QThread.

A job's function imports the solver or the file readers itself. They are slow to import, and so load on the worker.
"""

import itertools
import time
from collections.abc import Callable
from dataclasses import dataclass
from threading import Event
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QThread, Signal, Slot

from sudoku_desktop.puzzle.budget import Budget, Progress, Stopped
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.solver.answers import EngineError

Result = TypeVar("Result")
Subject = Callable[[], object]  # what something is about; it is stale once this gives another value

PROGRESS_INTERVAL = 0.05


@dataclass(frozen=True)
class _Job:
    label: str
    budget: Budget
    on_result: Callable[[Any], object]
    on_failure: Callable[[str], object] | None
    about: Subject
    subject: object

    @property
    def stale(self) -> bool:
        return self.about() != self.subject


class _Worker(QObject):
    """Lives on the thread. Each job ends in exactly one of its three signals."""

    succeeded = Signal(int, object)
    failed = Signal(int, object)
    cancelled = Signal(int)
    progressed = Signal(int, object)

    def __init__(self) -> None:
        super().__init__()
        self._running = 0
        self._next_report = 0.0

    @Slot(int, object, object)
    def run(self, job_id: int, work: Callable[[Budget], object], budget: Budget) -> None:
        self._running = job_id
        try:
            budget.check()
            self.succeeded.emit(job_id, work(budget))
        except Stopped:
            self.cancelled.emit(job_id)
        except Exception as error:
            self.failed.emit(job_id, error)

    def report(self, progress: Progress) -> None:
        if (now := time.monotonic()) >= self._next_report:
            self._next_report = now + PROGRESS_INTERVAL
            self.progressed.emit(self._running, progress)


class Runner(QObject):
    """Hands jobs to one worker and calls back on the window's thread. A dropped or stale answer never arrives."""

    changed = Signal()
    progressed = Signal(object)
    failed = Signal(str)  # for a job without a handler of its own
    _submitted = Signal(int, object, object)

    def __init__(self, parent: QObject, give_way: Callable[[], None] = lambda: None) -> None:
        super().__init__(parent)
        self._give_way = give_way
        self._jobs: dict[int, _Job] = {}
        self._ids = itertools.count(1)
        self._closed = False
        self._thread = QThread(self)
        self._thread.setStackSize(16 << 20)  # macOS gives a thread 512 kB, too little for a deep search
        self._worker = _Worker()
        self._worker.moveToThread(self._thread)
        self._submitted.connect(self._worker.run)
        self._worker.succeeded.connect(self._on_succeeded)
        self._worker.failed.connect(self._on_failed)
        self._worker.cancelled.connect(self._end)
        self._worker.progressed.connect(self._on_progressed)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    @property
    def label(self) -> str:
        return next((job.label for job in self._jobs.values()), "")

    def start(
        self,
        label: str,
        work: Callable[[Budget], Result],
        on_result: Callable[[Result], object],
        *,
        about: Subject = lambda: None,
        on_failure: Callable[[str], object] | None = None,
        queued: bool = False,
    ) -> None:
        """Run `work`, in place of every earlier job unless it is `queued` behind them."""
        if self._closed:
            return
        if not queued:
            self.drop_all()
        job_id, budget = next(self._ids), Budget(None, self._worker.report, self._give_way)
        self._jobs[job_id] = _Job(label, budget, on_result, on_failure, about, about())
        self._thread.start()
        self._submitted.emit(job_id, work, budget)
        self.changed.emit()

    def cancel(self) -> None:
        """Stop the work. What it has to offer so far still arrives."""
        for job in self._jobs.values():
            job.budget.cancel()

    def drop_all(self) -> None:
        self._drop(list(self._jobs))

    def drop_stale(self) -> None:
        self._drop([job_id for job_id, job in self._jobs.items() if job.stale])

    def finish(self) -> None:
        """Wait for the queue to empty and take its answers. Only for quick jobs, on the way out."""
        while self.busy:
            reached = Event()
            self._submitted.emit(0, lambda _, reached=reached: reached.set(), Budget())
            reached.wait()
            QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def close(self) -> None:
        self.drop_all()
        self._closed = True
        self._thread.quit()
        self._thread.wait()

    def _drop(self, job_ids: list[int]) -> None:
        for job_id in job_ids:
            self._jobs[job_id].budget.cancel()
            self._end(job_id)

    @Slot(int)
    def _end(self, job_id: int) -> _Job | None:
        if job := self._jobs.pop(job_id, None):
            self.changed.emit()
        return job

    @Slot(int, object)
    def _on_succeeded(self, job_id: int, result: object) -> None:
        if (job := self._end(job_id)) and not job.stale:
            job.on_result(result)

    @Slot(int, object)
    def _on_failed(self, job_id: int, error: Exception) -> None:
        if job := self._end(job_id):
            if not isinstance(error, PuzzleError | EngineError | MemoryError):
                raise error  # on this thread, where the handler for unexpected errors can show it
            (job.on_failure or self.failed.emit)(str(error) or "There is not enough memory for that.")

    @Slot(int, object)
    def _on_progressed(self, job_id: int, progress: Progress) -> None:
        if job_id in self._jobs:
            self.progressed.emit(progress)
