"""Primitives over declared variables, restated over cells alone for play and hints, which have no others."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from sudoku_desktop.puzzle.arithmetic import Masks
from sudoku_desktop.puzzle.connectivity import connected_pieces
from sudoku_desktop.puzzle.primitives import Primitive
from sudoku_desktop.puzzle.propagation import propagate, search
from sudoku_desktop.puzzle.shape import Cells

Stated = tuple[tuple[Primitive, ...], ...]  # by rule


class Network:
    """Primitives that are linked by declared variables."""

    def __init__(self, members: Sequence[tuple[int, Primitive]], domains: dict[int, int]) -> None:
        self.members = members  # each with the index of its rule
        self._primitives = [each for _, each in members]
        variables = sorted({variable for each in self._primitives for variable in each.variables})
        self.domains = {variable: domains[variable] for variable in variables if variable in domains}
        self.cells: Cells = tuple(variable for variable in variables if variable not in domains)
        self.settled = lru_cache(maxsize=256)(self._settled)

    def _settled(self, masks: Masks) -> dict[int, int] | None:
        """What the cells' candidates leave of every variable. None if they cannot satisfy the primitives."""
        left = propagate(self._primitives, dict(zip(self.cells, masks, strict=True)) | self.domains)
        if left and all(mask.bit_count() == 1 for mask in masks):
            # Full cells must be judged, and propagation alone may not see that the other variables have no filling.
            return left if any(True for _ in search(self._primitives, left)) else None
        return left


@dataclass(frozen=True)
class Projection(Primitive):
    """One primitive of a network. It reads all of the network's cells, and narrows only its own."""

    variables: Cells
    focus: Primitive
    network: Network

    def narrowed(self, masks: Masks) -> Masks:
        if (settled := self.network.settled(masks)) is None:
            return (0,) * len(masks)
        left = dict(zip(self.variables, masks, strict=True))
        own = self.focus.variables
        before = tuple([left[variable] if variable in left else settled[variable] for variable in own])
        left.update(zip(own, self.focus.narrowed(before), strict=True))
        return tuple([left[cell] for cell in self.variables])


def over_cells(stated: Stated, domains: dict[int, int]) -> Stated:
    """With a projection in place of each primitive that has a declared variable. `domains` has those, by number."""
    linked = [(rule, each) for rule, own in enumerate(stated) for each in own if domains.keys() & each.variables]
    users = defaultdict(list)
    for place, (_, each) in enumerate(linked):
        for variable in domains.keys() & each.variables:
            users[variable].append(place)

    def sharing(place: int) -> list[int]:
        return [other for variable in linked[place][1].variables for other in users[variable]]

    restated = [[each for each in own if not domains.keys() & each.variables] for own in stated]
    for piece in connected_pieces(range(len(linked)), sharing):
        network = Network([linked[place] for place in piece], domains)
        for rule, each in network.members:
            if not domains.keys() >= set(each.variables):
                restated[rule].append(Projection(network.cells, each, network))
    return tuple(map(tuple, restated))
