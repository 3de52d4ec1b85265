"""Counting a game's mistakes, recording it when it is won, and opening the journal."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from sudoku_desktop import keeping
from sudoku_desktop.game.clock import clock_text
from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.checking import repeated_cells
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.scene import Overlay
from sudoku_desktop.ui.feature import Feature
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.actions import Action, Menu, Section
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.widgets.dates import streak_text
from sudoku_desktop.ui.widgets.panel import Panel
from sudoku_desktop.words import paragraph, tr

if TYPE_CHECKING:
    from sudoku_desktop.keeping.records import Record


class JournalFeature(Feature):
    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace, grid)
        self._journal = workspace.journal
        self.controller.played.connect(self._count_mistakes)
        self.controller.solved.connect(lambda: flows.start(self._finish()))
        self.documents.launched.connect(lambda: flows.start(self._journal.load()))

    def sections(self) -> Iterable[Section]:
        return [Section(Menu.PLAY, 5, [Action("journal", tr("&Journal…"), self._open, ["Ctrl+J"])])]

    async def _open(self) -> None:
        from sudoku_desktop.ui.features.journal.dialog import JournalDialog

        flows.start(self._journal.load())
        dialog = JournalDialog(self.window, self._journal)
        dialog.finished_with.connect(self.remark)
        self.workspace.practice_requested.emit(await dialog.answer(lambda: dialog.to_practise or None))

    def _count_mistakes(self, before: Position) -> None:
        """With no one solution to go by, only an entry that repeats a value is one."""
        controller, solution = self.controller, self.analyst.trusted_solution
        position, tally = controller.position, controller.game.tally
        if position.entries is before.entries:
            return
        new = {cell: value for cell, value in enumerate(position.entries) if value not in (0, before.entries[cell])}
        wrong = (
            any(solution[cell] != value for cell, value in new.items())
            if solution
            else not repeated_cells(position.layout, position.played).isdisjoint(new)
        )
        if wrong:
            controller.note(replace(tally, mistakes=tally.mistakes + 1))

    async def _finish(self) -> None:
        controller = self.controller
        tally, answer = controller.game.tally, controller.game.setters_answer
        if controller.layout.unchecked and controller.position.played != answer:
            differs = tr("It differs from the setter’s solution.")
            unknown = tr("It keeps the rules that are understood. The others were not checked.")
            self._present(Panel(tr("The grid is full"), differs if answer else unknown, tone="warning"))
        elif tally.spoilt:
            text = tr("Some or all of the solution was shown on the way, so it does not go in the journal.")
            self._offer_next(Panel(tr("The grid is complete"), text))
        elif tally.recorded:
            self._offer_next(Panel(tr("Solved again"), tr("The journal has this game already."), tone="good"))
        else:
            rating = self.analyst.verdict.rating
            level, score = (rating.level, rating.score) if rating else (None, None)
            now = datetime.now().astimezone()
            record = keeping.records.record_of(controller.snapshot(), self.documents.name, level, score, now)
            controller.note(replace(tally, recorded=True))
            self._offer_next(self._congratulation(record))
            await self._journal.add(record)

    def _congratulation(self, record: "Record") -> Panel:
        panel, records = Panel(tr("Solved. Well done!"), tone="good"), [*self._journal.records, record]
        if self.settings.preferences.show_clock:
            is_best = keeping.records.is_best_time(self._journal.records, record)
            finished = tr("You finished in {time}.", time=clock_text(self.controller.clock.seconds))
            panel.say(paragraph(finished, tr("That is your best time at this size and level.") if is_best else ""))
        if (days := keeping.records.streak(records, record.finished.date())) > 1:
            panel.say(streak_text(days), "muted")
        return panel

    def _offer_next(self, panel: Panel) -> None:
        choices = {"next": tr("Next puzzle"), "another": tr("Another like this"), "generate": tr("Generate…")}
        key = next(key for key in choices if self.actions[key].isEnabled())
        journal = tr("Journal"), self.actions.command("journal")
        panel.offer((choices[key], self.actions.command(key)), journal, primary=True)
        panel.set_overlay(Overlay(tints=dict.fromkeys(self.controller.layout.shape.cells, Tint.GOOD)))
        self._present(panel)

    def _present(self, panel: Panel) -> None:
        self.results.present(panel, self.controller.this_position)
