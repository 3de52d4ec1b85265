"""Small building blocks. A widget's `role` picks its look in the style sheet."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSlider,
    QSpinBox,
    QToolButton,
    QWidget,
)

from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.flows import Command
from sudoku_desktop.ui.widgets.theme import icon, icon_size
from sudoku_desktop.words import mark, tr

ALPHABET_NAMES = {
    Alphabet.NUMBERS: mark("Numbers"),
    Alphabet.DIGITS_THEN_LETTERS: mark("1–9, then A–Z"),
    Alphabet.HEX: mark("0–F"),
    Alphabet.LETTERS: mark("A–Z"),
    Alphabet.SHAPES: mark("Shapes"),
    Alphabet.PICTURES: mark("Little pictures"),
}


def label(text: str = "", role: str = "", *, wrap: bool = True) -> QLabel:
    """Always plain text, so that a title such as `<b>` stays as it was typed."""
    widget = QLabel()
    widget.setTextFormat(Qt.TextFormat.PlainText)
    widget.setText(text)
    widget.setWordWrap(wrap)
    widget.setProperty("role", role)
    return widget


def button(text: str, on_click: Command, role: str = "") -> QPushButton:
    """Reached by Tab, but a click leaves the keyboard with the grid."""
    widget = QPushButton(text)
    widget.setProperty("role", role)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.setAutoDefault(False)
    widget.clicked.connect(lambda: flows.run(on_click))
    return widget


def action_button(action: QAction) -> QPushButton:
    widget = button(action.iconText(), action.trigger)
    widget.setToolTip(action.toolTip())
    widget.setEnabled(action.isEnabled())
    action.enabledChanged.connect(widget.setEnabled)
    return widget


def icon_button(name: str, meaning: str, on_click: Command) -> QToolButton:
    widget = QToolButton()
    widget.setIcon(icon(name))
    widget.setIconSize(icon_size() * 0.8)
    widget.setToolTip(meaning)
    widget.setAccessibleName(meaning)
    widget.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    widget.clicked.connect(lambda: flows.run(on_click))
    return widget


def spin_box(name: str, least: int, most: int, value: int) -> QSpinBox:
    widget = QSpinBox(minimum=least, maximum=most, value=value)
    widget.setAccessibleName(name)
    return widget


def check_box(text: str, checked: bool = False) -> QCheckBox:
    widget = QCheckBox(text)
    widget.setChecked(checked)
    return widget


def slider(name: str, least: int, most: int, value: int) -> QSlider:
    widget = QSlider(Qt.Orientation.Horizontal)
    widget.setRange(least, most)
    widget.setValue(value)
    widget.setAccessibleName(name)
    return widget


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def click_on_enter(event: QKeyEvent) -> bool:
    """Outside a dialog, Qt's buttons answer only to Space. Says whether it clicked the one that has the focus."""
    if is_enter(event) and isinstance(focused := QApplication.focusWidget(), QAbstractButton):
        focused.click()
        return True
    return False


def row_of(*widgets: QWidget | None) -> QHBoxLayout:
    """Side by side; None is a stretch."""
    row = QHBoxLayout()
    for widget in widgets:
        if widget is None:
            row.addStretch()
        else:
            row.addWidget(widget)
    return row


def clear(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            clear(inner)
            inner.deleteLater()


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    """Its controls as they are laid out. Qt's own order is that in which they were made."""
    if widget.focusPolicy() & Qt.FocusPolicy.TabFocus and widget.focusProxy() is None:
        yield widget
    elif isinstance(widget, QScrollArea) and (content := widget.widget()):
        yield from tab_stops(content)
    elif layout := widget.layout():
        yield from _tab_stops_in(layout)
    elif proxy := widget.focusProxy():
        yield proxy


def _tab_stops_in(layout: QLayout) -> Iterator[QWidget]:
    items = [layout.itemAt(index) for index in range(layout.count())]
    if isinstance(layout, QFormLayout):  # it counts its items in the order in which they were added
        items = [layout.itemAt(row, role) for row in range(layout.rowCount()) for role in QFormLayout.ItemRole]
    for item in filter(None, items):
        if widget := item.widget():
            yield from tab_stops(widget)
        elif inner := item.layout():
            yield from _tab_stops_in(inner)


def set_tab_order(widgets: Iterable[QWidget]) -> None:
    for before, after in pairwise(widgets):
        QWidget.setTabOrder(before, after)


def without_mnemonic(text: str) -> str:
    """Japanese puts the letter after the text, as in "開く(&O)"."""
    return re.sub(r"\(&\w\)|&", "", text)


def _narrowed(widget: QWidget, size: QSize) -> QSize:
    """On a small screen, long words are better cut short than left to push a dialog off it."""
    return QSize(min(size.width(), 14 * widget.fontMetrics().averageCharWidth()), size.height())


class Picker(QComboBox):
    """A drop-down list of Python values, which Qt's own item data would convert."""

    def __init__(self, name: str, options: Mapping[Any, str], chosen: object = ...) -> None:
        super().__init__()
        self._values: list[Any] = []
        self.setAccessibleName(name)
        self.offer(options)
        self.choose(chosen)

    def offer(self, options: Mapping[Any, str]) -> None:
        """Replace the options without a signal, keeping the choice if it is still among them."""
        kept = self._values[self.currentIndex() : self.currentIndex() + 1]
        with QSignalBlocker(self):
            self.clear()
            self._values = list(options)
            self.addItems(list(options.values()))
            for value in kept:
                self.choose(value)

    def minimumSizeHint(self) -> QSize:
        return _narrowed(self, super().minimumSizeHint())

    @property
    def chosen(self) -> Any:
        return self._values[self.currentIndex()]

    def choose(self, value: object) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))


def setting_picker(settings: Settings, key: str, name: str, options: Mapping[Any, str]) -> Picker:
    """One whose choice is a setting, and takes effect at once. The options are marked for translation."""
    picker = Picker(name, {value: tr(text) for value, text in options.items()}, getattr(settings.preferences, key))
    picker.currentIndexChanged.connect(lambda: settings.update(**{key: picker.chosen}))
    return picker


def setting_box(settings: Settings, key: str, text: str) -> QCheckBox:
    check = check_box(text, getattr(settings.preferences, key))
    check.toggled.connect(lambda on: settings.update(**{key: on}))
    return check


class Fold(QToolButton):
    """A heading that shows or hides what most users do not need."""

    def __init__(self, text: str, unfolded: bool = False) -> None:
        super().__init__()
        self.setText(text)
        self.setCheckable(True)
        self.setChecked(unfolded)
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setProperty("role", "fold")
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.toggled.connect(self.show_arrow)
        self.show_arrow()

    def minimumSizeHint(self) -> QSize:
        return _narrowed(self, super().minimumSizeHint())

    def show_arrow(self) -> None:
        self.setIcon(icon("down" if self.isChecked() else "next", "muted"))


class Segments(QFrame):
    """A row of buttons, of which one is down."""

    picked = Signal(object)

    def __init__(self, options: Mapping[Any, tuple[str, str]], parent: QWidget | None = None) -> None:
        """`options` gives each value's text and tooltip."""
        super().__init__(parent)
        self.setProperty("role", "segments")
        self.buttons: dict[Any, QPushButton] = {}
        self._group, row = QButtonGroup(self), QHBoxLayout(self)
        row.setContentsMargins(2, 2, 2, 2)
        row.setSpacing(0)
        for value, (text, tip) in options.items():
            segment = button(text, lambda value=value: self.picked.emit(value), "segment")  # type: ignore[misc]
            segment.setCheckable(True)
            segment.setToolTip(tip)
            segment.clicked.connect(partial(self._move_focus, segment))
            self._group.addButton(segment)
            row.addWidget(segment)
            self.buttons[value] = segment

    def _move_focus(self, clicked: QPushButton) -> None:
        """A click takes no focus, which would leave its outline on the segment that was chosen before."""
        if any(segment.hasFocus() for segment in self.buttons.values()):
            clicked.setFocus()

    @property
    def chosen(self) -> Any:
        return next(value for value, segment in self.buttons.items() if segment.isChecked())

    def choose(self, value: object) -> None:
        """With a value that it does not have, no button is down."""
        self._group.setExclusive(False)
        for each, segment in self.buttons.items():
            segment.setChecked(each == value)
        self._group.setExclusive(True)
