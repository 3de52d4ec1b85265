"""An unexpected error is logged and shown, and the work is saved."""

import time
import traceback
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from sudoku_desktop import __version__
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.keeping.storage import log_folder, make_folder
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.ui.forms.questions import message_box
from sudoku_desktop.ui.state.documents import Documents
from sudoku_desktop.words import paragraph, tr


class CrashReporter(QObject):
    _reported = Signal(str, str)

    def __init__(self, window: QWidget, documents: Documents) -> None:
        super().__init__(window)
        self._window, self._documents = window, documents
        self._showing = False
        # Queued, since the error may have come from another thread or the middle of a paint.
        self._reported.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def report(self, _: type[BaseException], error: BaseException, __: TracebackType | None) -> None:
        """For `sys.excepthook`."""
        trace = "".join(traceback.format_exception(error))
        try:
            log = make_folder(log_folder()) / "errors.log"
            with log.open("a", encoding="utf-8", errors="replace") as stream:
                stream.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} version {__version__}\n{trace}\n")
            where = tr("The details are in {path}.", path=readable(log))
        except (OSError, PuzzleError):
            where = tr("The log could not be written.")
        self._reported.emit(where, trace)

    def _show(self, where: str, trace: str) -> None:
        if self._showing:
            return
        self._showing = True
        self._documents.flush()
        kept = tr("Your work is autosaved, and you can go on.")
        if not self._documents.autosaved:
            kept = tr("Your work could not be autosaved. Save it before you go on.")
        box = message_box(self._window, tr("Something went wrong"), paragraph(kept, where))
        box.setIcon(QMessageBox.Icon.Warning)
        box.setDetailedText(trace)
        box.setEscapeButton(box.addButton(QMessageBox.StandardButton.Close))
        box.finished.connect(self._on_closed)
        box.open()

    def _on_closed(self) -> None:
        self._showing = False
