"""Large buttons that hold a picture and several lines of text."""

from typing import NamedTuple

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout, QWidget

from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.flows import Command
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import label


class Offer(NamedTuple):
    """Something to do next. Home shows it as a wide tile, and the finishing card as a button with only its title."""

    title: str
    command: Command
    detail: str = ""
    icon: str = "learn"
    leads: bool = False  # on the finishing card, it takes the place of the next puzzle


class Tile(QPushButton):
    def __init__(self, name: str, command: Command, content: QBoxLayout) -> None:
        """`name` is for a screen reader."""
        super().__init__()
        self.setProperty("role", "tile")
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: flows.run(command))
        self._content = content
        self.setLayout(content)

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._content.minimumSize()


def wide_tile(offer: Offer, picture: QWidget | None = None) -> Tile:
    """The picture takes the place of the offer's icon."""
    words, row = QVBoxLayout(), QHBoxLayout()
    words.setSpacing(2)
    words.addStretch()
    for text, role in (offer.title, "headline"), (offer.detail, "muted"):
        if text:
            words.addWidget(label(text, role))
    words.addStretch()
    row.setContentsMargins(16, 14, 16, 14)
    row.setSpacing(14)
    row.addWidget(picture or badge(offer.icon))
    row.addLayout(words, 1)
    row.addWidget(sign("next", "muted"))
    return Tile(". ".join(filter(None, (offer.title, offer.detail))), offer.command, row)


def sign(icon: str, tone: str) -> QLabel:
    widget = QLabel()
    widget.setPixmap(theme.sign(icon, tone))
    return widget


def badge(icon: str) -> QLabel:
    """An icon on a rounded square."""
    widget = sign(icon, "accent")
    widget.setProperty("role", "badge")
    widget.setAlignment(Qt.AlignmentFlag.AlignCenter)
    widget.setFixedSize(theme.icon_size() * 2.2)
    return widget
