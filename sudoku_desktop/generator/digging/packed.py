"""A small grid's candidates packed into one integer, so that a few subtractions find all of its singles at once.

A *need* is a cell that wants a value, or a value that wants a place in a house. Each need has a field in the integer:
a bit for each candidate that would meet it, and above those a flag that stays set until it is met. Subtracting 1 from
a field clears its lowest bit, and takes the flag if the field is empty.

This only spares the model and the logic their easiest questions. The model still proves the puzzle that comes of it.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import compress
from operator import and_, or_
from random import Random

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid
from sudoku_desktop.puzzle.shape import Cells

_MOST_CELLS = 100  # the integer grows with the cube of the side, and beyond this it is no quicker
_MOST_GUESSES = 40
_FILLING_GUESSES, _FILLING_STARTS = 120, 4  # a search that has gone wrong early is better begun again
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
        at = self.candidate_at = [candidate for need in needs for candidate in (0, *need)]
        self.bits_at, self.placing_at = [self.bits[each] for each in at], [self.placing[each] for each in at]
        # For each house, the fields of its needs. A beginner scans only the boxes.
        width, boxes = size * (size + 1), set(layout.region_cells.values())
        self.in_houses = [(1 << width) - 1 << (size + index) * width for index in range(len(layout.houses))]
        self.in_boxes = sum(compress(self.in_houses, [house.cells in boxes for house in layout.houses]))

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

    def scanned(self, state: int) -> int:
        """After every hidden single in a box, and every last cell of a house. The state must have a solution."""
        while every := self.singles(state):
            singles = every & self.in_boxes or sum(
                every & house for house in self.in_houses if every & house and (state & house).bit_count() == 2
            )
            if not singles:
                break
            while singles:
                left = self.placing_at[singles.bit_length()]
                state &= left
                singles &= left
        return state

    def guesses(self, state: int) -> int:
        """Bits of candidates to try: from the needs that have only two, if there are any."""
        return self.singles(state & state - ((state & self.flags) >> self.size)) or state & ~self.flags


@lru_cache(maxsize=4)
def _fields_of(layout: Layout) -> _Fields:
    return _Fields(layout)


def random_grid(layout: Layout, rng: Random) -> Grid | None:
    """A full grid, from random guesses and the singles that follow from them. None if a short search finds none."""
    fields, size = _fields_of(layout), layout.size
    for _ in range(_FILLING_STARTS):
        waiting: list[tuple[int, tuple[int, ...]]] = [(fields.start, ())]
        for _ in range(_FILLING_GUESSES):
            if not waiting:
                return None
            state, placed = waiting.pop()
            while (singles := fields.singles(state)) > 0:
                placed += (bit := singles.bit_length(),)
                state &= fields.placing_at[bit]
            if not state:
                labels = rng.sample(layout.values, size)  # the guesses favour some values a little
                return tuple(labels[each % size] for each in sorted(fields.candidate_at[bit] for bit in placed))
            if singles != _BROKEN:
                bits = fields.guesses(state)
                bit = (bits & (1 << rng.randrange(bits.bit_length())) - 1 or bits).bit_length()
                waiting += (state & ~fields.bits_at[bit], placed), (state & fields.placing_at[bit], (*placed, bit))
    return None


class PackedGrid:
    """Questions about sets of clues from one full grid."""

    def __init__(self, layout: Layout, solution: Grid) -> None:
        self._fields = fields = _fields_of(layout)
        candidates = [cell * layout.size + value - 1 for cell, value in enumerate(solution)]
        self._bits = [fields.bits[candidate] for candidate in candidates]
        self._placing = [fields.placing[candidate] for candidate in candidates]

    def dug(self, order: Sequence[Cells], target: int, *, scanning: bool = False) -> set[int]:
        """The clues that `dig_by_singles` would leave, far sooner. `scanning` allows only a beginner's."""
        fields, clues = self._fields, set(range(len(self._bits)))
        seen, finish = (fields.in_boxes, fields.scanned) if scanning else (fields.start, fields.followed)
        for deep in False, True:
            order = [cells for cells in order if cells[0] in clues]
            kept = fields.start
            for cells, later in zip(order, self._later_states(order), strict=True):
                if len(clues) <= target:
                    return clues
                singles = 0 if deep else fields.singles(kept & later) & seen
                if not finish(kept & later) if deep else all(singles & self._bits[cell] for cell in cells):
                    clues.difference_update(cells)
                else:
                    kept &= self._state(cells)
        return clues

    def minimal(self, order: Sequence[Cells], target: int = 0) -> frozenset[int]:
        """From the clues of a unique puzzle, takes away in this order all that a few guesses show to be spare."""
        clues, kept = {cell for cells in order for cell in cells}, self._fields.start
        for cells, later in zip(order, self._later_states(order), strict=True):
            if len(clues) > target and self._are_forced(cells, kept & later):
                clues.difference_update(cells)
            else:
                kept &= self._state(cells)
        return frozenset(clues)

    def after_singles(self, clues: Iterable[int]) -> frozenset[int]:
        """The cells that are filled once the singles run out."""
        state = self._fields.followed(self._state(clues))
        return frozenset([cell for cell, bits in enumerate(self._bits) if not state & bits])

    def yields_to_singles(self, clues: Iterable[int]) -> bool:
        return not self._fields.followed(self._state(clues))

    def yields_to_scanning(self, clues: Iterable[int]) -> bool:
        return not self._fields.scanned(self._state(clues))

    def _are_forced(self, cells: Cells, start: int) -> bool:
        """Whether a few guesses show that no solution has another value in one of the cells."""
        fields = self._fields
        singles = fields.singles(start)
        waiting = [start & ~self._bits[cell] for cell in cells if not singles & self._bits[cell]]
        for _ in range(_MOST_GUESSES):
            if not waiting:
                return True
            if not (state := fields.followed(waiting.pop())):
                return False
            if state != _BROKEN:
                guess = fields.guesses(state).bit_length()
                waiting += state & ~fields.bits_at[guess], state & fields.placing_at[guess]
        return False

    def _later_states(self, order: Sequence[Cells]) -> list[int]:
        """For each of the groups, the state that the clues of all later ones give."""
        states = [self._fields.start]
        for cells in reversed(order):
            states.append(reduce(and_, map(self._placing.__getitem__, cells), states[-1]))
        return states[-2::-1]

    def _state(self, clues: Iterable[int]) -> int:
        return reduce(and_, map(self._placing.__getitem__, clues), self._fields.start)
