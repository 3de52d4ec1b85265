"""PDF, PNG and SVG, with or without a display."""

import sys
from collections.abc import Sequence
from itertools import zip_longest
from typing import Literal

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import (
    QColor,
    QGuiApplication,
    QImage,
    QImageWriter,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
)
from PySide6.QtSvg import QSvgGenerator

from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.render.booklet import Booklet, BookletEntry
from sudoku_desktop.render.colours import PAPER, Scheme
from sudoku_desktop.render.grid_picture import GridPicture
from sudoku_desktop.render.lettering import FAMILY, SYMBOL_FAMILY
from sudoku_desktop.render.page_painter import PagePainter, paint_pages
from sudoku_desktop.render.pages import Page
from sudoku_desktop.render.paper import Paper, Style
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

PictureKind = Literal["pdf", "png", "svg"]
PREVIEW_DPI = 150
_DOTS_PER_CENTIMETRE = 118  # 300 to the inch, which prints sharply
_PICTURE_PIXELS = 1200


def page_layout(style: Style) -> QPageLayout:
    """Of the paper, which lies on its side if it is to be folded."""
    return _layout(style.paper.size, style, landscape=style.folded)


def _layout(millimetres: tuple[float, float], style: Style, *, landscape: bool = False) -> QPageLayout:
    size, (side, end) = QPageSize(QSizeF(*millimetres), QPageSize.Unit.Millimeter), style.margins
    orientation = QPageLayout.Orientation.Landscape if landscape else QPageLayout.Orientation.Portrait
    return QPageLayout(size, orientation, QMarginsF(side, end, side, end), QPageLayout.Unit.Millimeter)


def export_bytes(
    games: Sequence[Game],
    kind: PictureKind,
    budget: Budget,
    *,
    answers: Sequence[Grid | None] = (),
    per_page: int = 1,
    paper: Paper = Paper.A4,
) -> bytes:
    if kind != "pdf" and len(games) != 1:
        raise PuzzleError(tr("A {format} picture holds only one puzzle. Use PDF for several.", format=kind.upper()))
    if QGuiApplication.instance() is None:
        _start_without_a_window()
    if kind == "pdf":
        entries = (BookletEntry(game, answer) for game, answer in zip_longest(games, answers))
        return pdf_bytes(Booklet.of(*entries, style=Style(paper), per_page=per_page), budget)
    return picture_bytes(games[0], kind, budget)


def picture_bytes(game: Game, kind: Literal["png", "svg"], budget: Budget, scheme: Scheme = PAPER) -> bytes:
    picture, output = GridPicture(game, _PICTURE_PIXELS, scheme), _buffer()
    if kind == "png":
        image = picture.image(budget)
        image.setDotsPerMeterX(100 * _DOTS_PER_CENTIMETRE)
        image.setDotsPerMeterY(100 * _DOTS_PER_CENTIMETRE)
        QImageWriter(output, b"png").write(image)
    else:
        picture.paint(_svg_canvas(output, picture.area), budget)
    data = bytes(output.data().data())
    return _with_spare_fonts(data) if kind == "svg" else data


def pdf_bytes(booklet: Booklet, budget: Budget, part: int = 0) -> bytes:
    """Part 1 is the answers, if they are apart."""
    output = _buffer()
    writer = QPdfWriter(output)
    writer.setPageLayout(page_layout(booklet.style))
    writer.setCreator("Sudoku Desktop")
    writer.setTitle(booklet.title or booklet.entries[0].game.details.title)
    paint_pages(writer, booklet, budget, part)
    return bytes(output.data().data())


def page_picture(booklet: Booklet, pages: Sequence[Page], number: int, budget: Budget) -> QImage:
    """For a preview. Pages are numbered from 1."""
    layout = _layout(booklet.style.page_size, booklet.style)
    picture = QImage(layout.fullRectPixels(PREVIEW_DPI).size(), QImage.Format.Format_RGB32)
    picture.fill(QColor("white"))
    with QPainter(picture) as painter:
        area = QRectF(layout.paintRectPixels(PREVIEW_DPI))
        PagePainter(painter, booklet, PREVIEW_DPI, budget).paint(area, pages[number - 1])
    return picture


def sized_picture(game: Game, centimetres: int, budget: Budget) -> QImage:
    """The picture carries its resolution, so that a word processor gives the grid's longer side this length."""
    planned = GridPicture(game, centimetres * _DOTS_PER_CENTIMETRE)
    picture, dots_per_metre = planned.image(budget), round(100 * planned.longer_side / centimetres)
    picture.setDotsPerMeterX(dots_per_metre)
    picture.setDotsPerMeterY(dots_per_metre)
    return picture


def _start_without_a_window() -> None:
    """Fonts need an application, which PySide keeps alive. On Windows the offscreen one cannot see the system's."""
    QGuiApplication.setDesktopSettingsAware(False)
    QGuiApplication(["sudoku-desktop", "-platform", "windows" if sys.platform == "win32" else "offscreen"])


def _with_spare_fonts(svg: bytes) -> bytes:
    """An SVG only names its font, and a viewer that lacks it would choose one with serifs."""
    ours, spare = f'font-family="{FAMILY},{SYMBOL_FAMILY}"', f'font-family="{FAMILY}, Arial, sans-serif"'
    return svg.replace(ours.encode(), spare.encode())


def _buffer() -> QBuffer:
    output = QBuffer()
    output.open(QIODevice.OpenModeFlag.WriteOnly)
    return output


def _svg_canvas(output: QBuffer, area: QRect) -> QSvgGenerator:
    canvas = QSvgGenerator()
    canvas.setOutputDevice(output)
    canvas.setTitle("Sudoku")
    canvas.setDescription("Drawn by Sudoku Desktop")
    canvas.setSize(QSize(area.width() // 2, area.height() // 2))
    canvas.setViewBox(area)
    return canvas
