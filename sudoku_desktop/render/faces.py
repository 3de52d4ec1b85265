"""Drawing what is written in one cell."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF

from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.render.colours import Ink, Scheme, Tint
from sudoku_desktop.render.scene import Face

SMALLEST_TEXT = 4  # in pixels; a smaller mark is drawn as a dot
SMALL_CELL = 24  # in pixels; a value in a smaller one needs the room more than the margin does


class FacePainter:
    """Draws faces in a square of `side` units with its corner at the origin."""

    def __init__(self, side: int, size: int, alphabet: Alphabet, scheme: Scheme) -> None:
        self._side, self._size, self._alphabet, self._scheme = side, size, alphabet, scheme
        self._wide = len(alphabet.symbol(size)) > 1
        self._fonts: dict[tuple[int, bool], tuple[QFont, QFontMetricsF]] = {}

    def paint(self, painter: QPainter, face: Face) -> None:
        if face.pending:
            self._write_value(painter, face, face.pending + "_")
        elif face.value:
            self._paint_value(painter, face)
        else:
            self._paint_marks(painter, face)
            self._paint_notes(painter, face)

    def mark_place(self, face: Face, value: int) -> QRectF:
        """Where a candidate is written. Up to nine values each have a fixed place; more are packed together."""
        values = range(1, self._size + 1) if self._size <= 9 else values_in(face.marks | 1 << value)
        return self._mark_places(face, len(values))[values.index(value)]

    def write(self, painter: QPainter, text: str, centre: QPointF, height: float, colour: str, bold: bool) -> None:
        """Centred on the capitals' height, since digits have no descenders."""
        font, metrics = self.font(height, bold)
        painter.setFont(font)
        painter.setPen(QColor(colour))
        start = QPointF(centre.x() - metrics.horizontalAdvance(text) / 2, centre.y() + metrics.capHeight() / 2)
        painter.drawText(start, text)

    def font(self, height: float, bold: bool) -> tuple[QFont, QFontMetricsF]:
        key = max(1, round(height)), bold
        if key not in self._fonts:
            font = QFont()
            font.setPixelSize(key[0])
            font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
            self._fonts[key] = font, QFontMetricsF(font)
        return self._fonts[key]

    def _write_value(self, painter: QPainter, face: Face, text: str) -> None:
        side = self._side
        height = side * (0.38 if len(text) > 2 else 0.52 if self._wide else 0.6)
        height *= 0.88 if face.caged else 1.15 if side < SMALL_CELL else 1
        centre = QPointF(side / 2, side * (0.55 if face.caged else 0.5))
        self.write(painter, text, centre, height, self._scheme.inks[face.ink], face.ink in (Ink.GIVEN, Ink.PROPOSED))

    def _paint_value(self, painter: QPainter, face: Face) -> None:
        side, error = self._side, self._scheme.inks[Ink.ERROR]
        self._write_value(painter, face, self._alphabet.symbol(face.value))
        if face.struck:
            self._strike(painter, QRectF(side * 0.2, side * 0.2, side * 0.6, side * 0.6), error)
        if face.replaced:
            corner = QRectF(side * 0.7, side * 0.08, side * 0.22, side * 0.22)
            self.write(painter, self._alphabet.symbol(face.replaced), corner.center(), side * 0.26, error, False)
            self._strike(painter, corner, error)
        if face.broken:  # a flag in the corner, for those who cannot tell the red
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(error))
            painter.drawPolygon(QPolygonF([QPointF(side * 0.72, 0), QPointF(side, 0), QPointF(side, side * 0.28)]))

    def _strike(self, painter: QPainter, rect: QRectF, colour: str) -> None:
        painter.setPen(QPen(QColor(colour), max(1.0, rect.width() / 14), c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(rect.bottomLeft(), rect.topRight())

    def _writing_area(self, face: Face) -> QRectF:
        """Clear of the grid lines, and of a cage's outline and sum."""
        side = self._side
        if face.caged:
            return QRectF(side * 0.14, side * 0.28, side * 0.72, side * 0.61)
        return QRectF(side * 0.06, side * 0.06, side * 0.88, side * 0.88)

    def _mark_places(self, face: Face, count: int) -> list[QRectF]:
        area = self._writing_area(face)
        if face.notes:
            across, down = area.width() * 0.17, area.height() * 0.2
            area.adjust(across, down, -across, -down)
        lines = 2 if self._size <= 4 else max(3, math.ceil(math.sqrt(count)))
        width, height = area.width() / lines, area.height() / lines
        top = area.top() + (lines - math.ceil(count / lines)) * height / 2
        return [QRectF(area.left() + i % lines * width, top + i // lines * height, width, height) for i in range(count)]

    def _paint_marks(self, painter: QPainter, face: Face) -> None:
        marked, discs = values_in(face.marks), dict(face.discs)
        if not marked:
            return
        fixed = self._size <= 9
        places = self._mark_places(face, self._size if fixed else len(marked))
        height = min(places[0].height() * 0.88, places[0].width() * (0.72 if self._wide else 1), self._side * 0.27)
        for index, value in enumerate(marked):
            place, colour = places[value - 1 if fixed else index], self._scheme.inks[Ink.MARK]
            if value in discs:
                self._dot(painter, place.center(), place.height() * 0.54, self._scheme.inks[discs[value]])
                colour = self._scheme.tints[Tint.PLAIN]
            if height < SMALLEST_TEXT:
                self._dot(painter, place.center(), place.height() * 0.25, colour)
            else:
                self.write(painter, self._alphabet.symbol(value), place.center(), height, colour, value in discs)
            if discs.get(value) is Ink.ERROR:
                self._strike(painter, place, self._scheme.inks[Ink.ERROR])

    def _dot(self, painter: QPainter, centre: QPointF, radius: float, colour: str) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        painter.drawEllipse(centre, radius, radius)

    def _paint_notes(self, painter: QPainter, face: Face) -> None:
        """From the corners inwards, along the top and then the bottom."""
        noted = values_in(face.notes)
        if not noted:
            return
        area, per_row = self._writing_area(face), max(2, math.ceil(len(noted) / 2))
        height = min(area.height() * 0.27, area.width() / per_row * (0.75 if self._wide else 1.3))
        margin = height * (0.7 if self._wide else 0.5)
        for index, value in enumerate(noted):
            x = area.left() + margin + index % per_row * (area.width() - 2 * margin) / (per_row - 1)
            y = area.top() + height * 0.52 if index < per_row else area.bottom() - height * 0.52
            self.write(painter, self._alphabet.symbol(value), QPointF(x, y), height, self._scheme.inks[Ink.NOTE], True)
