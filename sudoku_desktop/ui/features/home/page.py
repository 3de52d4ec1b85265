"""The Home page. It offers a newcomer little, and grows with what they have done."""

from datetime import date
from functools import partial

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QHBoxLayout, QMenu, QPushButton, QScrollArea, QVBoxLayout, QWidget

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
from sudoku_desktop.ui.widgets.tiles import Offer, wide_tile
from sudoku_desktop.words import tr, trn

WIDTH = 860
USUAL_ROOM = QSize(1120, 700)
LARGEST_ZOOM = 1.4
THUMBNAIL = 64
GAP = 12
LONGEST_NAME = 60
DAY_CHECK_MS = 30_000


class HomePage(QScrollArea):
    typed = Signal(QKeyEvent)

    def __init__(self, workspace: Workspace, type_one_in: Command, *, in_progress: bool) -> None:
        super().__init__(widgetResizable=True)
        self._workspace, self._day = workspace, date.today()
        self.setAccessibleName(tr("Home"))
        self._content, self._today = QWidget(), Today(workspace, self._day)
        column = self._centred_column()
        column.addLayout(self._head())
        column.addSpacing(4)
        column.addWidget(self._today)
        column.addLayout(row_of(None, button(tr("Past days…"), workspace.actions.command("calendar"), "link")))
        offers = [wide_tile(offer) for ask in workspace.home_offers if (offer := ask())]
        if tiles := [self._game_tile(), *offers] if in_progress else offers:
            column.addLayout(_even_row(*tiles))
            column.addSpacing(14)
        column.addWidget(label(tr("More puzzles"), "heading"))
        column.addLayout(_even_row(*self._ways_to_a_puzzle(type_one_in)))
        set_tab_order(tab_stops(self._content))
        midnight = QTimer(self, interval=DAY_CHECK_MS)
        midnight.timeout.connect(lambda: None if date.today() == self._day else workspace.places.rebuild())
        midnight.start()

    def _centred_column(self) -> QVBoxLayout:
        holder, content = QWidget(self), self._content
        for each in holder, content:
            each.setProperty("role", "clear")
        column, across, down = QVBoxLayout(content), QHBoxLayout(), QVBoxLayout(holder)
        column.setContentsMargins(12, 0, 12, 0)
        column.setSpacing(8)
        across.addStretch(1)
        across.addWidget(content, 1000)
        across.addStretch(1)
        down.addStretch(2)
        down.addLayout(across)
        down.addStretch(3)
        self.setWidget(holder)
        return column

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
        facts = [trn("{count} clue", "{count} clues", controller.puzzle.clue_count)]
        if controller.mode is Mode.PLAY:
            facts = [trn("{count} cell to go", "{count} cells to go", controller.position.blank_count)]
            facts += [clock_text(controller.clock.seconds)] * workspace.settings.preferences.show_clock
        name, picture = " ".join(readable(workspace.documents.name).split()), Preview(theme.scaled(THUMBNAIL))
        name = name if len(name) <= LONGEST_NAME else f"{name[:LONGEST_NAME]}…"
        flows.start(self._draw_game(picture))
        return wide_tile(Offer(tr("Continue"), workspace.places.leave, f"{name}\n{' · '.join(facts)}"), picture)

    async def _draw_game(self, picture: Preview) -> None:
        workspace, side, ratio = self._workspace, theme.scaled(THUMBNAIL), self.devicePixelRatioF()
        scene, scheme = Scene(workspace.controller.game.position, workspace.controller.alphabet), theme.scheme()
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
        """In a large window the page grows a little, so that it is not lost in the middle."""
        room = min(self.width() / theme.scaled(USUAL_ROOM.width()), self.height() / theme.scaled(USUAL_ROOM.height()))
        zoom = min(max(room, 1), LARGEST_ZOOM)
        self._content.setMaximumWidth(theme.scaled(WIDTH * zoom))
        self._today.set_zoom(zoom)
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = self.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QAbstractButton):
            focused.click()
        elif event.text() and event.text() in "0123456789. ":
            self.typed.emit(event)
        else:
            super().keyPressEvent(event)


def _way(icon: str, text: str, command: Command, explanation: str) -> QPushButton:
    widget = button(f" {text}", command, "roomy")
    widget.setIcon(theme.icon(icon, "accent"))
    widget.setIconSize(theme.icon_size())
    widget.setToolTip(explanation)
    return widget


def _even_row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(GAP)
    for widget in widgets:
        row.addWidget(widget, 1)
    return row
