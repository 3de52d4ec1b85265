"""Autosave and resume. Each window has a file of its own, and holds a lock beside it while it lives."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLockFile, QTimer

from sudoku_desktop.files.storage import autosave_folder, make_folder
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.ui.commands.base import Commands
from sudoku_desktop.ui.commands.documents import Documents, Origin
from sudoku_desktop.ui.controller import Pen
from sudoku_desktop.ui.panels.panel import Panel
from sudoku_desktop.ui.widgets import listed
from sudoku_desktop.ui.workspace import Workspace

if TYPE_CHECKING:
    from sudoku_desktop.files.autosave import Resumed

DELAY_MS = 700
CLOCK_INTERVAL_MS = 30_000


@dataclass(frozen=True)
class _Leftovers:
    latest: "tuple[Path, Resumed] | None" = None
    recovered: tuple[Path, ...] = ()
    problem: str = ""


class Autosave(Commands):
    def __init__(self, workspace: Workspace, documents: Documents) -> None:
        super().__init__(workspace)
        self._documents = documents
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
        documents, controller = self._documents, self.controller
        work = partial(_write, self._slot, controller.snapshot(), documents.origin, documents.modified, controller.pen)
        self.disk.start("Autosaving", work, self._on_saved, on_failure=self._on_saved, queued=True)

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

    def resume(self) -> None:
        """Take up the latest puzzle that no living window has."""
        locks: dict[Path, QLockFile] = {}
        with suppress(OSError):
            locks = {slot: lock for slot in autosave_folder().glob("*.json") if (lock := _claim(slot))}
        if locks:
            self.disk.start("Resuming", partial(_sort_out, tuple(locks)), partial(self._on_sorted, locks), queued=True)

    def _on_sorted(self, locks: dict[Path, QLockFile], leftovers: _Leftovers) -> None:
        if leftovers.latest and not self._touched:
            self._slot, resumed = leftovers.latest
            self._lock, window = locks.pop(self._slot), resumed.window
            origin = Origin(window.name, Path(window.path) if window.path else None, window.fingerprint)
            pen = next((pen for pen in Pen if pen == window.pen), None)
            self._documents.install(resumed.game, origin, pen, modified=window.modified)
        for lock in locks.values():
            lock.unlock()
        if leftovers.problem:
            self.hand.complain(leftovers.problem, "An autosave did not open")
        elif leftovers.recovered:
            names = listed(f"“{path.stem}”" for path in leftovers.recovered)
            self.hand.present(Panel("Work from another window", f"It was not saved, so the library has it as {names}."))


def _claim(slot: Path) -> QLockFile | None:
    lock = QLockFile(str(slot.with_suffix(".lock")))
    lock.setStaleLockTime(0)  # a lock is stale when its process has gone, however old it is
    return lock if lock.tryLock(0) else None


def _write(slot: Path, game: Game, origin: Origin, modified: bool, pen: Pen, _: Budget) -> str:
    from sudoku_desktop.files.autosave import WindowState, write_autosave

    path = str(origin.path) if origin.path else None
    write_autosave(slot, game, WindowState(origin.name, path, origin.fingerprint, modified, pen.value))
    return ""


def _sort_out(slots: Sequence[Path], budget: Budget) -> _Leftovers:
    """The newest is to be resumed. Unsaved work in the others goes to the library, and a damaged one is set aside."""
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
        if found.latest is None:
            found = replace(found, latest=(slot, resumed))
            continue
        with suppress(OSError, PuzzleError):  # it stays where it is, for the next start to try again
            if resumed.window.modified:
                found = replace(found, recovered=(*found.recovered, keep_in_library(resumed, slot)))
            slot.unlink()
    return found
