"""A small grid's candidates packed into one integer, so that a few subtractions find all of its singles at once.

A *need* is a cell that wants a value, or a value that wants a place in a house. Each need has a field in the integer:
a bit for each candidate that would meet it, and above those a flag that stays set until it is met. Subtracting 1 from
a field clears its lowest bit, and takes the flag if the field is empty.

This only spares the model and the logic their easiest questions. The model still proves the puzzle that comes of it.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from operator import and_, or_

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.solver.answers import Status

_MOST_CELLS = 100  # the integer grows with the cube of the side, and beyond this it is no quicker
_MOST_GUESSES = 40
_BROKEN = -1


def can_pack(layout: Layout) -> bool:
    return layout.cell_count <= _MOST_CELLS and not layout.rules and not layout.shape.overlapping


class _Fields:
    """Where each candidate's bits are. Candidate number `cell * size + value - 1` is a value in a cell."""

    def __init__(self, layout: Layout) -> None:
        size = self.size = layout.size
        needs: list[Sequence[int]] = [range(cell * size, (cell + 1) * size) for cell in range(layout.cell_count)]
        needs += [[cell * size + index for cell in house.cells] for house in layout.houses for index in range(size)]
        flags = [1 << number * (size + 1) + size for number in range(len(needs))]
        self.flags = sum(flags)
        self.start = (1 << len(needs) * (size + 1)) - 1
        self.bits = [0] * (layout.cell_count * size)
        for need, flag in zip(needs, flags, strict=True):
            for place, candidate in enumerate(need):
                self.bits[candidate] |= flag >> size - place
        self.placing = [self.start] * len(self.bits)  # what is left once the candidate is placed
        for need, flag in zip(needs, flags, strict=True):
            left = self.start ^ reduce(or_, [self.bits[candidate] for candidate in need], flag)
            for candidate in need:
                self.placing[candidate] &= left
        # The same again, by the `bit_length` of any of the candidate's bits.
        at = [candidate for need in needs for candidate in (0, *need)]
        self.bits_at, self.placing_at = [self.bits[each] for each in at], [self.placing[each] for each in at]

    def singles(self, state: int) -> int:
        """The bits that are alone in their fields, or `_BROKEN` if some need can no longer be met."""
        flags = state & self.flags
        ones = flags >> self.size
        lowered = state - ones
        if lowered & flags != flags:
            return _BROKEN
        lone = flags ^ ((lowered & state) - ones) & flags
        return state & lone - (lone >> self.size)

    def followed(self, state: int) -> int:
        """After every single: 0 if that fills the grid, `_BROKEN` if it leads to a contradiction."""
        placing_at = self.placing_at
        while (singles := self.singles(state)) > 0:
            while singles:
                left = placing_at[singles.bit_length()]
                state &= left
                singles &= left
        return singles or state

    def guess(self, state: int) -> int:
        """The `bit_length` of a candidate, from a need that has only two if there is one."""
        pairs = self.singles(state & state - ((state & self.flags) >> self.size))
        return (pairs or state & ~self.flags).bit_length()


@lru_cache(maxsize=4)
def _fields_of(layout: Layout) -> _Fields:
    return _Fields(layout)


class PackedGrid:
    """Questions about sets of clues from one full grid."""

    def __init__(self, layout: Layout, solution: Grid) -> None:
        self._fields = fields = _fields_of(layout)
        candidates = [cell * layout.size + value - 1 for cell, value in enumerate(solution)]
        self._bits = [fields.bits[candidate] for candidate in candidates]
        self._placing = [fields.placing[candidate] for candidate in candidates]

    def dug(self, order: Sequence[Cells], target: int) -> set[int]:
        """The clues that `dig_by_singles` would leave, in a third of the time."""
        clues = set(range(len(self._bits)))
        for can_go in self._are_singles, self.singles_find:
            for cells in order:
                if len(clues) > target and cells[0] in clues and can_go(cells, fewer := clues.difference(cells)):
                    clues = fewer
        return clues

    def _are_singles(self, cells: Cells, clues: Iterable[int]) -> bool:
        """Whether each of the cells follows straight from the clues."""
        singles = self._fields.singles(self._state(clues))
        return all(singles & self._bits[cell] for cell in cells)

    def singles_find(self, cells: Cells, clues: Iterable[int]) -> bool:
        """Whether one single after another fills the cells."""
        state = self._fields.followed(self._state(clues))
        return not any(state & self._bits[cell] for cell in cells)

    def yields_to_singles(self, clues: Iterable[int]) -> bool:
        return not self._fields.followed(self._state(clues))

    def verdict(self, cells: Cells, clues: Iterable[int]) -> Status:
        """On clues that were unique together with these cells, as far as a few guesses can tell."""
        fields, start = self._fields, self._state(clues)
        waiting = [start & ~self._bits[cell] for cell in cells]
        for _ in range(_MOST_GUESSES):
            if not waiting:
                return Status.UNIQUE
            state = fields.followed(waiting.pop())
            if not state:
                return Status.MULTIPLE
            if state != _BROKEN:
                guess = fields.guess(state)
                waiting += state & ~fields.bits_at[guess], state & fields.placing_at[guess]
        return Status.UNDECIDED

    def _state(self, clues: Iterable[int]) -> int:
        return reduce(and_, map(self._placing.__getitem__, clues), self._fields.start)
