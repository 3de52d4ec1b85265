"""Moves as data: a move is what one gesture changed, and can be played in either direction."""

from collections import defaultdict
from dataclasses import replace
from typing import NamedTuple

from sudoku_desktop.game.position import Layer, Position
from sudoku_desktop.puzzle.layout import Layout


class CellChange(NamedTuple):
    layer: Layer
    cell: int
    before: int
    after: int


class LayoutChange(NamedTuple):
    """Other boxes, regions, extra houses or cages, always at the same size."""

    before: Layout
    after: Layout


Move = tuple[CellChange | LayoutChange, ...]


def move_between(before: Position, after: Position) -> Move:
    changes: list[CellChange | LayoutChange] = []
    if before.layout != after.layout:
        changes.append(LayoutChange(before.layout, after.layout))
    for layer in Layer:
        old, new = before.layer(layer), after.layer(layer)
        if old != new:
            changes += [
                CellChange(layer, cell, old[cell], new[cell]) for cell in range(len(old)) if old[cell] != new[cell]
            ]
    return tuple(changes)


def replay(position: Position, move: Move, *, backwards: bool = False) -> Position:
    layers: dict[Layer, dict[int, int]] = defaultdict(dict)
    for change in move:
        if isinstance(change, LayoutChange):
            position = replace(position, layout=change.before if backwards else change.after)
        else:
            layers[change.layer][change.cell] = change.before if backwards else change.after
    for layer, numbers in layers.items():
        position = position.changed(layer, numbers)
    return position
