"""Draws the shapes and pictures that stand for values, and writes them to resources/fonts/ as a font.

As a font, they serve in a grid, on a key and in a sentence alike. Each is a solid figure with an outline of its own, so
that it can be told from the others when it is small, photocopied or copied by a child. They are drawn in a square of
100 units, with y going down.
"""

import math
from functools import reduce
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from sudoku_desktop.puzzle.symbols import MOST_DRAWN, Alphabet
from sudoku_desktop.render.lettering import SYMBOL_FAMILY

TARGET = Path(__file__).parents[1] / "resources" / "fonts" / "SudokuSymbols.ttf"
EM, ASCENT, DESCENT, CAPITALS = 2048, 1900, 500, 1456  # as in Roboto, so that a symbol does not push lines apart
SIDE = 1900  # of the square, in the font's units
FINE = 100  # Qt turns curves into lines when it joins paths, so they are enlarged first
Point = tuple[float, float]


def polygon(*points: Point) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(x * FINE, y * FINE) for x, y in points]))
    path.closeSubpath()
    return path


def block(left: float, top: float, right: float, bottom: float) -> QPainterPath:
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))


def around(x: float, y: float, radius: float, turns: float) -> Point:
    return x + radius * math.sin(turns * math.tau), y - radius * math.cos(turns * math.tau)


def oval(x: float, y: float, across: float, down: float) -> QPainterPath:
    return polygon(*((x + across * dx, y + down * dy) for dx, dy in (around(0, 0, 1, n / 96) for n in range(96))))


def joined(*parts: QPainterPath) -> QPainterPath:
    return reduce(QPainterPath.united, parts)


def shapes() -> list[QPainterPath]:
    star = polygon(*(around(50, 54, 23 if n % 2 else 54, n / 10) for n in range(10)))
    point = polygon((10.3, 50), (50, 28), (89.7, 50), (50, 94))
    heart = joined(oval(28.5, 33, 24.8, 24.8), oval(71.5, 33, 24.8, 24.8), point)
    cross = joined(block(36, 5, 64, 95), block(5, 36, 95, 64))
    return [oval(50, 50, 44, 44), block(10, 10, 90, 90), polygon((50, 6), (98, 90), (2, 90)), star, heart, cross]


def pictures() -> list[QPainterPath]:
    rays = (
        polygon(around(50, 50, 31, (n - 0.27) / 8), around(50, 50, 53, n / 8), around(50, 50, 31, (n + 0.27) / 8))
        for n in range(8)
    )
    sun = joined(oval(50, 50, 24, 24), *rays)
    fish = joined(oval(38, 50, 39, 26), polygon((64, 50), (101, 22), (93, 50), (101, 78)))
    house = joined(polygon((50, 4), (100, 50), (0, 50)), block(15, 45, 85, 95), block(68, 12, 81, 40))
    boughs = (
        polygon((50, top), (50 + half, top + 38), (50 - half, top + 38)) for top, half in [(-2, 24), (20, 33), (43, 42)]
    )
    sails = polygon((54, 0), (92, 62), (54, 62)), polygon((46, 16), (46, 62), (14, 62))
    return [
        sun,
        fish.subtracted(oval(20, 44, 6, 6)),
        house.subtracted(block(39, 60, 61, 100)),
        joined(*boughs, block(42, 75, 58, 100)),
        oval(56, 50, 46, 46).subtracted(oval(78, 42, 38, 38)),
        joined(*sails, polygon((1, 70), (99, 70), (80, 96), (20, 96))),
    ]


def glyph(path: QPainterPath) -> object:
    """Centred on the capitals' height. TrueType fills by winding, so a hole must run against its outline."""
    scale, pen = SIDE / 100 / FINE, TTGlyphPen(None)
    outlines = path.toSubpathPolygons(QTransform(scale, 0, 0, -scale, (EM - SIDE) / 2, (CAPITALS + SIDE) / 2))
    for outline in outlines:
        points = [(round(point.x()), round(point.y())) for point in outline.toList()[:-1]]
        is_hole = any(
            other.containsPoint(outline.first(), Qt.FillRule.OddEvenFill) for other in outlines if other is not outline
        )
        is_clockwise = (
            sum(ax * by - bx * ay for (ax, ay), (bx, by) in zip(points, points[1:] + points[:1], strict=True)) < 0
        )
        first, *rest = points[::-1] if is_clockwise == is_hole else points
        pen.moveTo(first)
        for point in rest:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def main() -> None:
    signs = [
        each.symbol(value)[0] for each in (Alphabet.SHAPES, Alphabet.PICTURES) for value in range(1, MOST_DRAWN + 1)
    ]
    names = {ord(sign): f"u{ord(sign):05X}" for sign in signs}
    glyphs = dict(zip([".notdef", *names.values()], map(glyph, [QPainterPath(), *shapes(), *pictures()]), strict=True))
    font = FontBuilder(EM, isTTF=True)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap(names)
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics({name: (EM, font.font["glyf"][name].xMin) for name in glyphs})
    font.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    short = SYMBOL_FAMILY.replace(" ", "")
    font.setupNameTable(
        {
            "familyName": SYMBOL_FAMILY,
            "styleName": "Regular",
            "fullName": SYMBOL_FAMILY,
            "psName": short,
            "uniqueFontIdentifier": short,
        }
    )
    font.setupOS2(usWinAscent=ASCENT, usWinDescent=DESCENT, sCapHeight=CAPITALS, fsType=0, ulCodePageRange1=1)
    font.setupPost()
    font.save(TARGET)


if __name__ == "__main__":
    main()
