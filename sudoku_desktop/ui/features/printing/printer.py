"""Sending pages to a printer, through the system's dialog."""

import sys
from pathlib import Path

from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QDialog

from sudoku_desktop.render.booklet import Booklet
from sudoku_desktop.render.export import page_layout
from sudoku_desktop.render.page_painter import paint_pages
from sudoku_desktop.render.pages import plan_parts, plan_sides
from sudoku_desktop.ui.forms.dialogs import WorkingDialog
from sudoku_desktop.ui.forms.questions import answer_of, saved_text
from sudoku_desktop.words import tr, trn


class _SystemDialog(QPrintDialog):
    def open(self) -> None:  # type: ignore[override]
        """PySide offers only the form of this that takes a slot."""
        QDialog.open(self)


async def print_booklet(parent: WorkingDialog, booklet: Booklet, name: str, part: int = 0) -> str:
    """Gives a word on where the pages went. If they went nowhere it gives "", and the dialog says why."""
    count = await parent.jobs.run(tr("Printing"), lambda _: len(plan_sides(plan_parts(booklet)[part], booklet.style)))
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    if sys.platform != "linux" and printer.outputFormat() != QPrinter.OutputFormat.NativeFormat:
        parent.complain(tr("No printer is set up. Add one in the system’s settings, or save the pages as a PDF."))
        return ""  # only Linux has a print dialog that opens without one
    printer.setDocName(name)
    printer.setPageLayout(page_layout(booklet.style))
    if booklet.style.folded:
        printer.setDuplex(QPrinter.DuplexMode.DuplexShortSide)
    dialog = _SystemDialog(printer, parent)
    dialog.setMinMax(1, count)
    await answer_of(dialog, lambda: dialog.result() or None)
    numbers = _chosen_pages(printer, count)
    if not numbers:
        parent.complain(trn("There is only {count} page.", "There are only {count} pages.", count))
        return ""
    await parent.jobs.run(tr("Printing"), lambda budget: paint_pages(printer, booklet, budget, part, numbers))
    return saved_text(Path(printer.outputFileName())) if printer.outputFileName() else tr("Sent to the printer")


def _chosen_pages(printer: QPrinter, count: int) -> list[int]:
    """The numbers of the pages that the system's dialog asked for, in its order."""
    ranges = printer.pageRanges()
    everything = printer.printRange() != QPrinter.PrintRange.PageRange or ranges.isEmpty()
    numbers = [number for number in range(1, count + 1) if everything or ranges.contains(number)]
    return numbers[::-1] if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst else numbers
