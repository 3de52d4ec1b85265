"""A running job's name, progress and Cancel button."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from sudoku_desktop.runtime.budget import Progress
from sudoku_desktop.ui.tasks.jobs import Runner
from sudoku_desktop.ui.widgets.basics import button, label
from sudoku_desktop.words import number, tr

SHOW_AFTER_MS = 150  # a quick job comes and goes without a flash
# The bar may shrink, so that it never widens the window. At one pixel, Qt divides by zero when it paints it.
LEAST_WIDTH = 8


class JobBar(QWidget):
    def __init__(self, runner: Runner, parent: QWidget) -> None:
        super().__init__(parent)
        self._runner = runner
        self._text = label(role="muted", wrap=False)
        self._bar = QProgressBar(self, textVisible=False)
        self._bar.setAccessibleName(tr("Progress"))
        self._bar.setFixedHeight(6)
        self._bar.setMaximumWidth(140)
        cancel = button(tr("Cancel"), runner.cancel, role="small")
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for part in self, self._text, self._bar:
            part.setMinimumWidth(LEAST_WIDTH)
        for widget in self._text, self._bar, cancel:
            row.addWidget(widget)
        row.setStretchFactor(self._bar, 1)
        row.addStretch()
        self._delay = QTimer(self, singleShot=True, interval=SHOW_AFTER_MS)
        self._delay.timeout.connect(self.show)
        runner.changed.connect(self._refresh)
        runner.progressed.connect(self._advance)
        self.hide()

    def _refresh(self) -> None:
        if self._runner.label:
            self._advance(Progress(0, None))
            self._delay.start()
        else:
            self._delay.stop()
            self.hide()

    def _advance(self, progress: Progress) -> None:
        work = progress.note or self._runner.label
        if progress.done and progress.total is None:
            self._text.setText(tr("{work}… {count} so far", work=work, count=number(progress.done)))
        else:
            self._text.setText(tr("{work}…", work=work))
        self._bar.setRange(0, 1000 if progress.done and progress.total else 0)  # an empty bar would look stuck
        if progress.done and progress.total:
            self._bar.setValue(1000 * progress.done // progress.total)
