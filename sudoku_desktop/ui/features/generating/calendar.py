"""Choosing the puzzle of a past day."""

from collections.abc import Collection
from datetime import date

from PySide6.QtCore import QDate, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView, QToolButton, QWidget

from sudoku_desktop.generator.daily import Daily
from sudoku_desktop.keeping.dailies import DailyPuzzle
from sudoku_desktop.ui.forms.dialogs import Dialog
from sudoku_desktop.ui.tasks.flows import Wait
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import Segments, label
from sudoku_desktop.ui.widgets.dates import long_date
from sudoku_desktop.ui.widgets.theme import icon
from sudoku_desktop.words import tr, trc

FIRST_DAY = QDate(2020, 1, 1)


class Calendar(QCalendarWidget):
    def __init__(self, solved: Collection[DailyPuzzle]) -> None:
        """A day has a dot for each of its puzzles that is solved."""
        super().__init__(minimumDate=FIRST_DAY, maximumDate=QDate.currentDate())
        self._solved = solved
        for widget in self, *self.findChildren(QTableView):
            widget.setAccessibleName(tr("Calendar"))
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday:  # which would be red
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        for name, icon_name in ("qt_calendar_prevmonth", "previous"), ("qt_calendar_nextmonth", "next"):
            if arrow := self.findChild(QToolButton, name):
                arrow.setIcon(icon(icon_name))

    @property
    def day(self) -> date:
        return _day(self.selectedDate())

    def paintCell(self, painter: QPainter, rect: QRect, day: QDate) -> None:
        colours, chosen = theme.chrome(), day == self.selectedDate()
        open_to_play = day.month() == self.monthShown() and self.minimumDate() <= day <= self.maximumDate()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(rect, QColor(colours.card))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.accent if chosen else colours.card))
        painter.drawRoundedRect(rect.adjusted(2, 2, -2, -2), 6, 6)
        painter.setPen(QColor(colours.on_accent if chosen else colours.text if open_to_play else colours.disabled))
        painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, str(day.day()))
        solved = [kind for kind in Daily if (_day(day), kind) in self._solved]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours.on_accent if chosen else colours.good))
        for place in range(len(solved)):
            across = theme.scaled(8) * (place - (len(solved) - 1) / 2)
            painter.drawEllipse(QRectF(rect).center() + QPointF(across, theme.scaled(13)), 2.5, 2.5)
        painter.restore()


def choose_daily(parent: QWidget, solved: Collection[DailyPuzzle]) -> Wait[DailyPuzzle]:
    dialog, calendar, caption = Dialog(parent, tr("Daily puzzles")), Calendar(solved), label(role="muted")
    kinds = Segments({kind: (kind.label, "") for kind in Daily})

    def describe_day() -> None:
        caption.setText(long_date(calendar.day))
        unsolved = [kind for kind in Daily if (calendar.day, kind) not in solved]
        kinds.choose([*unsolved, *Daily][0])
        for kind, segment in kinds.buttons.items():
            segment.setIcon(QIcon() if kind in unsolved else icon("good", "good"))
            segment.setAccessibleDescription("" if kind in unsolved else tr("Solved"))

    calendar.selectionChanged.connect(describe_day)
    calendar.activated.connect(dialog.accept)
    describe_day()
    dialog.body.addWidget(calendar, 1)
    dialog.body.addWidget(caption)
    dialog.body.addWidget(kinds)
    dialog.add_button(trc("verb", "Play"), dialog.accept, default=True)
    dialog.resize_within_screen(theme.scaled(500), theme.scaled(500))
    return dialog.answer(lambda: DailyPuzzle(calendar.day, kinds.chosen))


def _day(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
