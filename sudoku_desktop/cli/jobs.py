"""`--jobs`: several puzzles at once. A worker notes what it would print, and that is printed in the puzzles' order."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain, islice
from typing import Generic, NamedTuple, TypeVar

from sudoku_desktop import runtime
from sudoku_desktop.cli.console import Console
from sudoku_desktop.cli.options import Options
from sudoku_desktop.cli.sources import InputPuzzle, PuzzleToGenerate, generated, puzzles_to_generate, read_items
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget, Progress
from sudoku_desktop.solver.answers import EngineError
from sudoku_desktop.words import tr

_MOST_HELD = 1000  # pieces of one puzzle's result; a longer list of solutions is printed as it is found

Piece = TypeVar("Piece")
Work = Callable[[InputPuzzle, Console], Iterable[Piece]]


class _Message(NamedTuple):
    is_warning: bool
    text: str


class _Transcript(Console):
    """A console that only takes notes."""

    def __init__(self, options: Options, job: Budget) -> None:
        super().__init__(options)
        self.job = job
        self._said: list[_Message] = []

    def write(self, data: str | bytes) -> None:
        self._said.append(_Message(False, data if isinstance(data, str) else data.decode()))

    def warn(self, text: str) -> None:
        self._said.append(_Message(True, text))

    def taken(self) -> list[_Message]:
        said, self._said = self._said, []
        return said


@dataclass
class _Turn(Generic[Piece]):
    """One puzzle's part in the output. The last turn has no puzzle: only the reader's last words."""

    said: list[_Message]
    puzzle: InputPuzzle | PuzzleToGenerate | None  # None once the work on it is done
    error: Exception | None = None
    pieces: list[Piece] = field(default_factory=list)
    status: int = 0


def for_each_puzzle(
    work: Work[Piece], source: bytes | str | None, console: Console, *, alone: bool = False
) -> Generator[Piece, None, None]:
    """The pieces that `work` makes of each puzzle. `alone` is for work that is quicker than sending it away."""
    options = console.options
    rest: Generator[_Turn[Piece], None, None] = _turns(source, _Transcript(options, console.job))
    first = next(rest)
    turns = (turn for turn in chain([first], rest))
    several = first.puzzle is not None and first.puzzle.number is not None
    if several and not alone and options.jobs != 1:
        turns = runtime.batches.in_order(partial(_worked, work, options), turns, console.job, jobs=options.jobs)
    with closing(turns):
        for done, turn in enumerate(turns):
            console.job.check()  # an interrupted run must not replace a file
            if several:
                console.batch = Progress(done, None if options.reads else options.number, tr("Puzzles"))
            yield from _replayed(turn, work, console)
    console.batch = None


def _turns(source: bytes | str | None, reader: _Transcript) -> Generator[_Turn[Piece], None, None]:
    try:
        for puzzle in puzzles_to_generate(reader.options) if source is None else read_items(source, reader):
            yield _Turn(reader.taken(), puzzle)
    except PuzzleError as error:
        yield _Turn(reader.taken(), None, error)
    else:
        yield _Turn(reader.taken(), None)


def _worked(work: Work[Piece], options: Options, turn: _Turn[Piece], budget: Budget) -> _Turn[Piece]:
    """The turn with its work done, unless that is too long to hold."""
    console, done = _Transcript(options, budget), replace(turn, puzzle=None, pieces=[])
    try:
        done.pieces.extend(islice(_pieces(work, turn.puzzle, console), _MOST_HELD))
    except (PuzzleError, EngineError) as error:
        done.error = error
    done.said, done.status = turn.said + console.taken(), console.status
    return turn if len(done.pieces) == _MOST_HELD else done


def _replayed(turn: _Turn[Piece], work: Work[Piece], console: Console) -> Iterator[Piece]:
    for is_warning, text in turn.said:
        (console.warn if is_warning else console.write)(text)
    yield from turn.pieces
    yield from _pieces(work, turn.puzzle, console)
    console.status = min(filter(None, (console.status, turn.status)), default=0)  # the lower is the graver
    if turn.error:
        raise turn.error


def _pieces(work: Work[Piece], puzzle: InputPuzzle | PuzzleToGenerate | None, console: Console) -> Iterator[Piece]:
    if puzzle is not None:
        yield from work(generated(puzzle, console) if isinstance(puzzle, PuzzleToGenerate) else puzzle, console)
