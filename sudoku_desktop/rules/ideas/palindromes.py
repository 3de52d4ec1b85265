"""Ideas for palindrome lines and clones, whose cells come in pairs with the same value."""

from collections.abc import Iterator
from functools import partial

from sudoku_desktop.puzzle.names import Names
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.rules.ideas.idea import Grade, Idea, Insight, Subject, Tie, View
from sudoku_desktop.rules.kinds.clone import Clone
from sudoku_desktop.rules.kinds.palindrome import Palindrome
from sudoku_desktop.words import mark, paragraph, tr


def _twins(view: View, subject: Subject) -> Iterator[Insight]:
    for tie in subject.ties[::2]:
        cells, shared = (tie.cell, tie.other), view.mask(tie.cell) & view.mask(tie.other)
        if keep := view.news((cell, shared) for cell in cells):
            why = partial(_sentences, view, tie, isinstance(subject.rule, Clone))
            yield Insight(keep, why, cells, concluded=len(view.blanks(cells)) > 1, colourings=partial(_key, cells))


def _sentences(view: View, tie: Tie, is_clone: bool, names: Names) -> str:
    cells = names.cells((tie.cell, tie.other))
    if is_clone:
        twins = tr("{cells} are clones of each other.", cells=cells)
    else:
        twins = tr("{cells} mirror each other on the palindrome.", cells=cells)
    if filled := [cell for cell in (tie.cell, tie.other) if view.values[cell]]:
        value = names.value(view.values[filled[0]])
        return paragraph(twins, tr("{cell} is {values}.", cell=names.cell(filled[0]), values=value))
    shared = names.span(view.mask(tie.cell) & view.mask(tie.other))
    return paragraph(twins, tr("They can only be what fits in both cells: {values}.", values=shared))


def _key(cells: Cells, _: Names) -> list[tuple[Cells, str]]:
    return [(cells, tr("These cells hold the same value."))]


MIRRORED_CELLS = Idea(
    "mirrored-cells",
    mark("Mirrored cells"),
    mark(
        "Cells equally far from the two ends of a palindrome hold the same value, as do the matching cells of clones."
        " Treat each pair as one cell that lies in both places: whatever either of them sees is ruled out of both."
    ),
    (Palindrome, Clone),
    _twins,
    grade=Grade.EASY,
)
