"""The journal: times, the techniques that took hints, and every game."""

from collections.abc import Iterable
from datetime import date
from functools import partial
from statistics import median

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QHeaderView, QLabel, QStackedWidget, QTreeWidget, QTreeWidgetItem, QVBoxLayout, QWidget

from sudoku_desktop.game.clock import clock_text
from sudoku_desktop.keeping.journal import as_csv, attempts_as_csv
from sudoku_desktop.keeping.names import free_path, readable
from sudoku_desktop.keeping.records import Category, Record, hints_needed, streak, timed
from sudoku_desktop.keeping.storage import write_atomically
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.ui.features.journal.chart import Chart
from sudoku_desktop.ui.forms.dialogs import WorkingDialog
from sudoku_desktop.ui.forms.questions import ask
from sudoku_desktop.ui.state.journal import OpenJournal
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import Segments, button, label, row_of
from sudoku_desktop.ui.widgets.dates import short_date, streak_text
from sudoku_desktop.words import all_of, joined, number, paragraph, tr, trn

ITEM_PADDING = QSize(16, 6)
MOST_LISTED = 1000  # the latest games; the export has all


class JournalDialog(WorkingDialog):
    def __init__(self, parent: QWidget, journal: OpenJournal) -> None:
        super().__init__(parent, tr("Journal"))
        self._journal, self.to_practise = journal, ""
        self._summary, self.chart = label(role="heading"), Chart()
        self.times = _table(tr("Times"), tr("Puzzle"), tr("Level"), tr("Games"), tr("Best"), tr("Typical"))
        self.hints = _table(tr("Techniques"), tr("Technique"), tr("Hints"), "")
        self.games = _table(
            tr("Games"), tr("Name"), tr("Date"), tr("Puzzle"), tr("Level"), tr("Time"), tr("Hints"), tr("Mistakes")
        )
        self.times.currentItemChanged.connect(self._show_chart)
        about_chart = tr("A dot is a game, hollow if it took a hint. The line is the typical time of the last five.")
        self._about_chart = label(about_chart, "muted")
        self._no_hints = label(tr("You have needed no hints so far."), "muted")
        pages = {
            tr("Times"): _page(self.times, self.chart, self._about_chart),
            tr("Hints"): _page(self._no_hints, self.hints),
            tr("Games"): _page(self.games),
        }
        self._stack, self._tabs = QStackedWidget(), Segments({page: (name, "") for name, page in pages.items()})
        for page in pages.values():
            self._stack.addWidget(page)
        self._tabs.picked.connect(self._stack.setCurrentWidget)
        self._tabs.choose(self._stack.currentWidget())
        head = row_of(self._tabs)
        head.insertWidget(0, self._summary, 1)
        self.body.addLayout(head)
        self.body.addWidget(self._stack, 1)
        self._commands = (
            self.add_button(tr("&Export as CSV…"), self._export),
            self.add_button(tr("E&rase…"), self._erase),
        )
        self.resize_within_screen(theme.scaled(760), theme.scaled(560))
        journal.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        records = self._journal.records
        solved = trn("You have solved {count} puzzle.", "You have solved {count} puzzles.", len(records))
        days = streak(records, date.today())
        nothing = tr("Each puzzle that you solve will be recorded here.")
        self._summary.setText(paragraph(solved, streak_text(days) if days else "") if records else nothing)
        for widget in self._commands:
            widget.setEnabled(bool(records or self._journal.attempts))
        self._timed = timed(records)
        for part in self.chart, self._about_chart:
            part.setVisible(bool(self._timed))
        _fill(
            self.times,
            (_time_row(category, [seconds for _, seconds in games]) for category, games in self._timed.items()),
        )
        latest = [games[-1][0].finished.timestamp() for games in self._timed.values()]
        self.times.setCurrentItem(self.times.topLevelItem(latest.index(max(latest)) if latest else 0))  # type: ignore[arg-type]
        self._show_chart()
        _fill(self.games, map(_game_row, records[: -MOST_LISTED - 1 : -1]))
        self._list_hints([(key, count) for key, count in hints_needed(records) if key in TECHNIQUES])

    def _list_hints(self, counts: list[tuple[str, int]]) -> None:
        self._no_hints.setVisible(not counts)
        for item, (key, _) in zip(
            _fill(self.hints, ([TECHNIQUES[key].label, number(count)] for key, count in counts)), counts, strict=True
        ):
            practise = button(tr("Practise"), partial(self._practise, key), "small")
            # A column is fitted to its items, which know nothing of a widget or of the style sheet's padding.
            item.setSizeHint(2, practise.sizeHint() + ITEM_PADDING)
            self.hints.setItemWidget(item, 2, practise)

    def _show_chart(self) -> None:
        row = self.times.currentIndex().row()
        self.chart.show_games(list(self._timed.values())[row] if 0 <= row < len(self._timed) else ())

    def _practise(self, technique: str) -> None:
        self.to_practise = technique
        self.accept()

    async def _export(self) -> None:
        """The work on the course has other columns, so it goes in a second file, which replaces none."""
        records, attempts = self._journal.records, self._journal.attempts
        paths = [await self.save_file(tr("Sudoku journal"), ".csv", "CSV", lambda _: as_csv(records))]
        if attempts:
            paths.append(free_path(paths[0].parent, tr("{name}, course", name=paths[0].stem), ".csv"))
            await self.jobs.run(tr("Saving"), lambda _: write_atomically(paths[1], attempts_as_csv(attempts)))
        names = all_of(readable(path.name) for path in paths)
        self.finish(tr("Saved {name} in {folder}", name=names, folder=readable(paths[0].parent)))

    async def _erase(self) -> None:
        text = tr(
            "This erases the record of every game and your progress in the course, and cannot be undone."
            " Your saved puzzles stay."
        )
        if await ask(self, tr("Erase the journal?"), text, {tr("Keep it"): False, tr("Erase the journal"): True}):
            await self._journal.erase()


def _table(name: str, *headings: str) -> QTreeWidget:
    table = QTreeWidget()
    table.setRootIsDecorated(False)
    table.setAccessibleName(name)
    table.setHeaderLabels(headings)
    table.header().setStretchLastSection(False)
    table.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    table.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    return table


def _fill(table: QTreeWidget, rows: Iterable[list[str]]) -> list[QTreeWidgetItem]:
    table.clear()
    table.addTopLevelItems(items := [QTreeWidgetItem(row) for row in rows])
    return items


def _page(*widgets: QWidget) -> QWidget:
    column = QVBoxLayout(page := QWidget())
    column.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        column.addWidget(widget, int(not isinstance(widget, QLabel)))
    return page


def _sort_of(game: Category | Record) -> list[str]:
    variants = joined(map(tr, game.variants.split(", ")))
    return [f"{game.size}×{game.size} {variants}".strip(), "" if game.level is None else game.level.label]


def _time_row(category: Category, times: list[float]) -> list[str]:
    return [*_sort_of(category), number(len(times)), clock_text(min(times)), clock_text(median(times))]


def _game_row(record: Record) -> list[str]:
    time = clock_text(record.seconds) if record.seconds else ""
    time = tr("With help") if record.helped else time
    counts = map(number, (len(record.hints), record.mistakes))
    return [record.name, short_date(record.finished.date()), *_sort_of(record), time, *counts]
