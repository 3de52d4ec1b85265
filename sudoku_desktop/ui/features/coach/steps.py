"""Showing a step of logic on the grid, and carrying it out."""

from collections.abc import Sequence

from sudoku_desktop.game import edits
from sudoku_desktop.game.position import Layer, Position
from sudoku_desktop.logic.step import Level, Step
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.scene import Overlay


def where_to_look(step: Step) -> Overlay:
    houses = [house for house in step.houses if house not in step.sight_houses]
    cells = [cell for house in houses for cell in house] or step.cells or [c for c, _ in step.place + step.remove]
    return Overlay(tints=dict.fromkeys(cells, Tint.HOUSE), lit_rules=frozenset(step.rules))


def drawn(step: Step, position: Position) -> Overlay:
    """The step over the position. Anything beyond a single is about candidates, so all of those are written in."""
    if step.level > Level.EASY or any(position.marks):
        position = edits.fill_marks(position).cleared(Layer.NOTES)
    tints = {cell: Tint.PEER for house in step.sight_houses for cell in house}
    tints |= {cell: Tint.HOUSE for house in step.houses if house not in step.sight_houses for cell in house}
    tints |= dict.fromkeys(step.cells, Tint.PATTERN)
    tints |= {cell: Tint.GOOD for cell, _ in step.place}
    # A placed value would hide the candidates that a link leads to, or the one that a trial refutes.
    argued = {cell for link in step.links for cell, _ in link.starts + link.ends} | {cell for cell, _ in step.remove}
    proposed = {cell: value for cell, value in step.place if cell not in argued}
    uncoloured = position.cleared(Layer.COLOURS, Layer.MARK_COLOURS)
    return Overlay(uncoloured, tints, proposed, lit_rules=frozenset(step.rules), step=step)


def applied(step: Step, position: Position, *, tidy_marks: bool) -> Position:
    if step.remove:
        position = edits.rule_out(edits.fill_marks(position, step.cells), step.remove)
    return edits.enter(position, step.place, tidy_marks=tidy_marks)


def after(steps: Sequence[Step], start: Position) -> Position:
    """With marks in every blank cell as soon as any has them."""
    position = edits.enter(start, (each for step in steps for each in step.place))
    position = edits.rule_out(position, [each for step in steps for each in step.remove])
    return edits.fill_marks(position) if any(position.marks) else position
