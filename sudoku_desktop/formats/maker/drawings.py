"""Sudoku Maker's cosmetic lines, cages and symbols as figures."""

import math
from collections.abc import Iterator
from itertools import chain

from sudoku_desktop.formats.limits import within_limit
from sudoku_desktop.formats.maker.document import Block, PlacedSymbol, Sheet, Spot, Symbol, UnreadOptionError
from sudoku_desktop.formats.web_drawings import colour_of, shape_figures
from sudoku_desktop.puzzle.figures import Figure, Form, Hue, arrow, line, outline
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Point
from sudoku_desktop.recognition.figure_cells import drawing_of
from sudoku_desktop.rules.lines import BAND


def cosmetic_lines(block: Block, _: Sheet) -> Iterator[list[Figure]]:
    for spots in block.lines:
        points = [(spot.x, spot.y) for spot in spots if isinstance(spot, Spot)]
        if len(points) < len(spots):
            raise UnreadOptionError("lines")
        if len(points) > 1 and block.colour:
            yield [line(points, block.colour, abs(block.style.thickness))]


def cosmetic_cages(block: Block, sheet: Sheet) -> Iterator[list[Figure]]:
    for cage in (cage for cage in block.cages if cage.cells):
        text = "" if cage.value is None else str(cage.value).strip()[:40]
        yield [outline(sheet.centres(sheet.cells(cage.cells)), text, block.colour.replace(Hue.INK, ""))]


def cosmetic_symbols(block: Block, _: Sheet) -> Iterator[list[Figure]]:
    for each in block.symbols:
        if isinstance(each, PlacedSymbol):
            picture = _figures(each.params, (each.position.x, each.position.y))
        elif (index := each.params_index or 0) in range(len(block.params)):
            picture = _figures(block.params[index], (each.x, each.y))
        else:
            raise UnreadOptionError("params")
        if picture:
            yield picture


def bare_drawings(block: Block, sheet: Sheet) -> Iterator[Rule]:
    """The lines and cages of a block whose meaning is not understood."""
    shape, colour = sheet.layout.shape, block.colour or Hue.GREY
    lines = (cells for cells in block.lines if len(cells) > 1 and all(isinstance(cell, int) for cell in cells))
    figures = chain(
        ([line(sheet.centres(sheet.cells(cells)), colour, BAND)] for cells in lines), cosmetic_cages(block, sheet)
    )
    return (drawing_of(picture, shape) for picture in within_limit(figures))


def _figures(symbol: Symbol, centre: Point) -> list[Figure]:
    fill, angle, thickness = colour_of(symbol.fill), symbol.angle % 360, abs(symbol.stroke_width)
    stroke = colour_of(symbol.stroke) if thickness else ""
    match symbol.type:
        case "rectangle" | "ellipse":
            form = Form.DISC if symbol.type == "ellipse" else Form.SQUARE
            width, height = (2 * symbol.rx, 2 * symbol.ry) if form is Form.DISC else (symbol.width, symbol.height)
            figure = Figure(form, (centre,), stroke, fill, thickness, abs(width), abs(height), angle=angle)
            return list(shape_figures(figure, "", 0, ""))
        case "text":
            figure = Figure(Form.SQUARE, (centre,), angle=angle)
            return list(shape_figures(figure, symbol.text, abs(symbol.size), fill or stroke or Hue.INK))
        case "arrow":
            across, down = (symbol.length / 2 * part(math.radians(angle)) for part in (math.cos, math.sin))
            ends = [(centre[0] + way * across, centre[1] + way * down) for way in (-1, 1)]
            return [arrow(ends, stroke or fill or Hue.INK, thickness or 0.02)] if symbol.length else []
    raise UnreadOptionError(symbol.type)
