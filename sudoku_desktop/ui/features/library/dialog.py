"""The library: opening a puzzle, and looking after the files."""

from pathlib import Path

from PySide6.QtCore import QFile, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QInputDialog, QWidget

from sudoku_desktop.keeping.booklets import is_booklet, is_unfinished
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.keeping.storage import make_folder, puzzles_folder
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.ui.forms.library.browser import BrowserDialog, Shelf
from sudoku_desktop.ui.forms.questions import answer_of
from sudoku_desktop.ui.state.documents import Documents
from sudoku_desktop.ui.widgets.basics import button
from sudoku_desktop.words import tr


class LibraryDialog(BrowserDialog):
    booklet_wanted = Signal(object)  # with its path

    def __init__(self, parent: QWidget, documents: Documents, *, examples: bool) -> None:
        super().__init__(parent, tr("Library"), documents.collection, tr("Open"))
        self._documents, self._closed = documents, False
        self._file_buttons = button(tr("Rename…"), self._rename), button(tr("Move to trash"), self._trash)
        self._folder_button = button(tr("Show folder"), self._show_folder, "small")
        for index, each in enumerate(self._file_buttons):
            self.foot.insertWidget(index, each)
        self._again = button(tr("Print again…"), self._print_again, "small")
        self.summary_row.addWidget(self._again)
        self.summary_row.addWidget(self._folder_button)
        first = Shelf.EXAMPLES if examples else Shelf.COLLECTION if documents.collection else Shelf.MINE
        self.begin_at(first, documents.document.place)

    def describe_choice(self) -> None:
        super().describe_choice()
        for each in *self._file_buttons, self._folder_button:
            each.setVisible(self.shelf is Shelf.MINE)
        for each in self._file_buttons:
            each.setEnabled(self.chosen is not None)
        self._again.setVisible((booklet := self._booklet) is not None)
        self._again.setText(tr("Finish the booklet…") if booklet and is_unfinished(booklet) else tr("Print again…"))

    @property
    def _booklet(self) -> Path | None:
        """The one that is chosen, or whose puzzles are on view."""
        if self.shelf is Shelf.COLLECTION and self.collection and (file := self.collection.file):
            return file.path if is_booklet(file.path) else None
        return self.chosen.path if self.chosen and self.chosen.is_booklet else None

    def _print_again(self) -> None:
        if path := self._booklet:
            self.accept()
            self.booklet_wanted.emit(path)

    async def take_choice(self) -> None:
        item, documents = self.chosen, self._documents
        if not (item and item.game):
            return
        self.accept()
        if self.shelf is Shelf.COLLECTION and documents.collection:
            await documents.open(documents.collection, item.place)
        elif item.path:
            await documents.read(item.path)
        else:
            await documents.start(item.game, item.name)

    async def _rename(self) -> None:
        if (item := self.chosen) and item.path:
            dialog = QInputDialog(self)
            dialog.setWindowTitle(tr("Rename"))
            dialog.setLabelText(tr("New name"))
            dialog.setTextValue(item.name)
            name = await answer_of(dialog, lambda: dialog.textValue() if dialog.result() else None)
            await self._after_move(await self._documents.rename(item.path, name))

    async def _trash(self) -> None:
        if (item := self.chosen) and item.path:
            await self._after_move(await self._documents.trash(item.path, _move_to_trash))

    async def _after_move(self, problem: str) -> None:
        if self._closed:
            return
        self.complain(problem)
        if not problem:
            await self.show_shelf(Shelf.MINE)

    def _show_folder(self) -> None:
        try:
            folder = make_folder(puzzles_folder())
        except PuzzleError as error:
            self.complain(str(error))
            return
        if not QDesktopServices.openUrl(QUrl.fromLocalFile(folder)):
            self.complain(tr("No file manager was found. The folder is {folder}.", folder=readable(folder)))

    def done(self, result: int) -> None:
        self._closed = True
        super().done(result)


def _move_to_trash(path: Path) -> None:
    file = QFile(path)
    if not file.moveToTrash():
        raise PuzzleError(tr("It was not moved: {reason}.", reason=file.errorString().rstrip(".")))
