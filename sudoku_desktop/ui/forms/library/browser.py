"""Saved puzzles, the examples and the open collection in one browser."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QListView, QWidget

from sudoku_desktop.assets import asset
from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.sources import Source
from sudoku_desktop.keeping.storage import puzzles_folder
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.forms.dialogs import WorkingDialog
from sudoku_desktop.ui.forms.library.items import (
    ORDERS,
    Item,
    Order,
    collection_items,
    folder_items,
    search,
    searchable,
)
from sudoku_desktop.ui.forms.library.tiles import TileDelegate, TileModel
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.widgets.basics import Picker, Segments, label, row_of
from sudoku_desktop.words import mark, number, paragraph, tr, trn

EXAMPLE_TITLES = (
    mark("First steps"),
    mark("Morning paper"),
    mark("Long weekend"),
    mark("The dozen"),
    mark("Sixteen"),
    mark("Crossroads"),
    mark("Four windows"),
    mark("Odd pieces"),
    mark("Only sums"),
    mark("Rising heat"),
    mark("Dots and arrows"),
    mark("Five in one"),
)


class Shelf(StrEnum):
    MINE = mark("My puzzles")
    EXAMPLES = mark("Examples")
    COLLECTION = mark("Collection")


class BrowserDialog(WorkingDialog):
    def __init__(self, parent: QWidget, title: str, collection: Source | None, confirming: str) -> None:
        super().__init__(parent, title)
        self.collection, self.shelf = collection, Shelf.MINE
        self._place: int | None = None
        self._items: Sequence[Item] = ()
        self.shelves = Segments({each: (tr(each), "") for each in Shelf if collection or each is not Shelf.COLLECTION})
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.order = Picker(tr("Order"), {})
        self.model = TileModel(self, self.devicePixelRatioF())
        self.view = self._make_view()
        self.summary = label(role="muted")
        self.body.addLayout(row_of(self.shelves, self.search, self.order))
        self.body.addWidget(self.view, 1)
        self.summary_row = row_of(self.summary)
        self.summary_row.setStretch(0, 1)
        self.body.addLayout(self.summary_row)
        self.confirm = self.add_button(confirming, self.take_choice, default=True)
        typing_pause = QTimer(self, singleShot=True, interval=120)
        typing_pause.timeout.connect(lambda: flows.run(self._arrange))
        self.search.textChanged.connect(lambda: typing_pause.start())
        self.order.currentIndexChanged.connect(lambda: flows.run(self._arrange))
        self.shelves.picked.connect(lambda shelf: flows.start(self.show_shelf(shelf)))
        self.view.setFocus()
        self.resize_within_screen(810, 660)

    def begin_at(self, shelf: Shelf, place: int | None = None) -> None:
        """`place` is that of the collection's puzzle to choose at first."""
        self._place = place
        flows.start(self.show_shelf(shelf))

    def _make_view(self) -> QListView:
        view = QListView(self, uniformItemSizes=True, flow=QListView.Flow.LeftToRight, isWrapping=True)
        view.setAccessibleName(tr("Puzzles"))
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setLayoutMode(QListView.LayoutMode.Batched)
        view.setBatchSize(1000)
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.setModel(self.model)
        view.setItemDelegate(TileDelegate(self.model))
        view.doubleClicked.connect(lambda: flows.run(self.take_choice))
        view.selectionModel().currentChanged.connect(self.describe_choice)
        self.model.filled.connect(view.viewport().update)
        return view

    async def show_shelf(self, shelf: Shelf) -> None:
        self.shelf = shelf = Shelf(shelf)
        self.shelves.choose(shelf)
        unfit = Order.PLACE if shelf is Shelf.MINE else Order.NEWEST
        self.order.offer({order: tr(order) for order in Order if order is not unfit})
        collection = self.collection
        work: Callable[[Budget], Sequence[Item]]
        if collection and shelf is Shelf.COLLECTION:
            work = partial(collection_items, collection.games)
        else:
            work = _examples if shelf is Shelf.EXAMPLES else partial(folder_items, puzzles_folder())
        self.complain(_warning(collection) if collection and shelf is Shelf.COLLECTION else "")
        self._items = ()
        self._show(())
        self.summary.setText(tr("Reading…"))
        self._items = await self.jobs.run(tr("Reading"), work)
        await self._arrange()

    async def _arrange(self) -> None:
        items, words, order = self._items, searchable(self.search.text()).split(), ORDERS[self.order.chosen]
        known = self.model.levels.copy()

        def work(budget: Budget) -> tuple[list[Item], dict[Item, str]]:
            found, levels = search(items, words, known, budget)
            return sorted(found, key=order), levels  # type: ignore[arg-type]

        # While the items are still being listed, the search is queued, so that it does not cancel the listing.
        found, levels = await self.jobs.run(tr("Searching"), work, about=lambda: self._items, queued=not items)
        self.model.levels.update(levels)
        self._show(found)

    def _show(self, items: Sequence[Item]) -> None:
        self.model.show_items(items)
        place = self._place if self.shelf is Shelf.COLLECTION else None
        row = next((row for row, item in enumerate(items) if item.place == place), 0)
        self.view.setCurrentIndex(self.model.index(row))
        self.describe_choice()

    @property
    def chosen(self) -> Item | None:
        index = self.view.currentIndex()
        return self.model.items[index.row()] if index.isValid() else None

    def describe_choice(self) -> None:
        item, shown, total = self.chosen, len(self.model.items), len(self._items)
        self.confirm.setEnabled(bool(item and item.game))
        if item and item.problem:
            self.summary.setText(item.problem)
        elif not total:
            self.summary.setText(tr("The puzzles that you save or work on appear here."))
        elif shown == total:
            self.summary.setText(trn("{count} puzzle", "{count} puzzles", total))
        else:
            self.summary.setText(
                trn("{shown} of {count} puzzle", "{shown} of {count} puzzles", total, shown=number(shown))
            )

    async def take_choice(self) -> None:
        """On a double click, or the default button."""
        raise NotImplementedError

    def done(self, result: int) -> None:
        self.model.close()
        super().done(result)


def _warning(collection: Source) -> str:
    """What was left out or guessed in reading it."""
    reading, box = collection.reading, collection.games[0].position.layout.box
    if not reading:
        return ""
    sentences = [reading.stopped]
    if problems := reading.problems:
        sentences += [trn("{count} entry was left out.", "{count} entries were left out.", len(problems)), problems[0]]
    if reading.guessed_box and box:
        text = tr(
            "The boxes are taken as {width} wide and {height} high. To change that, close this list.",
            width=box[0],
            height=box[1],
        )
        sentences.append(text)
    return paragraph(*sentences)


def _examples(budget: Budget) -> tuple[Item, ...]:
    """Without their paths, so that they open as copies."""
    items = folder_items(asset("examples"), budget)
    return tuple(_translated(item, item.game) for item in items if item.game)


def _translated(example: Item, game: Game) -> Item:
    title = tr(game.details.title) if game.details.title in EXAMPLE_TITLES else game.details.title
    return replace(
        example, name=title, game=replace(game, details=replace(game.details, title=title)), path=None, modified=0
    )
