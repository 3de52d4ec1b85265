"""The rules of a grid as data: houses and cages."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property, lru_cache

from sudoku_desktop.puzzle.errors import PuzzleError

MAX_SIZE = 100
NO_REGION = -1

Cells = tuple[int, ...]
Box = tuple[int, int]  # width, height


class HouseKind(StrEnum):
    BOX = "box"
    REGION = "region"
    ROW = "row"
    COLUMN = "column"
    DIAGONAL = "diagonal"
    WINDOW = "window"


@dataclass(frozen=True)
class House:
    """Cells that hold each value once. `number` counts from 1 among the houses of its kind."""

    kind: HouseKind
    number: int
    cells: Cells

    @property
    def name(self) -> str:
        if self.kind is HouseKind.DIAGONAL:
            return "the falling diagonal" if self.cells[0] == 0 else "the rising diagonal"
        return f"{self.kind} {self.number}"


@dataclass(frozen=True)
class Cage:
    """Cells without a repeated value, which add up to `total` if there is one."""

    cells: Cells
    total: int | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "cells", tuple(sorted(self.cells)))


@dataclass(frozen=True)
class Layout:
    """A grid's shape. It may be a draft, such as half-drawn regions: see `faults.layout_faults`."""

    size: int
    box: Box | None  # None for a jigsaw
    regions: tuple[int, ...]  # for each cell, its box or region
    extra_houses: tuple[Cells, ...] = ()
    cages: tuple[Cage, ...] = ()

    def __post_init__(self) -> None:
        check_size(self.size)
        if len(self.regions) != self.cell_count:
            raise PuzzleError(
                f"{a_square(self.size).capitalize()} grid needs a region for each of its {self.cell_count} cells."
            )
        object.__setattr__(self, "extra_houses", tuple(tuple(sorted(cells)) for cells in self.extra_houses))
        for cells in (*self.extra_houses, *(cage.cells for cage in self.cages)):
            if not cells or len(set(cells)) != len(cells) or cells[0] < 0 or cells[-1] >= self.cell_count:
                raise PuzzleError(f"A cage or house must list distinct cells from 0 to {self.cell_count - 1}.")

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        # Layouts key the solver's and the logic's caches, and a big one is slow to hash.
        return hash((self.regions, self.extra_houses, tuple((cage.cells, cage.total or 0) for cage in self.cages)))

    @staticmethod
    @lru_cache(maxsize=32)
    def boxed(width: int, height: int) -> "Layout":
        if width < 1 or height < 1:
            raise PuzzleError("A box must be at least 1 cell wide and 1 cell high.")
        size = check_size(width * height)
        regions = (row // height * height + column // width for row in range(size) for column in range(size))
        return Layout(size, (width, height), tuple(regions))

    @staticmethod
    def jigsaw(size: int, regions: Iterable[int] | None = None) -> "Layout":
        """Irregular regions; without `regions`, none is drawn yet."""
        return Layout(size, None, (NO_REGION,) * check_size(size) ** 2 if regions is None else tuple(regions))

    def with_extra_houses(self, houses: Iterable[Iterable[int]]) -> "Layout":
        return replace(self, extra_houses=tuple(map(tuple, houses)))

    def with_cages(self, cages: Iterable[Cage]) -> "Layout":
        return replace(self, cages=tuple(cages))

    @property
    def cell_count(self) -> int:
        return self.size * self.size

    @property
    def values(self) -> range:
        return range(1, self.size + 1)

    def cell_name(self, cell: int) -> str:
        row, column = divmod(cell, self.size)
        return f"r{row + 1}c{column + 1}"

    def cage_name(self, cage: Cage) -> str:
        return f"the cage at {self.cell_name(cage.cells[0])}"

    def neighbours(self, cell: int) -> Cells:
        """The cells that share an edge with this one."""
        row, column = divmod(cell, self.size)
        around = (row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column)
        return tuple(r * self.size + c for r, c in around if 0 <= r < self.size and 0 <= c < self.size)

    @cached_property
    def region_cells(self) -> dict[int, Cells]:
        """The cells of each drawn region, by its number."""
        members = defaultdict(list)
        for cell, region in enumerate(self.regions):
            if region != NO_REGION:
                members[region].append(cell)
        return {region: tuple(members[region]) for region in sorted(members)}

    @cached_property
    def houses(self) -> tuple[House, ...]:
        """Rows, columns, boxes or regions, then extra houses. One that repeats another (a 1×n box) is left out."""
        size, count = self.size, self.cell_count
        slanted = diagonals(size)
        families = {
            HouseKind.ROW: [tuple(range(start, start + size)) for start in range(0, count, size)],
            HouseKind.COLUMN: [tuple(range(start, count, size)) for start in range(size)],
            HouseKind.BOX if self.box else HouseKind.REGION: list(self.region_cells.values()),
            HouseKind.DIAGONAL: [cells for cells in self.extra_houses if cells in slanted],
            HouseKind.WINDOW: [cells for cells in self.extra_houses if cells not in slanted],
        }
        distinct: dict[Cells, House] = {}
        for kind, family in families.items():
            for number, cells in enumerate(family, 1):
                distinct.setdefault(cells, House(kind, number, cells))
        return tuple(distinct.values())

    @cached_property
    def houses_of(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, the indexes of its houses."""
        return self._indexes_by_cell(house.cells for house in self.houses)

    @cached_property
    def cages_of(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, the indexes of its cages."""
        return self._indexes_by_cell(cage.cells for cage in self.cages)

    @cached_property
    def groups(self) -> tuple[Cells, ...]:
        """Every set of cells in which no value may repeat: the houses, then the cages."""
        return (*(house.cells for house in self.houses), *(cage.cells for cage in self.cages))

    @cached_property
    def groups_of(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, the indexes of its groups."""
        return self._indexes_by_cell(self.groups)

    @cached_property
    def peers(self) -> tuple[Cells, ...]:
        """`peers_of` for every cell."""
        return tuple(tuple(sorted(self.peers_of(cell))) for cell in range(self.cell_count))

    def peers_of(self, cell: int) -> set[int]:
        """The other cells that cannot hold the same value as this one."""
        return set().union(*(self.groups[index] for index in self.groups_of[cell])) - {cell}

    def _indexes_by_cell(self, groups: Iterable[Cells]) -> tuple[tuple[int, ...], ...]:
        indexes: list[list[int]] = [[] for _ in range(self.cell_count)]
        for index, cells in enumerate(groups):
            for cell in cells:
                indexes[cell].append(index)
        return tuple(map(tuple, indexes))


def a_square(size: int) -> str:
    """Such as "a 9×9" or "an 8×8"."""
    return f"{'an' if size in (11, 18) or str(size).startswith('8') else 'a'} {size}×{size}"


def check_size(size: int) -> int:
    if not 1 <= size <= MAX_SIZE:
        raise PuzzleError(f"A side of {size} is beyond the limit: it must be from 1 to {MAX_SIZE}.")
    return size


def diagonals(size: int) -> tuple[Cells, Cells]:
    """The falling and the rising diagonal."""
    return tuple(i * size + i for i in range(size)), tuple(i * size + size - 1 - i for i in range(size))


def box_shapes(size: int) -> list[Box]:
    """The boxes that a side allows, squarest first and wide before tall. 1×n only where nothing else fits."""
    shapes = [(size // height, height) for height in range(1, size + 1) if size % height == 0]
    proper = [shape for shape in shapes if 1 not in shape]
    return sorted(proper or shapes[:1], key=lambda shape: (max(shape), -shape[0]))
