"""Searching the library for a game by its details, such as a begun puzzle of the course."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from sudoku_desktop import keeping
from sudoku_desktop.game.edits import is_finished
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.unit_details import unit_of
from sudoku_desktop.keeping.names import GAME_SUFFIX
from sudoku_desktop.keeping.storage import puzzles_folder


class Begun(NamedTuple):
    game: Game
    path: Path


def games_mentioning(text: str, changed_since: date = date.min) -> list[Begun]:
    """The latest last. Only a file that holds the text is parsed."""
    found: list[tuple[float, Begun]] = []
    for path in puzzles_folder().rglob(f"*{GAME_SUFFIX}"):
        with suppress(OSError):
            modified = path.stat().st_mtime
            is_recent = path.is_file() and date.fromtimestamp(modified) >= changed_since
            if is_recent and text.encode() in path.read_bytes() and (read := keeping.game_files.read_game(path)):
                found.append((modified, Begun(read[0], path)))
    return [begun for _, begun in sorted(found, key=lambda each: each[0])]


def unfinished_puzzle_of(unit: str) -> Begun | None:
    """The one that was last worked on, of the puzzles of one of the course's units."""
    games = (each for each in reversed(games_mentioning(unit)) if unit_of(each.game.details) == unit)
    return next((each for each in games if not is_finished(each.game.position)), None)
