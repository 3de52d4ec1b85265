"""Printing one puzzle, with a preview. Qt's own preview paints on the window's thread, which a big grid would block."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QWidget

from sudoku_desktop.files.writing import exported
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.render.export import export_bytes, page_layout, page_pictures
from sudoku_desktop.render.pages import paint_pages, plan_pages
from sudoku_desktop.ui import theme
from sudoku_desktop.ui.dialogs.base import WorkingDialog
from sudoku_desktop.ui.dialogs.export import Solution, content_options, paper_of
from sudoku_desktop.ui.dialogs.preferences import paper_picker
from sudoku_desktop.ui.dialogs.questions import saved_text
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.widgets import Picker, check_box, row_of

PAGE_GAP = 14


class PageView(QWidget):
    """Pages side by side, as large as they fit."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.pages: Sequence[QImage] = ()

    def show_pages(self, pages: Sequence[QImage]) -> None:
        self.pages = pages
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.chrome().border))
            for index, page in enumerate(self.pages):
                width, ratio = (self.width() - PAGE_GAP) // len(self.pages), self.devicePixelRatioF()
                slot = QRect(PAGE_GAP + index * width, PAGE_GAP, width - PAGE_GAP, self.height() - 2 * PAGE_GAP)
                smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
                picture = page.scaled(slot.size() * ratio, *smooth)
                place = QRect(slot.topLeft(), QSize(picture.size() / ratio))
                place.moveCenter(slot.center())
                painter.drawImage(place, picture)


class PrintDialog(WorkingDialog):
    def __init__(self, parent: QWidget, game: Game, solution: Solution | None, name: str, settings: Settings) -> None:
        super().__init__(parent, "Print")
        self._game, self._name, self._settings = game, name, settings
        self._solution = solution.grid if solution else None
        self.content, paper = Picker("What to print", content_options(solution)), paper_picker(settings)
        self.answer = check_box("&Answer on a second page")
        self.answer.setEnabled(solution is not None)
        self._preview = PageView()
        self.body.addLayout(row_of(self.content, paper, self.answer, None))
        self.body.addWidget(self._preview, 1)
        for signal in self.content.currentIndexChanged, paper.currentIndexChanged, self.answer.toggled:
            signal.connect(self._refresh)
        self.add_button("&Save as PDF…", self._save)
        self.add_button("&Print…", self._choose_printer, default=True)
        self.resize_within_screen(680, 720)
        self._refresh()

    def _sheets(self) -> tuple[list[Game], list[Grid | None]]:
        game = exported(self._game, self.content.chosen, self._solution)
        return [game], [self._solution if self.answer.isChecked() else None]

    def _refresh(self) -> None:
        draw = partial(page_pictures, plan_pages(*self._sheets(), per_page=1), paper_of(self._settings))
        self.jobs.start("Drawing", draw, self._preview.show_pages)

    def _save(self) -> None:
        games, answers = self._sheets()
        make = partial(export_bytes, games, "pdf", answers=answers, paper=paper_of(self._settings))
        self.save_file(f"{self._name}.pdf", "PDF", make)

    def _choose_printer(self) -> None:
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self._printer.setDocName(self._name)
        self._printer.setPageLayout(page_layout(paper_of(self._settings)))
        dialog = QPrintDialog(self._printer, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(self._print)
        dialog.setModal(True)
        dialog.show()

    def _print(self, result: int) -> None:
        printer, pages = self._printer, plan_pages(*self._sheets(), per_page=1)

        def work(budget: Budget) -> str:
            paint_pages(printer, pages, budget)
            return saved_text(Path(printer.outputFileName())) if printer.outputFileName() else "Sent to the printer"

        if result == self.DialogCode.Accepted:
            self.jobs.start("Printing", work, self.finish)
