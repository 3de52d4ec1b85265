"""Jigsaw regions: regular shapes, bent by trading cells between neighbours."""

from collections.abc import Callable, Collection
from math import isqrt
from random import Random

from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.puzzle.layout import Cells, Layout
from sudoku_desktop.puzzle.puzzle import Grid


def is_connected(cells: Collection[int], neighbours: Callable[[int], Cells]) -> bool:
    left = set(cells)
    reached = [left.pop()] if left else []
    for cell in reached:
        for neighbour in neighbours(cell):
            if neighbour in left:
                left.remove(neighbour)
                reached.append(neighbour)
    return not left


def staircases(size: int, rng: Random, *, shuffle: bool) -> tuple[tuple[int, ...], Grid]:
    """Compact regions for a prime side, and a grid for them. Unshuffled, the grid has whole diagonals too.

    Bands of rows are numbered down each column in turn, and cut into runs of `size` cells. One row is left over.
    """
    heights = [height for height in range(2, size - 1) if (size - 1) % height == 0] or [1]
    height = min(heights, key=lambda height: abs(height - isqrt(size)))
    spare = height * rng.randrange((size - 1) // height + 1)
    tops = [top + (top >= spare) for top in range(0, size - 1, height)]
    regions, rows = [spare] * size**2, list(range(size))
    for top in tops:
        if shuffle:
            rows[top : top + height] = rng.sample(range(top, top + height), height)
        for row in range(top, top + height):
            for column in range(size):
                regions[row * size + column] = top + (column * height + rows[row] - top) // size
    return tuple(regions), tuple((column * height + row) % size + 1 for row in rows for column in range(size))


def bent(layout: Layout, grid: Grid | None, trades: int, rng: Random, budget: Budget) -> Layout:
    """Every region stays connected. With a `grid`, only equal values are traded, so that it stays a solution."""
    neighbours = [layout.neighbours(cell) for cell in range(layout.cell_count)]
    regions = list(layout.regions)
    members = {region: set(cells) for region, cells in layout.region_cells.items()}
    for trade in range(trades if layout.size > 1 else 0):
        budget.check()
        budget.report(trade, trades, "Drawing regions")
        cell = rng.randrange(layout.cell_count)
        ours, theirs = regions[cell], regions[rng.choice(neighbours[cell])]
        if ours == theirs:
            continue
        offers = [
            other
            for other in members[theirs]
            if (grid is None or grid[other] == grid[cell]) and not members[ours].isdisjoint(neighbours[other])
        ]
        if not offers:
            continue
        other = rng.choice(sorted(offers))
        shapes = {region: members[region] ^ {cell, other} for region in (ours, theirs)}
        if all(is_connected(cells, neighbours.__getitem__) for cells in shapes.values()):
            members |= shapes
            regions[cell], regions[other] = theirs, ours
    numbers = {region: number for number, region in enumerate(dict.fromkeys(regions))}
    return Layout.jigsaw(layout.size, map(numbers.__getitem__, regions)).with_extra_houses(layout.extra_houses)


def regular_count(layout: Layout) -> int:
    """How many regions are plain rectangles, straight lines among them."""
    count = 0
    for cells in layout.region_cells.values():
        rows, columns = {cell // layout.size for cell in cells}, {cell % layout.size for cell in cells}
        count += len(rows) * len(columns) == len(cells)
    return count
