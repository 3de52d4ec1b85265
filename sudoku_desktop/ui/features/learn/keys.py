"""The two rows of keys in a drill: the values to place, and Find."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from sudoku_desktop.ui.features.learn.board import LessonBoard
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import button, label
from sudoku_desktop.words import tr

VALUES = range(1, 10)


class _KeyRow(QWidget):
    def __init__(self, title: str) -> None:
        super().__init__()
        self._row, column = QHBoxLayout(), QVBoxLayout(self)
        self._row.setSpacing(3)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(4)
        column.addWidget(label(title, "muted"))
        column.addLayout(self._row)

    def add_key(self, text: str, role: str, height: int, on_click: Callable[[], None]) -> QPushButton:
        key = button(text, on_click, role)
        key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        key.setFixedHeight(theme.scaled(height))
        self._row.addWidget(key, 1)
        return key


class ValueKeys(_KeyRow):
    def __init__(self, on_click: Callable[[int], None]) -> None:
        super().__init__(tr("Your answer"))
        for value in VALUES:
            self.add_key(str(value), "digit", 42, partial(on_click, value))


class FindKeys(_KeyRow):
    """Lights up where a value can go, or the cells with two candidates."""

    def __init__(self, board: LessonBoard) -> None:
        super().__init__(tr("Find: light up where a value can go"))
        self._board = board
        self._keys = {value: self.add_key(str(value), "key", 28, partial(self._follow, value)) for value in VALUES}
        self.pairs = self.add_key("••", "key", 28, self._follow_pairs)
        self.pairs.setToolTip(tr("Only cells with two candidates"))
        self.pairs.setAccessibleName(self.pairs.toolTip())
        for value, key in self._keys.items():
            key.setAccessibleName(tr("Find {value}", value=value))
        for key in *self._keys.values(), self.pairs:
            key.setCheckable(True)
        self._values = 0

    def light(self, values: int) -> None:
        """`values` is a mask."""
        self._values = values
        for value, key in self._keys.items():
            key.setChecked(bool(values >> value & 1))
        self._board.light(values, pairs=self.pairs.isChecked())

    def switch_off(self) -> None:
        self.pairs.setChecked(False)
        self.light(0)

    def _follow(self, value: int) -> None:
        self.light(0 if self._values == 1 << value else 1 << value)

    def _follow_pairs(self) -> None:
        self.light(self._values)
