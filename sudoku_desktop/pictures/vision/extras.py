"""Looks for signs of rules beyond rows, columns and regions."""

import math
from typing import NamedTuple

import numpy as np

from sudoku_desktop.pictures.vision.network import MARGIN, Seen
from sudoku_desktop.pictures.vision.pixels import Array
from sudoku_desktop.pictures.vision.reading import Notice
from sudoku_desktop.pictures.vision.regions import neighbours

_SURE = 2.5  # log-odds
_FEWEST_CELLS = 3  # fewer may be an app's cursor, or a slip of the pen


class Extras(NamedTuple):
    diagonals: bool
    windows: bool
    notices: tuple[Notice, ...]


def find_extras(seen: Seen, ink: Array, papers: Array) -> Extras:
    size = math.isqrt(len(papers))
    rows, columns = np.divmod(np.arange(size * size), size)
    on_diagonal = (rows == columns) | (rows + columns == size - 1)
    ruled = bool((seen.marked[on_diagonal] > 0).mean() > 0.7 and (seen.marked[~on_diagonal] > 0).mean() < 0.1)
    box = math.isqrt(size)
    in_window = (rows % (box + 1) > 0) & (columns % (box + 1) > 0)
    cells = {
        Notice.CAGES: (seen.caged > _SURE) & _has_sums(ink),
        Notice.MARKINGS: (seen.marked > _SURE) & ~(on_diagonal & ruled),
    }
    return Extras(
        diagonals=ruled or _is_shaded(on_diagonal, papers),
        windows=size > 4 and box * box == size and _is_shaded(in_window, papers),
        notices=tuple(notice for notice, shown in cells.items() if shown.sum() >= max(_FEWEST_CELLS, size / 3)),
    )


def _has_sums(ink: Array) -> bool:
    """Whether some cells have more ink in the top left than in any other corner. An app's bevelled tiles have not."""
    corner = slice(MARGIN + 5, MARGIN + 12)
    first, *others = (np.abs(np.rot90(ink, turns, (1, 2))[:, corner, corner]).mean(axis=(1, 2)) for turns in range(4))
    return bool((first > np.max(others, axis=0) + 0.25).sum() >= _FEWEST_CELLS)


def _is_shaded(pattern: Array, papers: Array) -> bool:
    """Whether the paper changes colour, and in the same way, wherever the pattern ends."""
    first, second = neighbours(math.isqrt(len(papers)))
    steps, inwards = papers[first] - papers[second], pattern[first].astype(int) - pattern[second]
    at_edge = (steps * inwards[:, None])[inwards != 0]
    usual = np.median(at_edge, axis=0)
    depth = float(np.linalg.norm(usual))
    elsewhere = float(np.median(np.linalg.norm(steps[inwards == 0], axis=1)))
    return depth > max(8, 2 * elsewhere) and bool((at_edge @ usual > 0.4 * depth**2).mean() > 0.8)
