"""The column beside the grid."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.widgets.basics import click_on_enter
from sudoku_desktop.ui.widgets.panel import side_width

RESULTS_ORDER = 50  # among the cards


class Side(QScrollArea):
    """In a small window it scrolls, and a result pushes the cards above it out of view rather than be cut off."""

    def __init__(self, cards: Iterable[QWidget], workspace: Workspace) -> None:
        super().__init__(widgetResizable=True)
        self._results = workspace.results
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFixedWidth(side_width())
        workspace.restyled.connect(lambda: self.setFixedWidth(side_width()))
        holder = QWidget(self)
        holder.setProperty("role", "clear")
        holder.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        column = self._column = QVBoxLayout(holder)
        column.setContentsMargins(0, 14, 14, 2)
        column.setSpacing(10)
        self._above = QWidget(holder)
        target = QVBoxLayout(self._above)
        target.setContentsMargins(0, 0, 0, 0)
        target.setSpacing(10)
        column.addWidget(self._above)
        for card in cards:
            target = column if card is self._results else target
            target.addWidget(card)
        self._results.overlay_changed.connect(self._make_way)
        column.addStretch(0)
        self.setWidget(holder)
        self.verticalScrollBar().rangeChanged.connect(self._follow_result)

    def _make_way(self) -> None:
        whole = bool((panel := self._results.panel) and panel.takes_whole_side)
        self._above.setHidden(whole)
        self._column.setStretchFactor(self._results, int(whole))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not click_on_enter(event):
            super().keyPressEvent(event)

    def _follow_result(self, _: int, most: int) -> None:
        results, view = self._results, self.viewport().height()
        needed = min(results.y(), results.geometry().bottom() + 10 - view) if results.result else 0
        self.verticalScrollBar().setValue(min(most, needed))
