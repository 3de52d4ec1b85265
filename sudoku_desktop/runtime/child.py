"""One child process that does jobs in turn: the parent's handle on it, and the loop that it runs."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from enum import Enum, auto
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from queue import SimpleQueue
from threading import Thread
from typing import Any

import cloudpickle

from sudoku_desktop import words
from sudoku_desktop.runtime.budget import Budget, Progress
from sudoku_desktop.runtime.errors import ProcessLost
from sudoku_desktop.words import tr

PROGRESS_SECONDS = 0.02

Job = Callable[[Budget], Iterable[object]]


class Reply(Enum):
    PROGRESS = auto()
    ITEM = auto()
    ERROR = auto()  # ends the job
    DONE = auto()  # ends the job, or the warming up


def process_lost() -> ProcessLost:
    return ProcessLost(tr("A worker’s process ended early. It may have run out of memory."))


class Child:
    def __init__(self, warm_up: Job) -> None:
        """Call this on a thread of its own, which it leaves deaf to Ctrl-C."""
        # Forking would copy the threads of Qt and of the solver in mid-step.
        context = multiprocessing.get_context("spawn")
        orders, self._orders = context.Pipe(duplex=False)
        self._replies, replies = context.Pipe(duplex=False)
        # The job is pickled here, so that the child imports what it needs only after it has set itself up.
        self._process = context.Process(target=_serve, args=(orders, replies, cloudpickle.dumps(warm_up)), daemon=True)
        if sys.platform != "win32":  # The child inherits the mask, so no Ctrl-C reaches it before it can ignore one.
            resource_tracker.ensure_running()  # Starting this later would lift the mask.
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        with orders, replies:
            self._process.start()

    @property
    def alive(self) -> bool:
        return self._process.is_alive()

    def begin(self, pickled_job: bytes, seconds: float) -> None:
        self._send((pickled_job, seconds, words.language()))

    def cancel(self) -> None:
        self._send(None)

    def reply(self, seconds: float) -> tuple[Reply | None, Any]:
        """The next reply with its value, or None if none comes in time."""
        try:
            if not self._replies.poll(seconds):
                if self.alive or self._replies.poll():
                    return None, None
                raise EOFError  # On Windows the pipe stays open if the child dies before it has taken its end.
            data = self._replies.recv_bytes()
        except (EOFError, OSError) as error:
            raise process_lost() from error
        reply: tuple[Reply, Any] = pickle.loads(data)
        return reply

    def kill(self) -> None:
        self._process.kill()
        self._process.join()
        self._orders.close()
        self._replies.close()

    def _send(self, order: object) -> None:
        with suppress(OSError):  # `reply` reports a child that has died.
            self._orders.send(order)


def _serve(orders: Connection, replies: Connection, pickled_warm_up: bytes) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the parent too, which decides.
    multiprocessing.current_process().daemon = False  # A job may start children of its own.
    gc.set_threshold(20_000, 20, 20)  # Jobs make many objects and few cycles.
    jobs: SimpleQueue[tuple[bytes, Budget, str]] = SimpleQueue()
    jobs.put((pickled_warm_up, Budget(), words.ENGLISH))
    next_report = 0.0

    def send(kind: Reply, value: object = None) -> None:
        data = pickle.dumps((kind, value), pickle.HIGHEST_PROTOCOL)
        try:
            replies.send_bytes(data)
        except OSError:
            os._exit(1)

    def report(progress: Progress) -> None:
        nonlocal next_report
        if (now := time.monotonic()) >= next_report:
            next_report = now + PROGRESS_SECONDS
            send(Reply.PROGRESS, progress)

    def listen() -> None:
        """The pipe closes when the parent ends, however it ends, and this process goes with it."""
        budget = Budget()
        with suppress(EOFError, OSError):
            while True:
                if order := orders.recv():
                    pickled_job, seconds, language = order
                    budget = Budget(seconds, report)
                    jobs.put((pickled_job, budget, language))
                else:
                    budget.cancel()
        os._exit(1)

    Thread(target=listen, daemon=True).start()
    while True:
        next_report = 0.0
        _do(*jobs.get(), send)


def _do(pickled_job: bytes, budget: Budget, language: str, send: Callable[[Reply, object], None]) -> None:
    if language != words.language():
        words.use_language(language)
    try:
        for item in pickle.loads(pickled_job)(budget):
            send(Reply.ITEM, item)
    except Exception as error:
        send(Reply.ERROR, _portable(error))
    else:
        send(Reply.DONE, None)


def _portable(error: Exception) -> Exception:
    """The error in a form that pickles, with its traceback as a note for the log."""
    trace = "".join(traceback.format_exception(error))
    try:
        copy: Exception = pickle.loads(pickle.dumps(error))
    except Exception:
        copy = RuntimeError(repr(error))
    copy.add_note(f"In a child process:\n{trace}")
    return copy
