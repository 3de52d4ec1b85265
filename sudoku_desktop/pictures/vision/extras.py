"""Looks for signs of rules beyond rows, columns and regions."""

import math
from typing import NamedTuple

import numpy as np

from sudoku_desktop.pictures.vision.lines import Lines
from sudoku_desktop.pictures.vision.network import MARGIN, Seen
from sudoku_desktop.pictures.vision.pixels import Array
from sudoku_desktop.pictures.vision.reading import Notice
from sudoku_desktop.pictures.vision.regions import neighbours
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.shape import box_shapes
from sudoku_desktop.puzzle.variants import Variant, extra_houses

_SURE = 2.5  # log-odds
_LEAST_CONTRAST = 60  # grey levels
_FEWEST_CELLS = 3  # fewer may be an app's cursor, or a slip of the pen


class Extras(NamedTuple):
    layout: Layout
    notices: tuple[Notice, ...]


def find_extras(layout: Layout, seen: Seen, ink: Array, papers: Array, *, has_cages: bool) -> Extras:
    """The layout with the diagonals and windows that all its grids show. The arrays leave out its holes."""
    shape, size = layout.shape, layout.size
    box = layout.box or box_shapes(size)[0]
    grids = [np.searchsorted(shape.cells, np.ravel(rows)) for rows in shape.rows]
    on_diagonal, in_window = (
        np.isin(shape.cells, extra_houses(shape, box, [variant])) for variant in (Variant.X, Variant.WINDOKU)
    )
    ruled = bool((seen.marked[on_diagonal] > 0).mean() > 0.7 and (seen.marked[~on_diagonal] > 0).mean() < 0.1)
    variants = {
        Variant.X: ruled or all(_is_shaded(on_diagonal[grid], papers[grid]) for grid in grids),
        Variant.WINDOKU: size > 4 and all(_is_shaded(in_window[grid], papers[grid]) for grid in grids),
    }
    houses = extra_houses(shape, box, [variant for variant, is_shown in variants.items() if is_shown])
    cells = {
        Notice.CAGES: (seen.caged > _SURE) & (not has_cages and _has_sums(ink)),
        Notice.MARKINGS: (seen.marked > _SURE) & ~(on_diagonal & ruled),
    }
    fewest = max(_FEWEST_CELLS, len(shape.cells) / size / 3)
    notices = tuple(notice for notice, shown in cells.items() if shown.sum() >= fewest)
    return Extras(layout.with_extra_houses(dict.fromkeys(houses)), notices)


def has_outside_clues(lines: Lines, mesh: Array) -> bool:
    """Whether there is print beside several rows and several columns. Any text will do, so this is only a hint."""
    counts = []
    for each in mesh, mesh.swapaxes(0, 1):
        strips = lines.strips(each, np.array([-0.5, len(each) - 0.5]), np.linspace(-0.25, 0.25, 9))
        counts.append(int((np.ptp(strips, axis=(2, 3)) > _LEAST_CONTRAST).sum()))
    return min(counts) >= _FEWEST_CELLS


def _has_sums(ink: Array) -> bool:
    """Whether some cells have more ink in the top left than in any other corner. An app's bevelled tiles have not."""
    corner = slice(MARGIN + 5, MARGIN + 12)
    first, *others = (np.abs(np.rot90(ink, turns, (1, 2))[:, corner, corner]).mean(axis=(1, 2)) for turns in range(4))
    return bool((first > np.max(others, axis=0) + 0.25).sum() >= _FEWEST_CELLS)


def _is_shaded(pattern: Array, papers: Array) -> bool:
    """Whether the paper changes colour, and in the same way, wherever the pattern ends."""
    first, second = neighbours(math.isqrt(len(papers)))
    steps, inwards = papers[first] - papers[second], pattern[first].astype(int) - pattern[second]
    if not inwards.any():
        return False
    at_edge = (steps * inwards[:, None])[inwards != 0]
    usual = np.median(at_edge, axis=0)
    depth = float(np.linalg.norm(usual))
    elsewhere = float(np.median(np.linalg.norm(steps[inwards == 0], axis=1)))
    return depth > max(8, 2 * elsewhere) and bool((at_edge @ usual > 0.4 * depth**2).mean() > 0.8)
