"""A page of tiles in one centred column, which scrolls if it must."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QScrollArea, QVBoxLayout, QWidget

from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import click_on_enter

WIDTH = 860
USUAL_ROOM = QSize(1120, 700)
LARGEST_ZOOM = 1.4
GAP = 12


class TilePage(QScrollArea):
    def __init__(self, name: str, *, from_the_top: bool = False) -> None:
        """`from_the_top` keeps its heading in place, however much is below that."""
        super().__init__(widgetResizable=True)
        self.setAccessibleName(name)
        holder, self.content = QWidget(self), QWidget()
        for each in holder, self.content:
            each.setProperty("role", "clear")
        self.column, across, down = QVBoxLayout(self.content), QHBoxLayout(), QVBoxLayout(holder)
        margin = GAP if from_the_top else 0
        self.column.setContentsMargins(GAP, margin, GAP, margin)
        self.column.setSpacing(8)
        across.addStretch(1)
        across.addWidget(self.content, 1000)
        across.addStretch(1)
        down.addStretch(0 if from_the_top else 2)
        down.addLayout(across)
        down.addStretch(3)
        self.setWidget(holder)
        if from_the_top:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)

    @property
    def zoom(self) -> float:
        """In a large window the page grows a little, so that it is not lost in the middle."""
        room = min(self.width() / theme.scaled(USUAL_ROOM.width()), self.height() / theme.scaled(USUAL_ROOM.height()))
        return min(max(room, 1), LARGEST_ZOOM)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.content.setMaximumWidth(theme.scaled(WIDTH * self.zoom))
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not click_on_enter(event):
            super().keyPressEvent(event)


def even_row(*widgets: QWidget) -> QHBoxLayout:
    row = QHBoxLayout()
    row.setSpacing(GAP)
    for widget in widgets:
        row.addWidget(widget, 1)
    return row
