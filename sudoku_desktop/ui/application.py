"""The application object: its names, its icon and what the system asks of it."""

import gc
import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from sudoku_desktop import __version__
from sudoku_desktop.keeping.storage import APP_NAME
from sudoku_desktop.ui.widgets.theme import application_icon

# The style sheet is written for Fusion. `setStyle` would have PySide build all of QStyle before the first paint.
QT_ARGUMENTS = [APP_NAME, "-style", "fusion"]


class Application(QApplication):
    file_opened = Signal(Path)  # macOS opens a document this way rather than by an argument

    def __init__(self, no_display: str) -> None:
        def on_message(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
            # Qt would abort with a core dump if the display that is named cannot be reached.
            print(no_display if kind == QtMsgType.QtFatalMsg else text, file=sys.stderr, flush=True)
            if kind == QtMsgType.QtFatalMsg:
                os._exit(1)

        gc.set_threshold(20_000, 20, 20)  # A full collection stops every thread for several frames.
        qInstallMessageHandler(on_message)
        super().__init__(QT_ARGUMENTS)
        qInstallMessageHandler(None)
        self.setApplicationVersion(__version__)
        self.setDesktopFileName(APP_NAME)
        self.setWindowIcon(application_icon())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)
