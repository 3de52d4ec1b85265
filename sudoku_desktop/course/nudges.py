"""Help in a drill, a little at a time: which value to look at, then which houses, then which cells."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from sudoku_desktop.logic.practice import Exercise
from sudoku_desktop.logic.step import Family, Step
from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.words import all_of, tr

# These place the one value that a cell has left, so naming it would be the answer.
_ABOUT_A_CELL = "last-cell", "naked-single"


class Pointer(Enum):
    """How much of the step a nudge draws."""

    NOTHING = auto()
    HOUSES = auto()
    PATTERN = auto()


class Nudge(NamedTuple):
    text: str
    pointer: Pointer = Pointer.NOTHING
    values: int = 0  # a mask, for Find to light up


def nudges(practised: Exercise) -> list[Nudge]:
    step = practised.step
    return [*_about_values(step), Nudge(step.where, Pointer.HOUSES), _about_cells(practised)]


def _about_values(step: Step) -> Iterator[Nudge]:
    if step.id in _ABOUT_A_CELL or step.family is Family.RULE:
        return
    pattern = sorted({value for _, value in step.candidates + step.others})
    settled = sorted({value for _, value in step.place or step.remove})
    if len(pattern) == 1:
        yield Nudge(tr("Look at the {value}s.", value=pattern[0]), values=mask_of(pattern))
    elif step.family is not Family.SUBSET and len(settled) == 1 and not step.place:
        yield Nudge(tr("It is a {value} that can be ruled out.", value=settled[0]), values=mask_of(settled))
    elif pattern:
        yield Nudge(tr("Look at the values {values}.", values=all_of(map(str, pattern))), values=mask_of(pattern))


def _about_cells(practised: Exercise) -> Nudge:
    step, name = practised.step, practised.situation.puzzle.layout.cell_name
    if step.hatching:
        return Nudge(tr("The lines cross out the cells in which it cannot go. One is left."), Pointer.PATTERN)
    if step.place:
        return Nudge(tr("Which value can {cell} still take?", cell=name(step.place[0][0])), Pointer.PATTERN)
    if step.family in (Family.RULE, Family.TRIAL):
        text = tr("Go through the candidates of {cell}. Which cannot be right?", cell=name(step.remove[0][0]))
        return Nudge(text, Pointer.PATTERN)
    return Nudge(tr("Here is the pattern. Which candidate does it rule out?"), Pointer.PATTERN)
