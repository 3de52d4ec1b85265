"""The `sudoku-desktop` command."""

import argparse
import gc
import os
import signal
import sys
from pathlib import Path

from sudoku_desktop import __version__
from sudoku_desktop.words import language_of_terminal, mark, tr, use_language

NO_DISPLAY = mark(
    "Sudoku Desktop found no display to open its window on. In a terminal, use sudoku-desktop-cli (try --help)."
)


def argument_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sudoku-desktop", description=tr("Check, solve, play and print Sudoku puzzles.")
    )
    parser.add_argument("file", nargs="?", type=Path, help=tr("a puzzle or a collection to open"))
    parser.add_argument("--version", action="version", version=f"sudoku-desktop {__version__}")
    return parser


def main() -> int:
    use_language(language_of_terminal())  # until the window has read its settings
    path = argument_parser().parse_args().file
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))):
        print(tr(NO_DISPLAY), file=sys.stderr)
        return 1
    return _run(path)


def _run(path: Path | None) -> int:
    gc.disable()  # starting up makes next to no garbage, and looking for it would delay the first paint
    from PySide6.QtCore import QTimer

    from sudoku_desktop.ui.application import Application
    from sudoku_desktop.ui.crashes import CrashReporter
    from sudoku_desktop.ui.tasks import flows
    from sudoku_desktop.ui.window import MainWindow

    application = Application(tr(NO_DISPLAY))
    window = MainWindow(path)
    sys.excepthook = CrashReporter(window, window.workspace.documents).report
    application.file_opened.connect(lambda file: flows.start(window.workspace.documents.read(file)))
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, lambda *_: QTimer.singleShot(0, application.quit))
    window.show()
    gc.freeze()
    gc.enable()
    return application.exec()
