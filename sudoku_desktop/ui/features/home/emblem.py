"""The picture on a daily puzzle's tile: one box, with fewer clues the harder the puzzle is."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from sudoku_desktop.generator.daily import Daily
from sudoku_desktop.render.lettering import shipped_font
from sudoku_desktop.ui.widgets import theme

SIDE = 96
CELL = 30  # it is drawn on a square of 96 units, whatever its size
# For each kind in turn: its tone, its clues row by row, and its dashed outlines as left, top, width and height.
LOOKS = dict(
    zip(
        Daily,
        (
            ("good", "1.37.2.96", ()),
            ("accent", ".4.8..3.5", ()),
            ("warning", "..7...2..", ()),
            ("special", "....6...9", ((0, 0, 3, 1), (0, 1, 1, 2), (1, 1, 2, 2))),
        ),
        strict=True,
    )
)


class Emblem(QWidget):
    def __init__(self, kind: Daily) -> None:
        super().__init__()
        self._tone, self._clues, self._outlines = LOOKS[kind]
        self._solved = False
        self.set_zoom(1)

    def set_zoom(self, zoom: float) -> None:
        self.setFixedSize(theme.scaled(SIDE * zoom), theme.scaled(SIDE * zoom))

    def set_solved(self, solved: bool) -> None:
        self._solved = solved
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour, box = QColor(getattr(theme.chrome(), self._tone)), QPainterPath()
        box.addRoundedRect(0, 0, 3 * CELL, 3 * CELL, 12, 12)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / SIDE, self.width() / SIDE)
            painter.translate((SIDE - 3 * CELL) / 2, (SIDE - 3 * CELL) / 2)
            if self._solved:
                painter.fillPath(box, colour)
                round_pen = QPen(QColor(theme.chrome().card), 7, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
                painter.setPen(round_pen)
                painter.drawPolyline(QPolygonF([QPointF(26, 47), QPointF(40, 60), QPointF(65, 32)]))
            else:
                painter.fillPath(box, _faint(colour, 0.1))
                self._paint_cells(painter, colour)
            painter.strokePath(box, QPen(colour, 2.5))

    def _paint_cells(self, painter: QPainter, colour: QColor) -> None:
        painter.setPen(QPen(_faint(colour, 0.35), 1))
        for place in CELL, 2 * CELL:
            painter.drawLines([QLineF(place, 0, place, 3 * CELL), QLineF(0, place, 3 * CELL, place)])
        painter.setPen(QPen(colour, 1.2, Qt.PenStyle.DashLine))
        for outline in self._outlines:
            painter.drawRoundedRect(QRectF(*(CELL * each for each in outline)).adjusted(4.5, 4.5, -4.5, -4.5), 6, 6)
        font = shipped_font(18)
        font.setBold(True)
        painter.setFont(font)
        for cell, clue in enumerate(self._clues):
            if clue != ".":
                painter.drawText(
                    QRectF(cell % 3 * CELL, cell // 3 * CELL, CELL, CELL), Qt.AlignmentFlag.AlignCenter, clue
                )


def _faint(colour: QColor, strength: float) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), round(255 * strength))
