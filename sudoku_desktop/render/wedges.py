"""Drawing several colours in one cell."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from sudoku_desktop.render.colours import Scheme, Tint

FIRST_CUT = 65  # degrees; aslant, so that it is not taken for a line of the grid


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
        """Each wedge is cut to the cell beforehand, since SVG has no clipping."""
        span, centre = 360 / len(tints), cell.center()
        painter.setPen(QPen(QColor(self._scheme.tints[Tint.PLAIN]), self._side / 70))
        for index, tint in enumerate(tints):
            angles = (FIRST_CUT - (index + share) * span for share in (0, 0.5, 1))
            wedge = QPolygonF([centre, *(centre + QLineF.fromPolar(2 * self._side, angle).p2() for angle in angles)])
            painter.setBrush(QColor(self._scheme.tints[tint]))
            painter.drawPolygon(wedge.intersected(QPolygonF(cell)))
