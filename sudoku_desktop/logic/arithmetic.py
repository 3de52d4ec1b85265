"""Which candidates of some cells can take part in a given sum."""

from collections.abc import Sequence
from functools import lru_cache

from sudoku_desktop.puzzle.masks import values_in

_MOST_TRIES = 20_000  # enough for any cage of a 9×9, and over in a few milliseconds


@lru_cache(maxsize=16384)
def usable(masks: tuple[int, ...], total: int, distinct: bool) -> tuple[int, ...]:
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


def _usable_with_repeats(choices: Sequence[list[int]], total: int, rests: list[int]) -> tuple[int, ...]:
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


def _usable_without_repeats(choices: Sequence[list[int]], total: int, rests: list[int]) -> tuple[int, ...] | None:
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
    kept = []
    finishing = set(layers.pop())
    for values in reversed(choices):
        layer, mask, earlier = layers.pop(), 0, set()
        for value in values:
            bit = 1 << value
            if sources := [used ^ bit for used in finishing if used & bit and used ^ bit in layer]:
                mask |= bit
                earlier.update(sources)
        kept.append(mask)
        finishing = earlier
    return tuple(reversed(kept))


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
