"""Which overlapping grids lie on a sheet, where only its outline or the name of its layout is known."""

from collections.abc import Collection, Iterator
from functools import cache
from itertools import combinations, product

from sudoku_desktop.puzzle.connectivity import is_connected
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.shape import MAX_GRIDS, MAX_SIZE, Box, Place, box_shapes
from sudoku_desktop.puzzle.variants import Overlap, corners_of

SMALLEST_SIDE = 4
_BOX_SIDES = range(2, 7)
_FEWEST_CLUES = 50  # before a square grid is taken for overlapping ones unasked

Corners = tuple[Place, ...]


def named_layouts(height: int) -> Iterator[tuple[Overlap, Layout]]:
    """Those with a sheet of this height, the squarest boxes first. A windmill may turn either way."""
    for overlap, box, corners in _named_by_height().get(height, ()):
        yield overlap, Layout.boxed(*box, corners)


@cache
def _named_by_height() -> dict[int, list[tuple[Overlap, Box, Corners]]]:
    found: dict[int, list[tuple[Overlap, Box, Corners]]] = {}
    for box in sorted(product(_BOX_SIDES, _BOX_SIDES), key=lambda box: (abs(box[0] - box[1]), -box[0])):
        for overlap in Overlap:
            corners, size = tuple(sorted(corners_of(overlap, box))), box[0] * box[1]
            bottom, right = map(max, zip(*corners, strict=True))
            mirrored = tuple(sorted((row, right - column) for row, column in corners))
            for each in dict.fromkeys([corners, mirrored]) if max(bottom, right) + size <= MAX_SIZE else ():
                found.setdefault(bottom + size, []).append((overlap, box, each))
    return found


def layouts_holding(grid: Grid, side: int) -> Iterator[tuple[Overlap, Layout]]:
    """The named layouts that a square grid could be, if blanks stood for their holes."""
    for overlap, layout in named_layouts(side):
        if layout.shape.width == side and max(grid) <= layout.size and not any(grid[h] for h in layout.shape.holes):
            yield overlap, layout


def evident_layout(grid: Grid, side: int) -> Layout | None:
    """As a spreadsheet saves a samurai: many clues, none above 9, and none in the holes."""
    if len(grid) - grid.count(0) < _FEWEST_CLUES or 3 * max(grid) > 2 * side:
        return None
    return next((layout for _, layout in layouts_holding(grid, side) if layout.shape.holes), None)


def layout_with_outline(places: Collection[Place], box: Box | None = None) -> Layout | None:
    """The layout that has just these cells, unless they are a plain rectangle or leave the grids in doubt."""
    height, width = (max(each) + 1 for each in zip(*places, strict=True))
    if len(places) == width * height or max(width, height) > MAX_SIZE:
        return None
    for _, layout in named_layouts(height):
        if box in (None, layout.box) and set(places) == set(map(layout.shape.place, layout.shape.cells)):
            return layout
    squares = _largest_squares(places)
    # A cell with nothing above it or to its left must be a grid's corner, so no grid is larger than its square.
    size = min(side for (r, c), side in squares.items() if (r - 1, c) not in squares and (r, c - 1) not in squares)
    corners = _needed([corner for corner, side in squares.items() if side >= size], size, len(places))
    if size < SMALLEST_SIDE or not 1 < len(corners) <= MAX_GRIDS or not _are_joined(corners, size):
        return None
    boxes = [each for each in box_shapes(size) if box in (None, each) and 1 not in each]
    fitting = [each for each in boxes if boxes_line_up(each, corners) or _share_single_cells(corners, size)]
    return Layout.boxed(*fitting[0], corners) if fitting else None


def boxes_line_up(box: Box, corners: Corners) -> bool:
    """Whether the grids share whole boxes, and not parts of them."""
    return all(row % box[1] == 0 and column % box[0] == 0 for row, column in corners)


def _share_single_cells(corners: Corners, size: int) -> bool:
    return sum(_shared(first, second, size) > 1 for first, second in combinations(corners, 2)) == 0


def _shared(first: Place, second: Place, size: int) -> int:
    return max(0, size - abs(first[0] - second[0])) * max(0, size - abs(first[1] - second[1]))


def _largest_squares(places: Collection[Place]) -> dict[Place, int]:
    """For each place, the side of the largest full square that has it as its top left corner."""
    sides: dict[Place, int] = {}
    for row, column in sorted(places, reverse=True):
        beyond = (row + 1, column), (row, column + 1), (row + 1, column + 1)
        sides[row, column] = 1 + min(sides.get(place, 0) for place in beyond)
    return sides


def _needed(corners: list[Place], size: int, cell_count: int) -> Corners:
    """The squares that have a cell in no other square, if between them they cover every cell."""
    if len(corners) * size * size > 40 * cell_count:  # so many ways to lay a grid that the outline says nothing
        return ()
    owners: dict[Place, list[Place]] = {}
    for top, left in corners:
        for place in product(range(top, top + size), range(left, left + size)):
            owners.setdefault(place, []).append((top, left))
    needed = {each[0] for each in owners.values() if len(each) == 1}
    covered = sum(not needed.isdisjoint(each) for each in owners.values())
    return tuple(sorted(needed)) if covered == cell_count else ()


def _are_joined(corners: Corners, size: int) -> bool:
    """Grids that share no cell are separate puzzles, printed side by side."""
    grids = range(len(corners))
    return is_connected(grids, lambda grid: [other for other in grids if _shared(corners[grid], corners[other], size)])
