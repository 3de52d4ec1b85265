"""The application object: its names, its icon and what the system asks of it."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, QMessageLogContext, QtMsgType, Signal, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from sudoku_desktop import __version__
from sudoku_desktop.files.storage import APP_NAME
from sudoku_desktop.ui.theme import application_icon

SMALLEST_FONT = 10  # points; hints are sentences, and the usual 9 makes them a strain


class Application(QApplication):
    file_opened = Signal(Path)  # macOS opens a document this way rather than by an argument

    def __init__(self, no_display: str) -> None:
        def on_message(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
            # Qt would abort with a core dump if the display that is named cannot be reached.
            print(no_display if kind == QtMsgType.QtFatalMsg else text, file=sys.stderr, flush=True)
            if kind == QtMsgType.QtFatalMsg:
                os._exit(1)

        qInstallMessageHandler(on_message)
        super().__init__([APP_NAME])
        qInstallMessageHandler(None)
        self.setApplicationVersion(__version__)
        self.setDesktopFileName(APP_NAME)
        self.setWindowIcon(application_icon())
        if 0 < (font := self.font()).pointSizeF() < SMALLEST_FONT:
            font.setPointSizeF(SMALLEST_FONT)
            self.setFont(font)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(Path(event.file()))
        return super().event(event)
