"""What the two networks for cages look at: the top left corner of each cell, and each side of each cell."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku_desktop.pictures.vision.convolution import Network
from sudoku_desktop.pictures.vision.pixels import Array

# Its outputs are the log-odds that the corner holds a sum, then scores for the tens and for the units.
SUM_NETWORK = Network("sum-network.npz", (2, 2, 1, 2))
# Its outputs are the log-odds of a cage's outline in the cell above the side, and in the cell below it.
OUTLINE_NETWORK = Network("outline-network.npz", (2, 2, 2, 2))
CELL = 64  # pixels
MARGIN = 20
VIEW = (40, 48)  # rows and columns
_BEFORE_CORNER = 6


def corner_views(straight: Array) -> Array:
    """By row and column, from a grey grid that is straightened to `CELL` and `MARGIN`."""
    return _views(straight[MARGIN - _BEFORE_CORNER : -MARGIN, MARGIN - _BEFORE_CORNER : -MARGIN])


def side_views(straight: Array) -> Array:
    """By line and column, for the lines that run across. Transpose the grid for those that run down."""
    return _views(straight[:, MARGIN + (CELL - VIEW[1]) // 2 : -MARGIN])


def has_light_ink(straight: Array) -> bool:
    """Judged where the sums are, since the grid's lines may be darker or lighter than its paper in any theme."""
    shades = np.sort(corner_views(straight)[:, :, 13:30, 13:36].reshape(-1, 17 * 23), axis=1)
    return bool((shades[:, 8] + shades[:, -9] - 2 * shades[:, shades.shape[1] // 2]).sum() > 0)


def ink_in(views: Array, is_light: bool) -> Array:
    """The views of one grid in a row, with paper at 0 and ink near 1, whatever the light and the theme."""
    views = views.reshape(-1, *VIEW)
    shades = np.sort(views[:, ::2, ::2].reshape(len(views), -1), axis=1)
    darkest, paper, lightest = (shades[:, int(share * shades.shape[1])] for share in (0.01, 0.5, 0.99))
    contrast = np.maximum(paper - darkest, lightest - paper)
    floor = max(0.4 * float(np.quantile(contrast, 0.9)), 12)  # keeps faint specks faint
    scale = np.maximum(contrast, floor) * (1 if is_light else -1)
    ink: Array = np.clip((views - paper[:, None, None]) / scale[:, None, None], -1.5, 1.5)
    return ink.astype(np.float32, copy=False)


def _views(part: Array) -> Array:
    return sliding_window_view(part, VIEW)[::CELL, ::CELL]
