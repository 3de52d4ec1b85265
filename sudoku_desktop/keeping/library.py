"""The library: the folder in which games are kept without a question."""

import json
import os
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from sudoku_desktop.formats.native.writer import compact_json
from sudoku_desktop.formats.reading import read
from sudoku_desktop.formats.writing import FORMATS
from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.document import Document, Link, continues
from sudoku_desktop.keeping.game_files import (
    checked_dump,
    fingerprint_at,
    other_windows_waiting,
    read_game,
    save_game,
    with_file,
    write_and_read_back,
)
from sudoku_desktop.keeping.names import GAME_SUFFIX, file_name, free_path, same_file, taken_paths
from sudoku_desktop.keeping.sources import fingerprint_of
from sudoku_desktop.keeping.storage import cause_of, make_folder, puzzles_folder, with_retries
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import paragraph, tr

_LONGEST_DATED_TITLE = 50  # so that the date is not cut off


def in_library(path: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(puzzles_folder()))


def is_only_copy(document: Document, game: Game) -> bool:
    """Whether something would be lost with this game. The document must have just been inspected."""
    if document.has_work(game):
        return True
    if document.file and document.file_is_lost:
        found = read_game(document.file.path)
        return not (found and continues(found[0], game))
    return False


def has_library_file(document: Document) -> bool:
    return document.path is not None and not document.file_is_lost and in_library(document.path)


def put_away(document: Document, game: Game) -> Document:
    """Save the game in the library: in its own file if that is there and unchanged, and else in a new one."""
    if document.path and has_library_file(document):
        return save_game(document, game, document.path)
    return with_file(document, game, _add(_library_title(document, game), GAME_SUFFIX, checked_dump(game)))


def with_progress(document: Document, game: Game) -> Document | None:
    """The library's game that was begun from this one, if the user has worked on it before."""
    for path in reversed(taken_paths(puzzles_folder(), document.title(game))):
        if (found := read_game(path)) and found[0].puzzle == game.puzzle and continues(found[0], game):
            return with_file(document, *found) if document.has_work(found[0]) else None
    return None


def store_collection(
    title: str, games: Sequence[Game], heading: Mapping[str, object] | None = None, replacing: Link | None = None
) -> Link:
    """One file in the library, in which the games are numbered from 1 in this order. Raises PuzzleError.

    The keys of the `heading` stand before the first game's own. A file is replaced only if it has not changed.
    """
    lines = FORMATS["json"]
    first, *others = lines.write(games)
    data = "".join([compact_json({**(heading or {}), **json.loads(first)}), "\n", *others]).encode()
    reading = read(data, Budget())
    if len(reading.games) != len(games):  # one puzzle left out would shift the later numbers
        raise PuzzleError(paragraph(*reading.problems[:1], reading.stopped))
    if not replacing or fingerprint_at(replacing.path) != replacing.fingerprint:
        return _add(title, lines.suffix, data)
    if replacing.path in taken_paths(puzzles_folder(), title, lines.suffix):
        return write_and_read_back(replacing.path, data)
    added = _add(title, lines.suffix, data)
    with suppress(OSError):  # a spare copy does no harm
        replacing.path.unlink()
    return added


def rename_file(path: Path, title: str) -> Path:
    """The file keeps its folder and its suffix, and replaces no other."""
    target = path.with_name(file_name(title.removesuffix(path.suffix)) + path.suffix)
    with other_windows_waiting():
        if os.path.lexists(target) and not same_file(path, target):  # it may differ only in case
            raise PuzzleError(tr("“{name}” already exists.", name=target.name))
        try:
            return with_retries(lambda: path.rename(target))
        except OSError as error:
            raise PuzzleError(tr("Cannot rename {path}: {cause}.", path=path, cause=cause_of(error))) from error


def _library_title(document: Document, game: Game) -> str:
    title, date = document.title(game), time.strftime("%Y-%m-%d")
    if document.file:
        return tr("{title}, recovered {date}", title=title[:_LONGEST_DATED_TITLE], date=date)
    if document.source or game.details.title:
        return title
    return tr("{title}, {date}", title=title[:_LONGEST_DATED_TITLE], date=date)  # many are called "Pasted puzzle"


def _add(title: str, suffix: str, data: bytes) -> Link:
    folder, fingerprint = make_folder(puzzles_folder()), fingerprint_of(data)
    with other_windows_waiting():
        for path in taken_paths(folder, title, suffix):
            if fingerprint_at(path) == fingerprint:  # as after a kill between filing a game and deleting its autosave
                return Link(path, fingerprint)
        return write_and_read_back(free_path(folder, title, suffix), data)
