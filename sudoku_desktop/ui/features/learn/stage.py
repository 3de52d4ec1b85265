"""The page that lessons, drills and reviews share: a grid, and beside it a card with words and buttons."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from sudoku_desktop.logic.step import Step
from sudoku_desktop.ui.features.learn.board import LessonBoard
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.flows import Command
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import button, clear, click_on_enter, is_enter, label, set_tab_order, tab_stops
from sudoku_desktop.ui.widgets.step_browser import StepBrowser
from sudoku_desktop.ui.widgets.step_overlays import after
from sudoku_desktop.ui.widgets.step_text import StepText

Choice = tuple[str, Command]

CARD_WIDTHS = 370, 500
COMPACT_CARD_WIDTHS = 280, 440
LARGEST_GRID = 780
LEAST_HEIGHT = 540  # that the card takes if there is room, even beside a smaller grid
MARGIN = 16
GRID_INSET = 26  # the room that the grid keeps around itself


class Stage(QWidget):
    def __init__(self, title: str, way_back: Choice, *, compact: bool = False) -> None:
        """`compact` makes the card narrower and its words smaller, for a page with more on it."""
        super().__init__()
        self.setAccessibleName(title)
        self._compact = compact
        self.board, self.meter, self._card = LessonBoard(self), Meter(), QFrame(self)
        self.title, self.head = label(title, "headline", wrap=False), QHBoxLayout()
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        back = button(*way_back, "quiet")
        back.setIcon(theme.icon("previous", "muted"))
        self.head.setContentsMargins(GRID_INSET - 8, 0, 0, 0)
        self.head.setSpacing(14)
        self.head.addWidget(back)
        self.head.addWidget(self.title, 1)
        self.top, self.words, self.tools = QVBoxLayout(), QVBoxLayout(), QVBoxLayout()  # only the words scroll
        self._buttons = QHBoxLayout()
        self._onwards: Command | None = None
        self._fill_card()
        self.row, side, column = QHBoxLayout(), QVBoxLayout(), QVBoxLayout(self)
        side.setContentsMargins(0, GRID_INSET, 0, GRID_INSET)
        side.addWidget(self._card)
        self.row.setSpacing(0)
        self.row.addWidget(self.board, 1)
        self.row.addLayout(side)
        column.setSpacing(0)
        column.addLayout(self.head)
        column.addLayout(self.row, 1)
        self._column, self.beside_grid = column, 0  # the width of what else a page puts in the row

    def _fill_card(self) -> None:
        holder, self._scroller = QWidget(), QScrollArea(widgetResizable=True)
        holder.setProperty("role", "clear")
        inner = QVBoxLayout(holder)
        inner.setContentsMargins(0, 0, 4, 0)
        inner.addLayout(self.words)
        inner.addStretch()
        self.words.setSpacing(12)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroller.setWidget(holder)
        self._card.setProperty("role", "card" if self._compact else "sheet")
        column = QVBoxLayout(self._card)
        column.setContentsMargins(20, 18, 18, 18)
        column.setSpacing(14)
        column.addWidget(self.meter)
        column.addLayout(self.top)
        column.addWidget(self._scroller, 1)
        column.addLayout(self.tools)
        column.addLayout(self._buttons)

    def add_tabs(self, tabs: QWidget) -> None:
        tabs.setProperty("roomy", True)
        self.head.addWidget(tabs)

    def begin(self, heading: str, text: str = "") -> None:
        """Replaces the words on the card."""
        clear(self.words)
        self._scroller.verticalScrollBar().setValue(0)
        self.say(heading, "headline")
        if text:
            self.say(text)

    def say(self, text: str, role: str = "") -> QLabel:
        line = label(text, role)
        line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.words.addWidget(line)
        return line

    def explain(self, *steps: Step) -> None:
        """Adds the words of some steps in a row to the card, and draws them one at a time."""
        text, position = StepText(with_lesson=False), self.board.position
        if len(steps) > 1 or steps[0].proof:
            self.words.addWidget(browser := StepBrowser(steps, lambda index: after(steps[:index], position), text))
            browser.shown.connect(self.board.show_overlay)
            browser.begin()
        else:
            self.words.addWidget(text)
            text.shown.connect(self.board.show_overlay)
            text.show_step(steps[0], position)

    def offer(self, *choices: Choice | None, onwards: Choice | None = None) -> None:
        """Replaces the buttons. The way onwards stands out on the right, and Enter takes it."""
        (self.board if self.board.has_cursor else self).setFocus()
        clear(self._buttons)
        for choice in filter(None, choices):
            self._buttons.addWidget(button(*choice))
        self._buttons.addStretch()
        if onwards:
            self._buttons.addWidget(button(*onwards, "primary"))
        self._onwards = onwards[1] if onwards else None
        set_tab_order(tab_stops(self))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The card stays beside the grid and as high as it, whatever the shape of the window."""
        least, most = map(theme.scaled, COMPACT_CARD_WIDTHS if self._compact else CARD_WIDTHS)
        card = min(max(self.width() * (27 if self._compact else 30) // 100, least), most)
        width = self.width() - 2 * MARGIN - GRID_INSET - card - self.beside_grid
        height = self.height() - MARGIN - self.head.sizeHint().height()
        side = max(min(width, height, theme.scaled(LARGEST_GRID)), self.board.minimumWidth())
        across, down = max(width - side, 0) // 2, max(height - max(side, theme.scaled(LEAST_HEIGHT)), 0)
        self._card.setFixedWidth(card)
        self._column.setContentsMargins(
            MARGIN + across, MARGIN + down // 3, MARGIN + GRID_INSET + across, down - down // 3
        )

    def minimumSizeHint(self) -> QSize:
        """The margins must not keep the window from shrinking."""
        return QSize(0, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_enter(event):
            super().keyPressEvent(event)
        elif not click_on_enter(event) and self._onwards:
            flows.run(self._onwards)


class Meter(QWidget):
    """A row of short bars, one for each slide or drill. It is hidden until it has some."""

    def __init__(self) -> None:
        super().__init__()
        self.tones: Sequence[str] = ()
        self.setFixedHeight(theme.scaled(6))
        self.hide()

    def show_tones(self, tones: Sequence[str], count: int) -> None:
        """The names of the first bars' colours. The rest are still to come."""
        self.tones = [*tones, *["border"] * count][:count]
        self.setVisible(count > 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        gap, height = theme.scaled(5), self.height()
        pitch = (self.width() + gap) / max(len(self.tones), 1)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for index, tone in enumerate(self.tones):
                painter.setBrush(QColor(getattr(theme.chrome(), tone)))
                painter.drawRoundedRect(QRectF(index * pitch, 0, pitch - gap, height), height / 2, height / 2)
