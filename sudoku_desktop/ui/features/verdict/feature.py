"""The verdict on the clues, and the commands that look deeper."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from sudoku_desktop.recognition.doubts import confirmed, doubt_about
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.ui.feature import Feature
from sudoku_desktop.ui.features.verdict.card import VerdictCard
from sudoku_desktop.ui.features.verdict.count_card import CountCard
from sudoku_desktop.ui.features.verdict.diagnosis import Diagnosis
from sudoku_desktop.ui.features.verdict.make_unique import make_unique
from sudoku_desktop.ui.features.verdict.spare_clues import ClueQuestions
from sudoku_desktop.ui.features.verdict.true_candidates import TrueCandidates
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.actions import Action, Menu, Section
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.words import tr


class VerdictFeature(Feature):
    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace, grid)
        self._clues, self._candidates = ClueQuestions(workspace), TrueCandidates(workspace, grid)
        self._diagnosis = Diagnosis(workspace)
        # Queued, because the analyst must finish publishing one verdict before the puzzle changes under it.
        self.analyst.changed.connect(self._lift_doubt, Qt.ConnectionType.QueuedConnection)

    def _lift_doubt(self) -> None:
        """One solution confirms a reading. Lifting the doubt after an undo would lose what can be redone."""
        game = self.controller.game
        if self.analyst.verdict.status is Status.UNIQUE and doubt_about(game.position.layout) and not game.undone:
            self.controller.update(confirmed(game))

    def sections(self) -> Iterable[Section]:
        def status_is(status: Status) -> Callable[[], bool]:
            return lambda: (
                self.analyst.verdict.status is status
                and not (self.controller.layout.unchecked or self.controller.is_foggy)
            )

        candidates = self._candidates
        items = [
            Action(
                "candidates",
                tr("&True candidates"),
                self._toggle_candidates,
                when=self.well_formed,
                checked=lambda: candidates.on,
            ),
            Action(
                "make_unique", tr("Make &unique"), partial(make_unique, self.workspace), when=status_is(Status.MULTIPLE)
            ),
            Action("redundant", tr("S&pare clues"), self._clues.show_spare, when=status_is(Status.UNIQUE)),
        ]
        return [Section(Menu.PUZZLE, 30, items)]

    async def _toggle_candidates(self) -> None:
        if self._candidates.on or await self.agrees_to_spoil():
            if self.controller.fog_at_stake:
                self.controller.spoil()
            self._candidates.toggle()

    def cards(self) -> dict[int, QWidget]:
        return {10: VerdictCard(self.workspace), 25: CountCard(self.workspace, self.grid, self._candidates)}
