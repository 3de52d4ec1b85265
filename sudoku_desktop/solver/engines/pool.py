"""Loaded layouts, kept between questions and lent to one borrower at a time."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Lock

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import SMALL_SIZE
from sudoku_desktop.solver.engines.session import Session

MAX_IDLE = 8

_idle: OrderedDict[Layout, Session] = OrderedDict()
_lock = Lock()


@contextmanager
def session_for(puzzle: Puzzle, budget: Budget) -> Iterator[Session]:
    """A session for questions that keep all of the puzzle's givens."""
    layout = puzzle.layout
    if layout.size > SMALL_SIZE:
        yield Session(layout, budget, fixed=puzzle.givens)
        return
    with _lock:
        session = _idle.pop(layout, None)
    session = session or Session(layout, budget)
    session.budget = budget
    yield session
    if budget.stopped:
        return  # an interrupt that came too late for this search could end the next
    session.budget = Budget()  # lets go of the borrower's progress listener
    with _lock:
        _idle[layout] = session
        if len(_idle) > MAX_IDLE:
            _idle.popitem(last=False)


def forget_sessions() -> None:
    """Which solutions a session finds first depends on what it was asked before. A fresh one always finds the same."""
    with _lock:
        _idle.clear()
