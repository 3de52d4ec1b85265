"""A program for a test to kill: the real window, changing a game, saving it and writing the journal without a pause."""

import itertools
import sys
from datetime import datetime
from pathlib import Path

from sudoku_desktop.keeping.records import record_of
from sudoku_desktop.ui.application import Application
from sudoku_desktop.ui.window import MainWindow

application = Application("")
window = MainWindow(Path(sys.argv[1]))
window.show()
while window.workspace.documents.document.path is None:
    application.processEvents()
window.workspace.controller.select(2)
record = record_of(window.workspace.controller.game, "Won", None, None, datetime.now())
for number in itertools.count():
    window.grid.typist.put(number % 9 + 1)
    window.workspace.actions.trigger("save")
    window.workspace.journal.add(record)
    window.workspace.documents.flush()
    if number == 0:
        window.workspace.journal_calls.finish()
        print("saved", flush=True)
