"""The gestures of drawing regions and cages. Each takes a layout and returns the next."""

from collections.abc import Collection
from dataclasses import replace

from sudoku_desktop.puzzle.layout import NO_REGION, Box, Cage, Cells, HouseKind, Layout
from sudoku_desktop.puzzle.variants import Variant, blank_layout


def with_rules(layout: Layout, box: Box, variants: Collection[Variant]) -> Layout:
    """Other rules at the same size. Regions, houses and cages that are there stay for as long as their rule does."""
    fresh = blank_layout(box, variants)
    extra: list[Cells] = []
    for kind, variant in (HouseKind.DIAGONAL, Variant.X), (HouseKind.WINDOW, Variant.WINDOKU):
        if variant in variants:
            fitting = kind is HouseKind.DIAGONAL or layout.box in (box, None)
            drawn = [house.cells for house in layout.houses if house.kind is kind and fitting]
            extra += drawn or blank_layout(box, [variant]).extra_houses
    regions = layout.regions if fresh.box is None and layout.box is None else fresh.regions
    return Layout(layout.size, fresh.box, regions, tuple(extra), layout.cages if Variant.KILLER in variants else ())


def region_numbers(layout: Layout) -> tuple[int, ...]:
    """Each cell's region as a number from 1, or 0 for none. A file may have numbered them in any way."""
    if all(0 <= region < layout.size for region in layout.region_cells):
        return tuple(region + 1 for region in layout.regions)
    ranks = {region: rank for rank, region in enumerate(layout.region_cells, 1) if rank <= layout.size}
    return tuple(ranks.get(region, 0) for region in layout.regions)


def assign_region(layout: Layout, cells: Collection[int], number: int) -> Layout:
    """Put the cells in the region with this number; 0 takes them out of any."""
    numbers = [number if cell in cells else old for cell, old in enumerate(region_numbers(layout))]
    return replace(layout, regions=tuple(each - 1 if each else NO_REGION for each in numbers))


def paint_region(layout: Layout, start: int, cells: Collection[int]) -> Layout:
    """A stroke from inside a region extends it; one from a free cell begins a new region, or tops up the smallest."""
    numbers = region_numbers(layout)
    return assign_region(layout, cells, numbers[start] or min(layout.values, key=numbers.count))


def cage_around(layout: Layout, cells: Collection[int]) -> Cage | None:
    """The cage that holds all of these cells."""
    return next((cage for cage in layout.cages if cells and set(cells) <= set(cage.cells)), None)


def make_cage(layout: Layout, cells: Collection[int], total: int | None) -> Layout:
    """Cage the cells, in place of any cage inside or around them. One cell of a cage stands for that whole cage.

    A cage that is only partly covered stays: that is most often a slip, and the overlap is then pointed out.
    """
    around = cage_around(layout, cells)
    cage = Cage(around.cells if around and len(cells) == 1 else tuple(cells), total)
    if cage in layout.cages:
        return layout
    others = [old for old in layout.cages if old != around and not set(old.cells) <= set(cage.cells)]
    return layout.with_cages([*others, cage])


def delete_cages(layout: Layout, cells: Collection[int]) -> Layout:
    """Remove the cage that is selected exactly, or else every cage that the cells touch."""
    exact = [cage for cage in layout.cages if set(cage.cells) == set(cells)]
    doomed = exact or [cage for cage in layout.cages if any(cell in cells for cell in cage.cells)]
    return layout.with_cages(cage for cage in layout.cages if cage not in doomed)
