"""Random choices that a seed repeats in every version of Python, which promises that only of `random()`."""

from collections.abc import MutableSequence, Sequence
from random import Random
from typing import Any, TypeVar

T = TypeVar("T")


class PortableRandom(Random):
    """The generator must use no methods but these and `random`."""

    def randrange(self, stop: int) -> int:  # type: ignore[override]
        return int(self.random() * stop)

    def choice(self, items: Sequence[T]) -> T:  # type: ignore[override]
        return items[int(self.random() * len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:  # type: ignore[override]
        random = self.random
        return sorted(items, key=lambda _: random())[:count]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        items[:] = self.sample(items, len(items))
