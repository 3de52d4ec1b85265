"""Laying puzzles out on pages, with captions and the answers at the back."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QPagedPaintDevice, QPainter

from sudoku_desktop.game.edits import show_solution
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.variants import variants_of
from sudoku_desktop.render.colours import PAPER
from sudoku_desktop.render.painter import paint_fitted
from sudoku_desktop.render.scene import Scene

COLUMNS_AND_ROWS = {1: (1, 1), 2: (1, 2), 4: (2, 2), 6: (2, 3)}  # by the number of grids on a page


class Figure(NamedTuple):
    scene: Scene
    title: str
    remark: str


class Page(NamedTuple):
    heading: str
    figures: Sequence[Figure]
    slots: int


def plan_pages(games: Sequence[Game], answers: Sequence[Grid | None], per_page: int, heading: str = "") -> list[Page]:
    """Numbered if there are several, so that an answer can be found."""
    puzzles, solutions = [], []
    for index, game in enumerate(games):
        title = game.details.title
        if len(games) > 1:
            title = f"{index + 1}. {title}" if title else f"Puzzle {index + 1}"
        rules = " ".join(variant.label for variant in variants_of(game.position.layout))
        remark = " · ".join(filter(None, (game.details.author, rules, game.details.level.capitalize())))
        puzzles.append(Figure(Scene(game.position, game.alphabet), title, remark))
        if index < len(answers) and (answer := answers[index]):
            solutions.append(
                Figure(Scene(show_solution(Position.start(game.puzzle), answer), game.alphabet), title, "")
            )
    largest = max(game.position.layout.size for game in games)
    most_answers = max(per_page, 6 if largest <= 16 else 2 if largest <= 25 else 1)
    answers_per_page = min(slots for slots in COLUMNS_AND_ROWS if slots >= min(most_answers, len(solutions)))
    return _paged(heading, puzzles, per_page) + _paged("Answers", solutions, answers_per_page)


def _paged(heading: str, figures: list[Figure], slots: int) -> list[Page]:
    return [Page(heading, figures[start : start + slots], slots) for start in range(0, len(figures), slots)]


def paint_pages(device: QPagedPaintDevice, pages: Sequence[Page], budget: Budget) -> None:
    painter = QPainter()
    if not painter.begin(device):
        raise PuzzleError("The printer or its file could not be opened.")
    try:
        for number in range(1, len(pages) + 1):
            budget.check()
            budget.report(number - 1, len(pages), "Drawing pages")
            if number > 1:
                device.newPage()
            paint_page(painter, painter.viewport(), pages, number, budget)
    finally:
        painter.end()


def paint_page(painter: QPainter, area: QRect, pages: Sequence[Page], number: int, budget: Budget) -> None:
    page, line = pages[number - 1], max(area.width(), area.height()) // 60
    if len(pages) > 1:
        foot = QRect(area.left(), area.bottom() - line, area.width(), line)
        _write(painter, foot, str(number), line * 0.65, Qt.AlignmentFlag.AlignHCenter)
    body = area.adjusted(0, 0, 0, -line * 2)
    if page.heading:
        head = QRect(area.left(), area.top(), area.width(), line * 2)
        _write(painter, head, page.heading, line * 1.3, Qt.AlignmentFlag.AlignHCenter, bold=True)
        body.setTop(head.bottom() + line)
    columns, rows = COLUMNS_AND_ROWS[page.slots]
    if area.width() > area.height():
        columns, rows = rows, columns
    gap, caption = line * 2, round(line * (2.2 if page.slots == 1 else 1.6))
    width, height = (body.width() + gap) // columns - gap, (body.height() + line) // rows - line
    side = min(width, height - caption)
    for index, figure in enumerate(page.figures):
        left = body.left() + index % columns * (width + gap) + (width - side) // 2
        top = body.top() + index // columns * (height + line) + (height - side - caption) // 3
        _paint_caption(painter, QRect(left, top, side, caption), figure)
        paint_fitted(painter, QRect(left, top + caption, side, side), figure.scene, PAPER, budget)


def _paint_caption(painter: QPainter, area: QRect, figure: Figure) -> None:
    text_height = area.height() * 0.48
    half = area.adjusted(area.width() // 2 if figure.title else 0, 0, 0, 0)
    used = _write(painter, half, figure.remark, text_height * 0.85, Qt.AlignmentFlag.AlignRight)
    room = area.adjusted(0, 0, -used - math.ceil(text_height), 0)
    _write(painter, room, figure.title, text_height, Qt.AlignmentFlag.AlignLeft, bold=True)


def _write(
    painter: QPainter, area: QRect, text: str, height: float, align: Qt.AlignmentFlag, bold: bool = False
) -> int:
    """One line, cut short to fit. Returns its width."""
    font = QFont()
    font.setPixelSize(max(1, round(height)))
    font.setBold(bold)
    painter.setFont(font)
    painter.setPen(QColor("black"))
    text = painter.fontMetrics().elidedText(" ".join(text.split()), Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, align | Qt.AlignmentFlag.AlignVCenter, text)
    return painter.fontMetrics().horizontalAdvance(text)
