"""How large a formula may be, and how one is refused."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.words import mark, tr

MAX_LENGTH = 1000  # characters
MAX_DEPTH = 30
MAX_NUMBER = 10**9  # as it is written
MAX_STEPS = 100_000  # operations and operands, once its loops are written out
MAX_TRIALS = 2_000_000  # values that are worked out to fill its tables
MAX_OUTCOMES = 1000  # values of one intermediate result
MAX_CASES = 10_000  # in all of its tables
MAX_SPREAD = 10**6  # between the least and the greatest value of a sum; more would strain the engines' arithmetic

Span = tuple[int, int]  # from one character to just after another, counted from 0


class FormulaError(PuzzleError):
    def __init__(self, reason: str, span: Span | None = None) -> None:
        super().__init__(reason)
        self.span = span

    def pointing_into(self, text: str) -> str:
        start, end = self.span or (0, len(text))
        part = "".join(sign if sign.isprintable() else " " for sign in text[start:end]).strip()
        if not part:
            return str(self)
        part = part if len(part) <= 40 else f"{part[:39]}…"
        return tr("{reason} See “{part}”, at character {place}.", reason=str(self), part=part, place=start + 1)


class Allowance:
    """Work that is counted before it is done, so that a refusal is quick and the same on every machine."""

    def __init__(self, most: int, refusal: str) -> None:
        self._most, self._refusal, self._spent = most, refusal, 0

    @property
    def share_spent(self) -> float:
        return self._spent / self._most

    def spend(self, amount: int = 1) -> None:
        self._spent += amount
        if self._spent > self._most:
            raise FormulaError(tr(self._refusal, most=self._most))


_steps: ContextVar[Allowance | None] = ContextVar("steps", default=None)


@contextmanager
def counting_steps() -> Iterator[Allowance]:
    """Every term that is built meanwhile takes steps, so that no loop can go uncounted."""
    steps = Allowance(MAX_STEPS, mark("With its loops written out, the formula has more than {most} steps."))
    token = _steps.set(steps)
    try:
        yield steps
    finally:
        _steps.reset(token)


def take_steps(count: int = 1) -> None:
    if steps := _steps.get():
        steps.spend(count)


@contextmanager
def pointing_at(span: Span | None) -> Iterator[None]:
    """A refusal is about the innermost part that is being worked on."""
    try:
        yield
    except FormulaError as error:
        error.span = error.span or span
        raise


def span_of(node: ast.expr) -> Span:
    return node.col_offset, node.end_col_offset or node.col_offset
