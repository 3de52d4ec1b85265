"""What the solver answers. Quick to import: it needs neither PuLP nor an engine."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from sudoku_desktop.puzzle.checking import legal_candidates
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.runtime.errors import EngineError as EngineError

SMALL_SIZE = 16  # up to here the full model is built in a moment, and is worth keeping


class Status(StrEnum):
    UNIQUE = "unique"
    MULTIPLE = "multiple"
    NONE = "none"
    UNDECIDED = "undecided"


class Engine(StrEnum):
    CLASP = "clasp"
    HIGHS = "highs"


@dataclass(frozen=True)
class Answer:
    status: Status
    solutions: tuple[Grid, ...]
    exhausted: bool = field(default=False, compare=False)  # proved: there is no solution besides these

    @staticmethod
    def of(solutions: Sequence[Grid], exhausted: bool) -> "Answer":
        """The verdict of a search that saw these solutions, and perhaps proved that there are no more."""
        return Answer(_status(len(solutions), exhausted), tuple(solutions), exhausted)


@dataclass(frozen=True)
class Count:
    count: int
    exact: bool  # otherwise there are at least this many
    first: Grid | None

    @property
    def status(self) -> Status:
        return _status(self.count, self.exact)


def _status(found: int, exhausted: bool) -> Status:
    if found > 1:
        return Status.MULTIPLE
    if not exhausted:
        return Status.UNDECIDED
    return Status.UNIQUE if found else Status.NONE


def open_variables(puzzle: Puzzle) -> int:
    """How many of the model's switches the givens neither fix nor rule out."""
    return sum(mask.bit_count() for mask in legal_candidates(puzzle.layout, puzzle.givens))
