"""Drives the real window as a person would: by keys, clicks and reading what it says."""

import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QListView,
    QWidget,
)

from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.window import MainWindow

PATIENCE_MS = 40_000  # only ever reached by a failing test, however busy the machine
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the print dialog is the system's own")


def digits(text):
    return tuple(map(int, text))


class User:
    TEXTBOOK = "530070000600195000098000060800060003400803001700020006060000280000419005000080079"
    SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"

    def __init__(self, qtbot, path=None, early_keys=""):
        self._qtbot = qtbot
        self.window = MainWindow(path)
        self.workspace = self.window.workspace
        self.controller = self.workspace.controller
        with qtbot.waitSignal(self.workspace.body.painted, timeout=PATIENCE_MS):
            self.window.show()
            QTest.keyClicks(self.window.grid, early_keys)
        self.activate()
        self.wait(lambda: not self.workspace.documents.launching)

    def dispose(self):
        self.workspace.close()
        self.workspace.documents._keeper._open.autosave.release()  # as the end of the process would
        self.window.hide()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def wait(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def settle(self):
        """Until every worker is idle and the diagnosis is complete."""
        workspace = self.workspace
        runners = [runner for runner in workspace.runners if runner is not workspace.spare]
        self.wait(lambda: not (any(runner.busy for runner in runners) or workspace.analyst.working))

    def occupy(self, runner, until):
        """Keep a worker busy until an event is set, so that the user can get ahead of it."""

        async def hold():
            await runner.run("", lambda _: until.wait(PATIENCE_MS / 1000), queued=True, in_child=False)

        flows.start(hold())

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    @property
    def position(self):
        return self.controller.position

    @property
    def scene(self):
        return self.window.grid.scene

    @property
    def words(self):
        labels = [label.text() for label in self.front.findChildren(QLabel) if label.isVisible()]
        return "\n".join(labels).replace("\N{NO-BREAK SPACE}", " ")

    def sees(self, *texts):
        def check():
            assert all(text in self.words for text in texts), self.words

        self._qtbot.waitUntil(check, timeout=PATIENCE_MS)

    def activate(self):
        """There is no window manager to do it."""

        def is_active():
            self.front.activateWindow()
            QApplication.processEvents()
            return QApplication.activeWindow() is self.front

        self.wait(is_active)

    def press(self, *shortcuts):
        for shortcut in shortcuts:
            self.activate()
            QTest.keySequence(self.front.windowHandle(), QKeySequence(shortcut))

    def type(self, text):
        self.activate()
        for sign in text:
            QTest.keyClicks(QApplication.focusWidget(), sign)

    def menu(self, key):
        action = self.workspace.actions[key]
        self.wait(action.isEnabled)
        action.trigger()

    def control(self, name, kind=QWidget):
        """The control on view whose text or accessible name starts so."""

        def find():
            for each in self.front.findChildren(kind):
                text = each.text().replace("&", "").strip() if isinstance(each, QAbstractButton) else ""
                if each.isVisible() and each.isEnabled() and (text or each.accessibleName()).startswith(name):
                    return each
            return None

        self.wait(find)
        return find()

    def click(self, name):
        self.control(name, QAbstractButton).click()

    def pick(self, name, option):
        picker = self.control(name, QComboBox)
        index = picker.findText(option, Qt.MatchFlag.MatchContains)
        assert index >= 0, [picker.itemText(each) for each in range(picker.count())]
        picker.setCurrentIndex(index)
        picker.activated.emit(index)

    def click_at(self, x, y):
        """Anywhere on the sheet, measured in cells."""
        QTest.mouseClick(self.window.grid.viewport(), LEFT, PLAIN, self.window.grid.point_of((x, y)))

    def click_cell(self, cell, modifier=PLAIN):
        QTest.mouseClick(self.window.grid.viewport(), LEFT, modifier, self.window.grid.cell_centre(cell))

    def right_click(self, cell):
        QTest.mouseClick(
            self.window.grid.viewport(), Qt.MouseButton.RightButton, PLAIN, self.window.grid.cell_centre(cell)
        )

    def fill_in(self):
        """Enters the rest of the solution."""
        self.wait(lambda: self.workspace.analyst.verdict.rating)
        for cell, value in enumerate(self.workspace.analyst.verdict.only_solution):
            if self.position.played[cell] != value:
                self.controller.select(cell)
                self.window.grid.typist.put(value)

    def drag(self, *cells):
        self.drag_through(*map(self.controller.layout.shape.centre, cells))

    def drag_through(self, *points):
        viewport, places = self.window.grid.viewport(), list(map(self.window.grid.point_of, points))
        QTest.mousePress(viewport, LEFT, PLAIN, places[0])
        for place in places[1:]:
            QTest.mouseMove(viewport, place)
        QTest.mouseRelease(viewport, LEFT, PLAIN, places[-1])

    def enter(self, cell, text):
        self.click_cell(cell)
        self.type(text)

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.press("Ctrl+V")
        self.settle()

    def copy(self):
        self.press("Ctrl+C")
        self.sees("Copied")
        return QApplication.clipboard().text()

    def drop(self, data):
        for kind in QDragEnterEvent, QDropEvent:
            event = kind(QPointF(9, 9), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
            QApplication.sendEvent(self.window.windowHandle(), event)
        self.settle()

    def choose_file(self, path):
        self.wait(lambda: isinstance(self.front, QFileDialog))
        dialog = self.front
        # A selected file outranks the typed name, and Qt deselects it only for typing with the focus.
        dialog.findChild(QListView, "listView").clearSelection()
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        # Qt's own "already exists" and "not found" boxes would block the test for ever.
        chosen = Path(dialog.selectedFiles()[0])
        assert chosen.exists() == (dialog.acceptMode() == QFileDialog.AcceptMode.AcceptOpen), chosen
        dialog.accept()

    def printer(self):
        """Of the system's print dialog, once that is open."""
        self.wait(lambda: hasattr(self.front, "printer"))
        return self.front.printer()

    def open(self, path):
        self.press("Ctrl+O")
        self.choose_file(path)
        self.settle()

    def save_as(self, path):
        self.menu("save_as")
        self.choose_file(path)
        self.settle()

    def new(self, width, height, *rules):
        self.press("Ctrl+N")
        self.choose_rules(width, height, *rules)
        self.click("Create")
        self.settle()

    def choose_rules(self, width, height, *rules):
        self.pick("Size", "Other")
        self.control("Box width").setValue(width)
        self.control("Box height").setValue(height)
        for rule in rules:
            if rule not in ("X", "Windoku", "Jigsaw", "Killer") and not self.control("More rules").isChecked():
                self.click("More rules")
            self.click(rule)

    def set_up(self, **choices):
        """Settings, by the names of their controls: a picker's option, or True to click a check box."""
        self.menu("settings")
        if "Engine" in choices:
            self.click("For experts")
        for name, choice in choices.items():
            name = name.replace("_", " ")
            self.click(name) if choice is True else self.pick(name, choice)
        self.click("Close")

    def quit(self):
        self.press("Ctrl+Q")
        assert not self.window.isVisible()
