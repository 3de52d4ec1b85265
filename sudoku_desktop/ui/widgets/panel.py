"""A card in the side panel: a title, some text, some buttons, and what it lays over the grid."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QLabel, QPushButton, QSizePolicy, QVBoxLayout

from sudoku_desktop.render.scene import NO_OVERLAY, Overlay
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.flows import Command
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import button, icon_button, label, row_of
from sudoku_desktop.words import tr

WIDTH = 330  # at the usual size of text


def side_width() -> int:
    return max(theme.scaled(WIDTH), 21 * QFontMetrics(QApplication.font()).height())


class Panel(QFrame):
    overlay_changed = Signal()
    closed = Signal()

    def __init__(self, title: str, text: str = "", *, tone: str = "", overlay: Overlay = NO_OVERLAY) -> None:
        """`tone` is good, warning or bad, and picks an icon."""
        super().__init__()
        self.setProperty("role", "card")
        self.setAccessibleName(title)
        self._resting, self._preview = overlay, NO_OVERLAY
        self.takes_whole_side = False
        self.title = label(title, "heading")
        self._head = QHBoxLayout()
        if tone:
            sign = QLabel()
            sign.setPixmap(theme.sign(tone, tone))
            self._head.addWidget(sign)
        self._head.addWidget(self.title, 1)
        self.body = QVBoxLayout(self)
        self.body.setContentsMargins(14, 10, 14, 12)
        self.body.setSpacing(8)
        self.body.addLayout(self._head)
        if text:
            self.say(text)

    @property
    def overlay(self) -> Overlay:
        return self._resting if self._preview is NO_OVERLAY else self._preview

    def set_overlay(self, overlay: Overlay) -> None:
        self._resting = overlay
        self.overlay_changed.emit()

    def take_whole_side(self) -> None:
        """For one with a long list. The cards above it make way."""
        self.takes_whole_side = True
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)

    def make_closable(self, meaning: str = "") -> None:
        close = icon_button("close", meaning or tr("Close (Esc)"), self.closed.emit)
        close.setProperty("role", "tight")
        self._head.addWidget(close, 0, Qt.AlignmentFlag.AlignTop)

    def say(self, text: str, role: str = "") -> QLabel:
        line = label(text, role)
        line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)  # a long path must not widen it
        self.body.addWidget(line)
        return line

    def offer(self, *choices: tuple[str, Command], primary: bool = False) -> None:
        """A row of buttons; with `primary`, the first stands out."""
        roles = ["primary" if primary else "", *[""] * len(choices)]
        buttons = [button(*choice, role) for choice, role in zip(choices, roles, strict=False)]
        # Some languages need more room than the panel has for buttons side by side.
        fits = sum(each.sizeHint().width() + 8 for each in buttons) <= side_width() - 44
        for row in [buttons] if fits else [[each] for each in buttons]:
            self.body.addLayout(row_of(*row))

    def propose(self, text: str, preview: Overlay, on_click: Command) -> None:
        """A choice that shows its effect on the grid while it has the pointer or the focus."""
        choice = _Choice(text)
        choice.pointed.connect(lambda pointed: self._set_preview(preview if pointed else NO_OVERLAY))
        choice.clicked.connect(lambda: flows.run(on_click))
        self.body.addWidget(choice)

    def _set_preview(self, overlay: Overlay) -> None:
        self._preview = overlay
        self.overlay_changed.emit()


def misreading_panel() -> Panel:
    """In place of "no solution" for an unchecked puzzle, whose clues may well be right."""
    text = tr("The rules that are understood leave no solution, so some may be misread.")
    return Panel(tr("Not fully checked"), text, tone="warning")


class _Choice(QPushButton):
    """A button whose text wraps."""

    pointed = Signal(bool)

    def __init__(self, text: str) -> None:
        super().__init__()
        self.setProperty("role", "choice")
        self.setAccessibleName(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(10, 6, 10, 6)
        self._row.addWidget(label(text))

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.pointed.emit(True)
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.pointed.emit(False)
        return super().event(event)
