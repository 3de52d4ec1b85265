"""The window's central widget: the grid and the side panel, or a page that covers them."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QStackedLayout, QWidget


class Body(QWidget):
    """The grid and the side panel, unless a page covers them."""

    painted = Signal()
    changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._game = QWidget(self)
        self._row, self._stack = QHBoxLayout(self._game), QStackedLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(0)
        self._stack.addWidget(self._game)
        self.cover: QWidget | None = None
        self.grid_only = False  # the window hides its bars and the side panel for this

    def fill(self, grid: QWidget, side: QWidget) -> None:
        self._row.addWidget(grid, 1)
        self._row.addWidget(side)

    def add_before_grid(self, widget: QWidget) -> None:
        self._row.insertWidget(0, widget, 1)

    def set_cover(self, page: QWidget | None) -> None:
        """The page that it replaces is deleted."""
        old, self.cover = self.cover, page
        if page:
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(page or self._game)
        (page or self.window()).setFocus()
        if old:
            self._stack.removeWidget(old)
            old.deleteLater()
        self.changed.emit()

    def set_grid_only(self, grid_only: bool) -> None:
        self.grid_only = grid_only
        self.changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()
