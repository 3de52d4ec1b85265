from pathlib import Path

from PySide6.QtCore import QObject

from sudoku_desktop.ui.workspace import Workspace


class Commands(QObject):
    """A family of commands, with the workspace's parts to hand."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.window, self.settings, self.hand = workspace.window, workspace.settings, workspace.hand
        self.controller, self.analyst = workspace.controller, workspace.analyst
        self.jobs, self.disk = workspace.jobs, workspace.disk
        self.remark = workspace.remarked.emit

    def report_saved(self, path: Path) -> None:
        self.remark(f"Saved {path.name}")
