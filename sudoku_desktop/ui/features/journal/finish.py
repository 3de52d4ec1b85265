"""What the finishing card says about a game, beside the player's earlier ones."""

from collections.abc import Sequence
from statistics import median

from PySide6.QtWidgets import QGridLayout

from sudoku_desktop.game.clock import clock_text
from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.records import Record, comparable_times, is_best_time, streak
from sudoku_desktop.ui.widgets.basics import label
from sudoku_desktop.ui.widgets.dates import streak_text
from sudoku_desktop.ui.widgets.panel import Panel
from sudoku_desktop.words import number, tr


def finishing_card(game: Game, record: Record, earlier: Sequence[Record], *, show_clock: bool) -> Panel:
    panel, tally = Panel(tr("Solved with help") if record.helped else tr("Solved. Well done!"), tone="good"), game.tally
    times, is_best = {tr("Time"): game.seconds}, is_best_time(earlier, record)
    if others := comparable_times(earlier, record):
        times |= {tr("Typical"): median(others), tr("Old best") if is_best else tr("Best"): min(others)}
    counts = {tr("Hints"): len(tally.hints), tr("Mistakes"): tally.mistakes}
    if tally.revealed:
        counts[tr("Revealed")] = tally.revealed
    rows = [{name: clock_text(seconds) for name, seconds in times.items()}] * show_clock
    rows.append({name: number(count) for name, count in counts.items()})
    panel.body.addLayout(_figures(rows if others else [rows[0] | rows[-1]]))
    if record.helped:
        panel.say(tr("It counts for your streak, but not for your best or typical time."), "muted")
    elif show_clock and is_best:
        panel.say(tr("That is your best time at this size and level."))
    panel.say(streak_text(streak([*earlier, record], record.finished.date())))
    return panel


def _figures(rows: Sequence[dict[str, str]]) -> QGridLayout:
    table = QGridLayout()
    table.setVerticalSpacing(0)
    for row, figures in enumerate(rows):
        for column, (name, figure) in enumerate(figures.items()):
            table.addWidget(label(figure, "headline", wrap=False), 3 * row, column)
            table.addWidget(label(name, "muted", wrap=False), 3 * row + 1, column)
            table.setColumnStretch(column, 1)
        table.setRowMinimumHeight(3 * row + 2, 6 * (row < len(rows) - 1))
    return table
