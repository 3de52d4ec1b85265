"""Where the program keeps its files, and how it writes them without ever damaging the old one."""

import os
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import platformdirs

from sudoku_desktop.puzzle.errors import PuzzleError

APP_NAME = "sudoku-desktop"
_OPEN_STREAMS = Path("/dev/stdout"), Path("/dev/stderr"), Path("/dev/fd"), Path("/proc/self/fd")


def puzzles_folder() -> Path:
    return platformdirs.user_data_path(APP_NAME, appauthor=False) / "puzzles"


def autosave_folder() -> Path:
    return platformdirs.user_data_path(APP_NAME, appauthor=False) / "autosave"


def config_folder() -> Path:
    return platformdirs.user_config_path(APP_NAME, appauthor=False)


def log_folder() -> Path:
    return platformdirs.user_log_path(APP_NAME, appauthor=False)


def make_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PuzzleError(f"Cannot make the folder {folder}: {error.strerror or error}.") from error
    return folder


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
        raise PuzzleError(f"Cannot write {path}: its folder does not exist.") from error
    except OSError as error:
        raise PuzzleError(f"Cannot write {path}: {error.strerror or error}.") from error


def _is_stream(path: Path) -> bool:
    """A device or pipe must not be replaced. Nor must the file that standard output has been sent to."""
    return path in _OPEN_STREAMS or path.parent in _OPEN_STREAMS or (path.exists() and not path.is_file())


def _replace(target: Path, chunks: Iterable[bytes]) -> None:
    mode = _writable_mode(target)
    draft = target.with_name(f".{os.urandom(8).hex()}.tmp")
    try:
        with draft.open("xb") as stream:
            if mode is not None:
                with suppress(OSError):  # some file systems have no permissions
                    draft.chmod(mode)
            stream.writelines(chunks)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()


def _writable_mode(target: Path) -> int | None:
    """An existing file's permissions. Raises if it is read-only, which a rename alone would not notice."""
    try:
        with target.open("r+b") as stream:
            return stat.S_IMODE(os.fstat(stream.fileno()).st_mode)
    except FileNotFoundError:
        return None
