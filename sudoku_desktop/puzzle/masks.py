"""Sets of small numbers as bits: value `v` is `1 << v`."""

from collections.abc import Iterable
from functools import lru_cache


def mask_of(values: Iterable[int]) -> int:
    mask = 0
    for value in values:
        mask |= 1 << value
    return mask


def union_of(masks: Iterable[int]) -> int:
    union = 0
    for mask in masks:
        union |= mask
    return union


def full_mask(size: int) -> int:
    """Every value from 1 to `size`."""
    return (2 << size) - 2


def values_in(mask: int) -> list[int]:
    """The set bits, ascending."""
    values = []
    while mask:
        lowest = mask & -mask
        values.append(lowest.bit_length() - 1)
        mask ^= lowest
    return values


def mask_between(low: int, high: int) -> int:
    """Every value from `low` to `high`, or none if `high` is the smaller."""
    return (2 << high) - (1 << low) if low <= high else 0


@lru_cache(maxsize=64)
def turned_round(partners: tuple[int, ...], count: int) -> tuple[int, ...]:
    """From each first value's partners, the partners of each second value below `count`."""
    return tuple(mask_of(first for first, mask in enumerate(partners) if mask >> second & 1) for second in range(count))
