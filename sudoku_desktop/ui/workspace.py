"""The parts of one window that its commands and panels share."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from sudoku_desktop.render.scene import NO_OVERLAY
from sudoku_desktop.ui.analyst import Analyst
from sudoku_desktop.ui.controller import Controller
from sudoku_desktop.ui.grid.typist import Typist
from sudoku_desktop.ui.jobs import Runner
from sudoku_desktop.ui.mistakes import MistakeWatch
from sudoku_desktop.ui.panels.hand import Hand
from sudoku_desktop.ui.right_of_way import RightOfWay
from sudoku_desktop.ui.settings import Settings


class Workspace(QObject):
    remarked = Signal(str)  # a passing word for the status bar

    def __init__(self, window: QWidget, settings: Settings) -> None:
        super().__init__(window)
        self.window, self.settings = window, settings
        self.right_of_way = RightOfWay()
        self.jobs = Runner(self, self.right_of_way.give_way)  # what the user asked for, with progress and Cancel
        self.errands = Runner(self, self.right_of_way.give_way)  # the same, where play may go on meanwhile
        self.live = Runner(self, self.right_of_way.give_way)  # the verdict, which must not wait behind a long job
        self.disk = Runner(self)  # saves, in order and never cancelled
        self.controller = Controller(self)
        self.analyst = Analyst(self.controller, self.live, self.jobs)
        self.mistakes = MistakeWatch(self.controller, self.analyst, self.live, settings)
        self.typist = Typist(self.controller, settings)
        self.hand = Hand(window)
        self.typist.refused.connect(self.remarked)
        self.controller.opened.connect(self.jobs.drop_all)
        self.controller.opened.connect(self.hand.dismiss)
        for part in self.jobs, self.live, self.hand:
            self.controller.edited.connect(part.drop_stale)
        self.runners = self.jobs, self.errands, self.live, self.disk
        for runner in self.runners:
            runner.failed.connect(self.hand.complain)
        self.hand.presented.connect(self._uncover_grid)

    def _uncover_grid(self) -> None:
        if self.controller.paused and self.hand.overlay is not NO_OVERLAY:
            self.controller.set_paused(False)

    def close(self) -> None:
        for runner in self.jobs, self.errands, self.live:
            runner.drop_all()
        self.disk.finish()
        for runner in self.runners:
            runner.close()
