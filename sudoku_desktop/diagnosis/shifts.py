"""The slip that typing row by row invites: one blank too few or too many, which moves every later clue."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from sudoku_desktop.diagnosis.slips import SHARES, Kind, Slip
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Candidate, Grid, Puzzle, with_values
from sudoku_desktop.puzzle.shape import Cells
from sudoku_desktop.runtime.budget import Budget

_FEWEST_MOVED = 2  # one clue alone is a misplaced clue


def shifts(puzzle: Puzzle, budget: Budget) -> Iterator[Slip]:
    """The shifts that can be undone without making a value repeat."""
    shape, seen = puzzle.layout.shape, set[tuple[Candidate, ...]]()
    rows = [tuple(row) for _, row in groupby(shape.cells, lambda cell: shape.place(cell)[0])]
    stretches = [(shape.cells, Kind.EARLY, Kind.LATE), *((row, Kind.EARLY_IN_ROW, Kind.LATE_IN_ROW) for row in rows)]
    repeats = _Repeats(puzzle.layout, puzzle.givens)
    for cells, early, late in stretches:
        for kind, step in (early, 1), (late, -1):
            budget.check()
            for changes in _undoings(puzzle.givens, cells, step, repeats):
                if changes not in seen:
                    seen.add(changes)
                    yield from _slips(puzzle, kind, changes, cells)


def _slips(puzzle: Puzzle, kind: Kind, changes: tuple[Candidate, ...], cells: Cells) -> Iterator[Slip]:
    yield Slip(kind, changes, SHARES[kind])
    if kind in (Kind.LATE, Kind.LATE_IN_ROW):
        # What belonged in the last cell was pushed off the end, and may have been a clue.
        last, moved = cells[-1], with_values(puzzle.givens, changes)
        taken = {moved[peer] for peer in puzzle.layout.peers_of(last)}
        others = tuple(change for change in changes if change[0] != last)
        for value in set(puzzle.layout.values) - taken:
            yield Slip(kind, (*others, (last, value)), SHARES[kind] / puzzle.size, guess=(last, value))


def _undoings(givens: Grid, cells: Cells, step: int, repeats: "_Repeats") -> Iterator[tuple[Candidate, ...]]:
    """Move the last clue of the stretch a step along, then the last two, and so on. One pass serves for them all."""
    places = [place for place, cell in enumerate(cells) if givens[cell]]
    if not places or places[-1] + step >= len(cells):
        return
    moves: list[tuple[int, int, int]] = []
    for place in reversed(places):
        if place + step < 0:
            break
        moves.append((cells[place], cells[place + step], givens[cells[place]]))
        repeats.move(*moves[-1])
        lands_on_a_clue = step < 0 and givens[cells[place + step]]
        if not repeats.count and not lands_on_a_clue and len(moves) >= _FEWEST_MOVED:
            moved = {old: 0 for old, _, _ in moves} | {new: value for _, new, value in moves}
            yield tuple(sorted(change for change in moved.items() if givens[change[0]] != change[1]))
    for old, new, value in moves:
        repeats.move(new, old, value)


class _Repeats:
    """How many clues repeat a value in some group, kept up to date as clues move."""

    def __init__(self, layout: Layout, givens: Sequence[int]) -> None:
        self._groups_of = layout.groups_of
        self._held = [[0] * (layout.size + 1) for _ in layout.groups]
        self.count = 0
        for cell, value in enumerate(givens):
            if value:
                self._add(cell, value)

    def move(self, old: int, new: int, value: int) -> None:
        for group in self._groups_of[old]:
            self._held[group][value] -= 1
            self.count -= self._held[group][value] > 0
        self._add(new, value)

    def _add(self, cell: int, value: int) -> None:
        for group in self._groups_of[cell]:
            self.count += self._held[group][value] > 0
            self._held[group][value] += 1
