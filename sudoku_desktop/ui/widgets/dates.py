"""Days in the user's language."""

from datetime import date

from PySide6.QtCore import QDate, QLocale

from sudoku_desktop.words import trc, trn


def long_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def short_date(day: date) -> str:
    return QLocale().toString(QDate(day.year, day.month, day.day), trc("Qt date format", "d MMM yyyy"))


def streak_text(days: int) -> str:
    return trn("Your streak is {count} day.", "Your streak is {count} days.", days)
