"""Showing pages as they will be printed."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sudoku_desktop.render.booklet import BookletEntry
from sudoku_desktop.render.export import page_picture
from sudoku_desktop.render.pages import GridPage, plan_pages
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.ui.features.printing.booklet_order import Made, Order, Task
from sudoku_desktop.ui.features.printing.booklet_puzzles import make_entry
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.jobs import Runner
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import row_of
from sudoku_desktop.ui.widgets.pager import Pager
from sudoku_desktop.words import mark, tr

_PAGE_GAP = 14
_TYPING_PAUSE_MS = 120


class PageView(QWidget):
    """Pages side by side, as large as they fit."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview"))
        self.setMinimumSize(160, 120)
        self.pages: Sequence[QImage] = ()

    def show_pages(self, pages: Sequence[QImage]) -> None:
        self.pages = pages
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.chrome().border))
            for index, page in enumerate(self.pages):
                width, ratio = (self.width() - _PAGE_GAP) // len(self.pages), self.devicePixelRatioF()
                slot = QRect(_PAGE_GAP + index * width, _PAGE_GAP, width - _PAGE_GAP, self.height() - 2 * _PAGE_GAP)
                smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
                picture = page.scaled(slot.size() * ratio, *smooth)
                place = QRect(slot.topLeft(), QSize(picture.size() / ratio))
                place.moveCenter(slot.center())
                painter.drawImage(place, picture)


class _Drawn(NamedTuple):
    picture: QImage
    place: int
    page_count: int
    lacking: list[Task]  # the next puzzle that it needs


class BookletPreview(QWidget):
    """One page at a time. It makes the puzzles of the page on view, and the booklet then uses those very ones."""

    failed = Signal(str)

    def __init__(self, made: dict[Task, BookletEntry]) -> None:
        super().__init__()
        self._made = made
        self._order: Order | None = None
        self._section: int | None = None  # whose first page to turn to
        self.runner, self._view = Runner(self), PageView()
        self.runner.failed.connect(self.failed)
        self._pager = Pager(mark("{number} of {count}"), 1)
        self._pager.turned.connect(lambda: self.show_order(self._order))
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._view, 1)
        column.addLayout(row_of(None, self._pager, None))

    def show_order(self, order: Order | None, section: int | None = None) -> None:
        """With no order, it stops work and leaves the page on view."""
        self._order, self._section = order, section
        self._pager.setEnabled(order is not None)
        self.runner.drop_all()
        if order:
            flows.start(self._fill(order))

    def turn_to_front(self) -> None:
        self._pager.turn_to(0)
        self._section = None

    async def _fill(self, order: Order) -> None:
        await self.runner.pause(_TYPING_PAUSE_MS)
        while True:
            drawn = await self.runner.run(
                "", partial(_draw, order, self._made.copy(), self._pager.index, self._section)
            )
            self._view.show_pages([drawn.picture])
            self._pager.show_place(drawn.place, drawn.page_count)
            if not drawn.lacking:
                return

            self._made |= {
                task: await self.runner.run("", partial(make_entry, task), in_child=True) for task in drawn.lacking
            }


def _draw(order: Order, made: Made, index: int, section: int | None, budget: Budget) -> _Drawn:
    booklet, tasks = order.draft(made), order.tasks
    pages = plan_pages(booklet)
    numbers = [[each.number for each in page.grids] if isinstance(page, GridPage) else [] for page in pages]
    firsts = [1 + sum(each.length for each in order.sections[:place]) for place in range(len(order.sections))]
    if section is not None:
        index = next(place for place, shown in enumerate(numbers) if firsts[section] in shown)
    index = min(index, len(pages) - 1)
    # A section's first puzzle settles how many go on a page, and so how many pages there are.
    wanted = (tasks[number - 1] for number in (*numbers[index], *firsts))
    lacking = [task for task in wanted if task not in made][:1]
    for each, first in zip(order.sections, firsts, strict=True):
        # Which puzzles come first in a graded section is known only once all of them are made.
        if each.is_quick_to_grade and any(first <= number < first + each.length for number in numbers[index]):
            lacking = [task for task in each.tasks if task not in made] or lacking
    return _Drawn(page_picture(booklet, pages, index + 1, budget), index, len(pages), lacking)
