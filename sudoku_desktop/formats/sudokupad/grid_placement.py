"""Where the Sudoku lies among SudokuPad's cells, which may include a frame for outside clues."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from sudoku_desktop.formats.foreign import areas_between_walls, layout_of
from sudoku_desktop.formats.sheet_outlines import layout_with_outline
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.figures import Figure, Form, Hue, line
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.shape import Cells, Place, Shape, check_size
from sudoku_desktop.recognition.colours import is_black, is_white
from sudoku_desktop.words import tr

Edge = tuple[Place, Place]  # the places on either side, the upper or left one first
_THICK = 0.04  # a black line this thick along the grid's lines is a region's border


class GridPlacement(NamedTuple):
    layout: Layout
    corner: Place  # of the layout, among the puzzle's cells

    def moved(self, figure: Figure) -> Figure:
        top, left = self.corner
        return replace(figure, points=tuple((round(x - left, 3), round(y - top, 3)) for x, y in figure.points))

    def cell_at(self, place: Place) -> int | None:
        return self.layout.shape.cell_at(place[0] - self.corner[0], place[1] - self.corner[1])


def find_grid(width: int, height: int, regions: list[list[Place]], hints: Sequence[Sequence[Place]]) -> GridPlacement:
    """Only overlapping grids get their boxes here. Each hint is a guess at which cells are in play."""
    sizes = Counter(map(len, regions))
    for size, count in sizes.most_common():
        places = {place for region in regions if len(region) == size for place in region}
        if count == size >= 4 and (found := _square(places)) and found.layout.size == size:
            return found
        if count > size >= 4 and (found := _overlapping(places, regions)):
            return found
    for found in filter(None, map(_square, map(set, hints))):
        if found.layout.size >= max(4, min(width, height) - 6):
            return found
    if width != height:
        text = tr("The puzzle’s {width}×{height} cells are no square Sudoku grid.", width=width, height=height)
        raise PuzzleError(text)
    return GridPlacement(Layout.boxed(check_size(width), 1), (0, 0))


def _corner(places: set[Place]) -> Place:
    return min(row for row, _ in places), min(column for _, column in places)


def _square(places: set[Place]) -> GridPlacement | None:
    side = round(len(places) ** 0.5)
    top, left = _corner(places) if places else (0, 0)
    full = places and places == set(product(range(top, top + side), range(left, left + side)))
    return GridPlacement(Layout.boxed(check_size(side), 1), (top, left)) if full else None


def _overlapping(places: set[Place], regions: list[list[Place]]) -> GridPlacement | None:
    top, left = _corner(places)
    rows, columns = map(set, zip(*regions[0], strict=True))
    layout = layout_with_outline({(row - top, column - left) for row, column in places}, (len(columns), len(rows)))
    return GridPlacement(layout, (top, left)) if layout else None


def with_regions(
    placement: GridPlacement, regions: list[list[Place]], figures: list[Figure]
) -> tuple[Layout, list[Figure]]:
    """The layout with the regions that are listed, or else drawn, and the borders of those that are no house."""
    shape = placement.layout.shape
    if shape.overlapping:
        return placement.layout, []
    inside = ([cell for place in region if (cell := placement.cell_at(place)) is not None] for region in regions)
    areas = list(dict.fromkeys(tuple(sorted(cells)) for cells in inside if 0 < len(cells) < shape.cell_count))
    houses = [cells for cells in areas if len(cells) == shape.size]
    rest = tuple(sorted(set(shape.cells).difference(*houses)))
    houses += [rest] * (len(rest) == shape.size)
    owners = {cell: cells for cells in reversed(houses) for cell in cells}
    if not areas:
        walls = {edge for f in figures if f.thickness > _THICK and is_black(f.stroke) for edge in _edges(f) or ()}
        open_edges = (pair for pair in shape.pairs() if tuple(map(shape.place, pair)) not in walls)
        firsts = areas_between_walls(shape.size, open_edges)
        return layout_of(shape.size, firsts) if set(Counter(firsts).values()) == {shape.size} else placement.layout, []
    layout = placement.layout
    if len(owners) == shape.cell_count and set(Counter(owners.values()).values()) == {shape.size}:
        layout = layout_of(shape.size, [owners[cell] for cell in shape.cells])
    extra = [cells for cells in houses if cells not in layout.region_cells.values()]
    borders = [figure for cells in areas if cells not in houses for figure in _borders(cells, shape)]
    return layout.with_extra_houses(extra), borders


def _borders(cells: Cells, shape: Shape) -> Iterator[Figure]:
    for first, second in shape.pairs():
        if (first in cells) != (second in cells):
            row, column = shape.place(second)
            end = (column, row + 1) if second - first == 1 else (column + 1, row)
            yield line([(column, row), end], Hue.INK, 0.05, over=True)


def _edges(figure: Figure) -> list[Edge] | None:
    """The edges between cells that a line follows, or None if it leaves the grid's lines."""
    corners = [(round(y), round(x)) for x, y in figure.points]
    astray = any(abs(each - round(each)) > 0.06 for point in figure.points for each in point)
    if figure.form is not Form.LINE or figure.fill or astray:
        return None
    edges: list[Edge] = []
    for (top, left), (bottom, right) in map(sorted, pairwise(corners)):
        if top != bottom and left != right:
            return None
        edges += [((row, left - 1), (row, left)) for row in range(top, bottom)]
        edges += [((top - 1, column), (top, column)) for column in range(left, right)]
    return edges


def only_redraws(figure: Figure, layout: Layout) -> bool:
    """Whether it is one of the lines and white patches with which converters draw the grid anew and hide its frame."""
    shape = layout.shape
    if figure.form is not Form.LABEL and is_white(figure.stroke) and is_white(figure.fill):
        within = all(0.1 < x < shape.width - 0.1 and 0.1 < y < shape.height - 0.1 for x, y in figure.points)
        return not within or _edges(figure) is not None or max(figure.width, figure.height) >= shape.size
    if (edges := _edges(figure)) is None or not is_black(figure.stroke):
        return False

    def region(place: Place) -> int | None:
        cell = shape.cell_at(*place)
        return None if cell is None else 0 if 1 in (layout.box or ()) else layout.regions[cell]

    inner = [(first, second) for first, second in edges if region(first) == region(second) is not None]
    return not inner or (figure.thickness < _THICK and len(edges) >= shape.size)
