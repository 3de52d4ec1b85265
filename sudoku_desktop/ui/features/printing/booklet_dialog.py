"""Making a booklet: its choices beside a preview, then its puzzles, its place in the library and its pages."""

from functools import partial
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QSignalBlocker, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QHBoxLayout, QMenu, QWidget

from sudoku_desktop.keeping.booklets import Filing, Unfinished
from sudoku_desktop.keeping.sources import Source
from sudoku_desktop.render.booklet import Booklet, BookletEntry
from sudoku_desktop.render.pages import plan_parts
from sudoku_desktop.ui.features.printing.booklet_form import BookletForm
from sudoku_desktop.ui.features.printing.booklet_order import Order, Task
from sudoku_desktop.ui.features.printing.booklet_puzzles import BookletResult, fulfil
from sudoku_desktop.ui.features.printing.choices import folding_advice
from sudoku_desktop.ui.features.printing.page_view import BookletPreview
from sudoku_desktop.ui.features.printing.printer import print_booklet
from sudoku_desktop.ui.features.printing.saving import choose_pdf_files, write_pdf_files, write_picture_set
from sudoku_desktop.ui.forms.dialogs import WorkingDialog
from sudoku_desktop.ui.forms.questions import choose_folder_to_export, saved_text
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.flows import Command
from sudoku_desktop.ui.widgets.basics import button, label, row_of
from sudoku_desktop.words import number, tr, trn


class BookletDialog(WorkingDialog):
    def __init__(self, parent: QWidget, settings: Settings, collection: Source | None) -> None:
        super().__init__(parent, tr("Make a booklet"))
        self._made: dict[Task, BookletEntry] = {}
        self._filing = Filing()
        self._making = self._closing = False
        self.form, self.preview = BookletForm(settings, collection), BookletPreview(self._made)
        self._news, self._offer = label(), button("", lambda: self._offered())
        self._offered: Command = lambda: None
        row, news = QHBoxLayout(), row_of(self._news, self._offer)
        row.setSpacing(14)
        row.addWidget(self.form)
        row.addWidget(self.preview, 1)
        news.setStretch(0, 1)
        self.body.addLayout(row, 1)
        self.body.addLayout(news)
        self.body.addWidget(self._job_bar)  # its words are too long to stand beside the buttons
        pictures = self.add_button(tr("Save pictures"), lambda: None)
        pictures.setProperty("role", "menu")
        pictures.setToolTip(tr("A numbered file for each puzzle and each answer, for page layout"))
        pictures.setMenu(menu := QMenu(self))
        menu.addAction(tr("As &SVG…"), lambda: flows.run(partial(self._save_pictures, "svg")))
        menu.addAction(tr("As &PNG…"), lambda: flows.run(partial(self._save_pictures, "png")))
        self._outputs = (
            pictures,
            self.add_button(tr("&Print…"), self._print),
            self.add_button(tr("Save PD&F…"), self._save, default=True),
        )
        self.form.changed.connect(self._follow_choices)
        self.form.front_changed.connect(self.preview.turn_to_front)
        self.preview.failed.connect(self.complain)
        self.jobs.changed.connect(self._enable)
        self._tell("")
        self.resize_within_screen(1040, 720)

    def show_booklet(self, booklet: Booklet, path: Path) -> None:
        """One from the library, as it was printed."""
        self._filing.reopen(booklet, path)
        self._show_as_made(booklet)

    def show_unfinished(self, booklet: Booklet, unfinished: Unfinished) -> None:
        self._filing.resume(booklet, unfinished.file)
        with QSignalBlocker(self.form):  # or the preview would set about puzzles that are made already
            self._made |= self.form.show_unfinished(booklet, unfinished)
        self._follow_choices(0)
        self._tell_unfinished(booklet, sum(each.is_made.count(False) for each in unfinished.plan))

    def _show_as_made(self, booklet: Booklet) -> None:
        self._made |= {entry.game: entry for entry in booklet.entries}
        self.form.show_booklet(booklet)

    def _follow_choices(self, section: int | None) -> None:
        order = None if self.form.problem else self.form.order()
        self._tell(_advice(order) if order else "")
        self.complain(self.form.problem)
        self.preview.show_order(order, section)
        self._enable()

    def _enable(self) -> None:
        self.form.setEnabled(not self.jobs.busy)
        for each in self._outputs:
            each.setEnabled(not (self.jobs.busy or self.form.problem))

    def _tell(self, *sentences: str) -> None:
        self._news.setText("\n".join(filter(None, sentences)))
        self._news.setVisible(any(sentences))
        self._offer.hide()

    def _suggest(self, text: str, command: Command) -> None:
        self._offered = command
        self._offer.setText(text)
        self._offer.show()

    async def _save(self) -> None:
        order = self.form.order()
        paths = await choose_pdf_files(self, order)
        if done := await self._make(order):
            written = await self.jobs.run(tr("Saving"), partial(write_pdf_files, done.booklet, paths))
            self._tell(*map(saved_text, written), done.kept, _advice(order))
            self._suggest(tr("&Open the PDF"), partial(QDesktopServices.openUrl, QUrl.fromLocalFile(paths[0])))

    async def _save_pictures(self, kind: Literal["png", "svg"]) -> None:
        order = self.form.order()
        within = await choose_folder_to_export(self, tr("Choose where the folder of pictures goes"))
        if done := await self._make(order):
            folder = await self.jobs.run(
                tr("Saving"), partial(write_picture_set, done.booklet, kind, within, order.name)
            )
            self._tell(saved_text(folder), done.kept)
            self._suggest(tr("&Open the folder"), partial(QDesktopServices.openUrl, QUrl.fromLocalFile(folder)))

    async def _print(self) -> None:
        order = self.form.order()
        if done := await self._make(order):
            self._tell(await print_booklet(self, done.booklet, order.name), done.kept, _advice(order))
            if await self.jobs.run("", lambda _: len(plan_parts(done.booklet)) > 1):
                self._suggest(tr("Print the &answers…"), partial(self._print_answers, done.booklet, order.name))

    async def _print_answers(self, booklet: Booklet, name: str) -> None:
        if remark := await print_booklet(self, booklet, tr("{title}, answers", title=name), part=1):
            self._tell(remark)

    async def _make(self, order: Order) -> BookletResult | None:
        """None if it stopped short."""
        self.form.remember()
        self.complain("")
        self._tell("")
        self.preview.show_order(None)  # the cores are wanted for the booklet
        self._making, self._closing = True, False
        try:
            outcome = await self.jobs.run(tr("Making"), partial(fulfil, order, self._made.copy(), self._filing))
            self._made |= outcome.made
        finally:
            self._making = False
            self.preview.show_order(order)
        self.complain(outcome.problem)
        self._tell(outcome.kept)
        if self._closing:
            self.finish(outcome.kept)
            return None
        if outcome.lacking and outcome.booklet.entries:
            self._tell_unfinished(outcome.booklet, outcome.lacking, outcome.kept)
        return None if outcome.lacking else outcome

    def _tell_unfinished(self, booklet: Booklet, lacking: int, kept: str = "") -> None:
        stopped = trn(
            "Stopped with {count} puzzle made and {lacking} to go. Save or print again to go on from there.",
            "Stopped with {count} puzzles made and {lacking} to go. Save or print again to go on from there.",
            len(booklet.entries),
            lacking=number(lacking),
        )
        self._tell(stopped, kept)
        self._suggest(tr("Use only these"), partial(self._show_as_made, booklet))

    def reject(self) -> None:
        """While puzzles are being made, it first keeps those that are done."""
        if self._making:
            self._closing = True
            self.jobs.cancel()
        else:
            super().reject()

    def done(self, result: int) -> None:
        self.form.remember()
        self.preview.runner.close()
        super().done(result)


def _advice(order: Order) -> str:
    return folding_advice() if order.style.folded else ""
