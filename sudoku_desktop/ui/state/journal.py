"""The window's copy of the journal, which several features read."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from sudoku_desktop import keeping, logic
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.variants import is_classic
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.state.results import Results
from sudoku_desktop.ui.tasks.jobs import Runner
from sudoku_desktop.ui.widgets.panel import Panel
from sudoku_desktop.words import tr

if TYPE_CHECKING:
    from sudoku_desktop.keeping.journal import Journal
    from sudoku_desktop.keeping.records import Record
    from sudoku_desktop.logic.minutes import Estimate
    from sudoku_desktop.logic.rating import Rating


class OpenJournal(QObject):
    """Trouble with the file is told as a notice, and never stops play."""

    changed = Signal()

    def __init__(self, parent: QObject, runner: Runner, results: Results) -> None:
        super().__init__(parent)
        self._runner, self._results = runner, results
        self.records: tuple[Record, ...] = ()

    async def load(self) -> None:
        """Again and again, since other windows write to it too."""
        await self._change(lambda _: None, tr("The journal did not open"))

    async def add(self, record: "Record") -> None:
        await self._change(lambda journal: journal.add(record), tr("The game was not recorded"))

    async def erase(self) -> None:
        await self._change(lambda journal: journal.erase(), tr("The journal was not erased"))

    def estimate(self, rating: "Rating", layout: Layout) -> tuple["Estimate", bool]:
        """How long this puzzle should take, and whether that is fitted to this player."""
        size, classic = layout.size, is_classic(layout)
        own = keeping.records.personal_estimate(self.records, size, rating.score, classic=classic)
        return own or logic.minutes.estimate(rating.score, size, classic=classic), own is not None

    async def _change(self, change: Callable[["Journal"], None], failure: str) -> None:
        def work(_: Budget) -> tuple[tuple["Record", ...], Path | None]:
            change(journal := keeping.journal.Journal())
            return journal.records(), journal.set_aside

        try:
            self.records, set_aside = await self._runner.run("", work, queued=True)
        except PuzzleError as error:
            if not self._results.notice:  # news of the game's own files matters more
                self._results.set_notice(Panel(failure, readable(error), tone="warning"))
            return
        if set_aside:
            text = tr("It was set aside as {path}, and a new one was begun.", path=readable(set_aside))
            self._results.set_notice(Panel(tr("The journal was damaged"), text, tone="warning"))
        self.changed.emit()
