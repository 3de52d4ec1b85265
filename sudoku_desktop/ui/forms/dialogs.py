"""What the dialogs share."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QHBoxLayout, QLayout, QPushButton, QVBoxLayout, QWidget

from sudoku_desktop.keeping.storage import write_atomically
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.forms.questions import answer_of, choose_file_to_export, saved_text
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.flows import Command, Subject, Wait, anything
from sudoku_desktop.ui.tasks.jobs import Runner
from sudoku_desktop.ui.widgets.basics import label, set_tab_order, tab_stops
from sudoku_desktop.ui.widgets.job_bar import JobBar
from sudoku_desktop.words import tr

T = TypeVar("T")


class Dialog(QDialog):
    """A body above a row of buttons. It deletes itself when it closes."""

    def __init__(self, parent: QWidget, title: str, closing: str = "") -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.body, self.foot, self._buttons = QVBoxLayout(), QHBoxLayout(), QDialogButtonBox(self)
        self.foot.addWidget(self._buttons, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(18, 16, 18, 14)
        column.setSpacing(12)
        column.addLayout(self.body, 1)
        column.addLayout(self.foot)
        self._buttons.addButton(closing or tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole).setAutoDefault(False)
        self._buttons.rejected.connect(self.reject)

    def add_button(self, text: str, on_click: Command, *, default: bool = False) -> QPushButton:
        role = QDialogButtonBox.ButtonRole.AcceptRole if default else QDialogButtonBox.ButtonRole.ActionRole
        button = self._buttons.addButton(text, role)
        button.setAutoDefault(False)
        button.setDefault(default)
        button.clicked.connect(lambda: flows.run(on_click))
        return button

    def open(self) -> None:
        stops = list(tab_stops(self))
        set_tab_order(stops)
        if self.focusWidget() is None:
            next(each for each in stops if each.isEnabled() and each.isVisibleTo(self)).setFocus()
        super().open()

    def answer(self, read: Callable[[], T], about: Subject = anything) -> Wait[T]:
        """Open it, and wait for what `read` gives if it is accepted."""
        return answer_of(self, lambda: read() if self.result() else None, about)

    def fit_to_content(self) -> None:
        """For a form whose rows come and go."""
        if layout := self.layout():
            layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A form that unfolds must not push its buttons off the screen."""
        super().resizeEvent(event)
        below = self.frameGeometry().bottom() - self.screen().availableGeometry().bottom()
        if self.isVisible() and not event.spontaneous() and below > 0:
            self.move(self.x(), self.y() - below)

    def resize_within_screen(self, width: int, height: int) -> None:
        room = self.screen().availableSize() * 0.92
        self.resize(min(width, room.width()), min(height, room.height()))


class WorkingDialog(Dialog):
    """A dialog with a worker of its own, whose jobs end when it closes."""

    finished_with = Signal(str)  # a remark for the main window

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent, title, tr("Close"))
        self.jobs = Runner(self)
        self.problem = label(role="bad")
        self.problem.hide()
        layout = self.layout()
        assert isinstance(layout, QVBoxLayout)
        layout.insertWidget(1, self.problem)
        self._job_bar = JobBar(self.jobs, self)
        self.foot.insertWidget(0, self._job_bar)
        self.jobs.failed.connect(self.complain)

    def complain(self, message: str) -> None:
        self.problem.setText(message)
        self.problem.setVisible(bool(message))

    async def save_file(self, name: str, suffix: str, kind: str, make: Callable[[Budget], bytes]) -> Path:
        """Ask where, then make and write the file on the worker."""
        path = await choose_file_to_export(self, self.windowTitle(), name, suffix, kind)
        self.complain("")
        await self.jobs.run(tr("Saving"), lambda budget: write_atomically(path, make(budget)), queued=True)
        return path

    async def save_and_finish(self, name: str, suffix: str, kind: str, make: Callable[[Budget], bytes]) -> None:
        self.finish(saved_text(await self.save_file(name, suffix, kind, make)))

    def finish(self, remark: str) -> None:
        self.finished_with.emit(remark)
        self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Cancel) and self._job_bar.isVisible():
            self.jobs.cancel()
        else:
            super().keyPressEvent(event)

    def done(self, result: int) -> None:
        self.jobs.close()
        super().done(result)
