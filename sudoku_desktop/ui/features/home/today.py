"""A tile for each of today's puzzles, which says how far the player has come with it."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from sudoku_desktop.game.clock import clock_text
from sudoku_desktop.game.game import Game
from sudoku_desktop.generator.daily import Daily
from sudoku_desktop.keeping.dailies import DailyPuzzle, begun_on, daily_of
from sudoku_desktop.ui.features.home.emblem import Emblem
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.flows import Command
from sudoku_desktop.ui.widgets.basics import label
from sudoku_desktop.ui.widgets.tiles import Tile
from sudoku_desktop.words import tr, trc


class DailyTile(Tile):
    def __init__(self, kind: Daily, command: Command) -> None:
        super().__init__(kind.label, command, column := QVBoxLayout())
        self._kind, self._emblem, self._state = kind, Emblem(kind), label(role="muted")
        column.setContentsMargins(12, 22, 12, 18)
        column.setSpacing(2)
        column.addWidget(self._emblem, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addSpacing(10)
        for line in label(kind.label, "headline"), self._state:
            line.setAlignment(Qt.AlignmentFlag.AlignHCenter)
            column.addWidget(line)

    def show_state(self, text: str, *, solved: bool = False) -> None:
        self._state.setText(text)
        self._emblem.set_solved(solved)
        self.setAccessibleName(f"{self._kind.label}. {text}")


class Today(QWidget):
    def __init__(self, workspace: Workspace, day: date) -> None:
        super().__init__()
        self._workspace, self._day, self._begun = workspace, day, dict[Daily, Game]()
        self._tiles = {kind: DailyTile(kind, workspace.actions.command(f"daily_{kind}")) for kind in Daily}
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        for tile in self._tiles.values():
            row.addWidget(tile, 1)
        workspace.journal.changed.connect(self._refresh)
        self._refresh()
        flows.start(self._look_in_library())

    def set_zoom(self, zoom: float) -> None:
        for emblem in self.findChildren(Emblem):
            emblem.set_zoom(zoom)

    async def _look_in_library(self) -> None:
        workspace, day = self._workspace, self._day
        found = await workspace.journal_calls.run(
            "", lambda _: begun_on(day), about=workspace.places.this_visit, queued=True
        )
        self._begun = {kind: begun.game for kind, begun in found.items()}
        self._refresh()

    def _refresh(self) -> None:
        workspace, on_view = self._workspace, self._workspace.controller.game
        for kind, tile in self._tiles.items():
            daily = DailyPuzzle(self._day, kind)
            record = next((each for each in workspace.journal.records if each.daily == daily), None)
            game = on_view if daily_of(on_view.details) == daily else self._begun.get(kind)
            if record and record.helped:
                tile.show_state(tr("Solved with help"), solved=True)
            elif record and record.seconds and workspace.settings.preferences.show_clock:
                tile.show_state(tr("Solved in {time}", time=clock_text(record.seconds)), solved=True)
            elif record:
                tile.show_state(tr("Solved"), solved=True)
            elif game and game.position.progress:
                tile.show_state(tr("{percent}% done", percent=round(100 * game.position.progress)))
            else:
                tile.show_state(trc("verb", "Play"))
