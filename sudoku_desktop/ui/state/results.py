"""The side panel's area for notices and for the result of the last command, or else for advice."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QVBoxLayout, QWidget

from sudoku_desktop.render.scene import NO_OVERLAY, Overlay
from sudoku_desktop.ui.tasks.flows import Stamp, Subject, anything
from sudoku_desktop.ui.widgets.basics import set_tab_order, tab_stops
from sudoku_desktop.ui.widgets.panel import Panel
from sudoku_desktop.words import tr


class Results(QWidget):
    overlay_changed = Signal()
    presented = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(10)
        self.notices: dict[str, Panel] = {}  # by their topics
        self.result: Panel | None = None
        self._advice: Panel | None = None
        self._stamp = Stamp(anything)

    @property
    def panel(self) -> Panel | None:
        return self.result or self._advice

    @property
    def overlay(self) -> Overlay:
        return self.panel.overlay if self.panel else NO_OVERLAY

    def present(self, panel: Panel, about: Subject = anything) -> None:
        """Show a result until it is closed, replaced or stale."""
        panel.make_closable()
        panel.closed.connect(self.dismiss)
        self._stamp = Stamp(about)
        old, self.result = self.result, panel
        self._swap(old, panel)
        self.presented.emit()

    def complain(self, message: str, title: str = "") -> None:
        self.present(Panel(title or tr("That did not work"), message, tone="bad"))

    def dismiss(self) -> None:
        if self.result:
            old, self.result = self.result, None
            self._swap(old, None)

    def drop_stale(self) -> None:
        if self._stamp.stale:
            self.dismiss()

    def set_advice(self, panel: Panel | None) -> None:
        """What is shown while there is no result."""
        old, self._advice = self._advice, panel
        self._swap(old, panel)

    def set_notice(self, topic: str, panel: Panel | None) -> None:
        """News about the user's files. No result hides it: it stays until it is closed, or its topic has other news."""
        old = self.notices.pop(topic, None)
        if panel:
            panel.make_closable()
            panel.closed.connect(lambda: self.set_notice(topic, None))
            self.notices[topic] = panel
        if old or panel:
            self._swap(old, panel)

    def close_notices(self) -> None:
        for topic in list(self.notices):
            self.set_notice(topic, None)

    def _swap(self, old: Panel | None, new: Panel | None) -> None:
        if old:
            old.blockSignals(True)
            if (focused := QApplication.focusWidget()) and old.isAncestorOf(focused):
                self.window().setFocus()  # its proxy, the grid, rather than whatever comes next
            self._column.removeWidget(old)
            old.hide()
            old.deleteLater()
        if new:
            self._column.insertWidget(0 if new in self.notices.values() else -1, new)
            new.overlay_changed.connect(self.overlay_changed)
        for panel in filter(None, (*self.notices.values(), self._advice, self.result)):
            panel.setVisible(panel in (*self.notices.values(), self.panel))
        self.setVisible(bool(self.notices or self.panel))
        if shown := self.panel or next(iter(self.notices.values()), None):
            self.setSizePolicy(shown.sizePolicy())
        if self.panel and (grid := self.window().focusProxy()):  # a repair is one Tab away, not behind the whole pad
            set_tab_order((grid, *tab_stops(self.panel)))
        self.overlay_changed.emit()
