"""Full grids that need no solver: a pattern that fits the rules, scrambled by swapping cycles of cells."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.layout import Box, Cells, HouseKind, Layout
from sudoku_desktop.puzzle.puzzle import Grid, with_values

_LEAST_SWAPS = 400
_MENDING_SWAPS_FOR_EACH_CELL = 40


def box_pattern(box: Box, windows: Sequence[Cells]) -> Grid:
    """A grid for these boxes and windoku windows.

    A value has two digits. The first moves on with each row and each stack of boxes, which is enough to part the rows
    of a box. The second moves on with each column and with a shift for the row, which must be the same all through a
    window, and differ between rows that have the same first digit.
    """
    width, height = box
    size = width * height
    if 1 in box and size % 2 and size % 3:  # a prime side has no short cycles, so its diagonals cannot be mended later
        return tuple((2 * row + column) % size + 1 for row in range(size) for column in range(size))
    tops = sorted({cells[0] // size for cells in windows})
    shifts = {top + down: index for index, top in enumerate(tops) for down in range(height)}
    for first in range(height):
        others = [row for row in range(first, size, height) if row not in shifts]
        shifts |= {row: index for index, row in enumerate(others, len(tops))}
    return tuple(
        (row + column // width) % height * width + (column + shifts[row]) % width + 1
        for row in range(size)
        for column in range(size)
    )


def relabelled(grid: Grid, size: int, rng: Random) -> Grid:
    labels = [0, *rng.sample(range(1, size + 1), size)]
    return tuple(labels[value] for value in grid)


def scrambled(layout: Layout, start: Grid, rng: Random, budget: Budget) -> Grid | None:
    """`start` may repeat values on the diagonals, but nowhere else. None if the swaps did not mend that."""
    size, grid = layout.size, list(start)
    diagonals = [house.cells for house in layout.houses if house.kind is HouseKind.DIAGONAL]
    families = _interchangeable_lines(layout)

    def repeats() -> int:
        return sum(size - len({grid[cell] for cell in cells}) for cells in diagonals)

    faults = repeats()
    mixing = max(_LEAST_SWAPS, layout.cell_count)
    for swap in range(mixing + _MENDING_SWAPS_FOR_EACH_CELL * layout.cell_count if families else 0):
        budget.check()
        if swap >= mixing and not faults:
            break
        budget.report(min(swap, mixing), mixing, "Filling the grid")
        one, other = rng.sample(rng.choice(families), 2)
        pairs = _cycle(grid, one, other, rng.randrange(size))
        _exchange(grid, pairs)
        # A grid with faults is mixed freely first. One without must keep its diagonals: it may not get them back.
        if (after := repeats()) <= faults or (faults and swap < mixing):
            faults = after
        else:
            _exchange(grid, pairs)
    return None if faults else relabelled(tuple(grid), size, rng)


def near_grids(layout: Layout, grid: Grid) -> Iterator[Grid]:
    """The grids that one swap of a cycle leads to: between two lines, or between two values."""
    for lines in _interchangeable_lines(layout):
        for one, other in combinations(lines, 2):
            places = set(range(layout.size))
            while places:
                pairs, near = _cycle(grid, one, other, min(places)), list(grid)
                places -= {one.index(cell) for cell, _ in pairs}
                _exchange(near, pairs)
                yield tuple(near)
    where = [{grid[cell]: cell for cell in house.cells} for house in layout.houses]
    for low, high in combinations(layout.values, 2):
        left = {cells[low] for cells in where}
        while left:
            chain = [min(left)]
            for cell in chain:
                chain += {where[house][low + high - grid[cell]] for house in layout.houses_of[cell]}.difference(chain)
            left.difference_update(chain)
            yield with_values(grid, ((cell, low + high - grid[cell]) for cell in chain))


def _interchangeable_lines(layout: Layout) -> list[list[Cells]]:
    """Sets of parallel lines that run through the same houses side by side, diagonals apart."""
    kinds = [house.kind for house in layout.houses]
    families = defaultdict(list)
    for house in layout.houses:
        if house.kind in (HouseKind.ROW, HouseKind.COLUMN):
            ignored = house.kind, HouseKind.DIAGONAL
            course = tuple(
                index for cell in house.cells for index in layout.houses_of[cell] if kinds[index] not in ignored
            )
            families[course].append(house.cells)
    return [lines for lines in families.values() if len(lines) > 1]


def _cycle(grid: Sequence[int], one: Cells, other: Cells, start: int) -> list[tuple[int, int]]:
    """The fewest facing cells, from `start`, that hold the same values in both lines."""
    place_of = {grid[cell]: place for place, cell in enumerate(one)}
    pairs, place = [], start
    while True:
        pairs.append((one[place], other[place]))
        place = place_of[grid[other[place]]]
        if place == start:
            return pairs


def _exchange(grid: list[int], pairs: list[tuple[int, int]]) -> None:
    for one, other in pairs:
        grid[one], grid[other] = grid[other], grid[one]
