"""A running job's name, progress and Cancel button."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from sudoku_desktop.puzzle.budget import Progress
from sudoku_desktop.ui.jobs import Runner
from sudoku_desktop.ui.widgets import button, label

SHOW_AFTER_MS = 150  # a quick job comes and goes without a flash


class JobBar(QWidget):
    def __init__(self, runner: Runner, parent: QWidget) -> None:
        super().__init__(parent)
        self._runner = runner
        self._text = label(role="muted", wrap=False)
        self._bar = QProgressBar(self, textVisible=False)
        self._bar.setAccessibleName("Progress")
        self._bar.setFixedSize(140, 6)
        cancel = button("Cancel", runner.cancel, role="small")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in self._text, self._bar, cancel:
            row.addWidget(widget)
        self._delay = QTimer(self, singleShot=True, interval=SHOW_AFTER_MS)
        self._delay.timeout.connect(self.show)
        runner.changed.connect(self._refresh)
        runner.progressed.connect(self._advance)
        self.hide()

    def _refresh(self) -> None:
        if self._runner.busy:
            self._advance(Progress(0, None))
            self._delay.start()
        else:
            self._delay.stop()
            self.hide()

    def _advance(self, progress: Progress) -> None:
        so_far = f" {progress.done:,} so far" if progress.done and progress.total is None else ""
        self._text.setText(f"{progress.note.capitalize() or self._runner.label}…{so_far}")
        self._bar.setRange(0, 1000 if progress.total else 0)
        if progress.total:
            self._bar.setValue(1000 * progress.done // progress.total)
