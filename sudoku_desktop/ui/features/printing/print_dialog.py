"""Printing one puzzle, with a preview. Qt's own preview paints on the window's thread, which a big grid would block."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QHBoxLayout, QWidget

from sudoku_desktop.formats.writing import exported
from sudoku_desktop.render.booklet import Booklet, BookletEntry
from sudoku_desktop.render.export import page_picture, pdf_bytes
from sudoku_desktop.render.pages import plan_pages
from sudoku_desktop.render.paper import Style
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.features.printing.choices import StyleForm, content_options
from sudoku_desktop.ui.features.printing.handout import Handout
from sudoku_desktop.ui.features.printing.page_view import PageView
from sudoku_desktop.ui.features.printing.printer import print_booklet
from sudoku_desktop.ui.forms.dialogs import WorkingDialog
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.widgets.basics import Picker, button
from sudoku_desktop.ui.widgets.scroller import Scroller
from sudoku_desktop.words import tr, trc


class PrintDialog(WorkingDialog):
    booklet_wanted = Signal()

    def __init__(self, parent: QWidget, handout: Handout, settings: Settings) -> None:
        super().__init__(parent, tr("Print"))
        self._handout, self._preview = handout, PageView()
        self._content = Picker(tr("What to print"), content_options(handout))
        self._style = StyleForm(self, settings, several=False)
        self._style.show_style(Style(settings.preferences.paper, answers=False))
        self._style.checks["answers"].setEnabled(handout.solution is not None)
        self._style.form.insertRow(0, tr("&What"), self._content)
        row = QHBoxLayout()
        row.addWidget(Scroller(self._style.form, 0.5))
        row.addWidget(self._preview, 1)
        self.body.addLayout(row)
        for signal in self._content.currentIndexChanged, self._style.changed:
            signal.connect(lambda: flows.run(self._refresh))
        self.foot.insertWidget(0, button(tr("Make a &booklet…"), self._turn_to_booklet))
        self.add_button(tr("&Save as PDF…"), self._save)
        self.add_button(tr("&Print…"), self._print, default=True)
        self.resize_within_screen(940, 660)
        flows.run(self._refresh)

    def _turn_to_booklet(self) -> None:
        self.reject()
        self.booklet_wanted.emit()

    def _booklet(self) -> Booklet:
        game, _, solution, is_the_only_one = self._handout
        entry = BookletEntry(exported(game, self._content.chosen, solution), solution, is_the_only_one)
        return Booklet.of(entry, style=self._style.style)

    async def _refresh(self) -> None:
        self._preview.show_pages(
            await self.jobs.run(trc("work in progress", "Drawing"), partial(_pictures, self._booklet()))
        )

    async def _save(self) -> None:
        await self.save_and_finish(self._handout.name, ".pdf", "PDF", partial(pdf_bytes, self._booklet()))

    async def _print(self) -> None:
        if remark := await print_booklet(self, self._booklet(), self._handout.name):
            self.finish(remark)


def _pictures(booklet: Booklet, budget: Budget) -> list[QImage]:
    pages = plan_pages(booklet)
    return [page_picture(booklet, pages, number, budget) for number in range(1, len(pages) + 1)]
