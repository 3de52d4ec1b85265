"""The page of the linear relaxation, with branching by hand."""

from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QVBoxLayout, QWidget

from sudoku_desktop import solver
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.render.scene import Overlay
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.features.model.lighting import Lighting, Shade, colours
from sudoku_desktop.ui.features.model.notation import plain, switch_name
from sudoku_desktop.ui.features.model.page import SPOILER, Page, Study
from sudoku_desktop.ui.widgets.basics import button, label, row_of
from sudoku_desktop.words import tr, trn

if TYPE_CHECKING:
    from sudoku_desktop.solver.inspection.relaxation import Branch, Relaxation

BAR = QSize(120, 10)


class BranchingPage(Page):
    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self._branches: tuple[Branch, ...] = ()
        self._known: dict[tuple[Branch, ...], Relaxation] = {}  # on the way to the present branch
        self._allowed = not study.playing
        self._verdict, self._cell_name = label(role="heading"), label()
        self._weights, self._path = QListWidget(), QListWidget()
        self._weights.setAccessibleName(tr("The cell’s fractional variables"))
        self._weights.setIconSize(BAR)
        self._path.setAccessibleName(tr("Fixed by hand"))
        self._path.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self._fixes = [button(tr("Fix at {value}", value=on), partial(self._fix, bool(on))) for on in (1, 0)]
        self._retreats = [button(tr("Other branch"), self._flip), button(tr("Back"), self._back)]
        self._tools, self._gate = QWidget(), QWidget()
        tools, gate = QVBoxLayout(self._tools), QVBoxLayout(self._gate)
        for heading, items, buttons in (
            (self._cell_name, self._weights, self._fixes),
            (label(tr("Fixed by hand")), self._path, self._retreats),
        ):
            items.setMinimumHeight(40)
            tools.addWidget(heading)
            tools.addWidget(items, 2 if items is self._weights else 1)
            tools.addLayout(row_of(*buttons, None))
        gate.addWidget(label(tr(SPOILER)))
        gate.addLayout(row_of(button(tr("Solve the relaxation"), self._allow, "primary"), None))
        gate.addStretch()
        meaning = tr(
            "Let each binary take any weight from 0 to 1, and the model becomes a linear program, which is quick to "
            "solve. The stronger a candidate’s colour, the greater its weight."
        )
        for widget in label(meaning, "muted"), self.trouble, self._verdict:
            self.column.addWidget(widget)
        for widget, layout in (self._gate, gate), (self._tools, tools):
            layout.setContentsMargins(0, 0, 0, 0)
            self.column.addWidget(widget, 1)
        self.column.addStretch()

    async def show_it(self) -> None:
        branches = self._branches
        self._gate.setVisible(not self._allowed)
        self._tools.setVisible(bool(branches))
        self._path.clear()
        self._path.addItems([f"{self._name(cell, value)} = {on:d}" for cell, value, on in branches])
        self._path.scrollToBottom()
        for each in self._retreats:
            each.setEnabled(bool(branches))
        if branches not in self._known:
            self._verdict.clear()
            self._light(None)
            self.on_cell(0)
            work = partial(_relax, self.puzzle, branches)
            if not self._allowed or not (found := await self.worked(tr("Solving the relaxation"), work)):
                return
            self._known = {path: each for path, each in self._known.items() if path == branches[: len(path)]}
            self._known[branches] = found
        self._show(self._known[branches])

    def on_cell(self, value: int) -> None:
        cell, weights = self.study.board.cell, self._split()
        self._weights.clear()
        for each, weight in weights.items():
            self._weights.addItem(QListWidgetItem(_bar(weight), f"{self._name(cell, each)} = {weight:.3g}"))
        if weights:
            self._weights.setCurrentRow(list(weights).index(value) if value in weights else 0)
        text = tr("{cell} is split. To branch, fix one of its variables.") if weights else tr("{cell} is not split.")
        self._cell_name.setText(text.format(cell=self.shape.name(cell)) * (self._branches in self._known))
        for fix in self._fixes:
            fix.setEnabled(bool(weights))
        self.study.board.update()

    def _split(self) -> dict[int, float]:
        """The chosen cell's fractions by value, the greatest first."""
        found = self._known.get(self._branches)
        weights = found.fractional.get(self.study.board.cell, {}) if found else {}
        return dict(sorted(weights.items(), key=lambda each: -each[1]))

    def _show(self, found: "Relaxation") -> None:
        board, split = self.study.board, found.fractional
        if split and board.cell not in split:
            board.cell = max(split, key=lambda cell: max(split[cell].values()))
        self._verdict.setText(_branch_verdict(found) if self._branches else found.verdict)
        self._tools.setVisible(bool(split or self._branches))
        self._light(found)
        self.on_cell(0)
        if found.weights:
            self.study.revealed.emit()

    def _light(self, found: "Relaxation | None") -> None:
        by_givens = self.study.by_givens
        weights = np.array(found.weights).T if found and found.weights else np.zeros(by_givens.shape)
        cases = [by_givens == Shade.GIVEN, weights == 1, weights > 0]
        shades = np.select(cases, [Shade.GIVEN, Shade.ON, Shade.SPLIT]).astype(np.uint8)
        proposed = {cell: value for cell, value, on in self._branches if on}
        for cell, value in proposed.items():
            shades[value - 1, cell] = Shade.BRANCHED
        strengths = np.minimum(1, 0.05 + 1.4 * weights)  # few weights are much above a half
        solved = dict(enumerate(found.whole)) if found else {}
        lighting = Lighting(shades, strengths, (Shade.SPLIT,), solved, Overlay(proposed=proposed))
        self.study.light(lighting, cursor=bool(found and found.fractional))

    def _name(self, cell: int, value: int) -> str:
        return plain(switch_name((cell, value), self.shape))

    def _allow(self) -> None:
        self._allowed = True
        self.refresh()

    def _fix(self, on: bool) -> None:
        value = list(self._split())[self._weights.currentRow()]
        self._branches += (solver.inspection.relaxation.Branch(self.study.board.cell, value, on),)
        self.refresh()

    def _flip(self) -> None:
        *earlier, last = self._branches
        self._branches = *earlier, last._replace(on=not last.on)
        self.refresh()

    def _back(self) -> None:
        self.study.board.cell, self._branches = self._branches[-1].cell, self._branches[:-1]
        self.refresh()


def _relax(puzzle: Puzzle, branches: "tuple[Branch, ...]", budget: Budget) -> "Relaxation":
    return solver.inspection.relaxation.relax(puzzle, budget, branches)


def _bar(weight: float) -> QIcon:
    picture, palette = QPixmap(BAR), colours()
    picture.fill(QColor(palette[Shade.REMOVED]))
    with QPainter(picture) as painter:
        painter.fillRect(0, 0, round(weight * BAR.width()), BAR.height(), QColor(palette[Shade.SPLIT]))
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
    return icon


def _branch_verdict(found: "Relaxation") -> str:
    if found.weights is None:
        return tr("This branch has no solution, even in fractions. Take the other branch, or go back.")
    if found.integral:
        return tr("On this branch every weight is 0 or 1, so the grid is a solution.")
    return trn(
        "On this branch {count} cell is still split.",
        "On this branch {count} cells are still split.",
        len(found.fractional),
    )
