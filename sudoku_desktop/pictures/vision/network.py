"""The small convolutional network that looks at one cell. `training/` makes its weights."""

from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku_desktop.pictures.vision.convolution import Network, normalised
from sudoku_desktop.pictures.vision.pixels import Array, sample
from sudoku_desktop.runtime.budget import Budget

CELL_NETWORK = Network("cell-network.npz", (2, 2, 1, 2, 2))
CELL = 40  # pixels
MARGIN = 4  # the network sees this far into the cells around
VIEW = CELL + 2 * MARGIN
SIGNS = ("", *map(str, range(26)), *ascii_uppercase, *ascii_lowercase)  # a cell with only pencil marks is blank
TRAITS = ("handwritten", "turned", "caged", "marked")


class Seen(NamedTuple):
    """For each cell, the log-probability of each of `SIGNS`, and the log-odds of each of `TRAITS`."""

    signs: Array
    handwritten: Array
    turned: Array
    caged: Array
    marked: Array


def cut_cells(straight: Array) -> Array:
    """The view of each cell, row by row, from a grid straightened to `CELL` and `MARGIN`."""
    windows = sliding_window_view(straight, (VIEW, VIEW), axis=(0, 1))[::CELL, ::CELL]
    return np.moveaxis(windows, (-2, -1), (2, 3)).reshape(-1, VIEW, VIEW, *straight.shape[2:])


def ink_of(cells: Array) -> Array:
    """Grey cells with paper at 0 and ink near 1, whatever the light and the theme."""
    inside = slice(MARGIN + 4, -MARGIN - 4)
    shades = np.sort(cells[:, inside, inside].reshape(len(cells), -1), axis=1)
    darkest, paper, lightest = (shades[:, int(share * shades.shape[1])] for share in (0.015, 0.5, 0.985))
    contrast = np.maximum(paper - darkest, lightest - paper)
    # Faint specks in an empty cell must stay faint, so the rest of the grid sets a floor.
    floor = max(0.4 * float(np.quantile(contrast, 0.9)), 12)
    lightness = darkest + lightest - 2 * paper
    is_light = np.where(np.abs(lightness) > floor / 2, lightness > 0, lightness.sum() > 0)
    scale = np.maximum(contrast, floor) * np.where(is_light, 1, -1)
    ink: Array = np.clip((cells - paper[:, None, None]) / scale[:, None, None], -1, 1.5)
    return ink.astype(np.float32)


def enlarged(ink: Array) -> Array:
    """The same array, unless the grid's signs are so small that the network would take them for pencil marks."""
    middle = VIEW // 2
    centre, inside = (slice(middle - reach, middle + reach) for reach in (CELL // 5, CELL * 2 // 5))
    inked = ink > 0.4
    lines = np.stack([inked[:, :, centre].any(axis=2), inked[:, centre].any(axis=1)])  # it may lie on its side
    runs = lines[..., middle:].cumprod(axis=2) + lines[..., middle - 1 :: -1].cumprod(axis=2)
    heights = runs.sum(axis=2).max(axis=0) / CELL
    if np.count_nonzero(heights) < 4 or not 0.15 < (usual := np.quantile(heights[heights > 0], 0.85)) < 0.35:
        return ink
    # A real pencil mark is smaller still, or has others around it.
    is_alone = inked[:, centre, centre].sum(axis=(1, 2)) > 0.8 * inked[:, inside, inside].sum(axis=(1, 2))
    places = (np.arange(VIEW) + 0.5 - middle) * usual / 0.42 + middle
    larger = sample(np.moveaxis(ink, 0, 2), np.stack(np.meshgrid(places, places), axis=-1))
    return np.where((is_alone & (heights > 0.8 * usual))[:, None, None], np.moveaxis(larger, 2, 0), ink)


def look_at(ink: Array, budget: Budget) -> Seen:
    outputs = CELL_NETWORK.outputs(ink, budget)
    return Seen(normalised(outputs[:, : len(SIGNS)]), *outputs[:, len(SIGNS) :].T)
