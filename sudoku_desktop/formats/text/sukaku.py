"""Sukaku, a puzzle whose clues are its candidates."""

from dataclasses import replace

from sudoku_desktop.formats.text.signs import BLANKS, Signs
from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.checking import legal_candidates
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.masks import full_mask, values_in
from sudoku_desktop.rules.kinds.candidates import Candidates
from sudoku_desktop.words import tr

_EVERY_CANDIDATE = "123456789" * 81


def unpacked_candidates(signs: Signs) -> list[str]:
    """Each cell's candidates, if these are the 729 signs in which solvers exchange them."""
    if len(signs) != len(_EVERY_CANDIDATE):
        return []
    kept = [sign if sign not in BLANKS else "" for sign in signs]
    if not any(kept) or any(sign and sign != place for sign, place in zip(kept, _EVERY_CANDIDATE, strict=True)):
        return []
    return ["".join(kept[start : start + 9]) or "()" for start in range(0, len(kept), 9)]


def as_sukaku(position: Position) -> Position:
    """With its marks as clues too, unless they rule out nothing that the givens do not."""
    layout, marks = position.layout, position.marks
    blanks = layout.shape.blanks(position.givens)
    legal = legal_candidates(layout, position.givens)
    if not any(legal[cell] & ~marks[cell] for cell in blanks):
        return position
    if empty := [cell for cell in blanks if not marks[cell]]:
        raise PuzzleError(tr("{cell} has no candidate.", cell=layout.cell_name(empty[0])))
    limited = (cell for cell in blanks if marks[cell] != full_mask(layout.size))
    rules = (Candidates((cell,), values=tuple(values_in(marks[cell]))) for cell in limited)
    return replace(position, layout=layout.with_rules(rules))
