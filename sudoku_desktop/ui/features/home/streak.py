"""The streak and the last seven days, which lead to the journal."""

from collections.abc import Collection
from datetime import date, timedelta

from PySide6.QtCore import QLocale, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sudoku_desktop import keeping
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import label
from sudoku_desktop.ui.widgets.tiles import Tile
from sudoku_desktop.words import tr, trn

DOT, PITCH, DAYS = 22, 26, 7


class Streak(Tile):
    """It is hidden until there is a finished game."""

    def __init__(self, workspace: Workspace, today: date) -> None:
        super().__init__(tr("Journal"), workspace.actions.command("journal"), column := QVBoxLayout())
        self._journal, self._today = workspace.journal, today
        self._words, self._week = label(role="heading", wrap=False), _Week(today)
        self.setToolTip(tr("Open the journal"))
        column.setContentsMargins(14, 8, 14, 10)
        column.setSpacing(5)
        column.addWidget(self._words)
        column.addWidget(self._week)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)  # the journal is read after the first paint
        self.setSizePolicy(policy)
        self._journal.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        records = self._journal.records
        days = keeping.records.streak(records, self._today) if records else 0
        self._words.setText(trn("{count}-day streak", "{count}-day streak", days) if days else tr("Start a new streak"))
        self.setAccessibleName(f"{tr('Journal')}. {self._words.text()}")
        self._week.show_days({record.finished.date() for record in records})
        if self.parent() or not records:  # showing it before it has a parent would make it a window
            self.setVisible(bool(records))


class _Week(QWidget):
    def __init__(self, today: date) -> None:
        super().__init__()
        self._today = today
        self._played: Collection[date] = ()
        self.setFixedSize(theme.scaled(PITCH * (DAYS - 1) + DOT) + 2, theme.scaled(DOT) + 2)

    def show_days(self, played: Collection[date]) -> None:
        self._played = played
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, font = theme.chrome(), self.font()
        font.setPixelSize(theme.scaled(11))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font)
            for place in range(DAYS):
                day = self._today - timedelta(DAYS - 1 - place)
                dot = QRectF(1 + theme.scaled(PITCH * place), 1, theme.scaled(DOT), theme.scaled(DOT))
                fill = colours.accent if day in self._played else colours.sunken
                painter.setPen(QPen(QColor(colours.accent if day == self._today else fill), 1.5))
                painter.setBrush(QColor(fill))
                painter.drawEllipse(dot)
                painter.setPen(QColor(colours.on_accent if day in self._played else colours.muted))
                initial = QLocale().standaloneDayName(day.isoweekday(), QLocale.FormatType.NarrowFormat)
                painter.drawText(dot, Qt.AlignmentFlag.AlignCenter, initial)
