"""What every call shares: checking its arguments, and speaking in Python's own errors and warnings."""

import inspect
import warnings
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import takewhile
from operator import index
from pathlib import Path
from traceback import walk_stack
from typing import TypeVar

from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.shape import Box
from sudoku_desktop.rules.catalogue import variant_names
from sudoku_desktop.runtime.budget import Budget, Stopped
from sudoku_desktop.words import one_of, tr

_PACKAGE = Path(__file__).parent.parent

Choice = TypeVar("Choice", bound=str)


def chosen(given: str, choices: Collection[Choice], argument: str) -> Choice:
    for choice in choices:
        if choice == given:
            return choice
    listed = one_of(f"'{choice}'" for choice in choices)
    raise ValueError(
        tr("{argument} must be {choices}, not {given}.", argument=argument, choices=listed, given=repr(given))
    )


def checked_variants(variants: str | Iterable[str]) -> frozenset[str]:
    names = [variants] if isinstance(variants, str) else variants
    return frozenset(chosen(name, variant_names(), "variants") for name in names)


def checked_box(box: Box) -> Box:
    if not isinstance(box, Collection) or len(box) != 2:
        raise ValueError(tr("box must be a width and a height, such as (3, 3)."))
    return index(box[0]), index(box[1])  # NumPy's integers would overflow as masks


def checked_limit(limit: int | None) -> int | None:
    if limit is not None and index(limit) < 1:
        raise ValueError(tr("limit must be at least 1."))
    return limit


def budget_of(time_limit: float | None) -> Budget:
    if time_limit is not None and not time_limit > 0:
        raise ValueError(tr("time_limit must be a positive number of seconds."))
    return Budget(time_limit)


@contextmanager
def usual_errors() -> Iterator[None]:
    try:
        yield
    except Stopped:
        raise TimeoutError(tr("The time limit ran out.")) from None
    except PuzzleError as error:
        if isinstance(error.__cause__, OSError) and error.__cause__.errno:
            raise OSError(error.__cause__.errno, str(error)) from None  # this picks the subclass
        raise ValueError(str(error)) from None


def warn(text: str) -> None:
    """The warning points at the caller's own line, however deep in the package it arose."""
    frames = (Path(frame.f_code.co_filename) for frame, _ in walk_stack(inspect.currentframe()))
    warnings.warn(text, stacklevel=1 + len(list(takewhile(lambda file: file.is_relative_to(_PACKAGE), frames))))
