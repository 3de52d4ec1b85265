"""The 0/1 model on view: the grid, the cube and one page at a time, and export as LP or MPS."""

from functools import partial
from typing import Literal

from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QWidget

from sudoku_desktop import solver
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.features.model.branching import BranchingPage
from sudoku_desktop.ui.features.model.engines import EnginesPage
from sudoku_desktop.ui.features.model.equations import EquationsPage
from sudoku_desktop.ui.features.model.layers import LayersPage
from sudoku_desktop.ui.features.model.page import Page, Study
from sudoku_desktop.ui.features.model.rows import RowsPage
from sudoku_desktop.ui.forms.dialogs import WorkingDialog
from sudoku_desktop.ui.widgets.basics import Segments, label, row_of
from sudoku_desktop.words import tr


class ModelDialog(WorkingDialog):
    def __init__(self, parent: QWidget, puzzle: Puzzle, name: str, playing: bool) -> None:
        super().__init__(parent, tr("The 0/1 model"))
        self.study = study = Study(puzzle, self.jobs, playing)
        equations, rows = EquationsPage(study), RowsPage(study)
        pages = {
            equations: (tr("Equations"), tr("Each family of rows")),
            rows: (tr("Rows"), tr("The real rows of a cell, a house or a rule")),
            LayersPage(study): (tr("Cube"), tr("What the givens fix, what presolve removes, and the solution")),
            BranchingPage(study): (tr("Relaxation"), tr("The model in fractions, and branching by hand")),
            EnginesPage(study): (tr("Engines"), tr("clasp and HiGHS on this puzzle")),
        }
        self._page: Page = equations
        self._tabs, self._stack = Segments(pages), QStackedWidget()
        for page in pages:
            self._stack.addWidget(page)
        self._lay_out()
        self._tabs.picked.connect(self._turn_to)
        equations.rows_wanted.connect(rows.turn_to)
        equations.rows_wanted.connect(lambda: self._turn_to(rows))
        study.board.picked.connect(lambda value: self._page.on_cell(value))
        study.cube.picked.connect(self._choose_layer)
        kinds: tuple[Literal["lp", "mps"], ...] = "lp", "mps"
        for kind in kinds:
            save = partial(self.save_and_finish, name, f".{kind}", kind.upper(), partial(_model_text, puzzle, kind))
            self.add_button(tr("Export {format}…", format=kind.upper()), save)
        self._turn_to(equations)
        study.board.setFocus()
        self.resize_within_screen(1250, 700)

    def _lay_out(self) -> None:
        self.body.addLayout(row_of(None, self._tabs, None))
        if self.study.puzzle.layout.unchecked:
            text = tr("Some rules are not understood. The model has no rows for them, so its answers may break them.")
            self.body.addWidget(label(text, "bad"))
        columns = QHBoxLayout()
        columns.setSpacing(12)
        for widget, share in (self.study.board, 50), (self.study.cube, 22), (self._stack, 46):
            columns.addWidget(widget, share)
        self.body.addLayout(columns, 1)

    def _turn_to(self, page: Page) -> None:
        if self._page.isAncestorOf(self.focusWidget() or self):  # or Qt would light a button of the next page
            self.study.board.setFocus()
        self._page = page
        self._tabs.choose(page)
        self._stack.setCurrentWidget(page)
        page.refresh()

    def _choose_layer(self, value: int) -> None:
        if value != self.study.cube.value:
            self.study.cube.value = value
            self._page.on_layer()


def _model_text(puzzle: Puzzle, kind: Literal["lp", "mps"], budget: Budget) -> bytes:
    return solver.inspection.export.export_model(puzzle, kind, budget).encode()
