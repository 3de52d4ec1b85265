"""Finds a sheet of overlapping grids, such as a samurai, from the mesh of any part of it.

The mesh spreads over every ruled cell that it can reach, and their outline is compared with the named layouts.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku_desktop.pictures.vision.lines import Lines
from sudoku_desktop.pictures.vision.pixels import Array, perspective, project
from sudoku_desktop.pictures.vision.regions import fit_of_boxes
from sudoku_desktop.puzzle.connectivity import connected_pieces
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.shape import Box, Place
from sudoku_desktop.puzzle.variants import Overlap, corners_of
from sudoku_desktop.runtime.budget import Budget

_BOXES = (3, 3), (3, 2), (2, 2)
_RULED = 0.65  # the presence of a cell's sides
_FEWEST_CELLS = 16
_STEP = 3  # cells that the mesh gains on every side at a time
_LONGEST = 45  # cells; a shogun
_MOST_MISSES = 0.15  # of a layout's cells
_CLEAR_BOXES = 0.7


class Sheet(NamedTuple):
    mesh: Array
    layout: Layout


def find_sheet(lines: Lines, mesh: Array, budget: Budget) -> Sheet | None:
    if not _may_overlap(lines, mesh):
        return None
    mesh, ruled = _spread(lines, mesh, budget)
    if ruled.sum() < 2 * _FEWEST_CELLS:
        return None
    matches = (match for layout in _layouts() for match in _matches(mesh, ruled, layout))
    for _, sheet in sorted(matches, key=lambda match: match[0]):
        # A butterfly has no holes, so only its boxes tell it from one large grid.
        if sheet.layout.shape.holes or fit_of_boxes(lines, sheet.mesh, sheet.layout) > _CLEAR_BOXES:
            return sheet
    return None


def turned(layout: Layout, turns: int) -> Layout:
    """By so many quarter turns to the left."""
    for _ in range(turns):
        assert layout.box
        corners = tuple((layout.shape.width - layout.size - left, top) for top, left in layout.shape.corners)
        layout = Layout.boxed(layout.box[1], layout.box[0], corners)
    return layout


@cache
def _layouts() -> list[Layout]:
    """The named ones, and two grids that share a corner box, each at every turn and in a mirror."""
    found: dict[tuple[Box, tuple[Place, ...]], None] = {}
    for width, height in _BOXES:
        twins = (0, 0), ((width - 1) * height, (height - 1) * width)
        for corners in (*(corners_of(overlap, (width, height)) for overlap in Overlap), twins):
            last = max(left for _, left in corners)
            for each in corners, [(top, last - left) for top, left in corners]:
                found[(width, height), tuple(sorted(each))] = None
                found[(height, width), tuple(sorted((left, top) for top, left in each))] = None
    return [Layout.boxed(*box, corners) for box, corners in found]


def _matches(mesh: Array, ruled: Array, layout: Layout) -> Iterator[tuple[float, Sheet]]:
    """The best place for the layout, if there is one, with the share of its cells that do not agree."""
    shape, count = layout.shape, int(ruled.sum())
    cells = len(shape.cells)
    if shape.height > len(ruled) or shape.width > ruled.shape[1] or abs(count - cells) > _MOST_MISSES * cells:
        return
    inside = np.isin(np.arange(shape.cell_count), shape.cells).reshape(shape.height, shape.width)
    windows = sliding_window_view(ruled, inside.shape)
    shared = (windows & inside).sum(axis=(2, 3))
    top, left = np.unravel_index(shared.argmax(), shared.shape)
    misses = (count + cells - 2 * int(shared.max())) / cells
    if misses <= _MOST_MISSES and windows[top, left][~inside].sum() <= 0.2 * len(shape.holes):
        yield misses, Sheet(mesh[top : top + shape.height + 1, left : left + shape.width + 1], layout)


def _may_overlap(lines: Lines, mesh: Array) -> bool:
    """A quick test, which spares most single grids the search: its shape is unusual, or some of its lines go on."""
    rows, columns = len(mesh) - 1, mesh.shape[1] - 1
    if rows * columns < _FEWEST_CELLS:
        return False
    if (rows, columns) not in ((9, 9), (4, 4)):
        return True
    for turns in range(4):
        last = np.rot90(mesh, turns)[-2:]
        beyond = np.stack([last[1], 2 * last[1] - last[0]], axis=1)
        if lines.holds(beyond[:, 1].mean(axis=0), 0) and lines.along(beyond).presence.sum() > 1.8:
            return True
    return False


def _spread(lines: Lines, mesh: Array, budget: Budget) -> tuple[Array, Array]:
    """A larger mesh, and which of its cells are ruled."""
    mesh, ruled = _fitted(lines, mesh)
    count = 0
    while ruled.sum() >= max(_FEWEST_CELLS, 1.04 * count):
        budget.check()
        count, (rows, columns) = int(ruled.sum()), ruled.nonzero()
        if max(np.ptp(rows), np.ptp(columns)) > _LONGEST or min(np.ptp(rows), np.ptp(columns)) < 2:
            break
        mesh, ruled = _fitted(lines, _widened(mesh, ruled))
    return mesh, ruled


def _fitted(lines: Lines, mesh: Array) -> tuple[Array, Array]:
    """The mesh on its lines, and the largest connected area of ruled cells."""
    mesh, across, down = lines.fit(mesh)
    ruled = np.minimum(across[1:] + across[:-1], (down[1:] + down[:-1]).T) > 2 * _RULED
    padded = np.pad(ruled, ((0, 0), (0, 1)))  # so that one row does not run on into the next
    width = padded.shape[1]
    pieces = connected_pieces(np.flatnonzero(padded).tolist(), lambda at: (at - width, at - 1, at + 1, at + width))
    largest = np.isin(np.arange(padded.size), max(pieces, key=len, default=()))
    return mesh, largest.reshape(padded.shape)[:, :-1]


def _widened(mesh: Array, ruled: Array) -> Array:
    """A mesh that reaches beyond the ruled cells. It is a flat page, bent as the nearest of them are."""
    rows, columns = np.nonzero(sliding_window_view(np.pad(ruled, 1), (2, 2)).any(axis=(2, 3)))
    places, points = np.column_stack([columns, rows]), mesh[rows, columns].astype(float)
    view = perspective(places, points)
    spans = (np.arange(each.min() - _STEP, each.max() + _STEP + 1) for each in (columns, rows))
    wanted = np.stack(np.meshgrid(*spans), axis=-1)
    nearness = (np.square(wanted[..., None, :] - places).sum(axis=-1) + 0.3) ** -3.0
    result: Array = project(view, wanted) + nearness @ (points - project(view, places)) / nearness.sum(-1)[..., None]
    return result
