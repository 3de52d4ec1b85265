"""Opening the library."""

from collections.abc import Iterable
from functools import partial

from sudoku_desktop.keeping.sources import Source
from sudoku_desktop.ui.feature import Feature
from sudoku_desktop.ui.features import library
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.actions import Action, Menu, Section
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.words import tr


class Library(Feature):
    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace, grid)
        self.documents.source_opened.connect(self._on_source_opened)

    def sections(self) -> Iterable[Section]:
        yield Section(Menu.FILE, 22, [Action("library", tr("&Library…"), self._open, ["Ctrl+L"], "library")])
        yield Section(Menu.HELP, 15, [Action("examples", tr("&Example puzzles…"), partial(self._open, examples=True))])

    def _open(self, *, examples: bool = False) -> None:
        dialog = library.dialog.LibraryDialog(self.window, self.documents, examples=examples)
        dialog.booklet_wanted.connect(self.workspace.booklet_wanted)
        dialog.open()

    def _on_source_opened(self, source: Source) -> None:
        if len(source.games) > 1:
            self._open()
