"""Which candidates of some cells can take part in a sum, or in a set of different values."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise

from sudoku_desktop.puzzle.masks import mask_of, union_of, values_in
from sudoku_desktop.puzzle.sums import combinations

Masks = tuple[int, ...]  # one for each cell

_SEATING_WORK = 400_000  # a seating test costs up to the cube of the number of cells
_MOST_TRIES = 20_000  # enough for any cage of a 9×9, and over in a few milliseconds


@lru_cache(maxsize=16384)
def usable(masks: Masks, total: int, distinct: bool) -> Masks:
    """Each cell's mask, less the values that no filling with this sum uses: all 0 if there is no filling.

    Where there are too many fillings to follow, a value that only a repeat could support is kept.
    """
    if not 0 <= total <= sum(mask.bit_length() for mask in masks):
        return (0,) * len(masks)
    choices = [values_in(mask) for mask in masks]
    rests = _reachable_sums(choices)
    exact = _usable_without_repeats(choices, total, rests) if distinct else None
    return _usable_with_repeats(choices, total, rests) if exact is None else exact


def _reachable_sums(choices: Sequence[list[int]]) -> list[int]:
    """For each index, a mask of the sums that the cells from there on can make, repeats allowed."""
    sums = [1]
    for values in reversed(choices):
        reached = 0
        for value in values:
            reached |= sums[-1] << value
        sums.append(reached)
    return sums[::-1]


def _usable_with_repeats(choices: Sequence[list[int]], total: int, rests: list[int]) -> Masks:
    kept = []
    owed = 1 << total  # a mask of what the cells so far can leave to the others
    for values, rest in zip(choices, rests[1:], strict=True):
        mask = still_owed = 0
        for value in values:
            if fits := owed >> value & rest:
                mask |= 1 << value
                still_owed |= fits
        kept.append(mask)
        owed = still_owed
    return tuple(kept)


def _usable_without_repeats(choices: Sequence[list[int]], total: int, rests: list[int]) -> Masks | None:
    layers = [{0: total}]  # after each cell, the sets of values used and what each still owes
    tries = 0
    for values, rest in zip(choices, rests[1:], strict=True):
        tries += len(layers[-1]) * len(values)
        if tries > _MOST_TRIES:
            return None
        layers.append(
            {
                used | 1 << value: owed - value
                for used, owed in layers[-1].items()
                for value in values
                if value <= owed and not used >> value & 1 and rest >> owed - value & 1
            }
        )
    return _used_on_the_way(choices, layers, set(layers[-1]))


def _used_on_the_way(choices: Sequence[list[int]], layers: Sequence[Collection[int]], finishing: set[int]) -> Masks:
    """`layers` has the sets of values that the first 0, 1, 2... cells can use. Works back from the wanted last ones."""
    kept = []
    for values, layer in zip(reversed(choices), reversed(layers[:-1]), strict=True):
        mask, earlier = 0, set()
        for value in values:
            bit = 1 << value
            if sources := [used ^ bit for used in finishing if used & bit and used ^ bit in layer]:
                mask |= bit
                earlier.update(sources)
        kept.append(mask)
        finishing = earlier
    return tuple(reversed(kept))


@lru_cache(maxsize=4096)
def _sets_used(masks: Masks) -> list[set[int]] | None:
    """The layers for `_used_on_the_way`, or None if they are too many to follow."""
    layers, tries = [{0}], 0
    for values in map(values_in, masks):
        tries += len(layers[-1]) * len(values)
        if tries > _MOST_TRIES:
            return None
        layers.append({used | 1 << value for used in layers[-1] for value in values if not used >> value & 1})
    return layers


@lru_cache(maxsize=16384)
def distinct_usable(masks: Masks) -> Masks:
    """Each cell's mask, less the values that no filling without a repeat uses. Unchanged if there are too many."""
    layers = _sets_used(masks)
    return masks if layers is None else _used_on_the_way([*map(values_in, masks)], layers, layers[-1])


@lru_cache(maxsize=16384)
def usable_in_parts(masks: Masks, parts: tuple[tuple[int, int], ...], total: int) -> Masks:
    """As `usable`, for a weighted sum. Each part is a number of cells, which differ, and their weight."""
    starts = accumulate((count for count, _ in parts), initial=0)
    pieces = [masks[start:stop] for start, stop in pairwise(starts)]
    amounts = [[weight * each for each in totals_of(piece)] for piece, (_, weight) in zip(pieces, parts, strict=True)]
    if not all(amounts) or not sum(map(min, amounts)) <= total <= sum(map(max, amounts)):
        return (0,) * len(masks)
    # Each part's amounts are counted from its least, so that they can be the bits of a mask.
    floors = [min(each) for each in amounts]
    choices = [[amount - floor for amount in each] for each, floor in zip(amounts, floors, strict=True)]
    fitting = _usable_with_repeats(choices, total - sum(floors), _reachable_sums(choices))
    return tuple(
        mask
        for piece, (_, weight), floor, fits in zip(pieces, parts, floors, fitting, strict=True)
        for mask in usable_for_any(piece, mask_of((floor + amount) // weight for amount in values_in(fits)))
    )


@lru_cache(maxsize=16384)
def totals_of(masks: Masks) -> list[int]:
    """The sums that cells which differ can make."""
    if (layers := _sets_used(masks)) is None:
        return values_in(_reachable_sums([*map(values_in, masks)])[0])
    return sorted(set(map(_sum_of, layers[-1])))


@lru_cache(maxsize=16384)
def usable_for_any(masks: Masks, totals: int) -> Masks:
    """As `usable` for cells which differ, where any total in this mask will do."""
    if (layers := _sets_used(masks)) is None:
        return masks
    finishing = {used for used in layers[-1] if totals >> _sum_of(used) & 1}
    return _used_on_the_way([*map(values_in, masks)], layers, finishing)


@lru_cache(maxsize=16384)
def _sum_of(values: int) -> int:
    return sum(values_in(values))


def fitting_sets(masks: Masks, total: int) -> Iterator[tuple[int, ...]]:
    """The sets of different values that fit these cells and the total. In a huge sum, later ones may not fit."""
    masks = usable(masks, total, True)
    tested = _SEATING_WORK // max(1, len(masks)) ** 3
    for index, values in enumerate(combinations(values_in(union_of(masks)), len(masks), total)):
        if index >= tested or can_seat(values, masks):
            yield values


def can_seat(values: Sequence[int], masks: Sequence[int]) -> bool:
    """Whether each value can have a cell of its own, among cells with these candidates."""
    seated: dict[int, int] = {}

    def seat(value: int, asked: set[int]) -> bool:
        for cell, mask in enumerate(masks):
            if mask >> value & 1 and cell not in asked:
                asked.add(cell)
                if cell not in seated or seat(seated[cell], asked):
                    seated[cell] = value
                    return True
        return False

    return all(seat(value, set()) for value in values)
