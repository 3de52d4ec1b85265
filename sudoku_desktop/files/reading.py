"""The one way in for every file and paste. The content decides the format: extensions lie."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import msgspec

from sudoku_desktop.files.entries import BadEntry, Found
from sudoku_desktop.files.limits import MAX_BYTES, check_length
from sudoku_desktop.files.native_reader import read_bare_object, read_document
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Box, Layout, box_shapes
from sudoku_desktop.puzzle.puzzle import Puzzle

__all__ = ["BadEntry", "Found", "Reading", "load_bytes", "read", "scan"]


@dataclass(frozen=True)
class Reading:
    games: tuple[Game, ...]
    problems: tuple[str, ...]
    guessed_box: bool
    native: bool


def load_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise PuzzleError(f"Cannot read {path}: {error.strerror or error}.") from error
    check_length(len(data), what=str(path))
    return data


def scan(
    source: bytes | str, budget: Budget, *, box: Box | None = None, is_unique: Callable[[Puzzle], bool] | None = None
) -> Iterator[Found | BadEntry]:
    text = (source.decode("utf-8-sig", "replace") if isinstance(source, bytes) else source).strip()
    if text.startswith('{\n "format"'):
        yield Found(read_document(text, msgspec.json.decode(text).get("version"), budget))
        return
    if not text:
        raise PuzzleError("There is no puzzle: the text is empty.")
    for line in text.splitlines():
        if line.startswith("{"):
            yield Found(read_bare_object(line, budget))
        elif line.strip():
            signs = line.split() if " " in line.strip() else list(line.strip())
            layout = Layout.boxed(*(box or box_shapes(round(len(signs) ** 0.5))[0]))
            yield Found(Game.start(Puzzle(layout, tuple(int(sign) if sign.isdigit() else 0 for sign in signs))))


def read(
    source: bytes | str, budget: Budget, *, box: Box | None = None, is_unique: Callable[[Puzzle], bool] | None = None
) -> Reading:
    games = tuple(
        entry.game for entry in scan(source, budget, box=box, is_unique=is_unique) if isinstance(entry, Found)
    )
    return Reading(games, (), False, '"format"' in str(source[:20]))
