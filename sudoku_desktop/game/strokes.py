"""What the player draws with the pen: lines between centres, lines on edges, and crosses and rings."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

from sudoku_desktop.game.position import COLOUR_COUNT, Layer, Position, coloured_mark
from sudoku_desktop.puzzle.masks import mask_between, values_in
from sudoku_desktop.puzzle.shape import Place, Shape

Spot = tuple[int, int]  # x and y in half cells: a centre has both odd, and a corner has both even


class Sign(IntEnum):
    LINE = auto()
    CROSS = auto()
    RING = auto()


class Stroke(NamedTuple):
    """A line's ends are in order. A cross or a ring has the same spot twice."""

    sign: Sign
    start: Spot
    end: Spot

    def shifted(self, across: int, down: int) -> "Stroke":
        sign, (x1, y1), (x2, y2) = self
        return Stroke(sign, (x1 + across, y1 + down), (x2 + across, y2 + down))


def line_between(start: Spot, end: Spot) -> Stroke:
    return Stroke(Sign.LINE, *sorted((start, end), key=lambda spot: spot[::-1]))


def sign_at(sign: Sign, spot: Spot) -> Stroke:
    return Stroke(sign, spot, spot)


def line_along(edge: Spot) -> Stroke:
    """The line on the edge whose middle is this spot."""
    x, y = edge
    return line_between((x - x % 2, y - y % 2), (x + x % 2, y + y % 2))


_EDGES = (1, 0), (0, 1), (1, 2), (2, 1)  # top, left, bottom, right
_BACKWARDS = (-2, 0), (-2, -2), (0, -2), (2, -2)  # to the cells that hold the other lines to a centre
# What one cell can hold, measured from its top left corner. Files number these from 1, so the order must stay.
CELL_STROKES = (
    *(line_between((1, 1), end) for end in ((3, 1), (3, 3), (1, 3), (-1, 3))),
    *map(line_along, _EDGES),
    *(sign_at(sign, spot) for sign in (Sign.CROSS, Sign.RING) for spot in ((1, 1), *_EDGES)),
)
_NUMBERS = {stroke: number for number, stroke in enumerate(CELL_STROKES, 1)}


def centre_of(cell: int, shape: Shape) -> Spot:
    row, column = shape.place(cell)
    return 2 * column + 1, 2 * row + 1


def strokes_in(mask: int) -> Iterator[tuple[Stroke, int]]:
    """One cell's strokes, measured from its corner, each with its colour."""
    for number, colour in (divmod(each, 10) for each in values_in(mask)):
        if number and colour:
            yield CELL_STROKES[number - 1], colour


def colour_of(position: Position, stroke: Stroke) -> int:
    """0 if it is not drawn."""
    for cell, number in _holders(stroke, position.layout.shape):
        if colours := position.pen[cell] & _any_colour(number):
            return (colours.bit_length() - 1) % 10
    return 0


def draw(position: Position, strokes: Iterable[Stroke], colour: int) -> Position:
    """In place of any other colour; 0 erases them. Those that do not lie on the grid are passed over."""
    masks: dict[int, int] = {}
    for stroke in strokes:
        for rank, (cell, number) in enumerate(_holders(stroke, position.layout.shape)):
            masks[cell] = masks.get(cell, position.pen[cell]) & ~_any_colour(number)
            masks[cell] |= 1 << coloured_mark(number, colour) if colour and not rank else 0
    return position.changed(Layer.PEN, masks)


def toggle(position: Position, strokes: Sequence[Stroke], colour: int) -> Position:
    """Draw them all, or erase them all if the first is there in this colour."""
    return draw(position, strokes, 0 if strokes and colour_of(position, strokes[0]) == colour else colour)


def cycle(position: Position, choices: Sequence[Sequence[Stroke]], colour: int) -> Position:
    """Replace the choice that is drawn by the next one, and the last by nothing. Each is known by its first stroke."""
    following = next((index + 1 for index, each in enumerate(choices) if colour_of(position, each[0])), 0)
    cleared = draw(position, (stroke for each in choices for stroke in each), 0)
    return draw(cleared, choices[following], colour) if following < len(choices) else cleared


def touching(cells: Collection[int], shape: Shape) -> Iterator[Stroke]:
    """Every stroke that could lie in these cells or on their edges, or lead to their centres."""
    for x, y in (centre_of(cell, shape) for cell in cells):
        yield from (stroke.shifted(x - 1, y - 1) for stroke in CELL_STROKES)
        yield from (line_between((x, y), (x + across, y + down)) for across, down in _BACKWARDS)


@lru_cache(maxsize=2)
def cells_drawn_through(shape: Shape, pen: tuple[int, ...]) -> frozenset[int]:
    """Those with a line to their centre, or a sign in it."""
    steps = ((cell, step) for cell, mask in enumerate(pen) if mask for step in _steps_to_centres(mask))
    return frozenset(filter(shape.has, (cell + down * shape.width + across for cell, (down, across) in steps)))


@lru_cache(maxsize=4096)
def _steps_to_centres(mask: int) -> frozenset[Place]:
    spots = (spot for stroke, _ in strokes_in(mask) for spot in (stroke.start, stroke.end))
    return frozenset((y // 2, x // 2) for x, y in spots if x % 2 and y % 2)


def _holders(stroke: Stroke, shape: Shape) -> Iterator[tuple[int, int]]:
    """The cells that could hold the stroke, each with its number there. An edge has two, and is kept in the first."""
    (x, y), (end_x, end_y) = stroke.start, stroke.end
    if x % 2 and y % 2 and shape.cell_at(end_y // 2, end_x // 2) is None:
        return
    for row, column in (y // 2, x // 2), (y // 2 - 1, x // 2), (y // 2, x // 2 - 1):
        number = _NUMBERS.get(stroke.shifted(-2 * column, -2 * row))
        if number and (cell := shape.cell_at(row, column)) is not None:
            yield cell, number


def _any_colour(number: int) -> int:
    return mask_between(coloured_mark(number, 1), coloured_mark(number, COLOUR_COUNT))
