"""Work that cannot be interrupted, run in a child process that can be ended."""

import multiprocessing
import os
import pickle
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from threading import Thread
from typing import TypeVar

from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget, Progress, Stopped
from sudoku_desktop.solver.answers import EngineError, open_variables
from sudoku_desktop.words import number, tr

POLL_SECONDS = 0.02
# A model with more variables takes too long to prepare and to free for a cancel to wait on.
MAX_IN_PROCESS = 60_000
DEADLINE_SHARE = 0.9  # the child's part of the time left, so that a partial answer gets back before it is ended

Item = TypeVar("Item")


def is_huge(puzzle: Puzzle) -> bool:
    """Whether even the puzzle's reduced model is too big for this process."""
    return puzzle.size**3 > MAX_IN_PROCESS and open_variables(puzzle) > MAX_IN_PROCESS


def require_not_huge(puzzle: Puzzle) -> None:
    """For work that is only there to be looked at, and is not worth gigabytes."""
    if is_huge(puzzle):
        raise PuzzleError(
            tr(
                "The model is too large for this: the givens leave {found} variables open, and the limit is {most}.",
                found=number(open_variables(puzzle)),
                most=number(MAX_IN_PROCESS),
            )
        )


def call(work: Callable[[Puzzle, Budget], Item], puzzle: Puzzle, budget: Budget, *, apart: bool) -> Item:
    """`work(puzzle, budget)`, in a child process if `apart`."""
    if not apart:
        return work(puzzle, budget)
    (result,) = in_child(partial(_once, work), puzzle, budget)
    return result


def _once(work: Callable[[Puzzle, Budget], Item], puzzle: Puzzle, budget: Budget) -> list[Item]:
    return [work(puzzle, budget)]


def in_child(
    work: Callable[[Puzzle, Budget], Iterable[Item]], puzzle: Puzzle, budget: Budget
) -> Generator[Item, None, None]:
    """The items of `work`, which must pickle. The child ends when this does, for whatever reason."""
    budget.check()
    bare = Puzzle(replace(puzzle.layout), puzzle.givens)  # without the layout's cached tables, which can be huge
    context = multiprocessing.get_context("spawn")
    receiver, sender = context.Pipe(duplex=False)
    seconds = budget.seconds_left * DEADLINE_SHARE
    # Pickled here, so that the child imports the engines only after it has set itself up.
    child = context.Process(target=_serve, args=(pickle.dumps(partial(work, bare)), seconds, sender), daemon=True)
    with receiver:
        try:
            with sender, ctrl_c_held_back():
                child.start()
            while True:
                budget.check()
                if receiver.poll(POLL_SECONDS):
                    if (message := receiver.recv()) is None:
                        return
                    if isinstance(message, Exception):
                        raise message
                    if isinstance(message, Progress):
                        budget.report(*message)
                    else:
                        yield message[0]
                elif not (child.is_alive() or receiver.poll()):
                    raise EOFError  # on Windows the pipe stays open if the child dies before it has taken its end
        except (EOFError, OSError) as error:
            raise EngineError(tr("The engine's process ended early. It may have run out of memory.")) from error
        finally:
            if child.pid:
                child.kill()
                child.join()


@contextmanager
def ctrl_c_held_back() -> Iterator[None]:
    """A child inherits this, so that a Ctrl-C cannot reach it before it is ready to ignore one."""
    if sys.platform == "win32":  # it has no signal masks
        yield
        return
    resource_tracker.ensure_running()  # starting it later would lift the mask
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def become_child() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the parent too, which decides
    Thread(target=_end_with_parent, daemon=True).start()


def _serve(pickled_work: bytes, seconds: float, sender: Connection) -> None:
    become_child()
    with suppress(BrokenPipeError):
        try:
            for item in pickle.loads(pickled_work)(Budget(seconds, sender.send)):
                sender.send([item])
        except Stopped as stop:
            sender.send(stop)
        except Exception as error:
            sender.send(EngineError(f"The engine failed: {error!r}"))
        else:
            sender.send(None)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
