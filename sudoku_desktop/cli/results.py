"""A result as text or as JSON. Each mode prints its answer, and yields what `-o` saves."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain

import msgspec

from sudoku_desktop.cli.console import Console
from sudoku_desktop.cli.sources import InputPuzzle
from sudoku_desktop.formats.native.writer import puzzle_object
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.words import mark, tr

_VERDICTS = {
    Status.UNIQUE: mark("Exactly one solution."),
    Status.MULTIPLE: mark("Several solutions."),
    Status.NONE: mark("No solution found!"),
    Status.UNDECIDED: mark("Undecided: the search was cut short."),
}


def verdict(status: Status) -> str:
    return tr(_VERDICTS[status])


def to_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def json_head(item: InputPuzzle) -> dict[str, object]:
    """The puzzle object, and how it came about if it was generated."""
    head = puzzle_object(item.puzzle)
    if item.puzzle.layout.unchecked:
        head["unchecked"] = True
    if item.doubtful is not None:
        head["doubtful"] = item.doubtful
    if made := item.made:
        head |= {"difficulty": round(made.difficulty, 4), "seed": made.seed}
        if made.level is not None:
            head["level"] = made.level.key
        if made.note:
            head["note"] = made.note
    return head


def echoed(chunks: Iterable[str], console: Console) -> Iterator[str]:
    for chunk in chunks:
        console.write(chunk)
        yield chunk


def report(item: InputPuzzle, console: Console, keys: Mapping[str, object], lines: Iterable[str]) -> Iterator[str]:
    """An answer that is saved just as it is printed."""
    if console.options.json:
        yield from echoed([to_json({**json_head(item), **keys}) + "\n"], console)
        return
    if item.number is not None:
        yield f"Puzzle {item.number}\n"
    yield from echoed((line + "\n" for line in chain(lines, item.caveats)), console)


def saved_line(item: InputPuzzle, text: str) -> str:
    """A lone grid is saved with no line end, as sudoku-mip-solver saves it."""
    return text if item.number is None else text + "\n"
