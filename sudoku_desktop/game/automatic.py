"""Automatic candidates. They are never stored: they stand in for the player's marks while the switch is on."""

from dataclasses import replace
from functools import lru_cache

from sudoku_desktop.game import edits
from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.checking import candidates_under_rules
from sudoku_desktop.puzzle.faults import layout_faults
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Grid


def with_candidates(stored: Position) -> Position:
    """The position as it is shown: its marks are all that the rules allow, less those that the player crossed out."""
    legal = allowed(stored.layout, stored.played)
    return replace(stored, marks=tuple(mask & ~crossed for mask, crossed in zip(legal, stored.crossed, strict=True)))


def without_candidates(stored: Position, moved: Position, *, tidy_marks: bool) -> Position:
    """What to store for a move that was made from `with_candidates(stored)`.

    A candidate that has gone, although the rules still allow it, was crossed out. The player's own marks change only
    as the new entries would have changed them.
    """
    shown, possible = with_candidates(stored).marks, allowed(moved.layout, moved.played)
    crossed = tuple(
        (old | before & legal) & ~after if after else old
        for old, before, after, legal in zip(moved.crossed, shown, moved.marks, possible, strict=True)
    )
    own = replace(moved, marks=stored.marks, tidied_marks=stored.tidied_marks, crossed=crossed)
    entered = [(cell, value) for cell, value in enumerate(moved.entries) if value not in (0, stored.entries[cell])]
    return edits.tidy(own, entered) if tidy_marks else own


@lru_cache(maxsize=4)
def allowed(layout: Layout, played: Grid) -> tuple[int, ...]:
    return (0,) * len(played) if layout_faults(layout) else candidates_under_rules(layout, played)
