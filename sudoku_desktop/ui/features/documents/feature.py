"""Opening, pasting and saving games, and stepping through a collection."""

import re
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QEvent, QMimeData, QObject, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication, QImage, QImageWriter
from PySide6.QtWidgets import QMenu, QWidget

from sudoku_desktop import formats
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.keeping.sources import Source
from sudoku_desktop.ui.feature import Feature
from sudoku_desktop.ui.features.documents.remarks import remarks_on
from sudoku_desktop.ui.forms.questions import ask, choose_file_to_open, no_dialog_open
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.actions import Action, Menu, Section, Standard, Submenu
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.widgets.pager import Pager
from sudoku_desktop.words import mark, tr


class DocumentsFeature(Feature):
    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace, grid)
        self.pager = Pager(mark("Puzzle {number} of {count}"), 1)
        self.pager.turned.connect(lambda place: flows.start(self._go_to(place)))
        self.documents.changed.connect(self._show_place)
        self.documents.source_opened.connect(self._on_source_opened)
        self.window.setAcceptDrops(True)
        self.window.installEventFilter(self)

    def sections(self) -> Iterable[Section]:
        def neighbour(key: str, text: str, step: int, shortcut: str) -> Action:
            return Action(key, text, partial(self._step, step), [shortcut], when=partial(self._has_neighbour, step))

        choose = Action("open", tr("&Open…"), self._choose, [Standard.Open], "open")
        yield Section(Menu.FILE, 20, [choose, Submenu(tr("Open &recent"), fill=self._list_recent)])
        following = neighbour("next", tr("Ne&xt in collection"), 1, "Alt+Right")
        yield Section(Menu.FILE, 25, [following, neighbour("previous", tr("Pre&vious in collection"), -1, "Alt+Left")])
        save = Action("save", tr("&Save"), self.documents.save, [Standard.Save], "save")
        yield Section(
            Menu.FILE, 30, [save, Action("save_as", tr("Save &as…"), self.documents.save_as, ["Ctrl+Shift+S"])]
        )
        yield Section(Menu.FILE, 90, [Action("quit", tr("&Quit"), self.window.close, ["Ctrl+Q"])])
        yield Section(
            Menu.EDIT, 22, [Action("paste", tr("&Paste puzzle"), self._paste, [Standard.Paste], anywhere=True)]
        )

    def status_widgets(self) -> Iterable[QWidget]:
        return [self.pager]

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.DragEnter, QEvent.Type.Drop) and isinstance(event, QDropEvent):
            event.setDropAction(Qt.DropAction.CopyAction)  # a move would delete the user's file or text
            data = event.mimeData()
            event.setAccepted(data.hasUrls() or data.hasImage() or data.hasText())
            if event.type() == QEvent.Type.Drop and (origin := _origin_in(data)):
                flows.start(self._take(origin))
            return True
        if event.type() == QEvent.Type.WindowActivate and self.documents.document.links:
            self.documents.autosave()  # which notices if another program has changed the file meanwhile
        return False

    async def _choose(self) -> None:
        await self.documents.read(await choose_file_to_open(self.window, self.documents.document.path))

    async def _paste(self) -> None:
        if origin := _origin_in(QGuiApplication.clipboard().mimeData()):
            await self._take(origin)
        else:
            self.results.complain(tr("The clipboard holds no puzzle, picture or file."), tr("Nothing to paste"))

    async def _take(self, origin: Path | str | QImage) -> None:
        if isinstance(origin, QImage):
            await self.documents.read(await self.jobs.run(tr("Reading"), lambda _: _as_png(origin), in_child=False))
        elif isinstance(origin, str) and (
            name := await self.jobs.run("", lambda _: formats.short_links.short_link_in(origin))
        ):
            await self._fetch(name)
        else:
            await self.documents.read(origin)

    async def _fetch(self, name: str) -> None:
        server = formats.short_links.SUDOKUPAD_SERVER
        text = tr(
            "This link only names a puzzle. Fetch it from {server}? Nothing but that name is sent.",
            server=QUrl(server).host(),
        )
        await no_dialog_open()
        await ask(self.window, tr("Fetch the puzzle?"), text, {tr("Fetch it"): True})
        await self.documents.read(
            await self.jobs.run(tr("Fetching"), partial(formats.short_links.fetch, name, server), in_child=False)
        )

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self.settings.recent:
            menu.addAction(
                readable(path.name).replace("&", "&&"), partial(flows.run, partial(self.documents.read, path))
            )
        if menu.isEmpty():
            menu.addAction(tr("Nothing yet")).setEnabled(False)

    def _has_neighbour(self, step: int) -> bool:
        collection, place = self.documents.collection, self.documents.document.place
        return collection is not None and place is not None and 0 <= place + step < len(collection.games)

    async def _step(self, step: int) -> None:
        await self._go_to((self.documents.document.place or 0) + step)

    async def _go_to(self, place: int) -> None:
        if collection := self.documents.collection:
            try:
                await self.documents.open(collection, place)
            finally:
                self._show_place()  # the pager has turned, even if the user stays

    def _show_place(self) -> None:
        collection = self.documents.collection
        self.pager.setVisible(collection is not None)
        if collection:
            self.pager.show_place(self.documents.document.place or 0, len(collection.games))

    def _on_source_opened(self, source: Source) -> None:
        if panel := remarks_on(source, self.workspace):
            self.results.present(panel, self.controller.this_puzzle)


def _origin_in(data: QMimeData | None) -> Path | str | QImage | None:
    """What was pasted or dropped. A spreadsheet offers a picture beside its text, and a browser a picture's address."""
    if data is None:
        return None
    if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
        return paths[0]
    text = data.text().strip()
    if data.hasImage() and re.fullmatch(r"(\w+:\S+)?", text) and not (image := QImage(data.imageData())).isNull():
        return image
    return data.text() if len(text) > 1 else None  # a lone digit is not meant as a 1×1


def _as_png(image: QImage) -> bytes:
    stream = QBuffer()
    stream.open(QBuffer.OpenModeFlag.WriteOnly)
    QImageWriter(stream, b"png").write(image)
    return bytes(stream.data().data())
