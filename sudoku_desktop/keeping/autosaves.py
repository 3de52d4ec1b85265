"""Autosaves. Each window has a file of its own, and holds a lock beside it while it lives."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec
from filelock import FileLock

from sudoku_desktop.formats.limits import check_length
from sudoku_desktop.formats.reading import read
from sudoku_desktop.keeping.document import Document, FileState, Link, Snapshot, View
from sudoku_desktop.keeping.game_files import checked_dump, fingerprint_at, write_and_read_back
from sudoku_desktop.keeping.names import free_path, readable
from sudoku_desktop.keeping.storage import (
    autosave_folder,
    cause_of,
    clear_drafts_beside,
    load_bytes,
    make_folder,
    with_retries,
)
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr


class _Window(msgspec.Struct, omit_defaults=True):
    """Only add to this, and with defaults: version 1.0 reads and writes the keys as far as `place`."""

    name: str
    path: str | None
    fingerprint: str
    modified: bool
    pen: str
    paused: bool = False
    collection: str | None = None
    place: Annotated[int, msgspec.Meta(ge=0)] = 0
    has_work: bool | None = None
    path_bytes: bytes | None = None  # a path may not be text
    source_bytes: bytes | None = None
    source_fingerprint: str = ""
    source_state: FileState = FileState.SAME  # so that its loss is told only once
    saving_to: bytes | None = None  # where a kill would leave a draft


class _Envelope(msgspec.Struct):
    window: _Window
    game: msgspec.Raw  # a `.sudoku` document, which carries the format's version


class Autosave:
    def __init__(self, path: Path | None = None) -> None:
        self._name_it(path)

    def _name_it(self, path: Path | None) -> None:
        self.path = path or autosave_folder() / f"{os.urandom(8).hex()}.json"
        # Version 1.0 holds a QLockFile of this name. Each kind of lock shuts out the other.
        self._lock = FileLock(self.path.with_suffix(".lock"), blocking=False, thread_local=False)

    def claim(self) -> bool:
        """False if a living window has it."""
        with suppress(OSError):
            self._lock.acquire()
        return self._lock.is_locked

    def release(self) -> None:
        """Leave it for the next start."""
        if self._lock.is_locked:
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()  # while it is held, or this might delete the next holder's
            self._lock.release(force=True)

    def delete(self) -> None:
        with suppress(OSError):
            with_retries(self.path.unlink)
        self.release()

    def set_aside(self) -> Path:
        """Keep a damaged one under a name that no start looks at."""
        kept = self.path
        with suppress(OSError):
            kept = self.path.rename(free_path(self.path.parent, self.path.stem, ".unread"))
        self.release()
        return kept

    def write(self, snapshot: Snapshot, saving_to: Path | None = None) -> None:
        data = msgspec.json.encode(_Envelope(_window(snapshot, saving_to), msgspec.Raw(checked_dump(snapshot.game))))
        check_length(len(data))
        make_folder(self.path.parent)
        try:
            self._hold()
        except OSError as error:
            raise PuzzleError(tr("Cannot write {path}: {cause}.", path=self.path, cause=cause_of(error))) from error
        write_and_read_back(self.path, data)

    def _hold(self) -> None:
        """Once the lock has been released or deleted, another window may have taken the file, so it needs a new one."""
        if not (self._lock.is_locked and Path(self._lock.lock_file).exists()):
            self._lock.release(force=True)
            self._name_it(None)
            self._lock.acquire(timeout=1, blocking=True)  # a window that is starting may be trying it

    def recover(self) -> Snapshot:
        """Read it, and clear any draft that its window left. Raises PuzzleError if it is damaged."""
        try:
            envelope = msgspec.json.decode(load_bytes(self.path), type=_Envelope)
            window = envelope.window
            file, source, saving_to = _file(window), _source(window), _path(window.saving_to)
        except PuzzleError:
            raise
        except (msgspec.DecodeError, ValueError, RecursionError) as error:
            raise PuzzleError(tr("It is damaged ({cause}).", cause=error)) from error
        game = read(bytes(envelope.game), Budget()).games[0]
        for path in filter(None, (saving_to, file.path if file else None)):
            clear_drafts_beside(path)
        has_work = window.modified if window.has_work is None else window.has_work
        place = window.place if window.collection else None
        document = Document(window.name, None if has_work else game, file, source, place)
        return Snapshot(document, game, View(window.pen, window.paused))


def claim_abandoned() -> Iterator[Autosave]:
    """The autosaves that no living window has, newest first. A lock that guards nothing is cleared."""
    times: dict[Path, int] = {}
    with suppress(OSError):
        for path in autosave_folder().iterdir():
            with suppress(OSError):
                if path.suffix == ".json":
                    times[path] = path.stat().st_mtime_ns
                elif path.suffix == ".lock":
                    times.setdefault(path.with_suffix(".json"), 0)
    for autosave in map(Autosave, sorted(times, key=times.__getitem__, reverse=True)):
        if autosave.claim() and autosave.path.is_file():
            yield autosave
        else:
            autosave.release()


def _window(snapshot: Snapshot, saving_to: Path | None) -> _Window:
    document, file, source = snapshot.document, snapshot.document.file, snapshot.document.source
    return _Window(
        name=readable(document.name),
        path=readable(file.path) if file else None,
        fingerprint=file.fingerprint if file else "",
        modified=document.is_modified(snapshot.game),
        pen=snapshot.view.pen,
        paused=snapshot.view.paused,
        collection=readable(source.path) if source and document.place is not None else None,
        place=document.place or 0,
        has_work=document.has_work(snapshot.game),
        path_bytes=bytes(file.path) if file else None,
        source_bytes=bytes(source.path) if source else None,
        source_fingerprint=source.fingerprint if source else "",
        source_state=source.state if source else FileState.SAME,
        saving_to=bytes(saving_to) if saving_to else None,
    )


def _file(window: _Window) -> Link | None:
    path = _path(window.path_bytes or window.path)
    return Link(path, window.fingerprint) if path else None


def _source(window: _Window) -> Link | None:
    """Version 1.0 kept no fingerprint of a collection, so one that is still there is taken as it is."""
    path = _path(window.source_bytes or window.collection)
    if path and (window.source_fingerprint or os.path.lexists(path)):
        return Link(path, window.source_fingerprint or fingerprint_at(path), window.source_state)
    return None


def _path(stored: bytes | str | None) -> Path | None:
    if stored and b"\0" in os.fsencode(stored):
        raise ValueError(stored)
    return Path(os.fsdecode(stored)) if stored else None
