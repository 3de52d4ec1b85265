"""Running functions off the main thread, for flows to await: on a QThread, or in a child process that it waits on."""

import itertools
import time
from collections.abc import Callable
from functools import partial
from threading import Event
from typing import Any, NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QThread, QTimer, Signal, Slot

from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget, Progress, Stopped
from sudoku_desktop.runtime.errors import EngineError, ProcessLost
from sudoku_desktop.ui import tasks
from sudoku_desktop.ui.tasks.flows import Stamp, Subject, Suspended, Wait, anything
from sudoku_desktop.words import paragraph, tr

Result = TypeVar("Result")

PROGRESS_INTERVAL = 0.05


class _Job(NamedTuple):
    label: str
    budget: Budget
    flow: Suspended[Any]
    stamp: Stamp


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
    """Hands jobs to one worker thread. A flow whose job is dropped, stale or cancelled goes no further."""

    changed = Signal()
    progressed = Signal(object)
    failed = Signal(str)  # the message of an error that the flow did not catch
    _submitted = Signal(int, object, object)

    def __init__(self, parent: QObject, *, in_child: bool = False) -> None:
        """`in_child` says where its jobs run, unless a job says otherwise."""
        super().__init__(parent)
        self._in_child = in_child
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
        self._worker.cancelled.connect(self._drop)
        self._worker.progressed.connect(self._on_progressed)

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    @property
    def label(self) -> str:
        """Of the work that the user can see and cancel."""
        return next((job.label for job in self._jobs.values() if job.label), "")

    def run(
        self,
        label: str,
        work: Callable[[Budget], Result],
        *,
        about: Subject = anything,
        queued: bool = False,
        in_child: bool | None = None,
        name: str = "",
    ) -> Wait[Result]:
        """The result of `work`, which takes the place of every earlier job unless it is `queued` behind them.

        A job with no label shows no progress, and the user cannot cancel it. Its `name` is shown if it is lost.
        In a child process, all that the work captures and gives must pickle, so it can use nothing of Qt's.
        """

        def begin(flow: Suspended[Result]) -> None:
            if not queued:
                self.drop_all()
            if job_id := self._add(label, flow, about):
                self._thread.start()
                apart = self._in_child if in_child is None else in_child
                job = partial(self._wait_on_child, job_id, label or name, work) if apart else work
                self._submitted.emit(job_id, job, self._jobs[job_id].budget)

        return Wait(begin)

    def start_child(self) -> None:
        """Have a child process warm up, before any job needs one."""
        self._thread.start()
        self._submitted.emit(0, lambda _: tasks.children.POOL.prepare(), Budget())

    def pause(self, milliseconds: int, *, about: Subject = anything) -> Wait[None]:
        """A delay that is dropped, or goes stale, as a job does."""

        def begin(flow: Suspended[None]) -> None:
            job_id = self._add("", flow, about)
            QTimer.singleShot(milliseconds, self, lambda: self._on_succeeded(job_id, None))

        return Wait(begin)

    def cancel(self) -> None:
        """Stop the work. What it has to offer so far still arrives."""
        for job in self._jobs.values():
            if job.label:
                job.budget.cancel()

    def drop_all(self) -> None:
        for job_id in list(self._jobs):
            self._drop(job_id)

    def drop_stale(self) -> None:
        for job_id in [job_id for job_id, job in self._jobs.items() if job.stamp.stale]:
            self._drop(job_id)

    def finish(self) -> None:
        """Wait for the queue to empty and take its answers. Only for quick jobs, on the way out."""
        while self.busy:
            reached = Event()
            self._submitted.emit(0, lambda _, reached=reached: reached.set(), Budget())
            reached.wait()
            QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def close(self) -> None:
        self._closed = True
        self.drop_all()
        self._thread.quit()
        self._thread.wait()

    def _wait_on_child(self, job_id: int, name: str, work: Callable[[Budget], Result], budget: Budget) -> Result:
        """Runs on the worker thread."""
        try:
            return tasks.children.POOL.run(work, budget, wanted=lambda: job_id in self._jobs)
        except ProcessLost as error:
            lost = tr("“{work}” was cut short, and its answer is lost.", work=name) if name else ""
            raise ProcessLost(paragraph(lost, str(error), tr("Your game is safe, and you can try again."))) from error

    def _add(self, label: str, flow: Suspended[Any], about: Subject) -> int:
        """The new job's id, or 0 if there will be no more jobs."""
        if self._closed:
            flow.abandon()
            return 0
        job_id = next(self._ids)
        self._jobs[job_id] = _Job(label, Budget(None, self._worker.report), flow, Stamp(about))
        self.changed.emit()
        return job_id

    def _take(self, job_id: int) -> _Job | None:
        if job := self._jobs.pop(job_id, None):
            self.changed.emit()
        return job

    @Slot(int)
    def _drop(self, job_id: int) -> None:
        if job := self._take(job_id):
            job.budget.cancel()
            job.flow.abandon()

    @Slot(int, object)
    def _on_succeeded(self, job_id: int, result: object) -> None:
        if job_id in self._jobs and self._jobs[job_id].stamp.stale:
            self._drop(job_id)
        elif job := self._take(job_id):
            self._go_on(lambda: job.flow.resume(result))

    @Slot(int, object)
    def _on_failed(self, job_id: int, error: Exception) -> None:
        if job := self._take(job_id):
            self._go_on(lambda: job.flow.fail(error))

    def _go_on(self, step: Callable[[], None]) -> None:
        """Any other error is unexpected, and reaches the crash dialog."""
        try:
            step()
        except (PuzzleError, EngineError) as error:
            self.failed.emit(str(error))
        except MemoryError:
            self.failed.emit(tr("There is not enough memory for that."))

    @Slot(int, object)
    def _on_progressed(self, job_id: int, progress: Progress) -> None:
        if job_id in self._jobs:
            self.progressed.emit(progress)
