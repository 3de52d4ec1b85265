"""The window's side of keeping games. The `Keeper` decides everything; this asks its questions and shows its news."""

import time
from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QWidget

from sudoku_desktop import keeping
from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.document import Document, FileState, Snapshot, View
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.keeping.sources import Source, read_source
from sudoku_desktop.pictures.signatures import SUFFIXES
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.shape import Box
from sudoku_desktop.ui.forms.questions import ask, choose_file_to_save, no_dialog_open, saved_text
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.state.controller import Controller, Pen
from sudoku_desktop.ui.state.results import Results
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.jobs import Runner
from sudoku_desktop.ui.widgets.panel import Panel
from sudoku_desktop.words import tr

if TYPE_CHECKING:
    from sudoku_desktop.keeping.keeper import Keeper
    from sudoku_desktop.keeping.outcomes import Install, Notice, Outcome

KeeperCall = Callable[["Keeper", Snapshot], "Outcome"]

AUTOSAVE_DELAY_MS = 700
CLOCK_INTERVAL_MS = 2000
SLOW_SAVE_FACTOR = 50  # keeping the time may take up one part in this many of the disk's worker


class Documents(QObject):
    changed = Signal()  # the name, the file or the collection
    source_opened = Signal(object)  # a `Source` that has just been read, once its first game is on view
    launched = Signal(bool)  # with whether a game was resumed or opened
    remarked = Signal(str)

    def __init__(
        self, window: QWidget, controller: Controller, disk: Runner, jobs: Runner, results: Results, settings: Settings
    ) -> None:
        super().__init__(controller)
        self._window, self._controller, self._disk, self._jobs = window, controller, disk, jobs
        self._results, self._settings = results, settings
        self.document = Document(tr("Untitled"), controller.game)
        self.source: Source | None = None  # that the open game came from
        self.launching, self.autosaved, self.closed = True, True, False
        self.launch_path: Path | None = None
        self._first = self._snapshot()
        self._delay = QTimer(self, singleShot=True, interval=AUTOSAVE_DELAY_MS)
        self._delay.timeout.connect(self.autosave)
        self._kept_seconds = 0.0
        self._ticker = QTimer(self, interval=CLOCK_INTERVAL_MS)
        self._ticker.timeout.connect(lambda: flows.start(self._keep_time()))
        self._ticker.start()
        controller.edited.connect(self._schedule)

    @property
    def name(self) -> str:
        return self.document.title(self._controller.game)

    @property
    def collection(self) -> Source | None:
        return self.source if self.source and len(self.source.games) > 1 else None

    @property
    def modified(self) -> bool:
        return self.document.is_modified(self._controller.game)

    async def launch(self) -> None:
        """Resume, or open `launch_path` with any progress on it."""
        now, installed, path = self._snapshot(), False, self.launch_path
        try:
            label = tr("Reading") if path else ""
            outcome = await self._disk.run(label, lambda budget: self._keeper.launch(now, path, budget), queued=True)
            installed = self._take(outcome, now)
        finally:
            self.launching = False
            self.launched.emit(installed)
        if outcome.install and outcome.install.source:
            self._announce(outcome.install.source)
        elif (link := self.document.source) and link.state is FileState.SAME:
            await self._rejoin(link.path)

    async def read(self, origin: Path | str | bytes, box: Box | None = None) -> None:
        """Open a file, or what was pasted or fetched."""
        try:
            source = await self._jobs.run(tr("Reading"), lambda budget: read_source(origin, budget, box))
        except PuzzleError as error:
            self._report_unread(origin, error)
            return
        if opened := await self.open(source):
            self._announce(opened)

    async def open(self, source: Source, place: int = 0, pen: Pen | None = None) -> Source | None:
        """Move on from the open game. Gives the source as it was opened, or None if another game got there first."""
        await no_dialog_open()  # a dialog is about the open game
        outcome = await self._keep(lambda keeper, now: keeper.open(now, source, place), pen)
        return outcome.install.source if outcome.install else None

    async def start(self, game: Game, name: str, pen: Pen | None = None) -> bool:
        """Open a game that comes from no file."""
        return await self.open(Source(name, (game,)), pen=pen) is not None

    async def save(self) -> None:
        await self._keep(lambda keeper, now: keeper.save(now))

    async def save_as(self) -> None:
        await self._keep(lambda keeper, now: keeper.save_as(now))

    async def rename(self, path: Path, title: str) -> str:
        """Gives what went wrong, or "" if nothing did."""
        return await self._move(path, lambda keeper, now: keeper.rename(now, path, title))

    async def trash(self, path: Path, move_to_trash: Callable[[Path], None]) -> str:
        return await self._move(path, lambda keeper, now: keeper.trash(now, path, move_to_trash))

    def autosave(self) -> None:
        self._delay.stop()
        if not self.closed:
            flows.start(self._keep(lambda keeper, now: keeper.autosave(now)))

    def flush(self) -> None:
        """Autosave, and wait for it."""
        self.autosave()
        self._disk.finish()

    def try_to_close(self) -> bool:
        """Says whether the window may go. If a question has to be answered first, that answer closes it."""

        async def close() -> None:
            self.closed = (await self._keep(lambda keeper, now: keeper.close(now))).closed
            if self.closed and asked:
                QTimer.singleShot(0, self._window, self._window.close)

        asked = False
        if not self.closed:
            self._disk.cancel()
            self._disk.finish()
            flows.start(close())
            self._disk.finish()
            asked = not self.closed
        return self.closed

    @cached_property
    def _keeper(self) -> "Keeper":
        """Only ever used on the disk's thread."""
        return keeping.keeper.Keeper(self._first)

    def _schedule(self) -> None:
        if not self._delay.isActive():  # not restarted, or steady typing would put it off for ever
            self._delay.start()

    async def _keep_time(self) -> None:
        """Autosave the clock between moves, and try again while autosave is failing."""
        seconds, started = self._controller.clock.seconds, time.monotonic()
        if (seconds != self._kept_seconds or not self.autosaved) and not (self.closed or self._disk.busy):
            self._kept_seconds = seconds
            await self._keep(lambda keeper, now: keeper.autosave(now))
            self._ticker.setInterval(
                max(CLOCK_INTERVAL_MS, round((time.monotonic() - started) * 1000 * SLOW_SAVE_FACTOR))
            )

    def _snapshot(self) -> Snapshot:
        controller = self._controller
        return Snapshot(self.document, controller.snapshot(), View(controller.pen.value, controller.paused))

    async def _keep(self, call: KeeperCall, pen: Pen | None = None) -> "Outcome":
        """Make a call to the keeper, and see any questions through."""
        now = self._snapshot()
        outcome = await self._disk.run("", lambda _: call(self._keeper, now), queued=True)
        self._take(outcome, now, pen)
        if not (question := outcome.question):
            return outcome
        reply = await (
            choose_file_to_save(self._window, question.title, question.suggestion, tr("Sudoku Desktop game"))
            if question.suggestion
            else ask(self._window, question.title, question.text, dict(question.choices))
        )
        return await self._keep(lambda keeper, now: keeper.answer(now, question, reply), pen)

    def _take(self, outcome: "Outcome", sent: Snapshot, pen: Pen | None = None) -> bool:
        """Says whether another game was put on view."""
        late = self._snapshot()
        self._follow_autosave(outcome.autosave_fault)
        if outcome.document and (outcome.install or outcome.document.serial == self.document.serial):
            self.document = outcome.document
        if outcome.install:
            self._install(outcome.install, pen)
            if late != sent:  # the user went on with the old game while the new one was on its way
                flows.start(self._keep(lambda keeper, _: keeper.autosave(late)))
        if outcome.saved:
            self._results.set_notice("file", None)
            self._settings.remember(outcome.saved)
            self.remarked.emit(saved_text(outcome.saved))
        if outcome.notice:
            self._tell(outcome.notice)
        self.changed.emit()
        return outcome.install is not None

    def _follow_autosave(self, fault: "Notice | None") -> None:
        if fault and self.autosaved:
            self._results.set_notice("autosave", Panel(fault.title, fault.text, tone=fault.tone))
        elif not (fault or self.autosaved):
            self._results.set_notice("autosave", None)
            self.remarked.emit(tr("Autosave is working again."))
        self.autosaved = fault is None

    def _install(self, install: "Install", pen: Pen | None) -> None:
        self.source = install.source
        self._results.set_notice("file", None)
        self._controller.open(install.game, pen or next((each for each in Pen if each == install.view.pen), None))
        if install.view.paused:
            self._controller.set_paused(True)

    def _announce(self, source: Source) -> None:
        if source.file:
            self._settings.remember(source.file.path)
        self.source_opened.emit(source)

    def _tell(self, notice: "Notice") -> None:
        if notice.tone == "good":
            self.remarked.emit(notice.text)
            return
        panel = Panel(notice.title, notice.text, tone=notice.tone)
        if (file := notice.file) and file != self.document.path:
            panel.offer((tr("Open it"), lambda: self.read(file)))
        self._results.set_notice("file", panel)

    def _report_unread(self, origin: Path | str | bytes, error: PuzzleError) -> None:
        if not isinstance(origin, Path):
            self._results.complain(
                str(error), tr("That text did not open") if isinstance(origin, str) else tr("That did not open")
            )
            return
        if not origin.exists():
            self._settings.forget(origin)
        self._results.complain(readable(error), tr("“{name}” did not open", name=readable(origin.name)))

    async def _rejoin(self, path: Path) -> None:
        """Put a resumed game back in its collection, or with its picture."""
        if self.document.place is not None or path.suffix.lower() in SUFFIXES:
            work = partial(read_source, path)
            self.source = await self._jobs.run(tr("Reading"), work, about=self._controller.this_game)
            self.changed.emit()

    async def _move(self, path: Path, call: KeeperCall) -> str:
        outcome = await self._keep(call)
        if outcome.moved:
            self._settings.forget(path)
        return "" if outcome.moved or not outcome.notice else outcome.notice.text
