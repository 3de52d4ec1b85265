"""A program for a test to kill: the real window, changing a game, saving it and autosaving it without a pause."""

import itertools
import sys
from pathlib import Path

from sudoku_desktop.ui.application import Application
from sudoku_desktop.ui.window import MainWindow

application = Application("")
window = MainWindow(Path(sys.argv[1]))
window.show()
while window.commands.documents.origin.path is None:
    application.processEvents()
window.workspace.controller.select(2)
for number in itertools.count():
    window.workspace.typist.put(number % 9 + 1)
    window.commands.documents.save()
    window.commands.autosave.flush()
    if number == 0:
        print("saved", flush=True)
