"""Shows the picture beside the grid whenever a puzzle has just been read from one."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer

from sudoku_desktop.ui.feature import Feature
from sudoku_desktop.ui.features import pictures
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.actions import Action, Menu, Section
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.words import tr

if TYPE_CHECKING:
    from sudoku_desktop.pictures.source_picture import SourcePicture
    from sudoku_desktop.ui.features.pictures.pane import ReviewPane


class Pictures(Feature):
    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace, grid)
        self.pane: ReviewPane | None = None
        self.controller.opened.connect(self._on_opened)
        grid.dressers.append(lambda scene: self.pane.dress(scene) if self.pane else scene)

    def sections(self) -> Iterable[Section]:
        toggle = Action(
            "picture",
            tr("&Picture beside the grid"),
            self._toggle,
            when=self._source_picture,
            checked=lambda: self.pane,
        )
        return [Section(Menu.VIEW, 25, [toggle])]

    def _source_picture(self) -> "SourcePicture | None":
        source = self.documents.source
        return source.source_pictures[self.documents.document.place or 0] if source and source.source_pictures else None

    def _on_opened(self) -> None:
        self._hide()
        if not self.controller.game.done:  # one that was begun before has been checked
            QTimer.singleShot(0, self, self._show)  # once the grid has the new game

    def _toggle(self) -> None:
        self._hide() if self.pane else self._show()

    def _show(self) -> None:
        if self.pane or not (picture := self._source_picture()):
            return
        omissions = self.documents.source.omissions if self.documents.source else ()
        self.pane = pictures.pane.ReviewPane(
            self.workspace, self.grid, picture, omissions, self._hide, self._place_corners
        )
        self.workspace.body.add_before_grid(self.pane)
        self.pane.begin()
        self.actions.refresh()

    def _hide(self) -> None:
        if pane := self.pane:
            self.pane = None
            pane.dispose()
            self.grid.refresh()
            self.actions.refresh()

    async def _place_corners(self) -> None:
        if (source := self.documents.source) and (picture := self._source_picture()):
            dialog = pictures.corners.CornersDialog(self.window, source, picture, self.controller.layout.shape.width)
            await self.documents.open(await dialog.answer(lambda: dialog.read))
