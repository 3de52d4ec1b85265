"""Opens the window and runs it until it is closed. Importing this loads Qt."""

import gc
import signal
import sys
from pathlib import Path

from PySide6.QtCore import Qt, QTimer

from sudoku_desktop.ui.application import Application
from sudoku_desktop.ui.crashes import CrashReporter
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.window import MainWindow


def run(path: Path | None, no_display: str) -> int:
    application = Application(no_display)
    window = MainWindow(path)
    sys.excepthook = CrashReporter(window, window.workspace.documents).report
    application.file_opened.connect(lambda file: flows.start(window.workspace.documents.read(file)))
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: QTimer.singleShot(0, application.quit))
    window.workspace.body.painted.connect(window.workspace.live.start_child, Qt.ConnectionType.SingleShotConnection)
    window.show()
    gc.freeze()
    gc.enable()
    return application.exec()
