"""The pens and the value pad, for playing by mouse alone."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QPushButton, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from sudoku_desktop.game.drawing import region_numbers
from sudoku_desktop.render.colours import PLAYER_COLOURS, Tint
from sudoku_desktop.ui import theme
from sudoku_desktop.ui.controller import Mode, Pen
from sudoku_desktop.ui.widgets import Segments, clear
from sudoku_desktop.ui.workspace import Workspace

PENS = {
    Pen.CLUES: ("Clues", "Type the puzzle's clues"),
    Pen.REGIONS: ("Regions", "Drag over cells to paint the regions"),
    Pen.CAGES: ("Cages", "Select cells and type their sum, for a killer"),
    Pen.VALUES: ("Value", "Enter a value. Space switches between Value, Marks and Notes"),
    Pen.MARKS: ("Marks", "Mark a cell's candidates (Ctrl+digit)"),
    Pen.NOTES: ("Notes", "Note a value in a cell's corner (Shift+digit)"),
    Pen.COLOURS: ("Colour", "Colour cells"),
    Pen.FIND: ("Find", "Highlight one value and where it can go"),
}
GAP = 4
MOST_ROWS = 4  # more than this scroll


class Key(QPushButton):
    """A value with how many are left to place, a colour, or a command."""

    def __init__(self, name: str, on_click: Callable[[], object], symbol: str = "", tint: Tint | None = None) -> None:
        super().__init__()
        self._name, self._symbol, self._tint = name, symbol, tint
        self.left: int | None = None
        self.compact = False  # the count goes under the value rather than in the corner
        self.setProperty("role", "key")
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.clicked.connect(lambda: on_click())

    def set_left(self, left: int) -> None:
        if left != self.left:
            self.left = left
            self.setAccessibleName(f"{self._name}, {left} left")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        colours, area = theme.chrome(), self.rect()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self._tint:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.scheme().tints[self._tint]))
                painter.drawRoundedRect(area.adjusted(2, 2, -2, -2), 5, 5)
            compact = self.compact
            symbol_area = area.adjusted(0, 0, 0, -9) if compact and self.left is not None else area
            colour = colours.disabled if self.left == 0 else colours.text
            _write(painter, symbol_area, self._symbol, 14 if compact else 19, colour, Qt.AlignmentFlag.AlignCenter)
            if self.left:
                across = Qt.AlignmentFlag.AlignHCenter if compact else Qt.AlignmentFlag.AlignRight
                colour, place = colours.bad if self.left < 0 else colours.muted, across | Qt.AlignmentFlag.AlignBottom
                _write(painter, area.adjusted(5, 0, -5, -2), str(self.left), 9 if compact else 10, colour, place)


def _write(painter: QPainter, area: QRect, text: str, height: int, colour: str, align: Qt.AlignmentFlag) -> None:
    font = QFont()
    font.setPixelSize(height)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(area, align, text)


class Pad(QFrame):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace.window)
        self._controller, self._typist = workspace.controller, workspace.typist
        self.setProperty("role", "card")
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 10, 10, 10)
        column.setSpacing(8)
        self._pens = {mode: Segments({pen: PENS[pen] for pen in Pen if pen.mode is mode}, self) for mode in Mode}
        for segments in self._pens.values():
            segments.picked.connect(self._pick_pen)
            column.addWidget(segments)
        holder = QWidget(self)
        holder.setProperty("role", "clear")
        self._grid = QGridLayout(holder)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(GAP)
        self._scroller = QScrollArea(self, widgetResizable=True)
        self._scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroller.setWidget(holder)
        column.addWidget(self._scroller)
        self._value_keys: dict[int, Key] = {}
        self._built_for: object = None
        self._controller.changed.connect(self.refresh)
        self.refresh()

    def _pick_pen(self, pen: Pen) -> None:
        self._typist.commit()
        self._controller.set_pen(pen)

    def refresh(self) -> None:
        controller = self._controller
        pen, layout = controller.pen, controller.layout
        for mode, segments in self._pens.items():
            segments.setVisible(mode is pen.mode)
        self._pens[pen.mode].choose(pen)
        self._pens[Mode.EDIT].buttons[Pen.REGIONS].setVisible(layout.box is None)
        self._scroller.setEnabled(not controller.paused)
        kind = pen if pen in (Pen.REGIONS, Pen.CAGES, Pen.COLOURS) else pen.mode
        if (wanted := (kind, layout.size, controller.alphabet, theme.is_dark())) != self._built_for:
            self._built_for = wanted
            self._arrange(self._keys(pen))
        numbers = controller.position.played if pen.mode is Mode.PLAY else controller.puzzle.givens
        placed = Counter(region_numbers(layout) if pen is Pen.REGIONS else numbers)
        for value, key in self._value_keys.items():
            key.set_left(layout.size - placed[value])

    def _keys(self, pen: Pen) -> list[Key]:
        typist, controller = self._typist, self._controller
        self._value_keys = {}
        if pen is Pen.COLOURS:
            swatches = enumerate(PLAYER_COLOURS, 1)
            keys = [Key(tint.name.capitalize(), partial(typist.put, n), str(n), tint) for n, tint in swatches]
        elif pen is Pen.CAGES:
            keys = [Key(digit, partial(typist.type, digit), digit) for digit in "1234567890"]
            keys.append(_command_key("good", "Make the cage (Enter)", typist.confirm))
        else:
            for value in controller.layout.values:
                symbol = str(value) if pen is Pen.REGIONS else controller.alphabet.symbol(value)
                self._value_keys[value] = Key(symbol, partial(typist.put, value), symbol)
            keys = list(self._value_keys.values())
        return [*keys, _command_key("erase", "Delete the cage" if pen is Pen.CAGES else "Erase", typist.erase)]

    def _arrange(self, keys: list[Key]) -> None:
        clear(self._grid)
        rows = 1 if len(keys) <= 5 else 2 if len(keys) <= 14 else 3 if len(keys) <= 27 else math.ceil(len(keys) / 10)
        columns, height = math.ceil(len(keys) / rows), 40 if rows <= 2 else 33
        for index, key in enumerate(keys):
            key.setFixedHeight(height)
            key.compact = len(keys) > 11
            self._grid.addWidget(key, *divmod(index, columns))
        self._scroller.setFixedHeight(min(rows, MOST_ROWS) * (height + GAP) - GAP)


def _command_key(icon_name: str, meaning: str, on_click: Callable[[], object]) -> Key:
    key = Key(meaning, on_click)
    key.setIcon(theme.icon(icon_name))
    key.setIconSize(QSize(20, 20))
    key.setToolTip(meaning)
    return key
