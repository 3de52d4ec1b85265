"""Drawing a cell's face: its value, or its marks and notes."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.render.colours import PLAYER_COLOURS, Ink, Scheme, Tint
from sudoku_desktop.render.lettering import Lettering
from sudoku_desktop.render.scene import Face

SMALLEST_TEXT = 4  # in pixels; a smaller mark is drawn as a dot
SMALLEST_LEGIBLE = 7
SMALL_CELL = 24  # in pixels; a value in a smaller one needs the room more than the margin does
# The room that a mark needs, as multiples of its font's size. Two digits need a gap, or 10 11 12 would read as 101112.
MARK_HEIGHT, WIDE_MARK_WIDTH = 0.88, 1.7
NOTE_STRIP = 0.19  # the share of a cell's width that notes take on each side


class FacePainter:
    """Draws faces in a square of `side` units with its corner at the origin."""

    def __init__(self, side: int, size: int, alphabet: Alphabet, scheme: Scheme, lettering: Lettering) -> None:
        self._side, self._size, self._alphabet, self._scheme = side, size, alphabet, scheme
        self._wide = len(alphabet.as_typed.symbol(size)) > 1
        self._write = lettering.write

    def paint(self, painter: QPainter, face: Face) -> None:
        if face.pending:
            self._write_value(painter, face, face.pending + "_")
        elif face.value:
            self._paint_value(painter, face)
        else:
            self._paint_marks(painter, face)
            self._paint_notes(painter, face)

    def mark_place(self, face: Face, value: int) -> QRectF:
        """Where a candidate is written, or would be."""
        return self._mark_layout(face._replace(marks=face.marks | 1 << value))[0][value]

    def mark_at(self, face: Face, point: QPointF) -> int | None:
        places = self._mark_layout(face)[0] if face.marks else {}
        return next((value for value, place in places.items() if place.contains(point)), None)

    def marks_are_legible(self, face: Face) -> bool:
        return not face.marks or self._mark_layout(face)[1] >= SMALLEST_LEGIBLE

    def _write_value(self, painter: QPainter, face: Face, text: str) -> None:
        side = self._side
        height = side * (0.38 if len(text) > 2 else 0.52 if self._wide else 0.6)
        height *= 0.88 if face.inset else 1.15 if side < SMALL_CELL else 1
        centre = QPointF(side / 2, side * (0.55 if face.inset else 0.5))
        self._write(painter, text, centre, height, self._scheme.inks[face.ink], face.ink in (Ink.GIVEN, Ink.PROPOSED))

    def _paint_value(self, painter: QPainter, face: Face) -> None:
        side, error = self._side, self._scheme.inks[Ink.ERROR]
        self._write_value(painter, face, self._alphabet.symbol(face.value))
        if face.struck:
            self._strike(painter, QRectF(side * 0.2, side * 0.2, side * 0.6, side * 0.6), error)
        if face.replaced:
            corner = QRectF(side * 0.7, side * 0.08, side * 0.22, side * 0.22)
            self._write(painter, self._alphabet.symbol(face.replaced), corner.center(), side * 0.26, error)
            self._strike(painter, corner, error)
        if face.broken:  # a flag in the corner, for those who cannot tell the red
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(error))
            painter.drawPolygon(QPolygonF([QPointF(side * 0.72, 0), QPointF(side, 0), QPointF(side, side * 0.28)]))

    def _strike(self, painter: QPainter, rect: QRectF, colour: str) -> None:
        painter.setPen(QPen(QColor(colour), max(1.0, rect.width() / 14), c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(rect.bottomLeft(), rect.topRight())

    def _writing_area(self, face: Face) -> QRectF:
        """Clear of the grid lines, and of any dashed outline and its number."""
        side = self._side
        if face.inset:
            return QRectF(side * 0.14, side * 0.28, side * 0.72, side * 0.61)
        return QRectF(side * 0.06, side * 0.06, side * 0.88, side * 0.88)

    def _mark_layout(self, face: Face) -> tuple[dict[int, QRectF], float]:
        """Each mark's place, and the size of their font.

        Up to nine values each have a fixed place, and more are packed together. Marks close ranks to leave the sides
        to any notes, and do not shrink for them unless there are many of two digits.
        """
        area, marked = self._writing_area(face), values_in(face.marks)
        largest = min(area.height() / (2 if self._size <= 4 else 3) * 0.88, self._side * 0.27)
        if face.notes:
            area.adjust(area.width() * NOTE_STRIP, 0, -area.width() * NOTE_STRIP, 0)
        if self._size <= 9:
            lines = 2 if self._size <= 4 else 3
            places = _table(area, self._size, lines, area.width() / lines, area.height() / lines)
            return {value: places[value - 1] for value in marked}, largest
        room = WIDE_MARK_WIDTH if self._wide else 1 - 2 * NOTE_STRIP if face.notes else 1

        def font_size(columns: int) -> float:
            rows = math.ceil(len(marked) / columns)
            return min(largest, area.width() / columns / room, area.height() / rows / MARK_HEIGHT)

        columns = max(range(len(marked), 0, -1), key=font_size)
        height, rows = font_size(columns), math.ceil(len(marked) / columns)
        columns = math.ceil(len(marked) / rows)
        pitch = min(area.width() / columns, height * (room + 0.15)), min(area.height() / rows, height * 1.14)
        return dict(zip(marked, _table(area, len(marked), columns, *pitch), strict=True)), height

    def _paint_marks(self, painter: QPainter, face: Face) -> None:
        if not face.marks:
            return
        (places, height), discs = self._mark_layout(face), dict(face.discs)
        colours = dict(divmod(each, 10) for each in values_in(face.mark_colours))
        for value, place in places.items():
            colour = self._scheme.inks[Ink.MARK]
            if discs.get(value) is Ink.PROPOSED:  # a ring, so that it differs by more than its colour
                colour = self._scheme.inks[Ink.PROPOSED]
                self._disc(painter, place, self._scheme.tints[Tint.VIOLET], colour, self._side / 36)
            elif value in discs:
                self._disc(painter, place, self._scheme.inks[discs[value]])
                colour = self._scheme.tints[Tint.PLAIN]
            elif 1 <= colours.get(value, 0) <= len(PLAYER_COLOURS):
                self._disc(painter, place, self._scheme.tints[PLAYER_COLOURS[colours[value] - 1]], colour)
            if height < SMALLEST_TEXT:
                self._disc(
                    painter, QRectF(place.center() - QPointF(0.7, 0.7), place.center() + QPointF(0.7, 0.7)), colour
                )
            else:
                self._write(painter, self._alphabet.symbol(value), place.center(), height, colour, value in discs)
            if discs.get(value) is Ink.ERROR:
                self._strike(painter, place, self._scheme.inks[Ink.ERROR])

    def _disc(self, painter: QPainter, place: QRectF, colour: str, edge: str = "", width: float = 0) -> None:
        painter.setPen(QPen(QColor(edge), width or self._side / 120) if edge else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colour))
        radius = place.height() * 0.54
        painter.drawEllipse(place.center(), max(radius, place.width() * 0.48 * self._wide), radius)

    def _paint_notes(self, painter: QPainter, face: Face) -> None:
        """In the corners, and then down the two sides."""
        noted = values_in(face.notes)
        if not noted:
            return
        area, rows = self._writing_area(face), max(2, math.ceil(len(noted) / 2))
        strip = area.width() * (NOTE_STRIP if face.marks else 0.3)
        height = min(area.height() * 0.27, area.height() / rows / MARK_HEIGHT, strip * (0.85 if self._wide else 1.4))
        margin = min(strip / 2, height * (0.7 if self._wide else 0.5))
        for index, value in enumerate(noted):
            x = area.right() - margin if index % 2 else area.left() + margin
            y = area.top() + height * 0.46 + index // 2 * (area.height() - height * 0.92) / (rows - 1)
            self._write(painter, self._alphabet.symbol(value), QPointF(x, y), height, self._scheme.inks[Ink.NOTE], True)


def _table(area: QRectF, count: int, columns: int, width: float, height: float) -> list[QRectF]:
    """Places in rows, centred in the area."""
    left = area.center().x() - columns * width / 2
    top = area.center().y() - math.ceil(count / columns) * height / 2
    return [QRectF(left + i % columns * width, top + i // columns * height, width, height) for i in range(count)]
