"""Printing one puzzle, with a preview."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtPrintSupport import QPrintDialog, QPrinter, QPrintPreviewWidget
from PySide6.QtWidgets import QGraphicsView, QWidget

from sudoku_desktop.files.writing import exported
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.render.export import export_bytes, page_layout
from sudoku_desktop.render.pages import paint_pages, plan_pages
from sudoku_desktop.ui.dialogs.base import WorkingDialog
from sudoku_desktop.ui.dialogs.export import content_options, paper_of
from sudoku_desktop.ui.dialogs.preferences import paper_picker
from sudoku_desktop.ui.settings import Settings
from sudoku_desktop.ui.widgets import Picker, check_box, row_of


class PrintDialog(WorkingDialog):
    def __init__(self, parent: QWidget, game: Game, solution: Grid | None, name: str, settings: Settings) -> None:
        super().__init__(parent, "Print")
        self._game, self._solution, self._name, self._settings = game, solution, name, settings
        self._printer = QPrinter(QPrinter.PrinterMode.HighResolution)
        self._printer.setDocName(name)
        self._printer.setPageLayout(page_layout(paper_of(settings)))
        self.content, paper = Picker("What to print", content_options(solution)), paper_picker(settings)
        self.answer = check_box("&Answer on a second page")
        self.answer.setEnabled(solution is not None)
        self._preview = QPrintPreviewWidget(self._printer, self)
        for part in self._preview, *self._preview.findChildren(QGraphicsView):
            part.setAccessibleName("Preview")
        self._preview.paintRequested.connect(self._paint)
        self._preview.previewChanged.connect(self._fit)
        self.body.addLayout(row_of(self.content, paper, self.answer, None))
        self.body.addWidget(self._preview, 1)
        for signal in self.content.currentIndexChanged, paper.currentIndexChanged, self.answer.toggled:
            signal.connect(self._refresh)
        self.add_button("&Save as PDF…", self._save)
        self.add_button("&Print…", self._choose_printer, default=True)
        self.resize_within_screen(680, 720)

    def _sheets(self) -> tuple[list[Game], list[Grid | None]]:
        game = exported(self._game, self.content.chosen, self._solution)
        return [game], [self._solution if self.answer.isChecked() else None]

    def _refresh(self) -> None:
        self._printer.setPageLayout(page_layout(paper_of(self._settings)))
        self._preview.updatePreview()

    def _fit(self) -> None:
        """Every page on view at once. Choosing that view turns the fitting off, so it is asked for afterwards."""
        with QSignalBlocker(self._preview):
            self._preview.setAllPagesViewMode()
            self._preview.fitInView()

    def _paint(self, printer: QPrinter) -> None:
        paint_pages(printer, plan_pages(*self._sheets(), per_page=1), Budget())

    def _save(self) -> None:
        games, answers = self._sheets()
        make = partial(export_bytes, games, "pdf", answers=answers, paper=paper_of(self._settings))
        self.save_file(f"{self._name}.pdf", "PDF", make)

    def _choose_printer(self) -> None:
        dialog = QPrintDialog(self._printer, self)
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(self._print)
        dialog.setModal(True)
        dialog.show()

    def _print(self, result: int) -> None:
        if result == self.DialogCode.Accepted:
            try:
                self._paint(self._printer)
            except PuzzleError as error:
                self.complain(str(error))
            else:
                self.finish("Sent to the printer")
