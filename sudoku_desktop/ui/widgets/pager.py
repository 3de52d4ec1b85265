"""Previous and next buttons around a count, as in ‹ 2 / 7 ›."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from sudoku_desktop.ui.widgets.basics import icon_button, label, row_of
from sudoku_desktop.words import number, tr


class Pager(QWidget):
    turned = Signal(int)

    def __init__(self, wording: str, count: int) -> None:
        """`wording` is marked for translation, and has the fields `number` and `count`."""
        super().__init__()
        self.index, self._wording, self._count = 0, wording, count
        self._previous = icon_button("previous", tr("Previous"), lambda: self.turn_to(self.index - 1))
        self._next = icon_button("next", tr("Next"), lambda: self.turn_to(self.index + 1))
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
        self._place.setText(tr(self._wording, number=number(index + 1), count=number(count)))
        self._previous.setEnabled(index > 0)
        self._next.setEnabled(index + 1 < count)
