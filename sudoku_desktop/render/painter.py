"""Drawing a whole grid. Units are whole device pixels, which keeps lines sharp at any scale."""

import math
from collections.abc import Iterable, Sequence
from itertools import takewhile

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF

from sudoku_desktop.logic.step import Link
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.layout import Cage, Layout
from sudoku_desktop.puzzle.puzzle import Candidate
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.render.colours import Ink, Scheme
from sudoku_desktop.render.faces import FacePainter
from sudoku_desktop.render.outlines import CAGE_INSET, cage_outline, region_borders
from sudoku_desktop.render.scene import Face, Look, Scene, flagged_cages, looks_of

PICTURE_CACHE_PIXELS = 16_000_000


class GridPainter:
    """Draws grids of one size with cells of `side` units, the top left corner at the origin.

    With `cached`, each face is drawn once and then copied: right for a screen, wrong for vector output.
    """

    def __init__(self, side: int, size: int, alphabet: Alphabet, scheme: Scheme, *, cached: bool = False) -> None:
        self.side, self._size, self._scheme = side, size, scheme
        self._faces = FacePainter(side, size, alphabet, scheme)
        self._pictures: dict[Face, QImage] | None = {} if cached else None
        self._tints = {tint: QColor(colour) for tint, colour in scheme.tints.items()}
        self._thin = max(1, round(side / 90))
        self.heavy = max(2 if side >= 12 else 1, round(side * scheme.heavy_width))

    def cell_rect(self, cell: int) -> QRect:
        row, column = divmod(cell, self._size)
        return QRect(column * self.side, row * self.side, self.side, self.side)

    def paint(self, painter: QPainter, scene: Scene, looks: Sequence[Look], cells: Iterable[int]) -> None:
        """Draw these cells and every line. The caller clips if they are not all the cells."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        layout, framed, summed = scene.position.layout, [], set[int]()
        for cell in cells:
            self._paint_cell(painter, cell, looks[cell])
            summed.update(layout.cages_of[cell])
            if looks[cell].frame:
                framed.append(cell)
        self._paint_lines(painter, layout)
        flagged = flagged_cages(scene)
        for index in sorted(summed):
            self._paint_cage(painter, layout.cages[index], index in flagged)
        for cell in framed:
            self._paint_frame(painter, cell, looks[cell].frame)
        for link in scene.overlay.step.links if scene.overlay.step else ():
            self._paint_link(painter, link, looks)

    def _paint_cell(self, painter: QPainter, cell: int, look: Look) -> None:
        side, face = self.side, look.face
        x, y = cell % self._size * side, cell // self._size * side
        painter.fillRect(x, y, side, side, self._tints[look.tint])
        if not (face.value or face.marks or face.notes or face.pending):
            return
        if self._pictures is None:
            painter.translate(x, y)
            self._faces.paint(painter, face)
            painter.translate(-x, -y)
            return
        if face not in self._pictures:
            if len(self._pictures) * side * side > PICTURE_CACHE_PIXELS:
                self._pictures.clear()
            self._pictures[face] = self._picture(face)
        painter.drawImage(x, y, self._pictures[face])

    def _picture(self, face: Face) -> QImage:
        picture = QImage(self.side, self.side, QImage.Format.Format_ARGB32_Premultiplied)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._faces.paint(painter, face)
        return picture

    def _paint_lines(self, painter: QPainter, layout: Layout) -> None:
        size, thin, heavy = self._size, QColor(self._scheme.thin_line), QColor(self._scheme.heavy_line)
        for line in range(1, size if self.side >= 5 else 0):
            self._rule(painter, (line, 0, line, size), self._thin, thin)
            self._rule(painter, (0, line, size, line), self._thin, thin)
        for border in region_borders(layout):
            self._rule(painter, border, self.heavy, heavy)

    def _rule(self, painter: QPainter, ends: tuple[int, int, int, int], width: int, colour: QColor) -> None:
        x1, y1, x2, y2 = ends
        side, half = self.side, width // 2
        painter.fillRect(x1 * side - half, y1 * side - half, (x2 - x1) * side + width, (y2 - y1) * side + width, colour)

    def _paint_frame(self, painter: QPainter, cell: int, weight: int) -> None:
        width = max(1, round(self.side / 22)) if weight > 1 else max(1, round(self.side / 60))
        inset = width / 2
        painter.setPen(QPen(QColor(self._scheme.accent), width, j=Qt.PenJoinStyle.MiterJoin))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(QRectF(self.cell_rect(cell)).adjusted(inset, inset, -inset, -inset))

    def _paint_cage(self, painter: QPainter, cage: Cage, flagged: bool) -> None:
        side = self.side
        colour = self._scheme.inks[Ink.ERROR] if flagged else self._scheme.cage_line
        width = self._thin * (2 if flagged else 1)
        pen = QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap)
        if not flagged:  # a broken cage turns solid as well as red
            pen.setDashPattern([max(2.0, side / 14 / width), max(1.5, side / 22 / width)])
        label = self._paint_sum(painter, cage, flagged)
        nudge = width % 2 / 2
        lines = []
        for segment in cage_outline(cage.cells, self._size):
            x1, y1, x2, y2 = (round(each * side) + nudge for each in segment)
            if label.contains(x1, y1):  # leave a gap for the sum
                x1, y1 = (label.right(), y1) if y1 == y2 else (x1, label.bottom())
            lines.append(QLineF(x1, y1, x2, y2))
        painter.setPen(pen)
        painter.drawLines(lines)

    def _paint_sum(self, painter: QPainter, cage: Cage, flagged: bool) -> QRectF:
        if cage.total is None:
            return QRectF()
        side, text, height = self.side, str(cage.total), self.side * 0.22
        corner = QPointF(self.cell_rect(cage.cells[0]).topLeft()) + QPointF(side, side) * (CAGE_INSET / 2)
        width = self._faces.font(height, True)[1].horizontalAdvance(text) + side * 0.05
        label = QRectF(corner.x(), corner.y(), width, side * 0.24)
        colour = self._scheme.inks[Ink.ERROR if flagged else Ink.GIVEN]
        self._faces.write(painter, text, label.center(), height, colour, True)
        return label

    def _candidate_place(self, candidate: Candidate, looks: Sequence[Look]) -> QRectF:
        cell, value = candidate
        return self._faces.mark_place(looks[cell].face, value).translated(self.cell_rect(cell).topLeft())

    def _paint_link(self, painter: QPainter, link: Link, looks: Sequence[Look]) -> None:
        """An arrow, bowed so that it does not hide the candidates that it passes. Weak links are dashed."""
        first, last = self._candidate_place(link.start, looks), self._candidate_place(link.end, looks)
        span = last.center() - first.center()
        length, radius = math.hypot(span.x(), span.y()), first.height() * 0.56
        if length < radius * 3:
            return
        bow = first.center() + span / 2 + QPointF(span.y(), -span.x()) * min(0.14, self.side * 0.5 / length)
        start, end = _towards(first.center(), bow, radius), _towards(last.center(), bow, radius)
        path = QPainterPath(start)
        path.quadTo(bow, end)
        colour, width = QColor(self._scheme.inks[Ink.PROPOSED]), max(1.2, self.side / 40)
        colour.setAlphaF(0.85)
        painter.strokePath(path, QPen(colour, width, Qt.PenStyle.SolidLine if link.strong else Qt.PenStyle.DashLine))
        back = _towards(end, bow, width * 4.5) - end
        wing = QPointF(back.y(), -back.x()) * 0.42
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([end, end + back + wing, end + back - wing]))


def _towards(start: QPointF, target: QPointF, distance: float) -> QPointF:
    span = target - start
    return start + span * (distance / math.hypot(span.x(), span.y()))


def paint_fitted(painter: QPainter, area: QRect, scene: Scene, scheme: Scheme, budget: Budget) -> None:
    """Draw the whole scene as large as it fits, centred in the area."""
    size = scene.position.layout.size
    room = min(area.width(), area.height())
    frame = max(2, math.ceil(room / size * scheme.heavy_width))  # it reaches a little outside the cells
    side = max(1, (room - frame) // size)
    painter.save()
    painter.translate(area.x() + (area.width() - side * size) // 2, area.y() + (area.height() - side * size) // 2)
    cells = takewhile(lambda _: not budget.stopped, range(size * size))
    GridPainter(side, size, scene.alphabet, scheme).paint(painter, scene, looks_of(scene), cells)
    painter.restore()
    budget.check()
