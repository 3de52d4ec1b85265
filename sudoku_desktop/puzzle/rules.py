"""The rule checker. It owes nothing to the solver, whose every grid it verifies."""

from collections import Counter
from collections.abc import Sequence

from sudoku_desktop.puzzle.layout import Cage, Layout
from sudoku_desktop.puzzle.masks import full_mask, mask_of
from sudoku_desktop.puzzle.puzzle import Puzzle


def solves(puzzle: Puzzle, grid: Sequence[int]) -> bool:
    """Whether the grid is full, keeps the givens and breaks no rule."""
    layout = puzzle.layout
    return (
        len(grid) == layout.cell_count
        and min(grid) >= 1
        and max(grid) <= layout.size
        and all(given == value for given, value in zip(puzzle.givens, grid, strict=True) if given)
        and all(len({grid[cell] for cell in cells}) == len(cells) for cells in layout.groups)
        and not broken_cages(layout, grid)
    )


def repeated_cells(layout: Layout, grid: Sequence[int]) -> frozenset[int]:
    """The cells whose value stands twice in a house or cage."""
    repeated: set[int] = set()
    for cells in layout.groups:
        values = [value for cell in cells if (value := grid[cell])]
        if len(set(values)) < len(values):
            counts = Counter(values)
            repeated.update(cell for cell in cells if counts[grid[cell]] > 1)
    return frozenset(repeated)


def broken_cages(layout: Layout, grid: Sequence[int]) -> tuple[int, ...]:
    """The indexes of the cages whose values have passed their sum, or are all in and miss it."""
    return tuple(index for index, cage in enumerate(layout.cages) if _misses_sum(cage, grid))


def _misses_sum(cage: Cage, grid: Sequence[int]) -> bool:
    if cage.total is None:
        return False
    values = [grid[cell] for cell in cage.cells]
    return sum(values) != cage.total if all(values) else sum(values) + values.count(0) > cage.total


def legal_candidates(layout: Layout, grid: Sequence[int]) -> tuple[int, ...]:
    """For each blank cell, a mask of the values that no peer holds; 0 for a filled cell."""
    used = [mask_of(grid[cell] for cell in cells) for cells in layout.groups]
    everything = full_mask(layout.size)
    masks = []
    for value, groups in zip(grid, layout.groups_of, strict=True):
        mask = 0
        if not value:
            mask = everything
            for group in groups:
                mask &= ~used[group]
        masks.append(mask)
    return tuple(masks)
