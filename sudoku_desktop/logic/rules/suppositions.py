"""Supposing one value, and following what single rules then do to the candidates."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.constraints import Constraint, Scope, constraints_of
from sudoku_desktop.logic.geometry import geometry_of
from sudoku_desktop.puzzle.arithmetic import Masks, can_seat
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.propagation import Narrowing, Peers, propagate


class WholeRule(Scope):
    """A rule's constraints, together with which of its cells see each other."""

    def __init__(self, constraints: Sequence[Constraint], peers: Sequence[int]) -> None:
        super().__init__(constraints[0].rule, tuple(sorted({cell for each in constraints for cell in each.cells})))
        self._parts: list[Narrowing] = [Peers(self.cells, peers), *constraints]
        self.narrowed = lru_cache(maxsize=1024)(self._narrowed)

    def _narrowed(self, masks: Masks) -> dict[int, int] | None:
        """The cells that lose something, with what they keep. None if the rule cannot be met."""
        left = propagate(self._parts, before := dict(zip(self.cells, masks, strict=True)))
        return None if left is None else {cell: mask for cell, mask in left.items() if mask != before[cell]}


class Suspect(NamedTuple):
    cell: int
    values: int  # it is supposed to be one of these


class Consequence(NamedTuple):
    rule: WholeRule
    heeded: int = -1  # a mask of the cells whose losses are taken into account


class Supposition:
    """The grid's candidates under a supposition about one cell."""

    def __init__(self, board: Board, masks: Masks, supposed: Suspect) -> None:
        self._board, self.masks, self.changed = board, list(masks), 0
        self.broken_rule: WholeRule | None = None
        self._keep({supposed.cell: supposed.values})

    def follow(self, consequence: Consequence) -> dict[int, int]:
        """Returns what the rule leaves in the cells that it narrows."""
        rule, masks = consequence.rule, self.masks
        if self.broken_rule or (kept := rule.narrowed(tuple([masks[cell] for cell in rule.cells]))) is None:
            self.broken_rule = self.broken_rule or rule
            return {}
        kept = {cell: mask for cell, mask in kept.items() if consequence.heeded >> cell & 1}
        self._keep(kept)
        return kept

    def broken_house(self) -> int | None:
        layout, masks = self._board.layout, self.masks
        for house, cells in enumerate(self._board.geometry.houses):
            if cells & self.changed and not _can_be_filled(tuple([masks[cell] for cell in layout.groups[house]])):
                return house
        return None

    @property
    def failed(self) -> bool:
        return self.broken_rule is not None or self.broken_house() is not None

    def _keep(self, kept: dict[int, int]) -> None:
        board, masks = self._board, self.masks
        for cell, mask in kept.items():
            masks[cell] &= mask
            self.changed |= 1 << cell
            if mask and not mask & mask - 1:
                seers = board.geometry.peers[cell] & board.spots[mask.bit_length() - 1]
                self.changed |= seers
                for seer in values_in(seers):
                    masks[seer] &= ~mask


@lru_cache(maxsize=16384)
def _can_be_filled(house: Masks) -> bool:
    """Giving each cell its first free value nearly always works, and is far quicker than a matching."""
    taken = 0
    for mask in sorted(house, key=int.bit_count):
        if not (free := mask & ~taken):
            return can_seat(range(1, len(house) + 1), house)
        taken |= free & -free
    return True


@lru_cache(maxsize=4)
def whole_rules(layout: Layout) -> list[WholeRule]:
    """A rule over the whole grid is taken in its small pieces."""
    peers, rules = geometry_of(layout).peers, []
    for rule, own in zip(layout.rules, constraints_of(layout).of_rule, strict=True):
        rules += [WholeRule(piece, peers) for piece in ([own] if rule.cells else [[each] for each in own]) if piece]
    return rules


def fails(board: Board, masks: Masks, suspect: Suspect, argument: list[Consequence]) -> bool:
    supposition = Supposition(board, masks, suspect)
    for consequence in argument:
        supposition.follow(consequence)
    return supposition.failed
