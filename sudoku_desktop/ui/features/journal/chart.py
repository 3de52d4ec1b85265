"""A player's times at one size and level, game by game."""

import math
from collections.abc import Sequence
from statistics import median

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from sudoku_desktop.game.clock import clock_text
from sudoku_desktop.keeping.records import Record
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.dates import short_date
from sudoku_desktop.words import tr

MOST_GAMES = 100
TREND_GAMES = 5
STEPS = 5, 15, 30, 60, 120, 300, 600, 1200, 1800, 3600  # seconds between the chart's lines


class Chart(QWidget):
    """A dot for each game, hollow if it took a hint, and a line for the median of the last few."""

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Chart of your times"))
        self.setMinimumHeight(theme.scaled(120))
        self.games: Sequence[tuple[Record, float]] = ()

    def show_games(self, games: Sequence[tuple[Record, float]]) -> None:
        self.games = games[-MOST_GAMES:]
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.games:
            return
        times, line = [seconds for _, seconds in self.games], self.fontMetrics().height()
        step = next((each for each in STEPS if max(times) <= 4 * each), 3600 * math.ceil(max(times) / 14_400))
        top = step * math.ceil(max(times) / step)
        left = self.fontMetrics().horizontalAdvance(clock_text(top)) + 10
        area = QRectF(self.rect()).adjusted(left, line / 2, -4, -line * 1.5)

        def point(index: int, seconds: float) -> QPointF:
            x = area.left() + area.width() * (index + 0.5) / len(times)
            return QPointF(x, area.bottom() - area.height() * seconds / top)

        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_axes(painter, area, {seconds: point(0, seconds).y() for seconds in range(0, top + 1, step)})
            colours = theme.chrome()
            trend = [point(i, median(times[max(0, i + 1 - TREND_GAMES) : i + 1])) for i in range(len(times))]
            painter.setPen(QPen(QColor(colours.accent), 2))
            painter.drawPolyline(QPolygonF(trend))
            painter.setPen(QPen(QColor(colours.muted), 1.5))
            for index, (record, seconds) in enumerate(self.games):
                painter.setBrush(QColor(colours.card if record.hints else colours.muted))
                painter.drawEllipse(point(index, seconds), 3.5, 3.5)

    def _paint_axes(self, painter: QPainter, area: QRectF, heights: dict[int, float]) -> None:
        colours, line, align = theme.chrome(), self.fontMetrics().height(), Qt.AlignmentFlag
        for seconds, y in heights.items():
            painter.setPen(QColor(colours.border))
            painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y))
            painter.setPen(QColor(colours.muted))
            painter.drawText(QRectF(0, y - line / 2, area.left() - 8, line), align.AlignRight, clock_text(seconds))
        below = QRectF(area.left(), area.bottom() + line * 0.4, area.width(), line)
        for (record, _), side in (self.games[0], align.AlignLeft), (self.games[-1], align.AlignRight):
            painter.drawText(below, side, short_date(record.finished.date()))
