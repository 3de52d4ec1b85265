"""The start page: four plain choices."""

from datetime import date

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFrame,
    QGridLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from sudoku_desktop import keeping
from sudoku_desktop.generator.daily import daily_level
from sudoku_desktop.logic.step import Level
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.tasks.flows import Command
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import button, label, row_of
from sudoku_desktop.ui.widgets.dates import long_date, streak_text
from sudoku_desktop.words import tr, trc

LEVELS = Level.BEGINNER, Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT
WIDTH = 760


class StartPage(QScrollArea):
    typed = Signal(QKeyEvent)

    def __init__(self, workspace: Workspace, type_one_in: Command, unfinished: str, go_back: Command) -> None:
        """`unfinished` is the name of a game to go back to, if there is one."""
        super().__init__(widgetResizable=True)
        self._journal, command = workspace.journal, workspace.actions.command
        self.setAccessibleName(tr("Start page"))
        self._about_today = label(role="muted")
        play, past = (
            button(trc("verb", "Play"), command("daily"), "primary"),
            button(tr("Past days…"), command("calendar")),
        )
        levels = [button(level.label, command(f"new_{level.key}")) for level in LEVELS]
        typing = label(tr("From a newspaper or a book. You will know at once if there is a slip."), "muted")
        opening = label(tr("A photo, a screenshot, a PDF or a puzzle file. You can also paste or drop one."), "muted")
        any_level = label(tr("A classic 9×9. Generate has other sizes and rules."), "muted")
        cards = [
            _card("calendar", tr("Today’s puzzle"), self._about_today, [play, past]),
            _card("generate", tr("A new puzzle"), any_level, [*levels, button(tr("Generate…"), command("generate"))]),
            _card("pencil", tr("Type one in"), typing, [button(tr("Start typing"), type_one_in)]),
            _card("open", tr("Open a file or picture"), opening, [button(tr("Open…"), command("open"))]),
        ]
        self._lay_out(
            cards,
            button(tr("Back to “{name}”", name=unfinished[:40]).replace("&", "&&"), go_back) if unfinished else None,
        )
        self._journal.changed.connect(self._show_today)
        self._show_today()

    def _lay_out(self, cards: list[QFrame], back: QWidget | None) -> None:
        holder, table = QWidget(self), QGridLayout()
        holder.setProperty("role", "clear")
        table.setSpacing(14)
        table.addWidget(label(tr("What would you like to do?"), "headline"), 0, 0, 1, 2)
        for index, card in enumerate(cards):
            card.setMaximumWidth(theme.scaled(WIDTH) // 2)
            table.addWidget(card, 1 + index // 2, index % 2)
            table.setColumnStretch(index % 2, 1)
        if back:
            table.addLayout(row_of(back, None), 3, 0, 1, 2)
        centring = QGridLayout(holder)
        centring.addLayout(table, 1, 1)
        for place, stretch in enumerate((1, 0, 2)):
            centring.setRowStretch(place, stretch)
            centring.setColumnStretch(place, 1000 if place == 1 else 1)
        self.setWidget(holder)

    def _show_today(self) -> None:
        today, records = date.today(), self._journal.records
        lines = [f"{long_date(today)} · {daily_level(today).label}"]
        if any(record.daily == today for record in records):
            lines.append(tr("You have solved it."))
        if records and (days := keeping.records.streak(records, today)) > 1:
            lines.append(streak_text(days))
        self._about_today.setText("\n".join(lines))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = QApplication.focusWidget()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and isinstance(focused, QAbstractButton):
            focused.click()
        elif event.text() and event.text() in "0123456789. ":
            self.typed.emit(event)
        else:
            super().keyPressEvent(event)


def _card(icon_name: str, title: str, text: QLabel, buttons: list[QPushButton]) -> QFrame:
    card, sign, choices = QFrame(), QLabel(), QGridLayout()
    card.setProperty("role", "card")
    sign.setPixmap(theme.sign(icon_name, "accent"))
    head = row_of(sign)
    head.addWidget(label(title, "heading"), 1)
    for index, each in enumerate(buttons):
        choices.addWidget(each, *divmod(index, 3))
    column = QVBoxLayout(card)
    column.setContentsMargins(18, 16, 18, 18)
    column.setSpacing(8)
    column.addLayout(head)
    column.addWidget(text)
    column.addStretch()
    column.addLayout(choices)
    return card
