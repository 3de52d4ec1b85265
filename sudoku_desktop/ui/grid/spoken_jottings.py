"""A cell's letters, colours and pen strokes, in words for a screen reader."""

from collections.abc import Iterator

from sudoku_desktop.game import strokes
from sudoku_desktop.game.position import Position
from sudoku_desktop.game.strokes import Sign, Spot, Stroke
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.shape import place_name
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.render.colours import COLOUR_NAMES
from sudoku_desktop.words import mark, tr

_EDGES = {
    (0, -1): mark("{sign} on the top edge"),
    (-1, 0): mark("{sign} on the left edge"),
    (0, 1): mark("{sign} on the bottom edge"),
    (1, 0): mark("{sign} on the right edge"),
}


def spoken_jottings(position: Position, cell: int) -> Iterator[str]:
    letters = values_in(position.centre_letters[cell] | position.corner_letters[cell])
    if letters and not position.shown[cell]:
        yield tr("letters {letters}", letters=" ".join(map(Alphabet.LETTERS.symbol, letters)))
    yield from (tr(COLOUR_NAMES[colour - 1]) for colour in values_in(position.colours_of(cell)))
    shape = position.layout.shape
    for stroke in strokes.touching([cell], shape) if any(position.pen) else ():
        if strokes.colour_of(position, stroke):
            yield _spoken(stroke, strokes.centre_of(cell, shape))


def _spoken(stroke: Stroke, centre: Spot) -> str:
    sign, start, end = stroke
    if sign is Sign.LINE and centre in (start, end):
        x, y = end if start == centre else start
        return tr("line to {cell}", cell=place_name((y // 2, x // 2)))
    name = {Sign.LINE: tr("line"), Sign.CROSS: "X", Sign.RING: "O"}[sign]
    edge = _EDGES.get(((start[0] + end[0]) // 2 - centre[0], (start[1] + end[1]) // 2 - centre[1]))
    return tr(edge, sign=name) if edge else name
