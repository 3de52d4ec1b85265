"""Drawing several colours in one cell."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from sudoku_desktop.render.colours import Scheme, Tint

FULL_TURN = 360 * 16  # as Qt counts angles
FIRST_CUT = 65 * 16  # aslant, so that it is not taken for a line of the grid


class WedgePainter:
    """The colours run clockwise, with a hairline between them. With `cached`, each set is drawn once and copied."""

    def __init__(self, side: int, scheme: Scheme, *, cached: bool) -> None:
        self._side, self._scheme, self._cached = side, scheme, cached
        self._pictures: dict[tuple[Tint, ...], QImage] = {}

    def paint(self, painter: QPainter, x: int, y: int, tints: tuple[Tint, ...]) -> None:
        if not self._cached:
            self._draw(painter, QRectF(x, y, self._side, self._side), tints)
            return
        if tints not in self._pictures:
            picture = self._pictures[tints] = QImage(self._side, self._side, QImage.Format.Format_RGB32)
            picture.fill(self._scheme.tints[tints[0]])
            with QPainter(picture) as inner:
                inner.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._draw(inner, QRectF(picture.rect()), tints)
        painter.drawImage(x, y, self._pictures[tints])

    def _draw(self, painter: QPainter, cell: QRectF, tints: tuple[Tint, ...]) -> None:
        side, span = self._side, FULL_TURN / len(tints)
        painter.save()
        painter.setClipRect(cell, Qt.ClipOperation.IntersectClip)
        painter.setPen(QPen(QColor(self._scheme.tints[Tint.PLAIN]), side / 70))
        for index, tint in enumerate(tints):
            painter.setBrush(QColor(self._scheme.tints[tint]))
            painter.drawPie(cell.adjusted(-side, -side, side, side), round(FIRST_CUT - index * span), -round(span))
        painter.restore()
