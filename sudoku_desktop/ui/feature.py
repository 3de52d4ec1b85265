"""The base class of the window's features, each of which is a folder in `features/`."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.forms.questions import ask
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.actions import Section
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.tasks.flows import Wait
from sudoku_desktop.words import paragraph, tr

T = TypeVar("T")


class Feature(QObject):
    """It is made before the first paint, so it imports its dialogs only when they are asked for."""

    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace)
        self.workspace, self.grid = workspace, grid
        self.window, self.settings, self.actions = workspace.window, workspace.settings, workspace.actions
        self.controller, self.analyst, self.documents = workspace.controller, workspace.analyst, workspace.documents
        self.jobs, self.results = workspace.jobs, workspace.results
        self.remark = workspace.remarked.emit

    def sections(self) -> Iterable[Section]:
        """Its part of the menus."""
        return ()

    def cards(self) -> dict[int, QWidget]:
        """Its part of the side panel, by order from the top. Every feature's actions exist by now."""
        return {}

    def status_widgets(self) -> Iterable[QWidget]:
        return ()

    def before_first_paint(self) -> None:
        """The window is whole by now."""

    def well_formed(self) -> bool:
        return not self.analyst.verdict.faults

    async def agrees_to_spoil(self) -> bool:
        """Asks only in the middle of a game, and offers a hint instead."""
        controller = self.controller
        if not (controller.game_at_stake or controller.fog_at_stake):
            return True
        text = tr("This shows the whole solution, so the game will be marked as helped and will set no time.")
        text = paragraph(text, tr("It also lifts the fog.") if controller.fog_at_stake else "")
        choices = {tr("Give me a hint"): False, tr("Show the solution"): True}
        if not (agrees := await ask(self.window, tr("Show the solution?"), text, choices, controller.this_puzzle)):
            self.actions.trigger("hint")
        return agrees

    async def agrees_to_lift_fog(self) -> bool:
        """Asks only while fog hides clues that the user has not seen."""
        controller = self.controller
        if controller.fog_at_stake:
            text = tr("This shows the clues under the fog, so the game will be marked as helped and will set no time.")
            choices = {tr("Give me a hint"): False, tr("Lift the fog"): True}
            if not await ask(self.window, tr("Lift the fog?"), text, choices, controller.this_puzzle):
                self.actions.trigger("hint")
                return False
            controller.spoil()
        return True

    def in_background(self, label: str, work: Callable[[Budget], T]) -> Wait[T]:
        """Long work that other commands and other games do not end. Only more such work does."""
        runner = self.workspace.background_jobs
        if runner.label:
            self.remark(tr("Stopped: {work}", work=runner.label))
        return runner.run(label, work)
