"""Work that cannot be interrupted, run in a child process that can be ended."""

import multiprocessing
import os
import pickle
import signal
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread
from typing import TypeVar

from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.solver.answers import EngineError

POLL_SECONDS = 0.02

Item = TypeVar("Item")


def in_child(work: Callable[[], Iterable[Item]], budget: Budget) -> Generator[Item, None, None]:
    """The items of `work()`, which must pickle. The child ends when this does, for whatever reason."""
    budget.check()
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    # Pickled here, so that the child imports the engines only after it has set itself up.
    child = context.Process(target=_serve, args=(pickle.dumps(work), sender), daemon=True)
    with receiver:
        with sender:
            child.start()
        try:
            while True:
                budget.check()
                if receiver.poll(POLL_SECONDS):
                    if (message := receiver.recv()) is None:
                        return
                    if isinstance(message, EngineError):
                        raise message
                    yield message
        except (EOFError, OSError) as error:
            raise EngineError("The engine's process ended early. It may have run out of memory.") from error
        finally:
            child.kill()
            child.join()


def _serve(pickled_work: bytes, sender: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the parent too, which decides
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(BrokenPipeError):
        try:
            for item in pickle.loads(pickled_work)():
                sender.send(item)
        except Exception as error:
            sender.send(EngineError(f"The engine failed: {error!r}"))
        else:
            sender.send(None)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
