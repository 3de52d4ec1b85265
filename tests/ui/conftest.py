import sys

import pytest
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication, QDialog

from sudoku_desktop.ui.tasks.children import POOL
from tests.ui.user import User


@pytest.fixture(autouse=True)
def no_printer(monkeypatch):
    """The print dialogs of Windows and macOS would wait for a person."""
    if sys.platform != "linux":
        monkeypatch.setattr(QPrinter, "outputFormat", lambda _: QPrinter.OutputFormat.PdfFormat)


@pytest.fixture
def no_children(monkeypatch):
    """Jobs run on their threads, for a test that patches what they call."""
    monkeypatch.setattr(POOL, "run", lambda work, budget, wanted: work(budget))


@pytest.fixture
def launch(qtbot):
    """Starts a window. A dialog or a job that a test leaves behind fails it. All windows share the warm child."""
    users = []

    def start(path=None, early_keys=""):
        users.append(User(qtbot, path, early_keys))
        return users[-1]

    yield start
    leaked = [each for each in QApplication.topLevelWidgets() if isinstance(each, QDialog) and each.isVisible()]
    titles = [dialog.windowTitle() for dialog in leaked]
    for dialog in leaked:
        dialog.reject()
    for user in users:
        user.dispose()
    assert not titles
    assert not POOL.busy


@pytest.fixture
def user(launch):
    """With an empty grid."""
    user = launch()
    user.click("Type one in")
    return user


@pytest.fixture
def player(user):
    """With the textbook puzzle open for play."""
    user.paste(User.TEXTBOOK)
    user.sees("Exactly one solution")
    return user
