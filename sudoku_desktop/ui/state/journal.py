"""The window's copy of the journal, which several features read."""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from sudoku_desktop import keeping, logic
from sudoku_desktop.course.attempts import Attempt
from sudoku_desktop.generator.daily import Daily
from sudoku_desktop.keeping.dailies import DailyPuzzle
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.variants import is_classic
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.state.results import Results
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.jobs import Runner
from sudoku_desktop.ui.widgets.panel import Panel
from sudoku_desktop.words import paragraph, tr, trn

if TYPE_CHECKING:
    from sudoku_desktop.keeping.journal import Journal
    from sudoku_desktop.keeping.records import Record
    from sudoku_desktop.logic.minutes import Estimate
    from sudoku_desktop.logic.rating import Rating

RETRY_MS = 5000


class OpenJournal(QObject):
    """Trouble with the file is told as a notice, and never stops play. What could not be written waits here."""

    changed = Signal()
    erased = Signal()
    attempts_read = Signal()  # the file had others than this window knew of

    def __init__(self, parent: QObject, runner: Runner, results: Results) -> None:
        super().__init__(parent)
        self._runner, self._results = runner, results
        self._waiting: list[Record | Attempt] = []  # the worker takes each from the front once it is written
        self._failure = ""
        self.records: tuple[Record, ...] = ()
        self.attempts: tuple[Attempt, ...] = ()
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.flush)

    @property
    def solved_dailies(self) -> set[DailyPuzzle]:
        return {record.daily for record in self.records if record.daily}

    def next_daily(self, last: DailyPuzzle | None) -> Daily | None:
        """The first of today's puzzles that is unsolved, counting from the kind that was played last."""
        kinds, solved = list(Daily), self.solved_dailies
        start = kinds.index(last.kind) if last and last.day == date.today() else 0
        return next((kind for kind in kinds[start:] + kinds[:start] if (date.today(), kind) not in solved), None)

    async def load(self) -> None:
        """Again and again, since other windows write to it too."""
        await self._change(lambda _: None, tr("The journal did not open"))

    def add(self, entry: "Record | Attempt") -> None:
        self._waiting.append(entry)
        if isinstance(entry, Attempt):
            self.attempts += (entry,)
        else:
            self.records += (entry,)
        self.flush()

    def flush(self) -> None:
        if self._waiting:
            flows.start(self.load())

    async def erase(self) -> None:
        if await self._change(lambda journal: journal.erase(), tr("The journal was not erased")):
            self.erased.emit()

    def estimate(self, rating: "Rating", layout: Layout) -> tuple["Estimate", bool]:
        """How long this puzzle should take, and whether that is fitted to this player."""
        size, classic = layout.size, is_classic(layout)
        own = keeping.records.personal_estimate(self.records, size, rating.score, classic=classic)
        return own or logic.minutes.estimate(rating.score, size, classic=classic), own is not None

    async def _change(self, change: Callable[["Journal"], None], failure: str) -> bool:
        def work(_: Budget) -> tuple[tuple["Record", ...], tuple[Attempt, ...], Path | None]:
            journal = keeping.journal.Journal()
            while self._waiting:
                journal.add(self._waiting[0])
                del self._waiting[0]
            change(journal)
            return journal.records(), journal.attempts(), journal.set_aside

        try:
            records, attempts, set_aside = await self._runner.run("", work, queued=True)
        except PuzzleError as error:
            self._complain(failure, readable(error))
            return False
        known = self.attempts
        self.records = (*records, *(each for each in self._waiting if not isinstance(each, Attempt)))
        self.attempts = (*attempts, *(each for each in self._waiting if isinstance(each, Attempt)))
        if len(self.attempts) != len(known):
            self.attempts_read.emit()
        if self._failure:
            self._failure = ""
            self._results.set_notice("journal", None)
        if set_aside:
            text = tr("It was set aside as {path}, and a new one was begun.", path=readable(set_aside))
            self._results.set_notice("journal", Panel(tr("The journal was damaged"), text, tone="warning"))
        self.changed.emit()
        return True

    def _complain(self, title: str, cause: str) -> None:
        if self._waiting:
            title = tr("Your progress in the course is not saved yet")
            if games := sum(not isinstance(each, Attempt) for each in self._waiting):
                title = trn("{count} game is not in the journal yet", "{count} games are not in the journal yet", games)
            cause = paragraph(cause, tr("This is tried again for as long as the window is open."))
            self._retry.start()
        if title != self._failure:  # a notice that was closed does not come back with each try
            self._failure = title
            self._results.set_notice("journal", Panel(title, cause, tone="warning"))
