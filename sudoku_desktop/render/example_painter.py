"""Drawing the worked example: its steps in a frame, each a grid above a sentence."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPen

from sudoku_desktop.render.colours import Scheme
from sudoku_desktop.render.painter import paint_fitted
from sudoku_desktop.render.typesetter import CENTRE, Typesetter
from sudoku_desktop.render.worked_example import ExampleStep
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

_TITLE, _PADDING, _FOR_WORDS = 2.0, 1.0, 4.4  # in ems
_HEAVY_WIDTH = 1 / 10  # of a cell, so that the boxes stand out in so small a grid
_MOST_FOR_WORDS = 0.4  # of a step's height


def paint_example(text: Typesetter, area: QRectF, steps: Sequence[ExampleStep], scheme: Scheme, budget: Budget) -> None:
    """In one row or in two, whichever makes the grids larger."""
    painter, em, padding = text.painter, text.em, _PADDING * text.em
    room = area.adjusted(padding / 2, padding + _TITLE * em, -padding / 2, 0)

    def grid_side(rows: int) -> float:
        height = room.height() / rows
        return min(
            room.width() * rows / len(steps) - padding,
            height - min(_FOR_WORDS * em, height * _MOST_FOR_WORDS) - padding,
        )

    scheme = replace(scheme, heavy_width=_HEAVY_WIDTH)
    rows = max(1, 2, key=grid_side)
    columns, side = len(steps) // rows, grid_side(rows)
    width, height = room.width() / columns, min(room.height() / rows, side + padding + _FOR_WORDS * em)
    words = QRectF(0, 0, width - padding, height - side - padding)
    size = min(text.fit(words, [step.text], 1)[0] for step in steps)
    text.line(
        QRectF(area.left() + padding, area.top() + padding / 2, room.width(), _TITLE * em),
        tr("How it works"),
        1.1,
        bold=True,
    )
    for index, step in enumerate(steps):
        left, top = room.left() + index % columns * width, room.top() + index // columns * height
        paint_fitted(painter, QRectF(left + (width - side) / 2, top, side, side).toRect(), step.scene, scheme, budget)
        text.block(words.translated(left + padding / 2, top + side + padding / 2), [step.text], size, CENTRE)
    painter.save()
    painter.setPen(QPen(QColor("black"), max(1, em / 18)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(area.adjusted(1, 0, -1, rows * height - room.height()), em / 2, em / 2)
    painter.restore()
