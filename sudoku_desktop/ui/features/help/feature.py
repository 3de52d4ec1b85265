"""The Help menu."""

from collections.abc import Iterable
from functools import partial

from sudoku_desktop.ui.feature import Feature
from sudoku_desktop.ui.features import help as help_package
from sudoku_desktop.ui.state.actions import Action, Menu, Section
from sudoku_desktop.words import tr


class Help(Feature):
    def sections(self) -> Iterable[Section]:
        guides = [
            Action("how_to_play", tr("&How to play"), partial(self._show_page, tr("How to play"), "how-to-play.md")),
            Action("guide", tr("&User guide"), partial(self._show_page, tr("User guide"), "user-guide.md")),
        ]
        yield Section(Menu.HELP, 0, guides)
        yield Section(Menu.HELP, 10, [Action("shortcuts", tr("&Keyboard shortcuts"), self._show_shortcuts, ["F1"])])
        yield Section(Menu.HELP, 90, [Action("about", tr("&About Sudoku Desktop"), self._show_about)])

    def _show_page(self, title: str, page: str) -> None:
        help_package.guide.GuideDialog(self.window, title, page).open()

    def _show_shortcuts(self) -> None:
        help_package.dialogs.ShortcutsDialog(self.window, [self.actions[key] for key in self.actions]).open()

    def _show_about(self) -> None:
        help_package.dialogs.AboutDialog(self.window).open()
