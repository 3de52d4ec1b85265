"""Every technique with an example, and the switches that say which of them hints may use."""

from functools import partial

from PySide6.QtWidgets import QVBoxLayout

from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.lessons import glossary, lesson
from sudoku_desktop.logic.practice import exercise
from sudoku_desktop.ui.features.learn.board import example_position
from sudoku_desktop.ui.features.learn.navigation import Navigator, Part
from sudoku_desktop.ui.features.learn.stage import GRID_INSET, Choice, Stage
from sudoku_desktop.ui.features.learn.technique_list import TechniqueList
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import label
from sudoku_desktop.words import tr

LIST_WIDTH = 250


class ReferencePage(Stage):
    def __init__(self, guide: Navigator, way_back: Choice, technique: str) -> None:
        super().__init__(tr("All techniques"), way_back, compact=True)
        self._guide, self._way_back = guide, way_back
        self.list, left = TechniqueList(guide.workspace.settings), QVBoxLayout()
        note = label(tr("Hints use only the techniques that are ticked."), "muted")
        self.beside_grid = theme.scaled(LIST_WIDTH)
        for widget in self.list, note:
            widget.setFixedWidth(self.beside_grid)
            left.addWidget(widget)
        left.setContentsMargins(0, GRID_INSET, 0, GRID_INSET)
        left.setSpacing(6)
        self.row.insertLayout(0, left)
        self.list.choose(technique or next(iter(TECHNIQUES)))
        self.list.currentItemChanged.connect(lambda: flows.start(self._show_example()))
        flows.start(self._show_example())

    async def _show_example(self) -> None:
        guide, technique = self._guide, self.list.technique
        workspace = guide.workspace
        made = await workspace.jobs.run("", lambda _: exercise(technique), about=workspace.places.this_visit)
        self.board.set_position(example_position(made))
        self.begin(TECHNIQUES[technique].label)
        self.say(lesson(technique)).setToolTip(glossary())
        self.say(tr("In this example"), "heading")
        self.explain(made.step)
        back_here = tr("All techniques"), partial(guide.show_reference, self._way_back, technique)
        self.offer(onwards=(tr("Practise"), partial(guide.show_unit, technique, Part.DRILLS, back_here)))
        self.list.setFocus()
