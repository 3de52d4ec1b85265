"""Picking puzzles in the library."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QListView, QWidget

from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.booklets import MOST_PUZZLES
from sudoku_desktop.keeping.sources import Source, read_source
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.forms.library.browser import BrowserDialog, Shelf
from sudoku_desktop.ui.forms.library.items import Item
from sudoku_desktop.ui.tasks.flows import Wait
from sudoku_desktop.ui.widgets.native_keys import with_native_keys
from sudoku_desktop.words import number, tr, trn


def pick_games(parent: QWidget, collection: Source | None) -> Wait[Sequence[Game]]:
    dialog = _PickDialog(parent, collection)
    return dialog.answer(lambda: dialog.games)


def unplayed(games: Sequence[Game]) -> list[Game]:
    """The puzzles alone, and no more than a booklet holds."""
    return [
        replace(Game.start(game.puzzle, game.details, game.alphabet), answer=game.setters_answer or game.fog_answer)
        for game in games[:MOST_PUZZLES]
    ]


class _PickDialog(BrowserDialog):
    def __init__(self, parent: QWidget, collection: Source | None) -> None:
        super().__init__(parent, tr("Pick puzzles"), collection, tr("Add"))
        self.games: Sequence[Game] = ()
        self.view.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.view.selectionModel().selectionChanged.connect(self.describe_choice)
        self.add_button(tr("Select all"), self.view.selectAll)
        self.begin_at(Shelf.COLLECTION if collection else Shelf.MINE)

    @property
    def _picked(self) -> list[Item]:
        rows = sorted(index.row() for index in self.view.selectedIndexes())
        return [item for row in rows if (item := self.model.items[row]).game]

    def describe_choice(self) -> None:
        super().describe_choice()
        count = sum(item.count for item in self._picked)
        self.confirm.setEnabled(0 < count <= MOST_PUZZLES)
        if count > MOST_PUZZLES:
            self.summary.setText(tr("A booklet holds up to {most} puzzles. Pick fewer.", most=number(MOST_PUZZLES)))
        elif count:
            text = trn(
                "{count} puzzle is picked. Hold Ctrl or Shift to pick more.",
                "{count} puzzles are picked. Hold Ctrl or Shift to pick more.",
                count,
            )
            self.summary.setText(with_native_keys(text))

    async def take_choice(self) -> None:
        self.games = await self.jobs.run(tr("Reading"), partial(_games_of, self._picked))
        self.accept()


def _games_of(items: Sequence[Item], budget: Budget) -> list[Game]:
    """A file of many puzzles gives them all."""
    games: list[Game] = []
    for item in items:
        if item.path and item.count > 1:
            games += read_source(item.path, budget).games
        elif item.game:
            games.append(item.game)
    return games
