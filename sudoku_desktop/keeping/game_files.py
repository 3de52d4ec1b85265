"""Writing a game so that it is sure to open again, and finding out what has become of a file."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from filelock import FileLock

from sudoku_desktop.formats.limits import MEGABYTE
from sudoku_desktop.formats.native.writer import dump
from sudoku_desktop.formats.reading import read
from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.document import Document, FileState, Link, alike
from sudoku_desktop.keeping.names import readable, same_file
from sudoku_desktop.keeping.sources import fingerprint_of
from sudoku_desktop.keeping.storage import autosave_folder, load_bytes, write_atomically
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

_GONE, _UNREADABLE = "gone", "unreadable"  # in place of a fingerprint
_SECONDS_TO_WAIT = 5


def checked_dump(game: Game) -> bytes:
    """Raises PuzzleError sooner than let a good copy be replaced by one that would not open."""
    data = dump(game)
    read(data, Budget())
    return data


def write_and_read_back(path: Path, data: bytes) -> Link:
    write_atomically(path, data)
    if load_bytes(path) != data:
        raise PuzzleError(tr("{path} does not hold what was written to it.", path=path))
    return Link(path, fingerprint_of(data))


@contextmanager
def other_windows_waiting() -> Iterator[None]:
    """Keeps them from writing between a look at a file and a write to it. A lock that fails must not stop a save."""
    with ExitStack() as stack:
        with suppress(OSError):
            stack.enter_context(FileLock(autosave_folder() / "writing", timeout=_SECONDS_TO_WAIT))
        yield


def save_game(document: Document, game: Game, path: Path, *, overwrite: bool = False) -> Document:
    """Without `overwrite`, a file that is there must be the document's own, as it was last saved."""
    if document.source and same_file(path, document.source.path):
        raise PuzzleError(tr("This puzzle came from “{name}”, which is never saved over.", name=path.name))
    data = checked_dump(game)
    with other_windows_waiting():
        if not overwrite and fingerprint_at(path) not in (_GONE, document.file and document.file.fingerprint):
            raise PuzzleError(tr("Another window or program has changed “{name}”.", name=path.name))
        return with_file(document, game, write_and_read_back(path, data))


def with_file(document: Document, game: Game, file: Link) -> Document:
    """The document once this file holds the game. It stays part of its collection, but leaves any other source."""
    source = None if document.place is None else document.source
    return replace(document, name=readable(file.path.stem), saved=game, file=file, source=source)


def read_game(path: Path) -> tuple[Game, Link] | None:
    """None unless the file holds one game in our own format."""
    with suppress(OSError, PuzzleError):
        if path.is_file() and (reading := read(data := load_bytes(path), Budget())).native:
            return reading.games[0], Link(path, fingerprint_of(data))
    return None


def inspected(document: Document, game: Game) -> Document:
    """The document, with the state that its files are in now."""
    file, source = document.file and relinked(document.file), document.source and relinked(document.source)
    if file and file != document.file and file.state is FileState.CHANGED:
        found = read_game(file.path)
        if not found:
            file = replace(file, state=FileState.DAMAGED)
        elif any(ours and alike(found[0], ours) for ours in (game, document.saved)):  # only the bytes differ
            return replace(document, saved=found[0], file=found[1], source=source)
    return replace(document, file=file, source=source)


def relinked(link: Link) -> Link:
    seen = fingerprint_at(link.path)
    if seen == link.fingerprint:
        return Link(link.path, seen)
    if seen == link.seen:
        return link
    return replace(link, state=FileState.GONE if seen == _GONE else FileState.CHANGED, seen=seen)


def fingerprint_at(path: Path) -> str:
    try:
        if not path.is_file():
            return _GONE
        status = path.stat()
        if status.st_size > MEGABYTE:
            return _large_fingerprint(path, (status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns))
        return fingerprint_of(load_bytes(path))
    except (OSError, PuzzleError):
        return _UNREADABLE


@lru_cache(maxsize=4)
def _large_fingerprint(path: Path, _version: object) -> str:
    """A large collection is not read again at every autosave."""
    return fingerprint_of(load_bytes(path))
