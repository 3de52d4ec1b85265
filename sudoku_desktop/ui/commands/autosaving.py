"""Autosave and resume. Each window has a file of its own, and holds a lock beside it while it lives."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QLockFile, Qt, QTimer
from PySide6.QtWidgets import QApplication

from sudoku_desktop.files.storage import autosave_folder, make_folder
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.ui.commands.base import Commands
from sudoku_desktop.ui.commands.documents import Documents, Origin, fingerprint_of
from sudoku_desktop.ui.commands.opening import OpenCommands
from sudoku_desktop.ui.controller import Pen
from sudoku_desktop.ui.dialogs.questions import file_name
from sudoku_desktop.ui.panels.panel import Panel
from sudoku_desktop.ui.widgets import listed
from sudoku_desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from sudoku_desktop.files.autosave import Resumed, WindowState

DELAY_MS = 700
CLOCK_INTERVAL_MS = 30_000


@dataclass(frozen=True)
class _Leftovers:
    latest: "tuple[Path, Resumed] | None" = None
    recovered: tuple[Path, ...] = ()
    problem: str = ""


class Autosave(Commands):
    def __init__(self, workspace: Workspace, documents: Documents, opening: OpenCommands) -> None:
        super().__init__(workspace)
        self._documents, self._opening = documents, opening
        self._slot = autosave_folder() / f"{os.urandom(8).hex()}.json"
        self._lock: QLockFile | None = None
        self._touched = False  # an untouched window must not push the last puzzle aside
        self.problem = ""
        self._delay = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._delay.timeout.connect(self.save)
        ticker = QTimer(self, interval=CLOCK_INTERVAL_MS)
        ticker.timeout.connect(self._keep_time)
        ticker.start()
        self.controller.edited.connect(self._schedule)
        documents.changed.connect(self._schedule)

    def _schedule(self) -> None:
        self._touched = True
        if not self._delay.isActive():  # not restarted, or steady typing would put it off for ever
            self._delay.start()

    def _keep_time(self) -> None:
        if self.controller.clock.running:
            self.save()

    def save(self) -> None:
        self._delay.stop()
        if not self._touched:
            return
        try:
            make_folder(self._slot.parent)
        except PuzzleError as error:
            self._on_saved(str(error))
            return
        self._lock = self._lock or _claim(self._slot)
        work = partial(_write, self._slot, self.controller.snapshot(), self._window_state())
        self.disk.start("Autosaving", work, self._on_saved, on_failure=self._on_saved, queued=True)

    def _window_state(self) -> dict[str, Any]:
        """The fields of a `WindowState`, which is too slow to import on this thread."""
        origin, collection = self._documents.origin, self._opening.collection
        return {
            "name": origin.name,
            "path": origin.path and str(origin.path),
            "fingerprint": origin.fingerprint,
            "modified": self._documents.modified,
            "pen": self.controller.pen.value,
            "paused": self.controller.paused,
            "collection": collection and collection.path and str(collection.path),
            "place": collection.index if collection else 0,
        }

    def _on_saved(self, problem: str) -> None:
        if problem and not self.problem:
            advice = "You can go on, but save your work somewhere else before you quit."
            self.hand.present(Panel("Autosave is not working", f"{problem} {advice}", tone="warning"))
        self.problem = problem

    def flush(self) -> None:
        self.disk.finish()
        self.save()
        self.disk.finish()

    def release(self) -> None:
        self._touched = False
        if self._lock:
            self._lock.unlock()

    def resume(self, path: Path | None) -> None:
        """Take up the latest puzzle that no living window has. With a path, open that, with any progress on it."""
        locks: dict[Path, QLockFile] = {}
        with suppress(OSError):
            locks = {slot: lock for slot in autosave_folder().glob("*.json") if (lock := _claim(slot))}
        path = path and path.absolute()
        if locks:
            work = partial(_sort_out, tuple(locks), path)
            self.disk.start("Resuming", work, partial(self._on_sorted, locks, path), queued=True)
        elif path:
            self._opening.open_path(path)

    def _on_sorted(self, locks: dict[Path, QLockFile], path: Path | None, leftovers: _Leftovers) -> None:
        report = partial(self._report, leftovers)
        if leftovers.latest and not (self._touched or QApplication.activeModalWidget()):
            self._slot, resumed = leftovers.latest
            self._lock = locks.pop(self._slot)
            self._take_up(resumed)
        elif path:
            self.controller.opened.connect(report, Qt.ConnectionType.SingleShotConnection)  # which clears the panel
            self._opening.open_path(path)
        for lock in locks.values():
            lock.unlock()
        report()

    def _take_up(self, resumed: "Resumed") -> None:
        window = resumed.window
        origin = Origin(window.name, Path(window.path) if window.path else None, window.fingerprint)
        pen = next((pen for pen in Pen if pen == window.pen), None)
        self._documents.install(resumed.game, origin, pen, modified=window.modified)
        self.controller.set_paused(window.paused)
        if window.collection:
            self._opening.rejoin(Path(window.collection), window.place)

    def _report(self, leftovers: _Leftovers) -> None:
        if leftovers.problem:
            self.hand.complain(leftovers.problem, "An autosave did not open")
        elif leftovers.recovered:
            names = listed(f"“{path.stem}”" for path in leftovers.recovered)
            self.hand.present(Panel("Earlier work was kept", f"It was not saved, so the library has it as {names}."))


def _claim(slot: Path) -> QLockFile | None:
    lock = QLockFile(str(slot.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # a lock is stale when its process has gone, however old it is
    return lock if lock.tryLock(0) else None


def _write(slot: Path, game: Game, window: dict[str, Any], _: Budget) -> str:
    from sudoku_desktop.files.autosave import WindowState, write_autosave

    write_autosave(slot, game, WindowState(**window))
    return ""


def _continues(window: "WindowState", path: Path) -> bool:
    """Whether that window had this file open, as the file still is."""
    from sudoku_desktop.files.reading import load_bytes

    with suppress(OSError, PuzzleError):
        if window.path and path.samefile(window.path):
            return fingerprint_of(load_bytes(path)) == window.fingerprint
    return False


def _sort_out(slots: Sequence[Path], wanted: Path | None, budget: Budget) -> _Leftovers:
    """The newest, or the newest of the wanted file, is to be resumed.

    Unsaved work in the others goes to the library, and a damaged one is set aside.
    """
    from sudoku_desktop.files.autosave import keep_in_library, read_autosave

    found = _Leftovers()
    for slot in sorted(filter(Path.exists, slots), key=lambda slot: slot.stat().st_mtime_ns, reverse=True):
        try:
            resumed = read_autosave(slot, budget)
        except PuzzleError as error:
            with suppress(OSError):
                slot = slot.rename(slot.with_suffix(".unread"))
            found = replace(found, problem=f"{error} It is kept as {slot.name} in the autosave folder.")
            continue
        if found.latest is None and (wanted is None or _continues(resumed.window, wanted)):
            found = replace(found, latest=(slot, resumed))
            continue
        with suppress(OSError, PuzzleError):  # it stays where it is, for the next start to try again
            if resumed.window.modified:
                kept = keep_in_library(resumed.game, file_name(resumed.window.name), slot)
                found = replace(found, recovered=(*found.recovered, kept))
            slot.unlink()
    return found
