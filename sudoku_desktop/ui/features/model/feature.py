"""Opening the model window."""

from collections.abc import Iterable
from functools import partial

from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.ui.feature import Feature
from sudoku_desktop.ui.features import model
from sudoku_desktop.ui.state.actions import Action, Menu, Section
from sudoku_desktop.words import tr


class ModelFeature(Feature):
    def sections(self) -> Iterable[Section]:
        return [Section(Menu.PUZZLE, 90, [Action("model", tr("The 0/1 &model…"), self._open, when=self.well_formed)])]

    async def _open(self) -> None:
        if not await self.agrees_to_lift_fog():
            return
        controller = self.controller
        dialog = model.dialog.ModelDialog(self.window, controller.puzzle, self.documents.name, controller.game_at_stake)
        dialog.study.revealed.connect(partial(self._spoil, controller.puzzle))
        dialog.finished_with.connect(self.remark)
        dialog.open()

    def _spoil(self, shown: Puzzle) -> None:
        if shown == self.controller.puzzle:
            self.controller.spoil()
