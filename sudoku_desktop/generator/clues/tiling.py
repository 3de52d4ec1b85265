"""Dividing a sheet into areas as a setter would: compact, symmetric, and with no cell left alone."""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from random import Random

from sudoku_desktop.puzzle.connectivity import connected_pieces
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.puzzle.sums import sum_bounds
from sudoku_desktop.puzzle.symmetry import Symmetry, cell_maps

SMALL_AREAS, LARGE_AREAS = 2.1, 3.2  # the range of mean sizes
_LARGEST = 5
_WIDEST = 3  # the largest areas fit in a square of this side, so that none straggles
_ACROSS_BOXES = 0.5  # how far an area within one box is preferred, in cells
_MENDING_TRIES = 12


class Tiling:
    """Connected areas that cover a full grid. None repeats a value, and each is a rule that gives its sum."""

    def __init__(
        self, kind: type[Rule], layout: Layout, solution: Grid, symmetry: Symmetry, mean_size: float, rng: Random
    ) -> None:
        self.bare, self.solution, self._kind, self._rng = layout, solution, kind, rng
        self._maps, self._mean_size = cell_maps(symmetry, layout.shape), mean_size
        self.area_of: list[Cells] = [(cell,) for cell in range(layout.cell_count)]
        self._count = len(layout.shape.cells)
        self._draw_openings()
        self._join_up(layout.shape.cells)
        for cell in layout.shape.cells:
            for _ in range(_MENDING_TRIES):
                if len(self.area_of[cell]) == 1 and (twin := self.redrawn(cell)).flaws < self.flaws:
                    self.area_of, self._count = twin.area_of, twin._count

    @property
    def areas(self) -> list[Cells]:
        return [area for cell in self.bare.shape.cells if (area := self.area_of[cell])[0] == cell]

    @property
    def layout(self) -> Layout:
        return self.bare.with_rules(self._kind(area, self._total(area)) for area in self.areas)

    @property
    def flaws(self) -> int:
        """How many cells are alone, and how many openings are missing."""
        areas = self.areas
        return sum(len(area) == 1 for area in areas) + max(0, self._wanted_openings - sum(map(self._opens, areas)))

    def redrawn(self, cell: int) -> "Tiling":
        """A copy in which the areas at this cell are drawn afresh."""
        twin, neighbours = self._copy(), self.bare.shape.neighbours
        beside = [other for member in self.area_of[cell] for other in neighbours(member)]
        seeds = self._with_images([cell, *self._rng.sample(beside, min(3, len(beside)))])
        cells = sorted({member for seed in seeds for member in self.area_of[seed]})
        twin._set((member,) for member in cells)
        twin._join_up(cells)
        return twin

    def splits(self) -> Iterator["Tiling"]:
        """In a random order, the copies in which two cells of an area, and their images, have been split off."""
        neighbours, seen = self.bare.shape.neighbours, set[tuple[Cells, ...]]()
        pairs = [(a, b) for a, b in self.bare.shape.pairs() if b in self.area_of[a] and len(self.area_of[a]) > 3]
        for pair in self._rng.sample(pairs, len(pairs)):
            twin = self._copy()
            for each in self._maps:
                image = tuple(sorted(each[cell] for cell in pair))
                if set(image) < set(area := twin.area_of[image[0]]):
                    twin._set([image, *connected_pieces(set(area) - set(image), neighbours)])
            if twin.flaws <= self.flaws and (areas := tuple(twin.areas)) not in seen and twin._is_symmetric:
                seen.add(areas)
                yield twin

    def isolated(self, cells: Iterable[int]) -> "Tiling":
        """A copy in which each cell has an area of its own, which tells as much as a given."""
        twin = self._copy()
        for cell in self._with_images(cells):
            rest = set(twin.area_of[cell]) - {cell}
            twin._set([(cell,), *connected_pieces(rest, self.bare.shape.neighbours)])
        return twin

    @property
    def _is_symmetric(self) -> bool:
        images = (tuple(sorted(map(each.__getitem__, area))) for area in self.areas for each in self._maps)
        return all(self.area_of[image[0]] == image for image in images)

    @property
    def _wanted_openings(self) -> int:
        return len(self.bare.shape.cells) // self.bare.size // 3

    def _opens(self, area: Cells) -> bool:
        """Whether only one set of values makes its sum. A player starts from such areas."""
        least, most = sum_bounds(len(area), self.bare.size)
        return len(area) > 1 and not least + 1 < self._total(area) < most - 1

    def _draw_openings(self) -> None:
        shape, solution, size = self.bare.shape, self.solution, self.bare.size
        pairs = [
            (cell, other)
            for cell in shape.cells
            for other in shape.neighbours(cell)
            if cell < other and not 4 < solution[cell] + solution[other] < 2 * size - 2
        ]
        for pair in self._rng.sample(pairs, min(len(pairs), self._wanted_openings)):
            if all(len(self.area_of[cell]) == 1 for cell in pair):
                self._join(pair)

    def _join_up(self, cells: Sequence[int]) -> None:
        """Joins the smallest areas first. A cell on an axis of the symmetry has few ways to join, so it leads."""
        wanted = len(self.bare.shape.cells) / self._mean_size
        order = sorted(self._rng.sample(cells, len(cells)), key=lambda cell: len({each[cell] for each in self._maps}))
        for size in range(1, _LARGEST):
            for cell in order:
                area = self.area_of[cell]
                if len(area) == size and (size == 1 or (self._count > wanted and not self._opens(area))):
                    self._join_a_neighbour(area)

    def _join_a_neighbour(self, area: Cells) -> None:
        regions, random, neighbours = self.bare.regions, self._rng.random, self.bare.shape.neighbours
        variety = 1 + 3 * max(0.0, self._mean_size - SMALL_AREAS)  # from 1 up, a larger neighbour may be chosen

        def cost(other: Cells) -> float:
            apart = regions[other[0]] != regions[area[0]]
            return len(other) + variety * random() + _ACROSS_BOXES * apart + _LARGEST * self._opens(other)

        beside = sorted({self.area_of[other] for cell in area for other in neighbours(cell)} - {area})
        any(self._join(area + other) for other in sorted(beside, key=cost))

    def _join(self, cells: Cells) -> bool:
        """Makes one area of these cells, and of each of their images. Images that overlap become one."""
        images = [{each[cell] for cell in cells} for each in self._maps]
        if len(whole := images[0].union(*(image for image in images if image & images[0]))) > len(cells):
            return len(whole) <= _LARGEST and self._join(tuple(sorted(whole)))
        if len(cells) > min(_LARGEST, self.bare.size - 1) or not self._is_compact(cells):
            return False
        if any(len({self.solution[cell] for cell in image}) < len(cells) for image in images):
            return False
        self._set({tuple(sorted(image)) for image in images})
        return True

    def _is_compact(self, cells: Cells) -> bool:
        if len(cells) < _LARGEST:
            return True
        height, width = (max(each) - min(each) + 1 for each in zip(*map(self.bare.shape.place, cells), strict=True))
        return bool(max(height, width) <= _WIDEST)

    def _with_images(self, cells: Iterable[int]) -> list[int]:
        return sorted({each[cell] for cell in cells for each in self._maps})

    def _total(self, area: Cells) -> int:
        return sum(map(self.solution.__getitem__, area))

    def _copy(self) -> "Tiling":
        twin = copy(self)
        twin.area_of = self.area_of.copy()
        return twin

    def _set(self, areas: Iterable[Cells]) -> None:
        """They must cover just the cells of some of the present areas."""
        for area in areas:
            for cell in area:
                self._count += (area[0] == cell) - (self.area_of[cell][0] == cell)
                self.area_of[cell] = area
