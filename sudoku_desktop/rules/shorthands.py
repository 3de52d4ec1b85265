"""Short ways to state a rule as primitives."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.puzzle.primitives import AllDifferent, Allowed, Pair, Part, Sum
from sudoku_desktop.puzzle.rule import RuleContext
from sudoku_desktop.puzzle.shape import Cells

Relation = Callable[[int, int], bool]


def different(cells: Iterable[int]) -> AllDifferent:
    return AllDifferent(tuple(sorted(set(cells))))


def related(layout: RuleContext, pairs: Iterable[tuple[int, int]], relation: Relation) -> Iterator[Pair | Allowed]:
    """The relation holds between the values of each two cells. On a line that crosses itself, both may be one."""
    partners = tuple(mask_of(b for b in layout.values if a and relation(a, b)) for a in range(layout.size + 1))
    for first, second in pairs:
        if first == second:
            yield Allowed(first, mask_of(value for value in layout.values if relation(value, value)))
        else:
            yield Pair((first, second), _unequal(partners) if layout.share_a_house((first, second)) else partners)


@lru_cache(maxsize=64)
def _unequal(partners: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(mask & ~(1 << value) for value, mask in enumerate(partners))


def occurrences(layout: RuleContext, cells: Cells, value: int) -> tuple[tuple[int, ...], ...]:
    """The amounts with which a comparison counts the cells that hold the value."""
    return (tuple(int(each == value) for each in range(layout.size + 1)),) * len(cells)


def equal_sums(layout: RuleContext, left: Iterable[int], right: Iterable[int]) -> Iterator[Sum]:
    weights = Counter(left)
    weights.subtract(right)
    return weighted_sum(layout, weights, 0)


def weighted_sum(layout: RuleContext, weights: dict[int, int], total: int) -> Iterator[Sum]:
    """Cells of one weight that share a house make a part. Knowing that they differ rules out far more."""
    by_weight = defaultdict(list)
    for cell, weight in weights.items():
        if weight:
            by_weight[weight].append(cell)
    parts = tuple(Part(cells, weight) for weight, alike in by_weight.items() for cells in _by_house(layout, alike))
    if parts:
        yield Sum(parts, total)


def _by_house(layout: RuleContext, cells: list[int]) -> Iterator[Cells]:
    """The cells, in as few sets as come easily, each within a house."""
    houses_of = layout.plain_houses_of
    while cells:
        ((fullest, _),) = Counter(house for cell in cells for house in houses_of(cell)).most_common(1)
        yield tuple(cell for cell in cells if fullest in houses_of(cell))
        cells = [cell for cell in cells if fullest not in houses_of(cell)]
