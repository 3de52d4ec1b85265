"""The main window. It only assembles."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QMainWindow, QWidget

from sudoku_desktop.ui import actions
from sudoku_desktop.ui.bars import StatusBar, ToolBar
from sudoku_desktop.ui.dialogs.questions import ask
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.menus import Menus
from sudoku_desktop.ui.panels.cage_line import CageLine
from sudoku_desktop.ui.panels.diagnosis import Diagnosis
from sudoku_desktop.ui.panels.pad import Pad
from sudoku_desktop.ui.panels.panel import Panel
from sudoku_desktop.ui.panels.side import Side
from sudoku_desktop.ui.panels.verdict import VerdictCard
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.theme import apply_theme
from sudoku_desktop.ui.workspace import Workspace

APP_TITLE = "Sudoku Desktop"
FIRST_SIZE = QSize(1120, 760)


class MainWindow(QMainWindow):
    def __init__(self, path: Path | None = None) -> None:
        """Opens `path`, or else resumes, but only once the first picture is on the screen."""
        settings = Settings()
        apply_theme(settings.preferences.appearance)
        super().__init__()
        self.setAcceptDrops(True)
        settings.setParent(self)
        self._path, self._may_lose_work = path, False
        self.workspace = workspace = Workspace(self, settings)
        self.commands = commands = actions.CommandSet(workspace)
        self.grid = GridView(workspace)
        table = (
            actions.file_menu(workspace, commands),
            actions.edit_menu(workspace, commands),
            *actions.puzzle_menus(workspace, commands),
            actions.view_menu(workspace, commands, self.grid),
            actions.help_menu(self._show_shortcuts, self._show_about),
        )
        self.menus = Menus(workspace, self.menuBar(), table, commands.opening.open_path)
        self.verdict = VerdictCard(workspace, (self.menus.actions[key] for key in ("solve", "hint", "check")))
        self.pad = Pad(workspace)
        examples = partial(commands.sharing.library, examples=True)
        self._diagnosis = Diagnosis(workspace, commands.clues, commands.creating.generate, examples)
        self.setCentralWidget(self._body())
        self.tools, self.status = ToolBar(workspace, self.menus.actions), StatusBar(workspace, commands.opening)
        self.addToolBar(self.tools)
        self.setStatusBar(self.status)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setFocusProxy(self.grid)
        self.setFocus()
        if not self.restoreGeometry(settings.geometry):
            self.resize(self.screen().availableSize().boundedTo(FIRST_SIZE))
        workspace.controller.edited.connect(self._show_title)
        commands.documents.changed.connect(self._show_title)
        commands.opening.collection_changed.connect(self.menus.refresh)
        settings.changed.connect(self._follow_theme)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_theme)
        self.grid.painted.connect(self._on_painted)
        self._show_title()

    def _body(self) -> QWidget:
        body = QWidget(self)
        side = Side((self.verdict, self.pad, CageLine(self.workspace.controller)), self.workspace.hand)
        row = QHBoxLayout(body)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        row.addWidget(self.grid, 1)
        row.addWidget(side)
        return body

    def _on_painted(self) -> None:
        self.grid.painted.disconnect(self._on_painted)
        QTimer.singleShot(0, self, self._start)

    def _start(self) -> None:
        self.commands.autosave.resume(self._path)
        self.workspace.analyst.review()
        if self.workspace.settings.damaged:
            text = "Those that could not be read are back at their defaults."
            self.workspace.hand.present(Panel("The settings were damaged", text, tone="warning"))

    def _show_title(self) -> None:
        documents = self.commands.documents
        name = " ".join(documents.name.split())[:120].replace("[*]", "[*][*]")
        self.setWindowTitle(f"{name}[*] – {APP_TITLE}")
        self.setWindowModified(documents.modified)

    def _follow_theme(self) -> None:
        apply_theme(self.workspace.settings.preferences.appearance)
        self.menus.repaint_icons()
        for part in self.grid, self.verdict, self.pad, self.tools, self._diagnosis:
            part.refresh()

    def _show_shortcuts(self) -> None:
        from sudoku_desktop.ui.dialogs.help import ShortcutsDialog

        ShortcutsDialog(self, self.menus.actions.values()).open()

    def _show_about(self) -> None:
        from sudoku_desktop.ui.dialogs.help import AboutDialog

        AboutDialog(self).open()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the user's file or text
        event.setAccepted(self.commands.opening.take(event.mimeData()))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange:
            self.workspace.controller.set_away(self.isMinimized())
        super().changeEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        """There is nothing to ask, since the next start resumes: unless autosave has failed."""
        autosave, documents = self.commands.autosave, self.commands.documents
        self.workspace.typist.commit()
        autosave.flush()
        if autosave.problem and documents.modified and not self._may_lose_work:
            event.ignore()
            save = partial(documents.save_as, self.close)
            ask(self, "Your work is not saved", autosave.problem, {"Save as…": save, "Quit anyway": self._quit_anyway})
            return
        autosave.release()
        self.workspace.settings.close(self.saveGeometry())
        self.workspace.close()

    def _quit_anyway(self) -> None:
        self._may_lose_work = True
        self.close()
