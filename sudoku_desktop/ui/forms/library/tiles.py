"""The library's list. Thumbnails and levels are worked out only for the tiles that come into view."""

import html
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import (
    QAbstractListModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QRect,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter, QPen, QTextLayout
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from sudoku_desktop.render.scene import Scene
from sudoku_desktop.ui.forms.library.items import Item, level_word
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.jobs import Runner
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.preview import picture_of
from sudoku_desktop.words import tr, trc, trn

Index = QModelIndex | QPersistentModelIndex
THUMBNAIL = 140
MOST_LINES = 5
MOST_THUMBNAILS = 300
MOST_WAITING = 40


class TileModel(QAbstractListModel):
    filled = Signal()  # a thumbnail or a level has arrived

    def __init__(self, parent: QObject, ratio: float) -> None:
        super().__init__(parent)
        self.items: Sequence[Item] = ()
        self._ratio, self._runner = ratio, Runner(self)
        self._thumbnails: dict[Item, QImage] = {}
        self.levels: dict[Item, str] = {}
        self._wanted: dict[Item, None] = {}
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(lambda: flows.run(self._fill_next))

    def show_items(self, items: Sequence[Item]) -> None:
        self.beginResetModel()
        self.items = items
        self._wanted.clear()
        self.endResetModel()

    def close(self) -> None:
        self._runner.close()

    def rowCount(self, parent: Index = QModelIndex()) -> int:  # noqa: B008
        return 0 if parent.isValid() else len(self.items)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole):
            text = ", ".join(filter(None, self.lines(self.items[index.row()])))
            return f"<p>{html.escape(text)}</p>" if role == Qt.ItemDataRole.ToolTipRole else text
        return None

    def lines(self, item: Item) -> tuple[str, ...]:
        level = self.levels.get(item, "") if item.count == 1 else trn("{count} puzzle", "{count} puzzles", item.count)
        progress = tr("{percent}% done", percent=round(100 * item.progress)) if item.progress else ""
        progress = tr("Filled in") if item.progress == 1 else progress
        day = QDateTime.fromSecsSinceEpoch(int(item.modified)).date()
        when = QLocale().toString(day, trc("Qt date format", "d MMM yyyy")) if item.modified else ""
        return item.name, item.kind, " · ".join(filter(None, (level, progress))), when

    def thumbnail(self, item: Item) -> QImage | None:
        """Asking for one puts the tile next in line for whatever it still lacks."""
        if item.game and not (item in self._thumbnails and item in self.levels):
            self._wanted.pop(item, None)
            self._wanted[item] = None
            if len(self._wanted) > MOST_WAITING:
                del self._wanted[next(iter(self._wanted))]
            self._soon.start()
        return self._thumbnails.get(item)

    async def _fill_next(self) -> None:
        if self._runner.busy:
            return
        undrawn = [(item, item.game) for item in self._wanted if item not in self._thumbnails and item.game]
        if undrawn:
            item, game = undrawn[0]
            draw = partial(picture_of, Scene(game.known, game.alphabet), theme.scheme(), THUMBNAIL, self._ratio)
            self._thumbnails[item] = await self._runner.run("", draw)
            if len(self._thumbnails) > MOST_THUMBNAILS:
                del self._thumbnails[next(iter(self._thumbnails))]
            self._go_on(item)
        elif unrated := next(iter(self._wanted), None):
            self.levels[unrated] = await self._runner.run("", partial(level_word, unrated), in_child=True)
            self._go_on(unrated)

    def _go_on(self, item: Item) -> None:
        if item in self.levels:
            self._wanted.pop(item, None)
        self.filled.emit()
        self._soon.start()


class TileDelegate(QStyledItemDelegate):
    def __init__(self, model: TileModel) -> None:
        super().__init__(model)
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(_width(), THUMBNAIL + 26 + MOST_LINES * option.fontMetrics.lineSpacing())

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        item, colours, area = self._model.items[index.row()], theme.chrome(), option.rect.adjusted(3, 3, -3, -3)
        painter.save()
        if option.state & QStyle.StateFlag.State_Selected:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours.accent), 1.5))
            painter.setBrush(QColor(colours.hover))
            painter.drawRoundedRect(area, 8, 8)
        if picture := self._model.thumbnail(item):
            painter.drawImage(area.center().x() - THUMBNAIL // 2, area.top() + 9, picture)
        elif not item.game:
            theme.icon("warning", "warning").paint(painter, area.adjusted(60, 50, -60, -120))
        top = area.top() + THUMBNAIL + 14
        for text, font, is_name in self.text_lines(item, option.font):
            painter.setFont(font)
            painter.setPen(QColor(colours.text if is_name else colours.muted))
            line = QRect(area.left(), top, area.width(), option.fontMetrics.lineSpacing())
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, text)
            top += line.height()
        painter.restore()

    def text_lines(self, item: Item, font: QFont) -> list[tuple[str, QFont, bool]]:
        """Each with whether it is part of the name. Long texts take the spare lines, the name first."""
        bold = QFont(font)
        bold.setWeight(QFont.Weight.DemiBold)
        texts, lines = (
            [" ".join(text.split()) for text in self._model.lines(item) if text],
            list[tuple[str, QFont, bool]](),
        )
        for place, text in enumerate(texts):
            own, spare = font if place else bold, MOST_LINES - len(lines) - (len(texts) - place)
            lines += [(line, own, not place) for line in _wrapped(text, own, _width() - 14, 1 + min(spare, 1))]
        return lines


def _width() -> int:
    return theme.scaled(THUMBNAIL + 44)


def _wrapped(text: str, font: QFont, width: int, most_lines: int) -> list[str]:
    """What still does not fit loses its middle, since names differ most at their ends."""
    metrics, layout = QFontMetrics(font), QTextLayout(text, font)
    layout.beginLayout()
    (first := layout.createLine()).setLineWidth(width)
    layout.endLayout()
    head = text.encode("utf-16-le")[: 2 * first.textLength()].decode("utf-16-le", "ignore")  # Qt counts in UTF-16
    parts = [head.strip(" ·"), text[len(head) :]] if most_lines > 1 else [text]
    return [metrics.elidedText(part, Qt.TextElideMode.ElideMiddle, width) for part in parts if part]
