"""Showing the reader where the grid is, by dragging its four corners."""

from functools import partial

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QPolygonF, QTransform
from PySide6.QtWidgets import QWidget

from sudoku_desktop import pictures
from sudoku_desktop.keeping.sources import Source, read_within_corners
from sudoku_desktop.pictures.source_picture import SourcePicture
from sudoku_desktop.pictures.vision.reading import SIZES, Corners, Picture
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.features.pictures.view import PictureView
from sudoku_desktop.ui.forms.dialogs import WorkingDialog
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.widgets.basics import Picker, label, row_of
from sudoku_desktop.ui.widgets.pager import Pager
from sudoku_desktop.words import mark, tr

FIRST_CORNERS: Corners = (0.15, 0.15), (0.85, 0.15), (0.85, 0.85), (0.15, 0.85)
HANDLE = 11  # its radius
KEY_STEP = 0.004
COLOUR = "#2563eb"


class CornerPicker(PictureView):
    """A press takes the nearest corner. By keyboard, Space takes the next and the arrows move it."""

    def __init__(self, corners: Corners) -> None:
        super().__init__(HANDLE + 2)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleDescription(tr("Space takes the next corner, and the arrows move it."))
        self.corners, self._held, self._size = list(corners), 0, 9

    def set_size(self, size: int) -> None:
        self._size = size
        self.update()

    def paint_over(self, painter: QPainter) -> None:
        """The lines show at once whether the corners and the size fit."""
        points, onto = [self.point_at(*corner) for corner in self.corners], QTransform()
        painter.setPen(QPen(QColor(COLOUR), 1))
        if QTransform.squareToQuad(QPolygonF(points), onto):
            for share in (line / self._size for line in range(1, self._size)):
                painter.drawLines([onto.map(QLineF(share, 0, share, 1)), onto.map(QLineF(0, share, 1, share))])
        painter.setPen(QPen(QColor(COLOUR), 2))
        painter.drawPolygon(QPolygonF(points))
        for index, point in enumerate(points):
            painter.setBrush(QColor(255, 255, 255, 220 if index == self._held else 110))
            painter.drawEllipse(point, HANDLE, HANDLE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = min(
            range(4), key=lambda index: QLineF(self.point_at(*self.corners[index]), event.position()).length()
        )
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._move_to(*self.share_of(event.position()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, (x, y) = Qt.Key, self.corners[self._held]
        steps: dict[int, tuple[int, int]] = {
            key.Key_Left: (-1, 0),
            key.Key_Right: (1, 0),
            key.Key_Up: (0, -1),
            key.Key_Down: (0, 1),
        }
        if step := steps.get(event.key()):
            self._move_to(x + step[0] * KEY_STEP, y + step[1] * KEY_STEP)
        elif event.key() == key.Key_Space:
            self._held = (self._held + 1) % 4
            self.update()
        else:
            event.ignore()

    def _move_to(self, x: float, y: float) -> None:
        self.corners[self._held] = min(max(x, 0), 1), min(max(y, 0), 1)
        self.update()


class CornersDialog(WorkingDialog):
    def __init__(self, parent: QWidget, source: Source, shown: SourcePicture, size: int) -> None:
        super().__init__(parent, tr("Mark the grid’s corners"))
        self._source, self.read = source, source
        self.picker = CornerPicker(shown.corners or FIRST_CORNERS)
        self._size = Picker(tr("Size"), {size: f"{size}×{size}" for size in SIZES}, size if size in SIZES else 9)
        self._size.currentIndexChanged.connect(lambda: self.picker.set_size(self._size.chosen))
        self.picker.set_size(self._size.chosen)
        self._pages = Pager(mark("Page {number} of {count}"), shown.page + 1)
        self._pages.show_place(shown.page, shown.page + 1)
        self._pages.turned.connect(lambda: flows.start(self._show_page()))
        head = row_of(self._pages, label(tr("Size"), wrap=False), self._size)
        head.insertWidget(0, label(tr("Drag each circle onto a corner of the grid, and choose its size.")), 1)
        self.body.addLayout(head)
        self.body.addWidget(self.picker, 1)
        self.add_button(tr("Read the grid"), self._read, default=True)
        self.resize_within_screen(900, 900)
        self._pages.hide()
        flows.start(self._show_page())

    async def _show_page(self) -> None:
        data, page = self._source.picture, self._pages.index

        def work(budget: Budget) -> tuple[Picture, int]:
            return pictures.reading.preview(data, budget, page), pictures.reading.page_count(data)

        picture, count = await self.jobs.run(tr("Reading"), work)
        self.picker.show_picture(picture)
        self._pages.show_place(page, count)
        self._pages.setVisible(count > 1)

    async def _read(self) -> None:
        a, b, c, d = self.picker.corners
        work = partial(read_within_corners, self._source, (a, b, c, d), self._size.chosen, self._pages.index)
        self.read = await self.jobs.run(tr("Reading"), work, queued=True)
        self.accept()
