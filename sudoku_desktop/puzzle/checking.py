"""The rule checker, which owes nothing to the solver, whose every grid it verifies. Also the checks during play."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import full_mask, mask_of
from sudoku_desktop.puzzle.primitives import AllDifferent, Primitive
from sudoku_desktop.puzzle.projection import Projection
from sudoku_desktop.puzzle.propagation import propagate
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.shape import Cells


class Breach(NamedTuple):
    rule: int  # its index
    cells: Cells  # the filled cells that break it


def solves(puzzle: Puzzle, grid: Sequence[int]) -> bool:
    """Whether the grid is full, keeps the givens and breaks no rule."""
    layout = puzzle.layout
    return (
        is_full_grid(layout, grid)
        and all(given == value for given, value in zip(puzzle.givens, grid, strict=True) if given)
        and all(len({grid[cell] for cell in cells}) == len(cells) for cells in layout.plain.groups)
        and all(rule.holds(grid, layout) for rule in layout.rules)
    )


def is_full_grid(layout: Layout, grid: Sequence[int]) -> bool:
    """Whether every cell has a value and no hole has one, whatever the rules."""
    shape = layout.shape
    return (
        len(grid) == shape.cell_count
        and min(grid) >= 0
        and max(grid) <= shape.size
        and not shape.blank_count(grid)
        and not any(grid[hole] for hole in shape.holes)
    )


def repeated_cells(layout: Layout, grid: Sequence[int]) -> frozenset[int]:
    """The cells whose value stands twice in a group."""
    repeated: set[int] = set()
    for cells in layout.groups:
        values = [value for cell in cells if (value := grid[cell])]
        if len(set(values)) < len(values):
            counts = Counter(values)
            repeated.update(cell for cell in cells if counts[grid[cell]] > 1)
    return frozenset(repeated)


def breaches(layout: Layout, grid: Sequence[int]) -> list[Breach]:
    """The rules that these values break, however the blanks are filled. A mere repeat is left to `repeated_cells`."""
    everything, found = full_mask(layout.size), []

    def fails(together: Sequence[Primitive], filled: Iterable[int]) -> bool:
        masks = {cell: everything for each in together for cell in each.variables}
        return propagate(together, masks | {cell: 1 << grid[cell] for cell in filled}) is None

    for index, together in clauses(layout):
        filled = tuple(dict.fromkeys(cell for each in together for cell in each.variables if grid[cell]))
        if not filled or not fails(together, filled):
            continue
        if any(isinstance(each, Projection) for each in together) and not fails(together, ()):
            # Rules that share an unknown all fail together, so only those with a part in it are blamed.
            for cell in filled[::-1]:
                if fails(together, rest := tuple(other for other in filled if other != cell)):
                    filled = rest
            if set(filled).isdisjoint(layout.rule_cells[index]):
                continue
        found.append(Breach(index, filled))
    return found


def legal_candidates(layout: Layout, grid: Sequence[int]) -> tuple[int, ...]:
    """For each blank cell, a mask of the values that it is allowed and that no peer holds; 0 for any other cell."""
    used = [mask_of(grid[cell] for cell in cells) for cells in layout.groups]
    masks = []
    for value, groups, allowed in zip(grid, layout.groups_of, layout.allowed, strict=True):
        mask = 0
        if not value:
            mask = allowed
            for group in groups:
                mask &= ~used[group]
        masks.append(mask)
    return tuple(masks)


def candidates_under_rules(layout: Layout, grid: Sequence[int]) -> tuple[int, ...]:
    """The legal candidates that every rule can use. Each rule is taken alone: putting them together is the puzzle."""
    candidates = list(legal_candidates(layout, grid))
    masks = [1 << value if value else mask for value, mask in zip(grid, candidates, strict=True)]
    for _, together in clauses(layout):
        before = {cell: masks[cell] for each in together for cell in each.variables}
        for cell, mask in (propagate(together, before) or dict.fromkeys(before, 0)).items():
            candidates[cell] &= mask
    return tuple(candidates)


def clauses(layout: Layout) -> Iterable[tuple[int, Sequence[Primitive]]]:
    """The primitives that a player would weigh together, each set with its rule's index.

    That is all those of a rule that has cells, and one at a time those of a rule over the whole grid. Groups are left
    out, since peers already stand for them.
    """
    for index, (rule, stated) in enumerate(zip(layout.rules, layout.primitives, strict=True)):
        others = [each for each in stated if not isinstance(each, AllDifferent)]
        if not rule.cells:
            yield from ((index, [each]) for each in others)
        elif others:
            yield index, others
