"""A picture, as large as it fits."""

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QSizePolicy, QWidget

from sudoku_desktop.pictures.vision.reading import Picture
from sudoku_desktop.words import tr


class PictureView(QWidget):
    def __init__(self, margin: int) -> None:
        super().__init__()
        self.setAccessibleName(tr("The picture"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._margin, self._image, self._scaled = margin, QImage(), QImage()

    def show_picture(self, picture: Picture) -> None:
        self._image = QImage(
            picture.rgb, picture.width, picture.height, 3 * picture.width, QImage.Format.Format_RGB888
        ).copy()
        self._scaled = QImage()
        self.update()

    def turn(self) -> None:
        self._image, self._scaled = self._image.transformed(QTransform().rotate(90)), QImage()
        self.update()

    @property
    def area(self) -> QRectF:
        """Where the picture lies."""
        room = QRectF(self.rect()).adjusted(self._margin, self._margin, -self._margin, -self._margin)
        size = QSizeF(self._image.size().expandedTo(QSize(1, 1)))
        area = QRectF(QPointF(), size.scaled(room.size().expandedTo(QSizeF(1, 1)), Qt.AspectRatioMode.KeepAspectRatio))
        area.moveCenter(room.center())
        return area

    def share_of(self, point: QPointF) -> tuple[float, float]:
        """As shares of the picture's width and height."""
        area = self.area
        return (point.x() - area.left()) / area.width(), (point.y() - area.top()) / area.height()

    def point_at(self, x: float, y: float) -> QPointF:
        area = self.area
        return area.topLeft() + QPointF(x * area.width(), y * area.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        wanted = (self.area.size() * self.devicePixelRatioF()).toSize()
        if self._scaled.size() != wanted and not self._image.isNull():
            self._scaled = self._image.scaled(wanted, mode=Qt.TransformationMode.SmoothTransformation)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawImage(self.area, self._scaled)
            self.paint_over(painter)

    def paint_over(self, painter: QPainter) -> None:
        """For a subclass to draw on the picture."""
