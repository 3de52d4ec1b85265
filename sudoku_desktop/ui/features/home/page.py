"""The Home page. It offers a newcomer little, and grows with what they have done."""

from datetime import date
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from sudoku_desktop.game.clock import clock_text
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.keeping.storage import puzzles_folder
from sudoku_desktop.logic.step import Level
from sudoku_desktop.render.scene import Scene
from sudoku_desktop.ui.features.home.streak import Streak
from sudoku_desktop.ui.features.home.today import Today
from sudoku_desktop.ui.state.controller import Mode
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.flows import Command
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import button, label, row_of, set_tab_order, tab_stops
from sudoku_desktop.ui.widgets.dates import long_date
from sudoku_desktop.ui.widgets.preview import Preview, picture_of
from sudoku_desktop.ui.widgets.tile_page import TilePage, even_row
from sudoku_desktop.ui.widgets.tiles import Offer, wide_tile
from sudoku_desktop.words import tr, trn

THUMBNAIL = 64
LONGEST_NAME = 60
DAY_CHECK_MS = 30_000


class HomePage(TilePage):
    typed = Signal(QKeyEvent)

    def __init__(self, workspace: Workspace, type_one_in: Command, *, in_progress: bool) -> None:
        super().__init__(tr("Home"))
        self._workspace, self._day = workspace, date.today()
        self._today, column = Today(workspace, self._day), self.column
        column.addLayout(self._head())
        column.addSpacing(4)
        column.addWidget(self._today)
        column.addLayout(row_of(None, button(tr("Past days…"), workspace.actions.command("calendar"), "link")))
        offers = [wide_tile(offer) for ask in workspace.home_offers if (offer := ask())]
        if tiles := [self._game_tile(), *offers] if in_progress else offers:
            column.addLayout(even_row(*tiles))
            column.addSpacing(14)
        column.addWidget(label(tr("More puzzles"), "heading"))
        column.addLayout(even_row(*self._ways_to_a_puzzle(type_one_in)))
        set_tab_order(tab_stops(self.content))
        midnight = QTimer(self, interval=DAY_CHECK_MS)
        midnight.timeout.connect(lambda: None if date.today() == self._day else workspace.places.rebuild())
        midnight.start()

    def _head(self) -> QHBoxLayout:
        words, row = QVBoxLayout(), QHBoxLayout()
        words.setSpacing(0)
        words.addStretch()
        words.addWidget(label(long_date(self._day), "muted"))
        words.addWidget(label(tr("Today’s puzzles"), "title"))
        row.addLayout(words, 1)
        row.addWidget(Streak(self._workspace, self._day))
        return row

    def _game_tile(self) -> QWidget:
        workspace, controller = self._workspace, self._workspace.controller
        facts = [trn("{count} clue", "{count} clues", controller.game.known.puzzle.clue_count)]
        if controller.mode is Mode.PLAY:
            facts = [trn("{count} cell to go", "{count} cells to go", controller.position.blank_count)]
            facts += [clock_text(controller.clock.seconds)] * workspace.settings.preferences.show_clock
        name, picture = " ".join(readable(workspace.documents.name).split()), Preview(theme.scaled(THUMBNAIL))
        name = name if len(name) <= LONGEST_NAME else f"{name[:LONGEST_NAME]}…"
        flows.start(self._draw_game(picture))
        return wide_tile(Offer(tr("Continue"), workspace.places.leave, f"{name}\n{' · '.join(facts)}"), picture)

    async def _draw_game(self, picture: Preview) -> None:
        workspace, side, ratio = self._workspace, theme.scaled(THUMBNAIL), self.devicePixelRatioF()
        scene, scheme = Scene(workspace.controller.game.known, workspace.controller.alphabet), theme.scheme()
        draw = partial(picture_of, scene, scheme, side, ratio)
        visit = workspace.places.this_visit
        picture.show_picture(await workspace.jobs.run("", draw, about=visit, queued=True, in_child=False))

    def _ways_to_a_puzzle(self, type_one_in: Command) -> list[QPushButton]:
        command, levels = self._workspace.actions.command, QMenu(self)
        for level in Level:
            levels.addAction(level.label, command(f"new_{level.key}"))
        levels.addSeparator()
        levels.addAction(tr("Other sizes and rules…"), command("generate"))

        def choose_level() -> None:
            levels.setMinimumWidth(ways[0].width())
            levels.popup(ways[0].mapToGlobal(ways[0].rect().bottomLeft()))

        ways = [
            _way("generate", tr("New puzzle"), choose_level, tr("Have one made, at the level that you choose.")),
            _way(
                "pencil",
                tr("Type one in"),
                type_one_in,
                tr("From a newspaper or a book. You will know at once if there is a slip."),
            ),
            _way(
                "open",
                tr("Open…"),
                command("open"),
                tr("A photo, a screenshot, a PDF or a puzzle file. You can also paste or drop one."),
            ),
            _way("print", tr("Print…"), command("booklet"), tr("A page or a whole booklet of new puzzles.")),
        ]
        if any(puzzles_folder().glob("*")):
            ways.insert(
                3, _way("library", tr("Library…"), command("library"), tr("The puzzles that you saved or worked on."))
            )
        return ways

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._today.set_zoom(self.zoom)
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() and event.text() in "0123456789. ":
            self.typed.emit(event)
        else:
            super().keyPressEvent(event)


def _way(icon: str, text: str, command: Command, explanation: str) -> QPushButton:
    widget = button(f" {text}", command, "roomy")
    widget.setIcon(theme.icon(icon, "accent"))
    widget.setIconSize(theme.icon_size())
    widget.setToolTip(explanation)
    return widget
