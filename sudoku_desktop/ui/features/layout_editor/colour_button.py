"""Choosing the colour of a rule or a drawing."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QColorDialog, QMenu, QPushButton

from sudoku_desktop.puzzle.figures import Hue
from sudoku_desktop.render.colours import COLOUR_NAMES, LIGHT
from sudoku_desktop.render.figure_painter import colour_in
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.words import tr

# In the order of COLOUR_NAMES. Values can be read on these, so they suit broad lines and shading.
PALE = Hue.YELLOW, Hue.GREEN, Hue.TEAL, Hue.PURPLE, Hue.PINK, Hue.ORANGE, Hue.GREY, Hue.RED, Hue.BLUE


class ColourButton(QPushButton):
    picked = Signal(str)  # a hue, `#rrggbb`, or "" for the usual colour

    def __init__(self) -> None:
        super().__init__(tr("Colour"))
        self.setProperty("role", "small")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._colour, self._menu = "", QMenu(self)
        self._menu.aboutToShow.connect(self._list_colours)
        self.setMenu(self._menu)

    def show_colour(self, colour: str) -> None:
        self._colour = colour
        self.setIcon(_swatch(colour) if colour else QIcon())

    def _list_colours(self) -> None:
        self._menu.clear()
        self._menu.addAction(tr("The usual colour"), partial(self.picked.emit, ""))
        strong = QMenu(tr("Strong colours"), self._menu)
        self._menu.aboutToHide.connect(strong.deleteLater, Qt.ConnectionType.SingleShotConnection)
        for menu, colours in (self._menu, PALE), (strong, LIGHT.pens):
            for name, colour in zip(COLOUR_NAMES, colours, strict=True):
                menu.addAction(_swatch(colour), tr(name), partial(self.picked.emit, str(colour)))
        self._menu.addMenu(strong)
        self._menu.addAction(tr("Another colour…"), self._ask)

    def _ask(self) -> None:
        dialog = QColorDialog(colour_in(LIGHT, self._colour), self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.setWindowTitle(tr("Colour"))
        dialog.colorSelected.connect(lambda colour: self.picked.emit(colour.name()))
        dialog.open()


def _swatch(colour: str) -> QIcon:
    picture = QPixmap(32, 32)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QColor(theme.chrome().muted))
        painter.setBrush(colour_in(theme.scheme(), colour))
        painter.drawEllipse(2, 2, 28, 28)
    return QIcon(picture)
