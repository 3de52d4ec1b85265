"""The shortcuts sheet and About."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, qVersion
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QLabel, QScrollArea, QVBoxLayout, QWidget

from sudoku_desktop import __version__
from sudoku_desktop.ui.features.help.licences import LicencesDialog
from sudoku_desktop.ui.forms.dialogs import Dialog
from sudoku_desktop.ui.widgets.basics import label
from sudoku_desktop.ui.widgets.native_keys import with_native_keys
from sudoku_desktop.ui.widgets.theme import application_icon
from sudoku_desktop.words import paragraph, tr, trc


def _grid_keys() -> dict[str, dict[str, str]]:
    return {
        tr("In the grid"): {
            tr("Arrows"): tr("Move; with Shift, select"),
            tr("Home, End"): tr("Either end of the row"),
            tr("Page Up, Down"): tr("Either end of the column"),
            tr("Drag, Ctrl+click"): tr("Select several cells"),
            trc("key", "Delete"): tr("Erase"),
            tr("Ctrl+wheel"): tr("Zoom"),
            tr("Right drag"): tr("Pan"),
        },
        tr("Editing clues"): {
            tr("Digit or letter"): tr("Set a clue and move on"),
            tr("Space or ."): tr("Leave a blank"),
            tr("Backspace"): tr("Step back"),
        },
        tr("Playing"): {
            tr("Space"): tr("Values or marks"),
            tr("Ctrl+digit or letter"): tr("Mark a candidate"),
            tr("Shift+digit or letter"): tr("Write a corner mark"),
            tr("Ctrl+Shift+digit"): tr("Colour cells"),
            "Z, X, C, V": tr("Value, corner, centre, colour"),
            tr("Double click"): tr("Select matching cells"),
            "/": tr("Letters as marks"),
        },
        tr("Drawing with the pen"): {
            "B": tr("Take the pen"),
            tr("Shift+arrows"): tr("Draw or erase a line"),
            tr("Ctrl+arrows"): tr("A line, X or O on an edge"),
            tr("Enter"): tr("An X or O in the cell"),
        },
        tr("Values over 9"): {"1, 2": tr("Twelve"), tr("1, Enter"): tr("One"), "A, B, C…": tr("Ten, eleven, twelve…")},
    }


class ShortcutsDialog(Dialog):
    def __init__(self, parent: QWidget, actions: Iterable[QAction]) -> None:
        super().__init__(parent, tr("Keyboard shortcuts"), tr("Close"))
        native = QKeySequence.SequenceFormat.NativeText
        commands = [(each.shortcut().toString(native), each.iconText()) for each in actions if each.shortcuts()]
        sheet = QWidget(self)
        sheet.setProperty("role", "clear")
        columns = QHBoxLayout(sheet)
        columns.setSpacing(24)
        for sections in _grid_keys(), {tr("Commands"): dict(commands)}:
            form = QFormLayout()
            form.setHorizontalSpacing(10)
            form.setVerticalSpacing(4)
            for title, keys in sections.items():
                heading = label(title, "heading")
                heading.setContentsMargins(0, 12 if form.rowCount() else 0, 0, 2)
                form.addRow(heading)
                for key, meaning in keys.items():
                    form.addRow(label(with_native_keys(key), "muted", wrap=False), label(meaning, wrap=False))
            columns.addLayout(form)
        scroller = QScrollArea(self, widgetResizable=True)
        scroller.setAccessibleName(tr("Keyboard shortcuts"))
        scroller.setWidget(sheet)
        self.body.addWidget(scroller)
        self.resize_within_screen(sheet.sizeHint().width() + 60, sheet.sizeHint().height() + 90)


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About Sudoku Desktop"), tr("Close"))
        logo = QLabel(alignment=Qt.AlignmentFlag.AlignTop)
        logo.setPixmap(application_icon().pixmap(72))
        words = QVBoxLayout()
        words.addWidget(label(f"Sudoku Desktop {__version__}", "heading"))
        words.addWidget(label(tr("Checks, solves, rates, teaches and prints Sudoku of any size, under any rules.")))
        credit = paragraph(
            tr("Free software under the MIT licence."),
            tr("Built with Qt {version} and PySide6 (LGPL 3), PuLP, clasp and HiGHS.", version=qVersion()),
        )
        words.addWidget(label(credit, "muted"))
        row = QHBoxLayout()
        row.setSpacing(18)
        row.addWidget(logo)
        row.addLayout(words, 1)
        self.body.addLayout(row)
        self.add_button(tr("&Licences…"), lambda: LicencesDialog(self).open())
        self.setMinimumWidth(460)
