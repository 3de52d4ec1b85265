"""Drawing what the player has drawn with the pen."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from sudoku_desktop.game.position import Position
from sudoku_desktop.game.strokes import Sign, Stroke, strokes_in
from sudoku_desktop.puzzle.shape import Place, Shape
from sudoku_desktop.render.colours import Scheme, Tint

Tile = tuple[tuple[Stroke, int], ...]  # the strokes that reach into one square, from its corner, with their colours
LINE_WIDTH = 0.085  # in cells, like the next two
SIGN_RADIUS, EDGE_SIGN_RADIUS = 0.3, 0.1
TILE_CACHE_PIXELS = 16_000_000


class StrokePainter:
    """With `cached`, each square of the drawing is drawn once and then copied, as faces are."""

    def __init__(self, side: int, shape: Shape, scheme: Scheme, *, cached: bool) -> None:
        self._side, self._shape, self._scheme, self._cached = side, shape, scheme, cached
        self._pictures: dict[Tile, QImage] = {}

    def paint(self, painter: QPainter, position: Position, cells: Collection[int]) -> None:
        """What lies on these cells, and whatever reaches over the grid's border."""
        if not any(position.pen):
            return
        shape, side, wanted = self._shape, self._side, set(cells)
        if not self._cached:
            placed = ((shape.place(cell), strokes_in(mask)) for cell, mask in enumerate(position.pen))
            self._draw(painter, [(s.shifted(2 * x, 2 * y), colour) for (y, x), held in placed for s, colour in held])
            return
        for cell, (row, column), tile in _tiles(shape, position.pen):
            if cell is None or cell in wanted:
                painter.drawImage(column * side, row * side, self._picture(tile))

    def _picture(self, tile: Tile) -> QImage:
        if (picture := self._pictures.get(tile)) is None:
            if len(self._pictures) * self._side**2 > TILE_CACHE_PIXELS:
                self._pictures.clear()
            picture = self._pictures[tile] = QImage(self._side, self._side, QImage.Format.Format_ARGB32_Premultiplied)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self._draw(painter, tile)
        return picture

    def _draw(self, painter: QPainter, strokes: Iterable[tuple[Stroke, int]]) -> None:
        """Signs lie over lines, and are edged with paper so that they show on a line of any colour."""
        side, paper = self._side, self._scheme.tints[Tint.PLAIN]
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for (sign, start, end), colour in sorted(strokes, key=lambda each: each[0].sign is not Sign.LINE):
            ink, spot = self._scheme.pens[colour - 1], QPointF(*start) * side / 2
            if sign is Sign.LINE:
                painter.setPen(self._pen(ink, LINE_WIDTH))
                painter.drawLine(spot, QPointF(*end) * side / 2)
            elif start[0] % 2 and start[1] % 2:
                _draw_sign(painter, sign, spot, side * SIGN_RADIUS, self._pen(ink, 0.06))
            else:
                for pen in self._pen(paper, 0.085), self._pen(ink, 0.045):
                    _draw_sign(painter, sign, spot, side * EDGE_SIGN_RADIUS, pen)

    def _pen(self, colour: str, width: float) -> QPen:
        return QPen(QColor(colour), max(1.0, width * self._side), c=Qt.PenCapStyle.RoundCap)


def _draw_sign(painter: QPainter, sign: Sign, spot: QPointF, radius: float, pen: QPen) -> None:
    painter.setPen(pen)
    if sign is Sign.RING:
        painter.drawEllipse(spot, radius * 1.15, radius * 1.15)
    else:
        for tip in QPointF(radius, radius) * 0.85, QPointF(radius, -radius) * 0.85:
            painter.drawLine(spot - tip, spot + tip)


@lru_cache(maxsize=2)
def _tiles(shape: Shape, pen: tuple[int, ...]) -> list[tuple[int | None, Place, Tile]]:
    """Each square that is drawn in, with its cell if it is one."""
    tiles: dict[Place, Tile] = defaultdict(tuple)
    for cell, mask in enumerate(pen):
        row, column = shape.place(cell)
        for (down, across), part in _parts(mask):
            tiles[row + down, column + across] += part
    return [(shape.cell_at(*place), place, tile) for place, tile in tiles.items()]


@lru_cache(maxsize=4096)
def _parts(mask: int) -> tuple[tuple[Place, Tile], ...]:
    """One cell's strokes, shared out among the squares around it that they reach into."""
    parts: dict[Place, Tile] = defaultdict(tuple)
    for stroke, colour in strokes_in(mask):
        (left, right), (top, bottom) = map(sorted, zip(stroke.start, stroke.end, strict=True))
        for down in range((top - 1) // 2, bottom // 2 + 1):
            for across in range((left - 1) // 2, right // 2 + 1):
                parts[down, across] += ((stroke.shifted(-2 * across, -2 * down), colour),)
    return tuple(parts.items())
