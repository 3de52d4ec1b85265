"""Shows Home when it is asked for, on a new day, and when there is no game to go on with."""

from collections.abc import Iterable
from datetime import date

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.storage import autosave_folder
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.ui.feature import Feature
from sudoku_desktop.ui.features.home.page import HomePage
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.actions import Action, Menu, Section
from sudoku_desktop.ui.state.controller import Pen
from sudoku_desktop.ui.state.places import Place
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.words import tr


class Home(Feature):
    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace, grid)
        self._places, self._place = (
            workspace.places,
            Place(tr("Home"), self._build, with_toolbar=False, shows_progress=True),
        )
        today = date.today().isoformat()
        self._is_new_day = self.settings.preferences.last_launch not in ("", today)
        self.settings.update(last_launch=today)
        self.documents.launched.connect(self._on_launched)
        self.controller.played.connect(self._places.leave)

    def sections(self) -> Iterable[Section]:
        return [Section(Menu.FILE, 5, [Action("home", tr("Ho&me"), self._toggle, ["Ctrl+Home"], "home")])]

    def before_first_paint(self) -> None:
        """A guess, so that the first picture is seldom one that is about to go."""
        if self.documents.launch_path is None and (self._is_new_day or not any(autosave_folder().glob("*.json"))):
            self._places.show(self._place)

    def _on_launched(self, resumed: bool) -> None:
        is_over = self.controller.finished and self.controller.game.tally.recorded
        has_news = self.results.notices or self.results.result
        is_wanted = is_over or self._is_untouched() or (self._is_new_day and resumed)
        if has_news or self.documents.launch_path or not is_wanted:
            self._places.leave()
        elif not self._places.current:
            self._places.show(self._place)

    def _is_untouched(self) -> bool:
        controller = self.controller
        return controller.puzzle == Puzzle.empty(Layout.boxed(3, 3)) and not (controller.game.done or controller.cursor)

    def _toggle(self) -> None:
        """From Home itself, it goes back to the game."""
        if self._places.current is not self._place:
            self._places.show(self._place)
            flows.start(self.workspace.journal.load())
        elif not self._is_untouched():
            self._places.leave()

    def _build(self) -> QWidget:
        in_progress = not (self._is_untouched() or self.controller.finished)
        page = HomePage(self.workspace, self._type_one_in, in_progress=in_progress)
        page.typed.connect(self._pass_on)
        return page

    def _pass_on(self, event: QKeyEvent) -> None:
        """Whoever just starts typing a puzzle has made their choice."""
        if self._is_untouched():
            self._places.leave()
            self.grid.keyPressEvent(event)

    async def _type_one_in(self) -> None:
        if not self._is_untouched():
            await self.documents.start(Game.start(Puzzle.empty(Layout.boxed(3, 3))), tr("Untitled"), Pen.CLUES)
        self._places.leave()
