"""Propagation: several primitives narrow their variables' candidates in turn, until none can do more."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from sudoku_desktop.puzzle.arithmetic import Masks
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.variables import Variables

_MOST_TRIES = 300  # in a search for fillings


class Narrowing(Protocol):
    @property
    def variables(self) -> Variables: ...

    def narrowed(self, masks: Masks, /) -> Masks: ...


class Peers(NamedTuple):
    """Cells that see each other differ."""

    variables: Variables
    peers: Sequence[int]  # for each cell, a mask of those that it sees

    def narrowed(self, masks: Masks) -> Masks:
        left = list(masks)
        for cell, mask in zip(self.variables, masks, strict=True):
            if not mask & mask - 1:
                for place, other in enumerate(self.variables):
                    if self.peers[cell] >> other & 1:
                        left[place] &= ~mask
        return tuple(left)


def propagate(primitives: Sequence[Narrowing], masks: Mapping[int, int]) -> dict[int, int] | None:
    """The candidates that are left of each variable's. None if some variable has none."""
    left, changed = dict(masks), True
    while changed:
        changed = False
        for each in primitives:
            before = tuple([left[variable] for variable in each.variables])
            if (after := each.narrowed(before)) != before:
                if 0 in after:
                    return None
                left.update(zip(each.variables, after, strict=True))
                changed = True
    return left


def search(primitives: Sequence[Narrowing], masks: Mapping[int, int]) -> Iterator[dict[int, int] | None]:
    """The values of each filling that satisfies the primitives. A last None means that the search gave up."""
    waiting = [masks]
    for _ in range(_MOST_TRIES):
        if not waiting:
            return
        if (left := propagate(primitives, waiting.pop())) is None:
            continue
        undecided = next((variable for variable, mask in left.items() if mask & mask - 1), None)
        if undecided is None:
            yield {variable: mask.bit_length() - 1 for variable, mask in left.items()}
        else:
            waiting += [left | {undecided: 1 << value} for value in reversed(values_in(left[undecided]))]
    yield None
