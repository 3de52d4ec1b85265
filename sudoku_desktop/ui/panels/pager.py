"""‹ 2 / 7 ›"""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from sudoku_desktop.ui.widgets import icon_button, label, row_of


class Pager(QWidget):
    turned = Signal(int)

    def __init__(self, noun: str, count: int) -> None:
        super().__init__()
        self.index, self._noun, self._count = 0, noun, count
        self._previous = icon_button("previous", f"Previous {noun}", lambda: self.turn_to(self.index - 1))
        self._next = icon_button("next", f"Next {noun}", lambda: self.turn_to(self.index + 1))
        self._place = label(wrap=False)
        self._place.setAlignment(Qt.AlignmentFlag.AlignCenter)
        for arrow in self._previous, self._next:
            arrow.setAutoRepeat(True)
        row = row_of(self._previous, self._place, self._next)
        row.setContentsMargins(0, 0, 0, 0)
        self.setLayout(row)
        self.show_place(0, count)

    def turn_to(self, index: int) -> None:
        if index != self.index and 0 <= index < self._count:
            self.show_place(index, self._count)
            self.turned.emit(index)

    def show_place(self, index: int, count: int) -> None:
        self.index, self._count = index, count
        self._place.setText(f"{self._noun.capitalize()} {index + 1:,} of {count:,}")
        self._previous.setEnabled(index > 0)
        self._next.setEnabled(index + 1 < count)
