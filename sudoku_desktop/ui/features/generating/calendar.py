"""Choosing the puzzle of a past day."""

from collections.abc import Collection
from datetime import date

from PySide6.QtCore import QDate, QRect, Qt
from PySide6.QtGui import QColor, QPainter, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView, QToolButton, QWidget

from sudoku_desktop.generator.daily import daily_level
from sudoku_desktop.ui.forms.dialogs import Dialog
from sudoku_desktop.ui.tasks.flows import Wait
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import label
from sudoku_desktop.ui.widgets.dates import long_date
from sudoku_desktop.ui.widgets.theme import icon
from sudoku_desktop.words import tr, trc

FIRST_DAY = QDate(2020, 1, 1)


class Calendar(QCalendarWidget):
    def __init__(self, solved: Collection[date]) -> None:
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
        if _day(day) in self._solved:
            side = theme.scaled(16)
            corner = QRect(rect.right() - side - 3, rect.top() + 4, side, side)
            icon("good", "on_accent" if chosen else "good").paint(painter, corner)
        painter.restore()


def choose_day(parent: QWidget, solved: Collection[date]) -> Wait[date]:
    dialog, calendar, caption = Dialog(parent, tr("Daily puzzles")), Calendar(solved), label(role="muted")

    def describe_day() -> None:
        facts = [long_date(calendar.day), daily_level(calendar.day).label]
        caption.setText(" · ".join([*facts, tr("Solved")] if calendar.day in solved else facts))

    calendar.selectionChanged.connect(describe_day)
    calendar.activated.connect(dialog.accept)
    describe_day()
    dialog.body.addWidget(calendar, 1)
    dialog.body.addWidget(caption)
    dialog.add_button(trc("verb", "Play"), dialog.accept, default=True)
    dialog.resize_within_screen(theme.scaled(480), theme.scaled(440))
    return dialog.answer(lambda: calendar.day)


def _day(day: QDate) -> date:
    return date(day.year(), day.month(), day.day())
