"""The keys of the pad and of the picker."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from sudoku_desktop.puzzle.symbols import DRAWN_SIGNS
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.lettering import draw_symbol
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.words import trn


class Key(QPushButton):
    """A value with how many are left to place, a colour, or a command."""

    def __init__(self, name: str, on_click: Callable[[], object], symbol: str = "") -> None:
        super().__init__()
        self._name, self._symbol = name, symbol
        self.tint: Tint | None = None
        self.line = 0  # the pen's colour that it shows under its symbol, if any
        self.left: int | None = None
        self.compact = False  # the count goes under the value rather than in the corner
        self.setProperty("role", "key")
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(lambda: on_click())

    def set_left(self, left: int | None) -> None:
        if left != self.left:
            self.left = left
            self.setAccessibleName(
                self._name
                if left is None
                else trn("{value}, {count} left", "{value}, {count} left", left, value=self._name)
            )
            self.update()

    def set_held(self, held: bool) -> None:
        if held != self.isChecked():
            self.setCheckable(held)
            self.setChecked(held)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours, area = theme.chrome(), self.rect()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            if self.line:
                painter.setBrush(QColor(theme.scheme().pens[self.line - 1]))
                painter.drawRoundedRect(area.adjusted(8, area.height() - theme.scaled(10), -8, -4), 3, 3)
                area.adjust(0, 0, 0, -theme.scaled(7))
            if self.tint:
                painter.setBrush(QColor(theme.scheme().tints[self.tint]))
                painter.drawRoundedRect(area.adjusted(2, 2, -2, -2), 5, 5)
            compact = self.compact
            symbol_area = area.adjusted(0, 0, 0, -theme.scaled(9)) if compact and self.left is not None else area
            colour = colours.disabled if self.left == 0 else colours.text
            if self._symbol in DRAWN_SIGNS:
                draw_symbol(painter, self._symbol, QRectF(area).center(), theme.scaled(24), colour)
            else:
                _write(painter, symbol_area, self._symbol, 14 if compact else 19, colour, Qt.AlignmentFlag.AlignCenter)
            if self.left:
                across = Qt.AlignmentFlag.AlignHCenter if compact else Qt.AlignmentFlag.AlignRight
                colour, place = colours.bad if self.left < 0 else colours.muted, across | Qt.AlignmentFlag.AlignBottom
                _write(painter, area.adjusted(5, 0, -5, -2), str(self.left), 9 if compact else 10, colour, place)


def _write(painter: QPainter, area: QRect, text: str, height: int, colour: str, align: Qt.AlignmentFlag) -> None:
    font = QFont()
    font.setPixelSize(theme.scaled(height))
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(area, align, text)
