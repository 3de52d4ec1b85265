"""The page that runs both engines on the puzzle."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QGridLayout

from sudoku_desktop import solver
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Engine, Status
from sudoku_desktop.ui.features.model.page import Page, Study, add_cells
from sudoku_desktop.ui.widgets.basics import button, clear, label, row_of
from sudoku_desktop.words import mark, number, tr

if TYPE_CHECKING:
    from sudoku_desktop.solver.inspection.comparison import Trial

NAMES = {Engine.CLASP: "clasp", Engine.HIGHS: "HiGHS"}
SOLUTIONS = {Status.UNIQUE: "1", Status.MULTIPLE: "≥ 2", Status.NONE: "0", Status.UNDECIDED: "?"}
MEASURES: dict[str, Callable[["Trial"], str]] = {
    mark("Solutions"): lambda trial: SOLUTIONS[trial.status],
    mark("Rows"): lambda trial: number(trial.rows),
    mark("Variables"): lambda trial: number(trial.variables),
    mark("Time to build"): lambda trial: _time(trial.build_seconds),
    mark("Time to solve"): lambda trial: _time(trial.solve_seconds),
    mark("Conflicts"): lambda trial: "–" if trial.conflicts is None else number(trial.conflicts),
    mark("Nodes"): lambda trial: "–" if trial.nodes is None else number(trial.nodes),
}
NOTES = (
    mark("clasp guesses, follows the rows to a conflict, and learns from each conflict a new row that avoids it."),
    mark("HiGHS presolves, and then branches on fractions. It solves a relaxation at each node, if presolve left any."),
    mark("Times are processor time, from a fresh start. Building includes handing the model to the engine."),
)


class EnginesPage(Page):
    def __init__(self, study: Study) -> None:
        super().__init__(study)
        self._trials: dict[Engine, Trial] = {}
        self._wanted = False
        self._table = QGridLayout()
        self._table.setVerticalSpacing(8)
        aim = tr(
            "Both engines get the same model. Each finds a solution, then a second or the proof that there is none."
        )
        self.column.addWidget(label(aim, "muted"))
        self.column.addLayout(row_of(button(tr("Compare engines"), self._compare, "primary"), None))
        self.column.addWidget(self.trouble)
        self.column.addLayout(self._table)
        self.column.addSpacing(8)
        for note in NOTES:
            self.column.addWidget(label(tr(note), "muted"))
        self.column.addStretch()

    async def show_it(self) -> None:
        self.study.light(self.study.givens_alone)
        self._tabulate()
        for engine in [each for each in Engine if self._wanted and each not in self._trials]:
            trial = await self.worked(tr("Running {engine}", engine=NAMES[engine]), partial(self._try, engine))
            if trial is None:
                return
            self._trials[engine] = trial
            self._tabulate()

    def _compare(self) -> None:
        self._trials, self._wanted = {}, True
        self.refresh()

    def _try(self, engine: Engine, budget: Budget) -> "Trial":
        return solver.inspection.comparison.try_engine(self.puzzle, engine, budget)

    def _tabulate(self) -> None:
        clear(self._table)
        add_cells(self._table, 0, 1, NAMES.values(), "heading")
        for line, (name, measure) in enumerate(MEASURES.items(), 1):
            self._table.addWidget(label(tr(name), wrap=False), line, 0)
            add_cells(
                self._table, line, 1, [measure(self._trials[each]) if each in self._trials else "" for each in NAMES]
            )


def _time(seconds: float) -> str:
    return tr("{time} ms", time=number(round(seconds * 1000))) if seconds >= 0.0005 else tr("{time} ms", time="< 1")
