"""A unit on the map of the course, with a ring that shows how far it has come."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from sudoku_desktop.course.progress import Standing
from sudoku_desktop.ui.tasks.flows import Command
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import label
from sudoku_desktop.ui.widgets.tiles import Tile
from sudoku_desktop.words import mark, tr

SIDE = 36
_STATES = {
    Standing.BEGUN: mark("Begun"),
    Standing.DRILLED: mark("The puzzle is left"),
    Standing.KNOWN: mark("Skipped by the test"),
    Standing.FINISHED: mark("Finished"),
}


def unit_tile(number: int, title: str, standing: Standing, command: Command, *, is_next: bool) -> Tile:
    state = tr(_STATES[standing]) if standing else tr("Up next") if is_next else ""
    words, row = QVBoxLayout(), QHBoxLayout()
    words.setSpacing(0)
    words.addStretch()
    words.addWidget(label(title, "heading"))
    if state:
        words.addWidget(label(state, "muted"))
    words.addStretch()
    row.setContentsMargins(12, 10, 10, 10)
    row.setSpacing(12)
    row.addWidget(_Ring(number, standing, is_next))
    row.addLayout(words, 1)
    tile = Tile(". ".join(filter(None, (title, state))), command, row)
    tile.setProperty("current", is_next)
    return tile


class _Ring(QWidget):
    def __init__(self, number: int, standing: Standing, is_next: bool) -> None:
        super().__init__()
        self._number, self._standing, self._is_next = number, standing, is_next
        self.setFixedSize(theme.scaled(SIDE), theme.scaled(SIDE))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, ring, cap = theme.chrome(), QRectF(2, 2, SIDE - 4, SIDE - 4), Qt.PenCapStyle.RoundCap
        is_finished, is_behind = self._standing is Standing.FINISHED, self._standing >= Standing.KNOWN
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / SIDE, self.width() / SIDE)
            painter.setPen(QPen(QColor(colours.good if is_behind else colours.border), 2.5))
            painter.setBrush(QColor(colours.good if is_finished else colours.hover if self._is_next else colours.card))
            painter.drawEllipse(ring)
            if is_behind:
                painter.setPen(QPen(QColor(colours.card if is_finished else colours.good), 2.5, c=cap))
                painter.drawPolyline(QPolygonF([QPointF(11.5, 18.5), QPointF(16, 23), QPointF(24.5, 13.5)]))
                return
            painter.setPen(QPen(QColor(colours.accent), 3, c=cap))
            painter.drawArc(ring, 90 * 16, -120 * 16 * self._standing)  # a third for each stage, in sixteenths
            font = self.font()
            font.setPixelSize(13)
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(QColor(colours.accent if self._is_next else colours.muted))
            painter.drawText(ring, Qt.AlignmentFlag.AlignCenter, str(self._number))
