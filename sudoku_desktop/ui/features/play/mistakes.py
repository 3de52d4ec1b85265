"""Finds the wrong entries after every move, for those who want to see mistakes at once."""

from collections.abc import Iterable
from dataclasses import replace

from PySide6.QtCore import QObject

from sudoku_desktop import diagnosis
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.render.scene import Scene
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.analyst import VERDICT_SECONDS
from sudoku_desktop.ui.state.controller import Mode
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.flows import Stamp


class MistakeWatch(QObject):
    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace)
        self._workspace, self._controller, self._analyst, self._grid = (
            workspace,
            workspace.controller,
            workspace.analyst,
            grid,
        )
        self._stamp = Stamp(self._subject)
        self.wrong: frozenset[int] = frozenset()
        for signal in self._controller.edited, self._analyst.changed, workspace.settings.changed:
            signal.connect(self._review)
        grid.dressers.append(self._dress)

    def _subject(self) -> object:
        """False while there is nothing to look for."""
        entries = self._controller.position.entries
        wanted = self._workspace.settings.preferences.show_mistakes and any(entries)
        return wanted and (self._controller.puzzle, entries, self._analyst.verdict.status)

    def _review(self) -> None:
        if self._stamp.stale:
            self._stamp = Stamp(self._subject)
            flows.start(self._find())

    async def _find(self) -> None:
        puzzle, entries = self._controller.puzzle, self._controller.position.entries
        solution = self._analyst.trusted_solution if self._subject() else None
        self._show(cell for cell, value in enumerate(solution or ()) if entries[cell] not in (0, value))
        if self._subject() and not solution and self._analyst.verdict.status is Status.MULTIPLE:

            def work(budget: Budget) -> Cells:
                return diagnosis.mistakes.wrong_entries(puzzle, entries, budget.within(VERDICT_SECONDS))

            self._show(await self._workspace.live.run("", work, about=self._subject, queued=True))

    def _show(self, wrong: Iterable[int]) -> None:
        self.wrong = frozenset(wrong)
        self._grid.refresh()

    def _dress(self, scene: Scene) -> Scene:
        on_view = self._controller.mode is Mode.PLAY and not scene.overlay.position and not any(scene.position.solved)
        if self.wrong and on_view and not self._stamp.stale:
            return replace(scene, overlay=replace(scene.overlay, wrong=scene.overlay.wrong | self.wrong))
        return scene
