"""Jigsaw regions: regular shapes, bent by trading cells between neighbours."""

from collections import defaultdict
from dataclasses import replace
from itertools import product
from math import isqrt
from random import Random

from sudoku_desktop.puzzle.connectivity import is_connected
from sudoku_desktop.puzzle.layout import NO_REGION, Layout
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.symmetry import Symmetry, cell_maps
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

_TRADES_FOR_EACH_CELL = 8  # attempts; most come to nothing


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


def border_pairs(layout: Layout) -> list[tuple[int, int]]:
    """The pairs of cells that each touch the other's region, and could hold the same value."""
    borders, grids_of = defaultdict(list), layout.shape.grids_of
    for cell in layout.shape.cells:
        region = layout.regions[cell]
        for beside in {layout.regions[other] for other in layout.shape.neighbours(cell)} - {region}:
            borders[region, beside].append(cell)
    return [
        (cell, other)
        for (region, beside), cells in sorted(borders.items())
        for cell, other in product(cells, borders[beside, region])
        if cell < other and grids_of(cell) == grids_of(other) and other not in layout.peers_of(cell)
    ]


def bent(
    layout: Layout,
    grid: Grid | None,
    rng: Random,
    budget: Budget,
    *,
    unbent: Layout | None = None,
    symmetry: Symmetry = Symmetry.NONE,
) -> Layout:
    """Every region stays connected. With a `grid`, only equal values are traded, so that it stays a solution.

    Such trades are scarce, so none is made that leads back towards the `unbent` layout. Where grids overlap, a region
    stays within just the grids that it began in. The `symmetry` is kept if the regions start with it.
    """
    shape = layout.shape
    trades = _TRADES_FOR_EACH_CELL * len(shape.cells)
    neighbours = [shape.neighbours(cell) for cell in range(layout.cell_count)]
    regions = list(layout.regions)
    members = {region: set(cells) for region, cells in layout.region_cells.items()}
    grids = {region: shape.grids_of(cells[0]) for region, cells in layout.region_cells.items()}
    maps = _maps_of_regions(layout, symmetry)
    for trade in range(trades if layout.size > 1 else 0):
        if not trade % layout.size:
            budget.check()
            budget.report(trade, trades, tr("Drawing regions"))
        cell = rng.choice(shape.cells)
        ours, theirs = regions[cell], regions[rng.choice(neighbours[cell])]
        if ours == theirs or grids[ours] != grids[theirs] or (unbent and unbent.regions[cell] == theirs):
            continue
        offers = [
            other
            for other in members[theirs]
            if (grid is None or grid[other] == grid[cell]) and not members[ours].isdisjoint(neighbours[other])
        ]
        if not offers:
            continue
        other = rng.choice(sorted(offers))
        moves = {(cells[moved], to[region]) for cells, to in maps for moved, region in ((cell, theirs), (other, ours))}
        shapes = {region: set(members[region]) for moved, to in moves for region in (regions[moved], to)}
        for moved, region in moves:
            shapes[regions[moved]].discard(moved)
            shapes[region].add(moved)
        if all(len(cells) == layout.size and is_connected(cells, neighbours.__getitem__) for cells in shapes.values()):
            members |= shapes
            for moved, region in moves:
                regions[moved] = region
    return replace(layout, box=None, regions=tuple(regions))


def _maps_of_regions(layout: Layout, symmetry: Symmetry) -> list[tuple[dict[int, int], dict[int, int]]]:
    """Where the symmetry takes each cell and each region, for those of its turns that take regions to regions."""
    maps = []
    for cells in cell_maps(symmetry, layout.shape):
        pairs = {(layout.regions[cell], layout.regions[image]) for cell, image in cells.items()}
        if len(pairs) == len(layout.region_cells):
            maps.append((cells, dict(pairs)))
    return maps


def renumbered(layout: Layout) -> Layout:
    """With the regions numbered in reading order."""
    order = dict.fromkeys(layout.regions[cell] for cell in layout.shape.cells)
    numbers = {NO_REGION: NO_REGION} | {region: number for number, region in enumerate(order)}
    return replace(layout, regions=tuple(map(numbers.__getitem__, layout.regions)))


def regular_count(layout: Layout) -> int:
    """How many regions are plain rectangles, straight lines among them."""
    count = 0
    for cells in layout.region_cells.values():
        rows, columns = map(set, zip(*map(layout.shape.place, cells), strict=True))
        count += len(rows) * len(columns) == len(cells)
    return count
