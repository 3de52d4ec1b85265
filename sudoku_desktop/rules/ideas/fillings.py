"""Listing the few ways in which some rules can be filled, with no repeat in cells that see each other."""

from collections.abc import Callable, Iterator
from functools import partial
from math import prod

from sudoku_desktop.puzzle.masks import mask_of, union_of, values_in
from sudoku_desktop.puzzle.names import Names
from sudoku_desktop.puzzle.propagation import Narrowing, Peers, search
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.ideas.idea import Insight, Subject, View
from sudoku_desktop.words import one_of, paragraph, tr, trn

_MOST_LISTED = 8
_MOST_TO_SIFT = 2000  # ways to pick a candidate for each cell

_Filling = tuple[int, ...]  # a value for each blank


def from_fillings(view: View, subject: Subject, opening: Callable[[Names], str]) -> Iterator[Insight]:
    """The cells keep only what some filling uses, and a candidate elsewhere goes if it clashes with every one."""
    layout = view.layout
    cells = tuple(
        dict.fromkeys([*subject.cells, *(cell for rule in subject.rules for cell in layout.rule_cells[rule])])
    )
    blanks, masks = view.blanks(cells), view.masks(cells)
    if len(blanks) < 2 or prod(map(int.bit_count, masks)) > _MOST_TO_SIFT:
        return
    primitives: list[Narrowing] = [
        Peers(cells, view.peers),
        *(each for rule in subject.rules for each in layout.primitives[rule]),
    ]
    found: list[_Filling] = []
    for filling in search(primitives, dict(zip(cells, masks, strict=True))):
        if filling is None or len(found) == _MOST_LISTED:
            return
        found.append(tuple(filling[cell] for cell in blanks))
    if not found:
        return
    inside = view.news(zip(blanks, map(mask_of, zip(*found, strict=True)), strict=True))
    outside: dict[int, int] = {}
    for value in set(found[0]).intersection(*found):
        for cell in _clashing_with_all(view, blanks, found, value):
            outside[cell] = outside.get(cell, -1) & ~(1 << value)
    if inside or outside:
        why = partial(_sentences, opening, blanks, found, outside)
        yield Insight(inside | outside, why, cells, effort=len(found) / _MOST_LISTED)


def _clashing_with_all(view: View, blanks: Cells, found: list[_Filling], value: int) -> list[int]:
    seers = ~mask_of(blanks)
    for filling in found:
        seers &= union_of(view.peers[cell] for cell, held in zip(blanks, filling, strict=True) if held == value)
    return [cell for cell in values_in(seers) if view.candidates[cell] >> value & 1]


def _sentences(
    opening: Callable[[Names], str], blanks: Cells, found: list[_Filling], outside: dict[int, int], names: Names
) -> str:
    listed = one_of("-".join(map(names.value, filling)) for filling in found)
    ways = tr("In that order, {cells} can only be {fillings}.", cells=names.cells(blanks), fillings=listed)
    needed = mask_of(value for kept in outside.values() for value in values_in(~kept))
    if not needed:
        return paragraph(opening(names), ways)
    used = trn("That uses {values}.", "Every one of these uses {values}.", len(found), values=names.values(needed))
    return paragraph(opening(names), ways, used)
