"""Full-window pages, such as Home and Learn, which are shown instead of the grid."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from sudoku_desktop.ui.state.controller import Controller
from sudoku_desktop.ui.state.results import Results
from sudoku_desktop.ui.widgets.body import Body


class Place(NamedTuple):
    title: str  # for the window and the toolbar
    build: Callable[[], QWidget]  # called on each visit, and again when the theme changes
    with_toolbar: bool = True  # which then holds only the way home and the title
    shows_progress: bool = False  # it is built again when the journal has news of the course


class Places(QObject):
    """While a place is on view, the clock rests and the commands about the open game are disabled.

    The grid comes back by itself when a game is opened or a result is presented beside it.
    """

    changed = Signal()

    def __init__(self, body: Body, controller: Controller, results: Results) -> None:
        super().__init__(body)
        self._body, self._controller = body, controller
        self.current: Place | None = None
        self._visit = 0
        controller.opened.connect(self.leave)
        results.presented.connect(self.leave)

    def this_visit(self) -> object:
        """The subject of a job whose answer is for the page on view."""
        return self._visit

    def show(self, place: Place) -> None:
        """The page that was on view is deleted."""
        self.current, self._visit = place, self._visit + 1
        self._controller.set_hidden("place", True)
        self._body.set_cover(place.build())
        self.changed.emit()

    def leave(self) -> None:
        if self.current:
            self.current, self._visit = None, self._visit + 1
            self._body.set_cover(None)
            self._controller.set_hidden("place", False)
            self.changed.emit()

    def rebuild(self) -> None:
        if self.current:
            self.show(self.current)
