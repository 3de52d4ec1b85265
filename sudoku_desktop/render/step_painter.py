"""Drawing the lines of a hint: a single's cross-hatching, and a chain's numbered links."""

import math
from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF

from sudoku_desktop.logic.step import Link, Step
from sudoku_desktop.puzzle.puzzle import Candidate
from sudoku_desktop.puzzle.shape import Shape
from sudoku_desktop.render.colours import Ink, Scheme, Tint
from sudoku_desktop.render.face_painter import FacePainter
from sudoku_desktop.render.lettering import Lettering
from sudoku_desktop.render.scene import Look


class StepPainter:
    def __init__(self, side: int, shape: Shape, scheme: Scheme, faces: FacePainter, lettering: Lettering) -> None:
        self._side, self._shape, self._scheme, self._faces, self._write = side, shape, scheme, faces, lettering.write

    def paint_hatching(self, painter: QPainter, step: Step) -> None:
        """A band runs from each value through the cells that it rules out, and each of those is crossed."""
        band = QColor(self._scheme.inks[Ink.PROPOSED])
        band.setAlphaF(0.22)
        rays, crosses, arm = QPainterPath(), QPainterPath(), self._side * 0.12
        for cells, source in step.hatching:
            for centre in map(self._centre, cells):
                if source is not None:
                    rays.moveTo(_towards(self._centre(source), centre, self._side * 0.42))
                    rays.lineTo(centre)
                for tip in QPointF(arm, arm), QPointF(arm, -arm):
                    crosses.moveTo(centre - tip)
                    crosses.lineTo(centre + tip)
        painter.strokePath(rays, QPen(band, self._side * 0.09, c=Qt.PenCapStyle.RoundCap))
        ink = QColor(self._scheme.inks[Ink.PROPOSED])
        painter.strokePath(crosses, QPen(ink, max(1.2, self._side / 28), c=Qt.PenCapStyle.RoundCap))

    def paint_links(self, painter: QPainter, step: Step, looks: Sequence[Look]) -> None:
        """Of a chain that is being followed, and so concludes nothing yet, only the newest links are bright."""
        for candidates in {side for link in step.links for side in (link.starts, link.ends) if len(side) > 1}:
            self._paint_set(painter, candidates, looks)
        newest = 0 if step.remove or step.place else max((link.number for link in step.links), default=0)
        spots = [self._paint_link(painter, link, looks, faint=link.number < newest) for link in step.links]
        for link, spot in zip(step.links, spots, strict=True):
            if link.number and link.strong:
                self._paint_number(painter, link.number, spot)

    def _corner(self, cell: int) -> QPointF:
        row, column = self._shape.place(cell)
        return QPointF(column, row) * self._side

    def _centre(self, cell: int) -> QPointF:
        return QPointF(*self._shape.centre(cell)) * self._side

    def _paint_number(self, painter: QPainter, number: int, spot: QPointF) -> None:
        """In a square, so that it is not taken for a candidate, and never cut off by the grid's edge."""
        half = self._side * 0.125
        spot = QPointF(max(spot.x(), half), max(spot.y(), half))
        painter.setPen(QPen(QColor(self._scheme.tints[Tint.PLAIN]), half / 6))
        painter.setBrush(QColor(self._scheme.inks[Ink.PROPOSED]))
        painter.drawRoundedRect(QRectF(spot.x() - half, spot.y() - half, 2 * half, 2 * half), half / 3, half / 3)
        self._write(painter, str(number), spot, half * 1.5, self._scheme.tints[Tint.PLAIN], True)

    def _candidate_place(self, candidate: Candidate, looks: Sequence[Look]) -> QRectF:
        cell, value = candidate
        return self._faces.mark_place(looks[cell].face, value).translated(self._corner(cell))

    def _paint_set(self, painter: QPainter, candidates: Sequence[Candidate], looks: Sequence[Look]) -> None:
        """A pale halo on the candidates that count as one end of a link. It joins them where no cell lies between."""
        path, places = QPainterPath(), [self._candidate_place(each, looks) for each in candidates]
        for index, ((cell, _), place) in enumerate(zip(candidates, places, strict=True)):
            previous = candidates[index - 1][0]
            if not index or not (previous == cell or self._shape.touch(previous, cell)):
                path.moveTo(place.center() + QPointF(0.1, 0))  # a line of no length would not be drawn
            path.lineTo(place.center())
        colour = QColor(self._scheme.inks[Ink.PROPOSED])
        colour.setAlphaF(0.2)
        pen = QPen(colour, places[0].height() * 1.55, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
        painter.strokePath(path, pen)

    def _paint_link(self, painter: QPainter, link: Link, looks: Sequence[Look], *, faint: bool) -> QPointF:
        """An arrow, bowed so that it does not hide the candidates that it passes. Weak links are dashed.

        Returns where its number belongs.
        """
        starts, ends = ([self._candidate_place(each, looks) for each in side] for side in (link.starts, link.ends))
        first, last = min(product(starts, ends), key=lambda two: (two[0].center() - two[1].center()).manhattanLength())
        span = last.center() - first.center()
        length, radius = math.hypot(span.x(), span.y()), first.height() * 0.56
        if length < radius * 3 or link.start[0] == link.end[0]:
            return self._corner(link.start[0])
        middle, aside = first.center() + span / 2, QPointF(span.y(), -span.x()) * min(0.14, self._side * 0.5 / length)
        sheet = QRectF(0, 0, self._shape.width * self._side, self._shape.height * self._side)
        bow = middle + aside if sheet.contains(middle + aside) else middle - aside
        start, end = _towards(first.center(), bow, radius), _towards(last.center(), bow, radius)
        path = QPainterPath(start)
        path.quadTo(bow, end)
        colour, width = QColor(self._scheme.inks[Ink.PROPOSED]), max(1.2, self._side / 40)
        colour.setAlphaF(0.3 if faint else 0.85)
        painter.strokePath(path, QPen(colour, width, Qt.PenStyle.SolidLine if link.strong else Qt.PenStyle.DashLine))
        back = _towards(end, bow, width * 4.5) - end
        wing = QPointF(back.y(), -back.x()) * 0.42
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([end, end + back + wing, end + back - wing]))
        return path.pointAtPercent(0.5)


def _towards(start: QPointF, target: QPointF, distance: float) -> QPointF:
    span = target - start
    return start + span * (distance / math.hypot(span.x(), span.y()))
