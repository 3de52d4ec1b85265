"""Full grids that need no solver: a pattern that fits the rules, scrambled by swapping cycles of cells."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from math import gcd
from random import Random

from sudoku_desktop.puzzle.houses import HouseKind
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.primitives import AllDifferent
from sudoku_desktop.puzzle.puzzle import Candidate, Grid
from sudoku_desktop.puzzle.shape import Box, Cells
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

_Cycle = list[tuple[int, int]]  # facing cells of two lines

_LEAST_SWAPS = 400
_SWAPS_PER_REPORT = 50
_PATIENCE = 3  # rounds of swaps without a gain, before the diagonals are given up


def box_pattern(box: Box, windows: Sequence[Cells], rng: Random | None = None) -> Grid:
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
    stack_steps, shift_steps = (rng.sample(range(n), n) if rng else range(n) for n in (height, width))
    return tuple(
        (row + stack_steps[column // width]) % height * width + (column + shift_steps[shifts[row]]) % width + 1
        for row in range(size)
        for column in range(size)
    )


def folded(grid: Grid, box: Box) -> Grid:
    """Every other band and stack reversed. In a box pattern, that brings equal values to either side of each border."""
    size = box[0] * box[1]
    columns, rows = (
        [i if i // step % 2 else i // step * step + step - 1 - i % step for i in range(size)] for step in box
    )
    return tuple(grid[row * size + column] for row in rows for column in columns)


def stepped_patterns(layout: Layout, box: Box, rng: Random) -> Iterator[Grid]:
    """Grids for any sheet of boxes, in which neighbours always differ by the same few steps."""
    size, shape, (width, height) = layout.size, layout.shape, box
    places = [
        row % height * width + row // height + column for row in range(shape.height) for column in range(shape.width)
    ]
    for step in rng.sample(layout.values, size):
        if gcd(step, size) == 1:
            yield tuple((place * step % size + 1) * shape.has(cell) for cell, place in enumerate(places))


def relabelled(grid: Grid, layout: Layout, rng: Random) -> Grid:
    """With its values shuffled, unless some rule minds which is which."""
    labels = [0, *rng.sample(layout.values, layout.size)]
    shuffled = tuple(labels[value] for value in grid)
    return shuffled if all(rule.holds(shuffled, layout) for rule in layout.rules) else grid


def scrambled(layout: Layout, start: Grid, rng: Random, budget: Budget, *, unbent: Layout | None = None) -> Grid | None:
    """`start` may repeat values on the diagonals, but nowhere else. None if the swaps did not mend that.

    For a jigsaw, `unbent` is the regular layout that it was bent from: its lines are still the likeliest to swap.
    """
    swapper = _Swapper(layout, start, _interchangeable_lines(unbent or layout), rng)
    swaps = max(_LEAST_SWAPS, layout.cell_count) if swapper.families else 0
    freely = bool(swapper.faults)  # whole diagonals are kept, since they might not come back
    for swap in range(swaps):
        budget.check()
        if not swap % _SWAPS_PER_REPORT:
            budget.report(swap, swaps, tr("Filling the grid"))
        swapper.swap(swapper.any_cycle(), freely=freely)
    patience = _PATIENCE * swaps
    while swapper.faults and patience:
        budget.check()
        faults = swapper.faults
        swapper.swap(swapper.mending_cycle() if patience % 2 else swapper.any_cycle())
        patience = _PATIENCE * swaps if swapper.faults < faults else patience - 1
    return None if swapper.faults else relabelled(tuple(swapper.grid), layout, rng)


class _Swapper:
    def __init__(self, layout: Layout, start: Grid, families: list[list[Cells]], rng: Random) -> None:
        self.grid, self.families = list(start), families
        self._layout, self._rng = layout, rng
        self._diagonals = [house.cells for house in layout.houses if house.kind is HouseKind.DIAGONAL]
        self._lines_through: dict[int, list[tuple[Cells, list[Cells]]]] = defaultdict(list)
        for lines in families if self._diagonals else ():
            for line in lines:
                for cell in line:
                    self._lines_through[cell].append((line, lines))
        self.faults = self._repeats()
        # A swap keeps the houses of its own grid whole. These are what else it may break.
        self._at_risk = [each for stated in layout.primitives for each in stated]
        if layout.shape.overlapping:
            self._at_risk += [AllDifferent(house.cells) for house in layout.houses]
        self._risks_of: dict[int, list[int]] = defaultdict(list)
        for index, each in enumerate(self._at_risk):
            for cell in each.cells:
                self._risks_of[cell].append(index)

    def swap(self, pairs: _Cycle, *, freely: bool = False) -> None:
        """Unless it would spoil a jigsaw's region, another grid or a rule, or add to the diagonals' faults."""
        regions = self._layout.regions
        if self._layout.box is None and any(regions[cell] != regions[facing] for cell, facing in pairs):
            return
        _exchange(self.grid, pairs)
        faults = self._repeats() if self._diagonals else 0
        if (faults > self.faults and not freely) or (self._at_risk and self._breaks_something(pairs)):
            _exchange(self.grid, pairs)
        else:
            self.faults = faults

    def any_cycle(self) -> _Cycle:
        one, other = self._rng.sample(self._rng.choice(self.families), 2)
        return _cycle(self.grid, one, other, self._rng.randrange(self._layout.size))

    def mending_cycle(self) -> _Cycle:
        """One that replaces a repeated value on a diagonal: with a missing value, if one is within reach."""
        grid, diagonal = self.grid, self._rng.choice(self._diagonals)
        counts = Counter(grid[cell] for cell in diagonal)
        cell = self._rng.choice([cell for cell in diagonal if counts[grid[cell]] > 1] or diagonal)
        moves = [
            (line, other, place)
            for line, lines in self._lines_through[cell]
            for place in [line.index(cell)]
            for other in lines
            if other is not line
        ]
        mending = [(line, other, place) for line, other, place in moves if grid[other[place]] not in counts]
        return _cycle(grid, *self._rng.choice(mending or moves)) if moves else []

    def _breaks_something(self, pairs: _Cycle) -> bool:
        touched = (
            self._at_risk[index] for index in {i for pair in pairs for cell in pair for i in self._risks_of[cell]}
        )
        return any(0 in each.narrowed(tuple([1 << self.grid[cell] for cell in each.cells])) for each in touched)

    def _repeats(self) -> int:
        return sum(len(cells) - len({self.grid[cell] for cell in cells}) for cells in self._diagonals)


def near_grids(layout: Layout, grid: Grid) -> Iterator[list[Candidate]]:
    """The changes that one swap of a cycle makes: between two lines, or between two values."""
    for lines in _interchangeable_lines(layout):
        for one, other in combinations(lines, 2):
            places = set(range(layout.size))
            while places:
                pairs = _cycle(grid, one, other, min(places))
                places -= {one.index(cell) for cell, _ in pairs}
                yield [(cell, grid[facing]) for pair in pairs for cell, facing in (pair, pair[::-1])]
    where = [{grid[cell]: cell for cell in house.cells} for house in layout.houses]
    for low, high in combinations(layout.values, 2):
        left = {cells[low] for cells in where}
        while left:
            chain = [min(left)]
            for cell in chain:
                chain += {where[house][low + high - grid[cell]] for house in layout.houses_of[cell]}.difference(chain)
            left.difference_update(chain)
            yield [(cell, low + high - grid[cell]) for cell in sorted(chain)]


@lru_cache(maxsize=4)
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


def _cycle(grid: Sequence[int], one: Cells, other: Cells, start: int) -> _Cycle:
    """The fewest facing cells, from `start`, that hold the same values in both lines."""
    place_of = {grid[cell]: place for place, cell in enumerate(one)}
    pairs, place = [], start
    while True:
        pairs.append((one[place], other[place]))
        place = place_of[grid[other[place]]]
        if place == start:
            return pairs


def _exchange(grid: list[int], pairs: _Cycle) -> None:
    for one, other in pairs:
        grid[one], grid[other] = grid[other], grid[one]
