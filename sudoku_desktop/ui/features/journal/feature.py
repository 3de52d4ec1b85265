"""Counting a game's mistakes, recording it when it is won, and opening the journal."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from sudoku_desktop import keeping
from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.checking import repeated_cells
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.scene import NO_OVERLAY, Overlay
from sudoku_desktop.ui.feature import Feature
from sudoku_desktop.ui.features import journal
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.actions import Action, Menu, Section
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.widgets.basics import label
from sudoku_desktop.ui.widgets.panel import Panel
from sudoku_desktop.ui.widgets.tiles import Offer
from sudoku_desktop.words import tr

if TYPE_CHECKING:
    from sudoku_desktop.keeping.records import Record

LONGEST_MESSAGE = 1000  # characters


class JournalFeature(Feature):
    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace, grid)
        self._journal = workspace.journal
        self.controller.played.connect(self._count_mistakes)
        self.controller.solved.connect(self._finish)
        self.documents.launched.connect(lambda: flows.start(self._journal.load()))

    def sections(self) -> Iterable[Section]:
        return [Section(Menu.PLAY, 5, [Action("journal", tr("&Journal…"), self._open, ["Ctrl+J"], anywhere=True)])]

    async def _open(self) -> None:
        flows.start(self._journal.load())
        dialog = journal.dialog.JournalDialog(self.window, self._journal)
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

    def _finish(self) -> None:
        controller = self.controller
        tally, answer = controller.game.tally, controller.game.setters_answer
        if controller.layout.unchecked and controller.position.played != answer:
            differs = tr("It differs from the setter’s solution.")
            unknown = tr("It keeps the rules that are understood. The others were not checked.")
            self._present(Panel(tr("The grid is full"), differs if answer else unknown, tone="warning"))
            return
        rating, game = self.analyst.verdict.rating, controller.snapshot()
        level, score = (rating.level, rating.score) if rating else (None, None)
        record = keeping.records.record_of(game, self.documents.name, level, score, datetime.now().astimezone())
        earlier = self._journal.records
        if tally.recorded and any(each.puzzle == record.puzzle for each in earlier):
            self._offer_next(
                Panel(tr("Solved again"), tr("This game was counted the first time."), tone="good"), record
            )
        else:
            controller.note(replace(tally, recorded=True))
            self._journal.add(record)
            self._offer_next(
                journal.finish.finishing_card(game, record, earlier, show_clock=self.settings.preferences.show_clock),
                record,
            )

    def _offer_next(self, panel: Panel, record: "Record") -> None:
        choices = {"next": tr("Next puzzle"), "another": tr("Another like this"), "generate": tr("Generate…")}
        if record.daily and (kind := self._journal.next_daily(record.daily)):
            choices = {"daily": tr("Today’s puzzle: {kind}", kind=kind.label)}
        if message := self.controller.game.details.finish_message:
            panel.body.insertWidget(1, label(message[:LONGEST_MESSAGE]))
        key = next(key for key in choices if self.actions[key].isEnabled())
        offers = [offer for ask in self.workspace.finish_offers if (offer := ask())]
        first = next((offer for offer in offers if offer.leads), Offer(choices[key], self.actions.command(key)))
        if first.detail:
            panel.say(first.detail)
        panel.offer((first.title, first.command), (tr("Home"), self.actions.command("home")), primary=True)
        for offer in (offer for offer in offers if offer is not first):
            panel.propose(offer.title, NO_OVERLAY, offer.command)
        panel.set_overlay(Overlay(tints=dict.fromkeys(self.controller.layout.shape.cells, Tint.GOOD)))
        self._present(panel)

    def _present(self, panel: Panel) -> None:
        self.results.present(panel, self.controller.this_position)
