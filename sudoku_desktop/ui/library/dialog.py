"""The library: saved puzzles, the examples and the open collection in one browser."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import StrEnum
from functools import partial
from pathlib import Path

from PySide6.QtCore import QFile, Qt, QTimer, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QInputDialog, QLineEdit, QListView, QWidget

from sudoku_desktop.assets import asset
from sudoku_desktop.files.storage import make_folder, puzzles_folder
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.ui.commands.documents import Documents
from sudoku_desktop.ui.commands.opening import OpenCommands
from sudoku_desktop.ui.dialogs.base import WorkingDialog
from sudoku_desktop.ui.dialogs.questions import file_name
from sudoku_desktop.ui.library.items import ORDERS, Item, collection_items, folder_items, search, searchable
from sudoku_desktop.ui.library.tiles import TileDelegate, TileModel
from sudoku_desktop.ui.widgets import Picker, Segments, button, label, plural, row_of


class Shelf(StrEnum):
    MINE = "My puzzles"
    EXAMPLES = "Examples"
    COLLECTION = "Collection"


class LibraryDialog(WorkingDialog):
    def __init__(self, parent: QWidget, documents: Documents, opening: OpenCommands, *, examples: bool) -> None:
        super().__init__(parent, "Library")
        self._documents, self._opening = documents, opening
        self._items: Sequence[Item] = ()
        self.shelves = Segments(
            {each: (each, "") for each in Shelf if opening.collection or each is not Shelf.COLLECTION}
        )
        self.search = QLineEdit(placeholderText="Search", clearButtonEnabled=True)
        self.search.setAccessibleName("Search")
        self.order = Picker("Order", {})
        self.model = TileModel(self, self.devicePixelRatioF())
        self.view = self._make_view()
        self.summary = label(role="muted")
        self._file_buttons = button("Rename…", self._ask_name), button("Move to trash", self._trash)
        self._folder_button = button("Show folder", self._show_folder)
        self.body.addLayout(row_of(self.shelves, self.search, self.order))
        self.body.addWidget(self.view, 1)
        self.body.addWidget(self.summary)
        for index, each in enumerate((*self._file_buttons, self._folder_button)):
            self.foot.insertWidget(index, each)
        self._open = self.add_button("Open", self._open_chosen, default=True)
        typing_pause = QTimer(self, singleShot=True, interval=120)
        typing_pause.timeout.connect(self._arrange)
        self.search.textChanged.connect(lambda: typing_pause.start())
        self.order.currentIndexChanged.connect(self._arrange)
        self.shelves.picked.connect(self.show_shelf)
        self.show_shelf(Shelf.EXAMPLES if examples else Shelf.COLLECTION if opening.collection else Shelf.MINE)
        self.view.setFocus()
        self.resize_within_screen(810, 660)

    def _make_view(self) -> QListView:
        view = QListView(self, uniformItemSizes=True, flow=QListView.Flow.LeftToRight, isWrapping=True)
        view.setAccessibleName("Puzzles")
        view.setResizeMode(QListView.ResizeMode.Adjust)
        view.setLayoutMode(QListView.LayoutMode.Batched)
        view.setBatchSize(1000)
        view.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        view.setModel(self.model)
        view.setItemDelegate(TileDelegate(self.model))
        view.doubleClicked.connect(self._open_chosen)
        view.selectionModel().currentChanged.connect(self._describe_choice)
        self.model.filled.connect(view.viewport().update)
        return view

    def show_shelf(self, shelf: Shelf) -> None:
        self._shelf = shelf = Shelf(shelf)
        self.shelves.choose(shelf)
        unfit = "In order" if shelf is Shelf.MINE else "Newest first"
        self.order.offer({order: order for order in ORDERS if order != unfit})
        for each in *self._file_buttons, self._folder_button:
            each.setVisible(shelf is Shelf.MINE)
        collection = self._opening.collection
        work: Callable[[Budget], Sequence[Item]]
        if collection and shelf is Shelf.COLLECTION:
            work = partial(collection_items, collection.games)
        else:
            work = _examples if shelf is Shelf.EXAMPLES else partial(folder_items, puzzles_folder())
        self.complain(collection.warning if collection and shelf is Shelf.COLLECTION else "")
        self._items = ()
        self._show(())
        self.summary.setText("Reading…")
        self.jobs.start("Reading", work, self._on_listed)

    def _on_listed(self, items: Sequence[Item]) -> None:
        self._items = items
        self._arrange()

    def _arrange(self) -> None:
        items, words, order = self._items, searchable(self.search.text()).split(), ORDERS[self.order.chosen]

        known = self.model.levels.copy()

        def work(budget: Budget) -> tuple[list[Item], dict[Item, str]]:
            found, levels = search(items, words, known, budget)
            return sorted(found, key=order), levels  # type: ignore[arg-type]

        def on_found(result: tuple[list[Item], dict[Item, str]]) -> None:
            self.model.levels.update(result[1])
            self._show(result[0])

        self.jobs.start("Searching", work, on_found, about=lambda: self._shelf, queued=not items)

    def _show(self, items: Sequence[Item]) -> None:
        self.model.show_items(items)
        collection = self._opening.collection
        place = collection.index if collection and self._shelf is Shelf.COLLECTION else None
        row = next((row for row, item in enumerate(items) if item.place == place), 0)
        self.view.setCurrentIndex(self.model.index(row))
        self._describe_choice()

    @property
    def _chosen(self) -> Item | None:
        index = self.view.currentIndex()
        return self.model.items[index.row()] if index.isValid() else None

    def _describe_choice(self) -> None:
        item, shown, total = self._chosen, len(self.model.items), len(self._items)
        self._open.setEnabled(bool(item and item.game))
        for each in self._file_buttons:
            each.setEnabled(item is not None)
        counted = plural(total, "puzzle") if shown == total else f"{shown:,} of {plural(total, 'puzzle')}"
        self.summary.setText(
            (item and item.problem) or (counted if total else "The puzzles that you save appear here.")
        )

    def _open_chosen(self) -> None:
        item = self._chosen
        if not (item and item.game):
            return
        self.accept()
        if self._shelf is Shelf.COLLECTION:
            self._opening.go_to(item.place)
        elif item.path:
            self._opening.open_path(item.path)
        else:
            self._opening.open_copy(item.game, item.name)

    def _ask_name(self) -> None:
        if (item := self._chosen) and item.path:
            dialog = QInputDialog(self)
            dialog.setWindowTitle("Rename")
            dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            dialog.setLabelText("New name")
            dialog.setTextValue(item.name)
            dialog.textValueSelected.connect(partial(self._rename, item.path))
            dialog.open()

    def _rename(self, path: Path, name: str) -> None:
        target, file = path.with_name(file_name(name.removesuffix(path.suffix)) + path.suffix), QFile(path)
        if target != path:
            # Unlike the system's own rename, Qt's never replaces a file.
            self._after_move(path, target, "" if file.rename(target) else f"It was not renamed: {file.errorString()}.")

    def _trash(self) -> None:
        if (item := self._chosen) and item.path:
            file = QFile(item.path)
            self._after_move(item.path, None, "" if file.moveToTrash() else f"It was not moved: {file.errorString()}.")

    def _after_move(self, old: Path, new: Path | None, problem: str) -> None:
        self.complain(problem)
        if not problem:
            self._documents.follow_move(old, new)
            self.show_shelf(Shelf.MINE)

    def _show_folder(self) -> None:
        try:
            folder = make_folder(puzzles_folder())
        except PuzzleError as error:
            self.complain(str(error))
            return
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            self.complain(f"No file manager was found. The folder is {folder}.")

    def done(self, result: int) -> None:
        self.model.close()
        super().done(result)


def _examples(budget: Budget) -> tuple[Item, ...]:
    """Without their paths, so that they open as copies."""
    items = folder_items(asset("examples"), budget)
    return tuple(replace(item, name=item.game.details.title, path=None, modified=0) for item in items if item.game)
