"""Draws a grid, flat and clean."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from PIL import Image, ImageDraw, ImageOps

from training.handwriting import Writer
from training.materials import Materials, glyph
from training.styles import CELL, Colour, Style, mix

BORDER = CELL // 2
_CORNERS = [(0.18, 0.2), (0.82, 0.2), (0.18, 0.8), (0.82, 0.8), (0.5, 0.18), (0.5, 0.82), (0.16, 0.5), (0.84, 0.5)]

Point = tuple[float, float]


@dataclass(frozen=True)
class Content:
    sign: str = ""
    is_entry: bool = False
    pencil_marks: Sequence[int] = ()
    fill: Colour | None = None
    highlight: str = "square"  # the shape of the fill: or "disc", or "outline"
    inverse: bool = False  # the sign has the colour of the paper


def boxes(size: int, width: int) -> list[int]:
    return [cell // size // (size // width) * (size // width) + cell % size // width for cell in range(size * size)]


class Sheet:
    """A grid is drawn in layers, so that markings can go between them."""

    def __init__(self, regions: Sequence[int], style: Style, materials: Materials, random: Random) -> None:
        self.size, self.style, self.random = math.isqrt(len(regions)), style, random
        self.image = Image.new("RGB", (self.size * CELL + 2 * BORDER,) * 2, style.paper)
        self.pen = ImageDraw.Draw(self.image)
        self.mark_area = (0.2, 0.8)  # the top and bottom rows of pencil marks, which a killer moves below its sums
        self._regions, self._writer = regions, Writer(materials, random)
        self._hand_height, self._mark_height = random.uniform(0.45, 0.75), random.uniform(0.15, 0.25)

    def at(self, cell: int, x: float = 0.5, y: float = 0.5) -> Point:
        return BORDER + (cell % self.size + x) * CELL, BORDER + (cell // self.size + y) * CELL

    def square(self, cell: int, inset: float) -> tuple[Point, Point]:
        return self.at(cell, inset, inset), self.at(cell, 1 - inset, 1 - inset)

    def draw_background(self, contents: Sequence[Content]) -> None:
        for cell, content in enumerate(contents):
            if content.fill and content.highlight == "square":
                self.pen.rectangle(self.square(cell, 0), content.fill)
        self._draw_lines()
        for cell, content in enumerate(contents):
            if content.fill and content.highlight == "disc":
                self.pen.ellipse(self.square(cell, 0.07), content.fill)
            elif content.fill and content.highlight == "outline":
                inset = self.random.uniform(0, 0.05)
                self.pen.rectangle(self.square(cell, inset), outline=content.fill, width=self.random.randint(2, 6))

    def draw_signs(self, contents: Sequence[Content]) -> None:
        style, random = self.style, self.random
        for cell, content in enumerate(contents):
            self._draw_pencil_marks(cell, content.pencil_marks)
            if content.is_entry and style.by_hand:
                place = self.at(cell, random.gauss(0.5, 0.06), random.gauss(0.5, 0.05))
                self.write(content.sign, place, self._hand_height * random.uniform(0.87, 1.15), style.entry_ink)
            elif content.sign:
                ink = style.paper if content.inverse else style.entry_ink if content.is_entry else style.ink
                self.print(content.sign, self.at(cell, 0.5 + style.offset[0], 0.5 + style.offset[1]), style.height, ink)

    def print(self, text: str, centre: Point, height: float, colour: Colour, mirrored: bool = False) -> None:
        ink, digit_height, drop = glyph(self.style.font, text)
        scale = min(height * CELL / digit_height, 0.9 * CELL / ink.height, 0.95 * CELL / ink.width / self.style.width)
        width = min(ink.width * scale * self.style.width, 0.86 * CELL)
        ink = ImageOps.mirror(ink) if mirrored else ink
        self._stamp(ink, (centre[0], centre[1] + drop * scale * 0.8), width, ink.height * scale, colour)

    def write(self, text: str, centre: Point, height: float, colour: Colour) -> None:
        ink = self._writer.write(text)
        width = min(ink.width * height * CELL / ink.height * self.random.uniform(0.85, 1.15), 0.85 * CELL)
        self._stamp(ink, centre, width, height * CELL, colour)

    def _stamp(self, ink: Image.Image, centre: Point, width: float, height: float, colour: Colour) -> None:
        ink = ink.resize((max(round(width), 1), max(round(height), 1)), Image.Resampling.BILINEAR)
        self.image.paste(colour, (round(centre[0] - ink.width / 2), round(centre[1] - ink.height / 2)), ink)

    def _draw_pencil_marks(self, cell: int, marks: Sequence[int]) -> None:
        style, height = self.style, self._mark_height
        if marks and style.pencil_marks == "centre":
            self.print("".join(map(str, marks)), self.at(cell), height, style.entry_ink)
            return
        keypad = [(0.2 + (mark - 1) % 3 * 0.3, 0.2 + (mark - 1) // 3 * 0.3) for mark in marks]
        for mark, (x, row) in zip(marks, keypad if style.pencil_marks == "keypad" else _CORNERS, strict=False):
            top, bottom = self.mark_area
            y = top + (row - 0.2) / 0.6 * (bottom - top)
            if style.by_hand:
                place = self.at(cell, self.random.gauss(x, 0.03), self.random.gauss(y, 0.03))
                self.write(str(mark), place, height * self.random.uniform(0.9, 1.25), style.entry_ink)
            else:
                self.print(str(mark), self.at(cell, x, y), height, mix(style.paper, style.ink, 0.4 + style.thick / 12))

    def _draw_lines(self) -> None:
        style = self.style
        for start, end, thick in sorted(self._edges(), key=lambda edge: edge[2]):
            width, ink = (style.thick, style.thick_ink) if thick else (style.thin, style.thin_ink)
            if style.lines == "tiles":
                width, ink = 2 * width + 1, style.thin_ink
            along = -CELL // 6 if style.lines == "dashes" and not thick else width // 2
            reach_x, reach_y = (along, width // 2) if start[1] == end[1] else (width // 2, along)
            even = 1 - width % 2
            self.pen.rectangle(
                (start[0] - reach_x, start[1] - reach_y, end[0] + reach_x - even, end[1] + reach_y - even), ink
            )

    def _edges(self) -> Iterator[tuple[Point, Point, bool]]:
        size, regions = self.size, self._regions
        for cell, region in enumerate(regions):
            row, column = divmod(cell, size)
            for place, step, (x, y) in (row, size, (1, 0)), (column, 1, (0, 1)):
                if place or self.style.framed:
                    yield self.at(cell, 0, 0), self.at(cell, x, y), not place or regions[cell - step] != region
                if place == size - 1 and self.style.framed:
                    yield self.at(cell, y, x), self.at(cell, 1, 1), True
