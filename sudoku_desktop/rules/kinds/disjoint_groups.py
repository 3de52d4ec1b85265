"""Disjoint groups."""

from collections.abc import Iterable, Iterator, Sequence

from sudoku_desktop.puzzle.primitives import Primitive
from sudoku_desktop.puzzle.rule import RuleContext
from sudoku_desktop.puzzle.shape import Cells, Shape
from sudoku_desktop.rules.shorthands import different
from sudoku_desktop.rules.spots import (
    GridRule,
)
from sudoku_desktop.words import mark, tr


class DisjointGroups(GridRule):
    kind = "disjoint-groups"
    title = mark("Disjoint groups")
    named = mark("the disjoint groups")
    sentence = mark("Cells at the same place in different boxes hold different values.")
    rank = 216

    def _groups(self, layout: RuleContext) -> Iterator[Cells]:
        shape = layout.shape
        for grid in shape.grids:
            boxes = [cells for cells in layout.region_cells.values() if all(grid in shape.grids_of(c) for c in cells)]
            yield from zip(*boxes, strict=False)  # regions that are still being drawn may be uneven

    def group_name(self, shape: Shape, cells: Cells) -> str:
        return tr("the disjoint group of {cell}", cell=shape.name(cells[0]))

    def holds(self, grid: Sequence[int], layout: RuleContext) -> bool:
        return all(len({grid[cell] for cell in cells}) == len(set(cells)) for cells in self._groups(layout))

    def primitives(self, layout: RuleContext) -> Iterable[Primitive]:
        return map(different, self._groups(layout))
