"""The rules as the techniques see them: each primitive, with the index of its rule."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from sudoku_desktop.puzzle.arithmetic import Masks
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import mask_between, mask_of, values_in
from sudoku_desktop.puzzle.primitives import AllDifferent, Allowed, Comparison, Pair, Primitive, Sum
from sudoku_desktop.puzzle.projection import Projection
from sudoku_desktop.puzzle.propagation import Narrowing, search
from sudoku_desktop.puzzle.shape import Cells


class Scope:
    """Some cells under one rule."""

    def __init__(self, rule: int, cells: Cells) -> None:
        self.rule, self.cells, self.mask = rule, cells, mask_of(cells)


class Constraint(Scope):
    def __init__(self, rule: int, primitive: Primitive) -> None:
        super().__init__(rule, primitive.cells)
        self.primitive, self.variables = primitive, primitive.variables
        self.narrowed = primitive.narrowed if isinstance(primitive, Pair | Sum) else _remembering(primitive)
        self.is_one_set = isinstance(primitive, Sum) and primitive.is_one_set
        self.is_count = isinstance(primitive, Comparison) and primitive.needed_value is not None


@lru_cache(maxsize=256)
def _remembering(primitive: Primitive) -> Callable[[Masks], Masks]:
    """Shared by layouts, since the generator rates one draft after another with nearly the same rules."""
    return lru_cache(maxsize=512)(primitive.narrowed)


class Constraints:
    """Groups and allowed values are not among them, since the board's candidates always respect those."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.of_rule = [
            [Constraint(rule, each) for each in stated if not isinstance(each, AllDifferent | Allowed)]
            for rule, stated in enumerate(layout.primitives)
        ]
        self.all = [each for own in self.of_rule for each in own]
        self.pairs = [each for each in self.all if isinstance(each.primitive, Pair)]
        self.one_set_sums = [each for each in self.all if each.is_one_set]
        self.others = [each for each in self.all if not (each.is_one_set or isinstance(each.primitive, Pair))]

    @cached_property
    def whole_rules(self) -> list[Scope]:
        """The rules that have cells of their own. One sum of different values has no more to tell as a whole."""
        layout = self._layout
        return [
            Scope(rule, layout.rule_cells[rule])
            for rule, own in enumerate(self.of_rule)
            if layout.rules[rule].cells
            and not all(each.is_one_set for each in own)
            and not any(isinstance(each.primitive, Projection) for each in own)
        ]

    @cached_property
    def rising_runs(self) -> list[Scope]:
        """Cells of one rule, each of which is greater than the one before."""
        size = self._layout.size
        above = (0, *(mask_between(value + 1, size) for value in range(1, size + 1)))
        below = (0, *(mask_between(1, value - 1) for value in range(1, size + 1)))
        runs: list[tuple[int, Cells]] = []
        for each in self.pairs:
            if isinstance(each.primitive, Pair) and each.primitive.partners in (above, below):
                low, high = each.cells if each.primitive.partners == above else each.cells[::-1]
                if runs and runs[-1][0] == each.rule and runs[-1][1][-1] == low and high not in runs[-1][1]:
                    runs[-1] = each.rule, (*runs[-1][1], high)
                else:
                    runs.append((each.rule, (low, high)))
        return [Scope(*run) for run in runs]

    def allowing(self, cell: int, values: int) -> list[int]:
        """The rules that keep any of these values out of the cell, whatever the other cells hold."""
        layout = self._layout
        return [
            rule
            for rule in (layout.rules_of[cell] if values & ~layout.allowed[cell] else ())
            if any(
                isinstance(each, Allowed) and each.variable == cell and values & ~each.values
                for each in layout.primitives[rule]
            )
        ]


@lru_cache(maxsize=8)
def constraints_of(layout: Layout) -> Constraints:
    return Constraints(layout)


def fillings(
    constraints: Sequence[Constraint], masks: dict[int, int], most: int, peers: Sequence[int] = ()
) -> list[dict[int, int]] | None:
    """Each way to fill the cells that satisfies the constraints; None if they are too many, or slow to find.

    With `peers`, cells that see each other differ too.
    """
    found: list[dict[int, int]] = []
    together: list[Narrowing] = [_Peers(tuple(masks), peers), *constraints] if peers else [*constraints]
    for filling in search(together, masks):
        if filling is None or len(found) == most:
            return None
        found.append(filling)
    return found


class _Peers(NamedTuple):
    """Cells that see each other differ."""

    variables: Cells
    peers: Sequence[int]

    def narrowed(self, masks: Masks) -> Masks:
        left = list(masks)
        for cell, mask in zip(self.variables, masks, strict=True):
            if not mask & mask - 1:
                for place, other in enumerate(self.variables):
                    if self.peers[cell] >> other & 1:
                        left[place] &= ~mask
        return tuple(left)


@lru_cache(maxsize=4096)
def partners_of(constraint: Constraint, masks: Masks, first: int, second: int) -> dict[int, int]:
    """For each value of the cell at one place in the constraint, the values that the cell at another can then take."""
    return {
        value: constraint.narrowed((*masks[:first], 1 << value, *masks[first + 1 :]))[second]
        for value in values_in(masks[first])
    }
