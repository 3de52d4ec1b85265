"""Draws a killer's cages, in the many ways that papers, sites and apps do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from sudoku_desktop.pictures.vision.pixels import Array
from training.materials import glyph
from training.sheet import Point, Sheet
from training.styles import CELL, Colour, any_hue, mix

# The networks learn from the first kinds alone, so the others measure how they do on a style that is new to them.
TRAINED_KINDS = ("dashed",) * 9 + ("dotted",) * 4 + ("thin",) * 3 + ("tinted",) * 2 + ("tinted and dashed",) * 2
HELD_OUT_KINDS = ("dash-dot", "beads", "coloured", "patches")
SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))  # across and down, clockwise from the top
_FINER = 2  # outlines are drawn so many times larger, and reduced

Cage = tuple[Sequence[int], int]  # its cells, and its sum or 0


@dataclass(frozen=True)
class CageStyle:
    """Lengths are in cells."""

    kind: str = "dashed"
    inset: float = 0.09
    width: float = 0.02
    dashes: tuple[float, ...] = (0.08, 0.06)  # on and off in turn; none for a solid line
    rounding: float = 0
    strength: float = 1  # of the outline's ink
    sum_height: float = 0.18
    sum_corner: Point = (0.07, 0.07)
    sum_strength: float = 1
    clearing: float | None = 0.03  # how far the outline keeps from the sum; None if it runs through
    in_entry_ink: bool = False

    @property
    def is_outlined(self) -> bool:
        return self.kind not in ("tinted", "patches")


def random_cage_style(kind: str, random: Random) -> CageStyle:
    inset, width = random.triangular(0.045, 0.16, 0.075), random.triangular(0.008, 0.04, 0.016)
    dash = random.triangular(0.035, 0.2, 0.07)
    dashes = {
        "thin": (),
        "coloured": random.choice([(), (dash, dash / 2)]),
        "dotted": (max(width, 0.018), random.uniform(0.02, 0.06)),
        "beads": (0.001, random.uniform(0.07, 0.11)),
        "dash-dot": (dash + 0.06, 0.04, 0.02, 0.04),
    }.get(kind, (dash, dash * random.uniform(0.35, 1.2)))
    is_inside = random.random() < 0.45  # otherwise the sum interrupts the outline
    left = inset + random.uniform(0.015, 0.07) if is_inside else random.uniform(0.02, inset + 0.02)
    return CageStyle(
        kind,
        inset,
        min(width, 0.025) if not dashes else width,
        dashes,
        rounding=random.choice([0, 0, random.uniform(0.04, 0.14)]),
        strength=random.triangular(0.4, 1, 1),
        sum_height=random.triangular(0.115, 0.28, 0.17),
        sum_corner=(left, max(left + random.uniform(-0.03, 0.03), 0.01)),
        sum_strength=random.triangular(0.6, 1, 1),
        clearing=None if random.random() < (0.7 if is_inside else 0.06) else random.uniform(0, 0.06),
        in_entry_ink=random.random() < 0.15,
    )


def random_cages(size: int, longest: int, random: Random, values: Sequence[int] = ()) -> list[list[int]]:
    """They cover the grid, and none repeats one of the `values`."""
    free, cages = set(range(size * size)), []
    for first in range(size * size):
        if first not in free:
            continue
        cage = [first]
        for _ in range(random.randint(1, longest - 1)):
            near = {beside(size, cell, *side) for cell in cage for side in SIDES}
            options = [cell for cell in sorted(free & near) if cell not in cage]
            options = [cell for cell in options if not values or all(values[cell] != values[own] for own in cage)]
            cage += random.sample(options, min(len(options), 1))
        free.difference_update(cage)
        cages.append(sorted(cage))
    return cages


def beside(size: int, cell: int, across: int, down: int) -> int | None:
    row, column = cell // size + down, cell % size + across
    return row * size + column if 0 <= row < size and 0 <= column < size else None


def tint_cages(sheet: Sheet, cages: Sequence[Cage], style: CageStyle) -> None:
    """Before the grid's lines are drawn. Cages that touch differ in colour."""
    if style.is_outlined and style.kind != "tinted and dashed":
        return
    inset = style.inset / 2 if style.kind == "patches" else 0
    depth = sheet.random.uniform(0.2, 0.5)
    for (cells, _), colour in zip(cages, _colours(sheet, cages), strict=True):
        for loop in _loops(sheet, cells, inset):
            sheet.pen.polygon(loop.ravel().tolist(), mix(sheet.style.paper, colour, depth))


def draw_cages(sheet: Sheet, cages: Sequence[Cage], style: CageStyle) -> None:
    paper, ink = sheet.style.paper, sheet.style.entry_ink if style.in_entry_ink else sheet.style.ink
    mask = Image.new("L", (sheet.image.width * _FINER, sheet.image.height * _FINER))
    pen, colours = ImageDraw.Draw(mask), Image.new("RGB", sheet.image.size, ink)
    for cells, _ in cages if style.is_outlined else ():
        for loop in _loops(sheet, cells, style.inset):
            _trace(pen, _rounded(loop, style.rounding * CELL) * _FINER, style, sheet.random)
    if style.kind == "coloured":
        for (cells, _), colour in zip(cages, _colours(sheet, cages), strict=True):
            for cell in cells:
                ImageDraw.Draw(colours).rectangle(sheet.square(cell, 0), mix(colour, ink, 0.3))
    sums = [(str(total), *_sum_box(sheet, cells[0], str(total), style)) for cells, total in cages if total]
    for _, start, end in sums if style.clearing is not None else ():
        reach = (style.clearing or 0) * CELL
        pen.rectangle((*(start - 0.1 * CELL) * _FINER, *(end + reach) * _FINER), 0)
    sheet.image.paste(colours, mask=mask.reduce(_FINER).point(lambda level: level * style.strength))
    for text, start, end in sums:
        x, y = (start + end) / 2
        sheet.print(text, (x, y), style.sum_height, mix(paper, ink, style.sum_strength))


def _sum_box(sheet: Sheet, cell: int, text: str, style: CageStyle) -> tuple[Array, Array]:
    ink, digit_height, _ = glyph(sheet.style.font, text)
    start = np.array(sheet.at(cell, *style.sum_corner))
    return start, start + np.array([ink.width * sheet.style.width / digit_height, 1]) * style.sum_height * CELL


def _colours(sheet: Sheet, cages: Sequence[Cage]) -> list[Colour]:
    palette = [(255, 235, 60), (70, 200, 90), (80, 150, 255), (255, 110, 130), (170, 90, 230), (255, 160, 40)]
    palette = [mix(colour, any_hue(sheet.random, (0.4, 0.7)), 0.15) for colour in sheet.random.sample(palette, 6)]
    colour_of: dict[int | None, Colour] = {}
    for cells, _ in cages:
        taken = {colour_of.get(beside(sheet.size, cell, *side)) for cell in cells for side in SIDES}
        colour_of |= dict.fromkeys(cells, next((colour for colour in palette if colour not in taken), palette[0]))
    return [colour_of[cells[0]] for cells, _ in cages]


def _loops(sheet: Sheet, cells: Sequence[int], inset: float) -> Iterator[Array]:
    """The corners of a cage's outline, in pixels. A cage with a hole has a second loop."""
    edges = set()
    for cell in cells:
        row, column = divmod(cell, sheet.size)
        corners = [(column, row), (column + 1, row), (column + 1, row + 1), (column, row + 1), (column, row)]
        edges |= {
            edge
            for edge, side in zip(pairwise(corners), SIDES, strict=True)
            if beside(sheet.size, cell, *side) not in cells
        }
    while edges:
        edge: tuple[tuple[int, int], tuple[int, int]] | None = min(edges)
        points = []
        while edge:
            edges.remove(edge)
            points.append(edge[0])
            edge = min((other for other in edges if other[0] == edge[1]), default=None)
        loop = np.array(points, float)
        before, after = loop - np.roll(loop, 1, axis=0), np.roll(loop, -1, axis=0) - loop
        inwards = (before + after)[:, ::-1] * (-1, 1)
        yield (loop + inset * inwards)[(before != after).any(axis=1)] * CELL + sheet.at(0, 0, 0)


def _rounded(loop: Array, radius: float) -> Array:
    if not radius:
        return loop
    back, on = (np.sign(np.roll(loop, step, axis=0) - loop) * radius for step in (1, -1))
    return np.stack([loop + back, loop + 0.3 * (back + on), loop + on], axis=1).reshape(-1, 2)


def _trace(pen: ImageDraw.ImageDraw, loop: Array, style: CageStyle, random: Random) -> None:
    closed, width = np.concatenate([loop, loop[:1]]), max(round(style.width * CELL * _FINER), 1)
    if not style.dashes:
        pen.line(closed.ravel().tolist(), 255, width)
        return
    lengths = np.append(0, np.linalg.norm(np.diff(closed, axis=0), axis=1).cumsum()) / (CELL * _FINER)
    marks = np.tile(style.dashes, int(lengths[-1] / sum(style.dashes)) + 1).cumsum()
    ends = np.append(0, marks[:-1]).reshape(-1, 2) + random.uniform(0, style.dashes[0])
    places = np.linspace(ends[:, 0], ends[:, 1], 4, axis=1)
    for dash in np.stack([np.interp(places, lengths, axis) for axis in closed.T], axis=-1).reshape(-1, 8).tolist():
        if style.kind == "beads":
            pen.circle(dash[:2], width / 2 + 1.2, 255)
        else:
            pen.line(dash, 255, width)
