"""What the model window's pages share."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeVar

import numpy as np
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QFrame, QGridLayout, QLabel, QVBoxLayout, QWidget

from sudoku_desktop import solver
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import EngineError
from sudoku_desktop.ui.features.model.board import Board
from sudoku_desktop.ui.features.model.cube import Cube
from sudoku_desktop.ui.features.model.lighting import Lighting, Shade, shades_by_givens
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.jobs import Runner
from sudoku_desktop.ui.widgets.basics import button, label, row_of
from sudoku_desktop.words import mark, tr

if TYPE_CHECKING:
    from sudoku_desktop.solver.inspection.listing import Listing

T = TypeVar("T")

SPOILER = mark("Once you have seen the solution here, the game will be marked as helped and will set no time.")


class Study(QObject):
    """The puzzle, and the grid and the cube that stand beside every page."""

    revealed = Signal()  # the solution, or a part of it, is on view

    def __init__(self, puzzle: Puzzle, jobs: Runner, playing: bool) -> None:
        super().__init__(jobs)
        self.puzzle, self.jobs = puzzle, jobs
        self.playing = playing  # whether there is a game that the solution would spoil
        self.by_givens = shades_by_givens(puzzle)
        self.givens_alone = Lighting(np.where(self.by_givens == Shade.GIVEN, self.by_givens, np.uint8(Shade.OFF)))
        self.board, self.cube = Board(puzzle, self.givens_alone), Cube(puzzle.layout)
        self.listing: Listing | None = None
        self.turn = 0  # only the latest thing that was asked for is worked on

    def light(self, lighting: Lighting, *, cursor: bool = False, layer: bool = False) -> None:
        """`cursor` and `layer` say whether the chosen cell and the chosen value stand out."""
        self.board.light(lighting, cursor=cursor)
        self.cube.light(lighting, stressed=layer)


class Page(QFrame):
    """It works only while it is on view. `show_it` is run again whenever something that it shows may have changed."""

    def __init__(self, study: Study) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.study, self.puzzle, self.shape = study, study.puzzle, study.puzzle.layout.shape
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(14, 12, 14, 12)
        self.column.setSpacing(8)
        self._problem, self._again = label(role="bad"), button(tr("Try again"), self.refresh, "small")
        self.trouble = QWidget()  # for each page to place
        self.trouble.setLayout(row := row_of(self._problem, self._again))
        row.setContentsMargins(0, 0, 0, 0)
        row.setStretch(0, 1)

    def refresh(self) -> None:
        self.study.turn += 1
        self.study.jobs.drop_stale()
        self.trouble.hide()
        flows.start(self.show_it())

    async def show_it(self) -> None:
        raise NotImplementedError

    def on_cell(self, value: int) -> None:
        """The user has picked a cell, and perhaps one of its candidates."""

    def on_layer(self) -> None:
        self.study.cube.update()

    async def worked(self, name: str, work: Callable[[Budget], T], *, in_child: bool = False) -> T | None:
        """None if it was refused or failed. The page says why, and says so too if it is cancelled."""
        try:
            return await self.study.jobs.run(name, work, about=lambda: self.study.turn, queued=True, in_child=in_child)
        except (PuzzleError, EngineError) as error:
            self._report(str(error), again=False)
            return None
        except GeneratorExit:
            self._report(tr("Stopped: {work}", work=name), again=True)
            raise

    async def listed(self) -> "Listing | None":
        if self.study.listing is None:
            puzzle = self.puzzle
            self.study.listing = await self.worked(
                tr("Listing the rows"), lambda budget: solver.inspection.listing.Listing(puzzle, budget), in_child=True
            )
        return self.study.listing

    def _report(self, problem: str, *, again: bool) -> None:
        self._problem.setText(problem)
        self._again.setVisible(again)
        self.trouble.show()


def formula(text: str) -> QLabel:
    """Rich text, so it must hold nothing that a user wrote."""
    widget = label(text, "formula")
    widget.setTextFormat(Qt.TextFormat.RichText)
    return widget


def add_cells(table: QGridLayout, line: int, first_column: int, texts: Iterable[str], role: str = "") -> None:
    for column, text in enumerate(texts, first_column):
        table.addWidget(label(text, role, wrap=False), line, column, Qt.AlignmentFlag.AlignRight)
