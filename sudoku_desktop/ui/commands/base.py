from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject

from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.ui.dialogs.questions import saved_text
from sudoku_desktop.ui.jobs import Result
from sudoku_desktop.ui.workspace import Workspace


class Commands(QObject):
    """A family of commands, with the workspace's parts to hand."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.window, self.settings, self.hand = workspace.window, workspace.settings, workspace.hand
        self.controller, self.analyst = workspace.controller, workspace.analyst
        self.jobs, self.disk = workspace.jobs, workspace.disk
        self.remark = workspace.remarked.emit
        self._errands = workspace.errands

    def start_errand(self, label: str, work: Callable[[Budget], Result], on_result: Callable[[Result], object]) -> None:
        """Long work that other commands and other puzzles do not end. Only another errand does."""
        if self._errands.busy:
            self.remark(f"{self._errands.label} was stopped.")
        self._errands.start(label, work, on_result)

    def report_saved(self, path: Path) -> None:
        self.remark(saved_text(path))
