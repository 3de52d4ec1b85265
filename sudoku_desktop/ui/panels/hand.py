"""The part of the side panel for whatever is in hand: a result if there is one, or else the diagnosis."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QSizePolicy, QVBoxLayout, QWidget

from sudoku_desktop.render.scene import NO_OVERLAY, Overlay
from sudoku_desktop.ui.jobs import Subject
from sudoku_desktop.ui.panels.panel import Panel
from sudoku_desktop.ui.widgets import set_tab_order, tab_stops


class Hand(QWidget):
    overlay_changed = Signal()
    presented = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.addStretch()
        self.result: Panel | None = None
        self._background: Panel | None = None
        self._about: Subject = lambda: None
        self._subject: object = None

    @property
    def panel(self) -> Panel | None:
        return self.result or self._background

    @property
    def overlay(self) -> Overlay:
        return self.panel.overlay if self.panel else NO_OVERLAY

    def present(self, panel: Panel, about: Subject = lambda: None) -> None:
        """Show a result until it is closed, replaced or stale."""
        panel.make_closable()
        panel.closed.connect(self.dismiss)
        self._about, self._subject = about, about()
        old, self.result = self.result, panel
        self._swap(old, panel)
        self.presented.emit()

    def complain(self, message: str, title: str = "That did not work") -> None:
        self.present(Panel(title, message, tone="bad"))

    def dismiss(self) -> None:
        if self.result:
            old, self.result = self.result, None
            self._swap(old, None)

    def drop_stale(self) -> None:
        if self._about() != self._subject:
            self.dismiss()

    def set_background(self, panel: Panel | None) -> None:
        old, self._background = self._background, panel
        self._swap(old, panel)

    def _swap(self, old: Panel | None, new: Panel | None) -> None:
        if old:
            old.blockSignals(True)
            if (focused := QApplication.focusWidget()) and old.isAncestorOf(focused):
                self.window().setFocus()  # its proxy, the grid, rather than whatever comes next
            self._column.removeWidget(old)
            old.hide()
            old.deleteLater()
        if new:
            fills = new.sizePolicy().verticalPolicy() == QSizePolicy.Policy.Expanding
            self._column.insertWidget(0, new, 100 * fills)
            new.overlay_changed.connect(self.overlay_changed)
        for panel in filter(None, (self._background, self.result)):
            panel.setVisible(panel is self.panel)
        if self.panel and (grid := self.window().focusProxy()):  # a repair is one Tab away, not behind the whole pad
            set_tab_order((grid, *tab_stops(self.panel)))
        self.overlay_changed.emit()
