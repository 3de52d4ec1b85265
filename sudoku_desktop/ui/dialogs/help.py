"""The shortcuts sheet and About."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from sudoku_desktop import __version__
from sudoku_desktop.ui.dialogs.base import Dialog
from sudoku_desktop.ui.theme import application_icon
from sudoku_desktop.ui.widgets import label

GRID_KEYS = {
    "In the grid": {
        "Arrows": "Move; with Shift, select",
        "Home, End": "Either end of the row",
        "Page Up, Down": "Either end of the column",
        "Drag, Ctrl+click": "Select several cells",
        "Delete": "Erase",
        "Ctrl+wheel": "Zoom",
        "Right drag": "Pan",
    },
    "Editing clues": {
        "Digit or letter": "Set a clue and move on",
        "Space, 0 or .": "Leave a blank",
        "Backspace": "Step back",
    },
    "Playing": {
        "Space": "Value, Marks or Notes",
        "Ctrl+digit": "Mark a candidate",
        "Shift+digit": "Write a corner note",
    },
    "Values over 9": {"1, 2": "Twelve", "1, Space": "One (or 1, Enter)", "A, B, C…": "Ten, eleven, twelve…"},
}


class ShortcutsDialog(Dialog):
    def __init__(self, parent: QWidget, actions: Iterable[QAction]) -> None:
        super().__init__(parent, "Keyboard shortcuts", "Close")
        native = QKeySequence.SequenceFormat.NativeText
        commands = [(each.shortcut().toString(native), each.iconText()) for each in actions if each.shortcuts()]
        half = (len(commands) + 1) // 2
        sheet = QWidget(self)
        sheet.setProperty("role", "clear")
        columns = QHBoxLayout(sheet)
        columns.setSpacing(24)
        for sections in GRID_KEYS, {"Commands": dict(commands[:half])}, {"": dict(commands[half:])}:
            form = QFormLayout()
            form.setHorizontalSpacing(10)
            form.setVerticalSpacing(4)
            for title, keys in sections.items():
                heading = label(title, "heading")
                heading.setContentsMargins(0, 12 if form.rowCount() else 0, 0, 2)
                form.addRow(heading)
                for key, meaning in keys.items():
                    form.addRow(label(key, "muted", wrap=False), label(meaning, wrap=False))
            columns.addLayout(form)
        scroller = QScrollArea(self, widgetResizable=True)
        scroller.setAccessibleName("Shortcuts")
        scroller.setWidget(sheet)
        self.body.addWidget(scroller)
        self.resize_within_screen(sheet.sizeHint().width() + 60, sheet.sizeHint().height() + 90)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, "About Sudoku Desktop", "Close")
        logo = QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        logo.setPixmap(application_icon().pixmap(72))
        words = QVBoxLayout()
        words.addWidget(label(f"Sudoku Desktop {__version__}", "heading"))
        words.addWidget(label("Checks, solves, rates, teaches and prints Sudoku of any box shape, with one 0/1 model."))
        credit = "Free software under the MIT licence. Built with Qt and PySide6 (LGPL 3), PuLP, clasp and HiGHS."
        words.addWidget(label(credit, "muted"))
        row = QHBoxLayout()
        row.setSpacing(18)
        row.addWidget(logo)
        row.addLayout(words, 1)
        self.body.addLayout(row)
        self.setMinimumWidth(460)
