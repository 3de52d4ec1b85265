"""Shows the start page when there is no game to go on with, and takes it away as soon as there is one."""

from collections.abc import Iterable

from PySide6.QtGui import QKeyEvent

from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.storage import autosave_folder
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.ui.feature import Feature
from sudoku_desktop.ui.features.start.page import StartPage
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.actions import Action, Menu, Section
from sudoku_desktop.ui.state.controller import Pen
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.tasks.flows import Stamp
from sudoku_desktop.words import tr


class Start(Feature):
    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace, grid)
        self._stamp = Stamp(self._subject)
        self.documents.launched.connect(self._on_launched)
        self.controller.changed.connect(self._follow_game)
        workspace.restyled.connect(lambda: self._show() if workspace.body.cover else None)
        self.results.presented.connect(self._leave)

    def sections(self) -> Iterable[Section]:
        return [Section(Menu.FILE, 5, [Action("start", tr("S&tart page"), self._toggle, ["Ctrl+Home"])])]

    def before_first_paint(self) -> None:
        """A guess, so that the first picture is seldom one that is about to go."""
        if self.documents.launch_path is None and not any(autosave_folder().glob("*.json")):
            self._show()

    def _on_launched(self) -> None:
        controller = self.controller
        is_over = controller.finished and controller.game.tally.recorded
        has_news = self.results.notice or self.results.result
        if has_news or self.documents.launch_path or not (is_over or self._is_untouched()):
            self._leave()
        elif not self.workspace.body.cover:
            self._show()

    def _is_untouched(self) -> bool:
        controller = self.controller
        return controller.puzzle == Puzzle.empty(Layout.boxed(3, 3)) and not (controller.game.done or controller.cursor)

    def _subject(self) -> object:
        return self.controller.this_position(), self.controller.selections, self.controller.pen

    def _toggle(self) -> None:
        self._leave() if self.workspace.body.cover else self._show()

    def _show(self) -> None:
        in_progress = not (self._is_untouched() or self.controller.finished)
        if in_progress:
            self.controller.set_paused(True)
        page = StartPage(self.workspace, self._type_one_in, self.documents.name if in_progress else "", self._leave)
        page.typed.connect(self._pass_on)
        self._stamp = Stamp(self._subject)
        self.workspace.body.set_cover(page)

    def _follow_game(self) -> None:
        if self._stamp.stale:
            self._leave()

    def _leave(self) -> None:
        if self.workspace.body.cover:
            self.workspace.body.set_cover(None)
            self.controller.set_paused(False)

    def _pass_on(self, event: QKeyEvent) -> None:
        """Whoever just starts typing a puzzle has made their choice."""
        if self._is_untouched():
            self.grid.keyPressEvent(event)

    async def _type_one_in(self) -> None:
        if not self._is_untouched():
            await self.documents.start(Game.start(Puzzle.empty(Layout.boxed(3, 3))), tr("Untitled"), Pen.CLUES)
        self._leave()
