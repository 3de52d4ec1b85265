"""A window's autosave: a whole `.sudoku` document, wrapped with what is needed to resume it."""

import time
from dataclasses import dataclass
from pathlib import Path

import msgspec

from sudoku_desktop.files.native import dump
from sudoku_desktop.files.reading import load_bytes, read
from sudoku_desktop.files.storage import make_folder, puzzles_folder, write_atomically
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.errors import PuzzleError


class WindowState(msgspec.Struct, frozen=True):
    name: str
    path: str | None  # the file that the game belongs to
    fingerprint: str  # of that file
    modified: bool
    pen: str
    paused: bool = False
    collection: str | None = None  # the file of the collection that the game was taken from
    place: int = 0  # in that collection


class _Envelope(msgspec.Struct):
    window: WindowState
    game: msgspec.Raw  # carries the format's version


@dataclass(frozen=True)
class Resumed:
    game: Game
    window: WindowState


def write_autosave(path: Path, game: Game, window: WindowState) -> None:
    write_atomically(path, msgspec.json.encode(_Envelope(window, msgspec.Raw(dump(game)))))


def read_autosave(path: Path, budget: Budget) -> Resumed:
    try:
        envelope = msgspec.json.decode(load_bytes(path), type=_Envelope)
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise PuzzleError(f"It is damaged ({error}).") from error
    return Resumed(read(bytes(envelope.game), budget).games[0], envelope.window)


def keep_in_library(game: Game, name: str, slot: Path) -> Path:
    """Save unsaved work as a puzzle of its own. The slot's name keeps two from the same second apart."""
    when = time.strftime("%Y-%m-%d %H.%M", time.localtime(slot.stat().st_mtime))
    path = make_folder(puzzles_folder()) / f"{name}, recovered {when} {slot.stem[:4]}.sudoku"
    write_atomically(path, dump(game))
    return path
