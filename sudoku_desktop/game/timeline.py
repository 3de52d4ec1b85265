"""When each value of a finished game was found, read from its history."""

from typing import NamedTuple

from sudoku_desktop.game.game import Game
from sudoku_desktop.game.history import CellChange, changes_layout
from sudoku_desktop.game.position import Layer
from sudoku_desktop.puzzle.shape import Cells


class Placement(NamedTuple):
    """A move that gave cells their final values."""

    cells: Cells
    seconds: float  # since the placement before it
    wrong: Cells  # the cells that had a wrong entry during that time


def placements_of(game: Game) -> list[Placement]:
    """In the order of play, since the last restart or change of clues. Empty if any of them has no time."""
    final, placements = game.position.entries, list[Placement]()
    found, wrong, were_wrong, since = set[int](), set[int](), set[int](), 0.0
    for move, time in zip(game.done, game.move_times, strict=True):
        changes = [change for change in move if isinstance(change, CellChange)]
        is_restart = time is not None and time < since
        if is_restart or changes_layout(move) or any(change.layer is Layer.GIVENS for change in changes):
            placements, found, wrong, were_wrong, since = [], set(), set(), set(), time or 0.0
            continue
        entered = {change.cell: change.after for change in changes if change.layer is Layer.ENTRIES}
        wrong = wrong - entered.keys() | {cell for cell, value in entered.items() if value not in (0, final[cell])}
        were_wrong |= wrong
        if new := sorted(cell for cell, value in entered.items() if 0 < value == final[cell] and cell not in found):
            if time is None:
                return []
            placements.append(Placement(tuple(new), time - since, tuple(sorted(were_wrong))))
            found, were_wrong, since = found.union(new), set(wrong), time
    return placements if len(found) == sum(map(bool, final)) else []
