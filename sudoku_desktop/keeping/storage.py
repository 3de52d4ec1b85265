"""Where the program keeps its files, how it reads them, and how it writes them without ever damaging the old one.

New content goes into a hidden draft beside the file, which then takes the file's place. A writer holds its draft for
as long as it lives, so a draft that nobody holds was left by a kill.
"""

import errno
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TypeVar

import platformdirs

from sudoku_desktop.formats.limits import MAX_BYTES, check_length
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.words import tr

if sys.platform != "win32":
    import fcntl

APP_NAME = "sudoku-desktop"
_OPEN_STREAMS = Path("/dev/stdout"), Path("/dev/stderr"), Path("/dev/fd"), Path("/proc/self/fd")
_DRAFT = re.compile(rf"\.(?P<signed>{APP_NAME}-)?[0-9a-f]{{16}}\.tmp")  # version 1.0 did not sign its drafts
_SECONDS_TO_ABANDON = 60
_RETRY_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, *((0.8, 0.8) if sys.platform == "win32" else ()))

T = TypeVar("T")


def data_folder() -> Path:
    return platformdirs.user_data_path(APP_NAME, appauthor=False)


def puzzles_folder() -> Path:
    return data_folder() / "puzzles"


def autosave_folder() -> Path:
    return data_folder() / "autosave"


def config_folder() -> Path:
    return platformdirs.user_config_path(APP_NAME, appauthor=False)


def log_folder() -> Path:
    return platformdirs.user_log_path(APP_NAME, appauthor=False)


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PuzzleError(tr("Cannot make the folder {path}: {cause}.", path=folder, cause=cause_of(error))) from error
    return folder


def cause_of(error: OSError) -> str:
    """In the system's own words."""
    return error.strerror or str(error)


def with_retries(action: Callable[[], T]) -> T:
    """On Windows, a virus scanner or a sync program shuts others out of a file for a moment after it changes."""
    for pause in _RETRY_PAUSES:
        with suppress(PermissionError):
            return action()
        time.sleep(pause)
    return action()


def load_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise PuzzleError(tr("{path} is a folder, not a file.", path=path)) from OSError(errno.EISDIR, "")
        check_length(size := path.stat().st_size, path)
        with with_retries(lambda: path.open("rb")) as stream:
            data = stream.read(size + 1)  # no more than that, since a large buffer is slow to get on Windows
            if len(data) > size:  # a pipe or a device does not tell its size
                data += stream.read(MAX_BYTES - size)
    except FileNotFoundError as error:
        raise PuzzleError(tr("Cannot read {path}: there is no such file.", path=path)) from error
    except OSError as error:
        raise PuzzleError(tr("Cannot read {path}: {reason}.", path=path, reason=error.strerror or error)) from error
    check_length(len(data), path)
    return data


def write_atomically(path: Path, data: bytes | Iterable[bytes]) -> None:
    """The file gets all of the data or stays as it was, also if `data` raises part of the way through."""
    chunks = [data] if isinstance(data, bytes) else data
    try:
        if _is_stream(path):
            with path.open("ab") as stream:
                stream.writelines(chunks)
        else:
            _replace(Path(os.path.realpath(path)), chunks)
    except FileNotFoundError as error:
        raise PuzzleError(tr("Cannot write {path}: its folder does not exist.", path=path)) from error
    except OSError as error:
        raise PuzzleError(tr("Cannot write {path}: {cause}.", path=path, cause=cause_of(error))) from error


def clear_drafts(folder: Path) -> None:
    """Delete the drafts that a killed writer left in this folder."""
    with suppress(OSError):
        for path in folder.glob(".*.tmp"):
            with suppress(OSError):
                if (name := _DRAFT.fullmatch(path.name)) and (name["signed"] or _is_left_by_version_1(path)):
                    _delete_unless_held(path)


def clear_drafts_beside(path: Path) -> None:
    clear_drafts(Path(os.path.realpath(path)).parent)


def _is_stream(path: Path) -> bool:
    """A device or pipe must not be replaced. Nor must the file that standard output has been sent to."""
    return path in _OPEN_STREAMS or path.parent in _OPEN_STREAMS or (path.exists() and not path.is_file())


def _replace(target: Path, chunks: Iterable[bytes]) -> None:
    mode = with_retries(lambda: _writable_mode(target))
    with _draft_in(target.parent) as (draft, stream):
        if mode is not None:
            with suppress(OSError):  # some file systems have no permissions
                draft.chmod(mode)
        stream.writelines(chunks)
        stream.flush()
        os.fsync(stream.fileno())
        if sys.platform == "win32":  # which cannot rename an open file
            stream.close()
        with_retries(lambda: draft.replace(target))
    _flush_folder(target.parent)


def _writable_mode(target: Path) -> int | None:
    """An existing file's permissions. Raises if it is read-only, which a rename alone would not notice."""
    try:
        with target.open("r+b") as stream:
            return stat.S_IMODE(os.fstat(stream.fileno()).st_mode)
    except FileNotFoundError:
        return None


def _flush_folder(folder: Path) -> None:
    """The new file must outlast a power cut before the caller deletes another copy. Not every system offers this."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def _draft_in(folder: Path) -> Iterator[tuple[Path, BinaryIO]]:
    while True:
        draft = folder / f".{APP_NAME}-{os.urandom(8).hex()}.tmp"
        try:
            with draft.open("xb") as stream:
                if sys.platform != "win32":
                    with suppress(OSError):  # where there are no locks, no draft is cleared either
                        fcntl.flock(stream, fcntl.LOCK_EX)
                if draft.exists():  # it may have been cleared in the moment before it was held
                    yield draft, stream
                    return
        finally:
            with suppress(OSError):
                draft.unlink()


def _delete_unless_held(draft: Path) -> None:
    if sys.platform == "win32":
        # Windows refuses to delete an open file, but a draft is closed just before it is renamed.
        if _is_old(draft):
            draft.unlink()
    elif draft.is_file():
        with draft.open("r+b") as stream:
            fcntl.flock(stream, fcntl.LOCK_EX | fcntl.LOCK_NB)
            draft.unlink()


def _is_left_by_version_1(draft: Path) -> bool:
    """That version holds no draft, and another program might use such a name, so age and content must tell."""
    if not (draft.is_file() and _is_old(draft)):
        return False
    with draft.open("rb") as stream:
        return draft.parent in (autosave_folder(), puzzles_folder()) or f'"{APP_NAME}"'.encode() in stream.read(40)


def _is_old(draft: Path) -> bool:
    return time.time() - draft.stat().st_mtime > _SECONDS_TO_ABANDON
