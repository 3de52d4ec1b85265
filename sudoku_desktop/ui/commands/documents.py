"""Which file the open game belongs to: saving it, and asking before unsaved work is replaced."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QApplication, QDialog

from sudoku_desktop.files.storage import write_atomically
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.ui.commands.base import Commands
from sudoku_desktop.ui.controller import Pen
from sudoku_desktop.ui.dialogs.questions import GAME_SUFFIX, ask, choose_file_to_save
from sudoku_desktop.ui.workspace import Workspace

Then = Callable[[], object]


@dataclass(frozen=True)
class Origin:
    """Only a `.sudoku` file has a `path`: another program's file is never saved over."""

    name: str = "Untitled"
    path: Path | None = None
    fingerprint: str = ""  # of the file as it was read or written


def fingerprint_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


class Documents(Commands):
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.origin = Origin()
        self._saved: Game | None = self.controller.game
        self._saving = False
        self._next_save: Then | None = None

    @property
    def name(self) -> str:
        return self.origin.name if self.origin.path else self.controller.game.details.title or self.origin.name

    @property
    def modified(self) -> bool:
        game, saved = self.controller.game, self._saved
        return saved is None or _worth_saving(game) != _worth_saving(saved)

    def install(self, game: Game, origin: Origin, pen: Pen | None = None, *, modified: bool = False) -> None:
        self.origin, self._saved = origin, None if modified else game
        self.controller.open(game, pen)
        self.changed.emit()

    def leave(self, then: Then) -> None:
        """Go on to another puzzle, once the user has said what to do with unsaved work."""
        resume = partial(self._leave_if_still, self.controller.serial, then)  # much may happen in any wait
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):  # it is about the open puzzle: wait
            dialog.finished.connect(lambda: QTimer.singleShot(0, self, resume))
        elif self._has_work_to_lose():
            text = f"“{self.name}” has changes that are not saved."
            ask(self.window, "Save your work?", text, {"Save": partial(self.save, resume), "Don't save": then})
        else:
            then()

    def _leave_if_still(self, serial: int, then: Then) -> None:
        if serial == self.controller.serial:
            self.leave(then)

    def _has_work_to_lose(self) -> bool:
        """Merely looking at solutions is not work."""
        game, saved = self.controller.game, self._saved
        only_solved = saved and (game.position.cleared(Layer.SOLVED), game.details) == (saved.position, saved.details)
        return self.modified and not only_solved

    def follow_move(self, old: Path, new: Path | None) -> None:
        """A file was renamed, or moved to the trash."""
        self.settings.forget(old)
        if old == self.origin.path:
            self.origin = replace(self.origin, name=(new or old).stem, path=new)
            self._saved = self._saved if new else None
            self.changed.emit()

    def save(self, then: Then = lambda: None) -> None:
        if self._saving:  # the fingerprint to expect is not known until that one is done
            self._next_save = partial(self.save, then)
        elif self.origin.path:
            self._write(then, self.origin.fingerprint, self.origin.path)
        else:
            self.save_as(then)

    def save_as(self, then: Then = lambda: None) -> None:
        suggestion = self.origin.path or self.name + GAME_SUFFIX
        choose_file_to_save(self.window, "Save as", suggestion, "Sudoku Desktop game", partial(self._write, then, None))

    def _write(self, then: Then, expected: str | None, path: Path) -> None:
        game, serial = self.controller.snapshot(), self.controller.serial

        def on_done(fingerprint: str | None) -> None:
            self._saving = False
            if fingerprint is None:
                self._next_save = None
                self._ask_about_overwriting(then, path)
                return
            self.settings.remember(path)
            self.report_saved(path)
            if serial == self.controller.serial:
                self.origin, self._saved = Origin(path.stem, path, fingerprint), game
                self.changed.emit()
            next_save, self._next_save = self._next_save, None
            (next_save or (lambda: None))()
            then()

        def on_failure(message: str) -> None:
            self._saving, self._next_save = False, None
            self.hand.complain(message, "The puzzle was not saved")

        self._saving = True
        self.disk.start("Saving", partial(_save, game, path, expected), on_done, on_failure=on_failure, queued=True)

    def _ask_about_overwriting(self, then: Then, path: Path) -> None:
        text = f"“{path.name}” has been changed by another window or program since you opened it."
        choices = {"Save as…": partial(self.save_as, then), "Overwrite": partial(self._write, then, None, path)}
        ask(self.window, "The file has changed", text, choices)


def _worth_saving(game: Game) -> object:
    return game.position, game.details, game.solutions


def _save(game: Game, path: Path, expected: str | None, _: Budget) -> str | None:
    """The new fingerprint, or None if the file no longer has the expected one."""
    from sudoku_desktop.files.native import dump
    from sudoku_desktop.files.reading import load_bytes

    if expected is not None and path.is_file() and fingerprint_of(load_bytes(path)) != expected:
        return None
    data = dump(game)
    write_atomically(path, data)
    return fingerprint_of(data)
