"""Which cells a figure lies on."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from sudoku_desktop.puzzle.figures import Figure, Form, towards
from sudoku_desktop.puzzle.shape import SIDES, Cells, Place, Point, Shape
from sudoku_desktop.rules.kinds.drawing import Drawing

LARGEST_SHAPE = 24  # in cells; a larger one is not followed to its edges
_ON_A_GRID_LINE = 0.12
_CORNER_CUT = 0.17  # a line that comes this near to a cell's corner only brushes the cell
_CORNER_END = 0.14  # a line that is drawn off centre may end nearer to a corner, and still mean that cell
_STEPS_IN_A_CELL = 5


def drawing_of(picture: Sequence[Figure], shape: Shape, *, decoration: bool = False) -> Drawing:
    """The first figure says where the picture lies."""
    cells = cells_under(picture[0], shape)[: 2 * shape.cell_count]
    return Drawing(cells, picture=tuple(picture), decoration=decoration)


def cells_under(figure: Figure, shape: Shape) -> Cells:
    """A line's cells come in its order. A figure beside the grid gets its row or column, as seen from there."""
    if figure.form in (Form.LINE, Form.ARROW):
        places = places_along(figure.points, shape)
    elif figure.form in (Form.SHADE, Form.OUTLINE):
        places = [place_of(point) for point in figure.points]
    else:
        places = places_covered(figure)
    cells = tuple(cell for place in places if (cell := shape.cell_at(*place)) is not None)
    if cells or len(places) != 1:
        return cells
    return max((shape.ray(places[0], step) for step in SIDES), key=len)[: shape.size]


def place_of(point: Point) -> Place:
    return math.floor(point[1]), math.floor(point[0])


def places_around(point: Point) -> list[Place]:
    """One place, the two on either side of an edge, or the four around a corner."""
    return [(row, column) for row in _beside(point[1]) for column in _beside(point[0])]


def places_covered(figure: Figure) -> list[Place]:
    """Those whose centres a large shape covers, as a pill does; otherwise those around its centre."""
    x, y = figure.points[0]
    if figure.form is Form.LABEL or max(figure.width, figure.height) < 1.3:
        return places_around((x, y))
    cos, sin = math.cos(math.radians(figure.angle)), math.sin(math.radians(figure.angle))
    reach = min(math.ceil(max(figure.width, figure.height) / 2), LARGEST_SHAPE // 2)
    top, left = place_of((x, y))

    def covers(row: int, column: int) -> bool:
        across, down = column + 0.5 - x, row + 0.5 - y
        return abs(across * cos + down * sin) < figure.width / 2 and abs(down * cos - across * sin) < figure.height / 2

    offsets = range(-reach, reach + 1)
    return [(top + down, left + across) for down in offsets for across in offsets if covers(top + down, left + across)]


def places_along(points: Sequence[Point], shape: Shape) -> list[Place]:
    """Those that a line runs through, in order. A straight run need not have a point in each."""
    inside = [point for point in _samples(points, shape) if not _is_on_a_border(point, _CORNER_CUT)]
    first, last = ([] if _is_on_a_border(end, _CORNER_END) else [end] for end in (points[0], points[-1]))
    return [place for place, _ in groupby(map(place_of, [*first, *inside, *last]))]


def _samples(points: Sequence[Point], shape: Shape) -> Iterator[Point]:
    yield points[0]
    for start, end in pairwise(points):
        steps = math.ceil(min(math.dist(start, end), shape.width + shape.height) * _STEPS_IN_A_CELL)
        yield from (towards(start, end, step / steps) for step in range(1, steps + 1))


def _is_on_a_border(point: Point, corner: float) -> bool:
    across, down = (abs(each - round(each)) for each in point)
    return min(across, down) < 0.04 or max(across, down) < corner


def _beside(length: float) -> list[int]:
    nearest = round(length)
    return [nearest - 1, nearest] if abs(length - nearest) < _ON_A_GRID_LINE else [math.floor(length)]
