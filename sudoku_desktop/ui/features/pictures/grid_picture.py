"""The straightened picture of a grid, on which the cursor and whatever is in doubt are marked."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QPixmap

from sudoku_desktop.pictures.source_picture import Mark, Query
from sudoku_desktop.puzzle.shape import Cells, Point, Shape
from sudoku_desktop.ui.features.pictures.view import PictureView

# The picture keeps its own colours in every theme, so these do too.
CURSOR, DOUBTFUL, CORRECTED = "#2563eb", "#e08a00", "#9333ea"
_SUM_AREA = 0.5, 0.4  # of a cell, from its top left
_NEAR_A_SIDE = 0.2


def side_between(shape: Shape, cells: Cells) -> tuple[Point, Point]:
    """The ends of the side that two cells share."""
    (x, y), (other_x, other_y) = map(shape.centre, cells)
    x, y, across, down = (x + other_x) / 2, (y + other_y) / 2, (other_y - y) / 2, (other_x - x) / 2
    return (x - across, y - down), (x + across, y + down)


class GridPicture(PictureView):
    clicked = Signal(Query)  # a border's first cell is the one that the pointer is in

    def __init__(self, shape: Shape | None, margin: float) -> None:
        """`shape` is None for a whole page. `margin` is the width of the page around the grid, in cells."""
        super().__init__(12)
        self._shape, self._page_margin = shape, margin
        self.queries: Sequence[Query] = ()
        self.current: Query | None = None
        self.cage: Cells = ()  # the one at the cursor
        self.sum_cells: Cells = ()  # without any, it is no killer, and a click can only mean a digit
        self._pointed: Query | None = None
        self.setMouseTracking(True)

    def point_in_grid(self, point: Point) -> QPointF:
        assert self._shape
        margin, shape = self._page_margin, self._shape
        return self.point_at(
            (point[0] + margin) / (shape.width + 2 * margin), (point[1] + margin) / (shape.height + 2 * margin)
        )

    def enlarged_sum(self, cell: int, height: int) -> QPixmap:
        assert self._shape
        side = self._image.width() / (self._shape.width + 2 * self._page_margin)
        top, left = ((each + self._page_margin - 0.08) * side for each in self._shape.place(cell))
        corner, ratio = self._image.copy(QRectF(left, top, 0.72 * side, 0.55 * side).toRect()), self.devicePixelRatioF()
        pixmap = QPixmap.fromImage(
            corner.scaledToHeight(round(height * ratio), Qt.TransformationMode.SmoothTransformation)
        )
        pixmap.setDevicePixelRatio(ratio)
        return pixmap

    def paint_over(self, painter: QPainter) -> None:
        wash = QColor(CURSOR)
        wash.setAlpha(30)
        for cell in self.cage:
            painter.fillRect(self._rectangle(cell, (1, 1)), wash)
        for query in self.queries:
            style = Qt.PenStyle.SolidLine if query.corrected else Qt.PenStyle.DotLine
            self._draw(painter, query, QPen(QColor(CORRECTED if query.corrected else DOUBTFUL), 2, style), inset=3)
        if self.current:
            self._draw(painter, self.current, QPen(QColor(CURSOR), 3))
        if self._pointed and self._pointed.mark is not Mark.DIGIT:
            wash.setAlpha(130)
            self._draw(painter, self._pointed, QPen(wash, 3))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (target := self._under(event.position())):
            self.clicked.emit(target)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (pointed := self._under(event.position())) != self._pointed:
            self._pointed = pointed
            self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = None
        self.update()

    def _under(self, point: QPointF) -> Query | None:
        if not (shape := self._shape):
            return None
        (x, y), margin = self.share_of(point), self._page_margin
        column, x = divmod(x * (shape.width + 2 * margin) - margin, 1)
        row, y = divmod(y * (shape.height + 2 * margin) - margin, 1)
        if (cell := shape.cell_at(int(row), int(column))) is None:
            return None
        if cell in self.sum_cells and x < _SUM_AREA[0] and y < _SUM_AREA[1]:
            return Query(Mark.SUM, (cell,))
        distance, step = min((y, (-1, 0)), (x, (0, -1)), (1 - x, (0, 1)), (1 - y, (1, 0)))
        if self.sum_cells and distance < _NEAR_A_SIDE and (beyond := shape.around(cell, [step])):
            return Query(Mark.BORDER, (cell, *beyond))
        return Query(Mark.DIGIT, (cell,))

    def _draw(self, painter: QPainter, query: Query, pen: QPen, inset: int = 0) -> None:
        assert self._shape
        if query.mark is Mark.BORDER:
            pen.setWidth(pen.width() + 2)
            painter.setPen(pen)
            painter.drawLine(QLineF(*map(self.point_in_grid, side_between(self._shape, query.cells))))
            return
        painter.setPen(pen)
        if query.mark is Mark.SUM:
            painter.drawRect(self._rectangle(query.cells[0], _SUM_AREA).adjusted(-3, -3, 2, 2))
        else:
            painter.drawRect(self._rectangle(query.cells[0], (1, 1)).adjusted(inset, inset, -inset, -inset))

    def _rectangle(self, cell: int, size: Point) -> QRectF:
        assert self._shape
        row, column = self._shape.place(cell)
        return QRectF(self.point_in_grid((column, row)), self.point_in_grid((column + size[0], row + size[1])))
