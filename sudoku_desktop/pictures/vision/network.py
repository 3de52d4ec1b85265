"""The small convolutional network that looks at one cell. `training/` makes its weights."""

from functools import cache
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sudoku_desktop.assets import asset
from sudoku_desktop.pictures.vision.pixels import Array, sample
from sudoku_desktop.runtime.budget import Budget

WEIGHTS = asset("cell-network.npz")
CELL = 40  # pixels
MARGIN = 4  # the network sees this far into the cells around
VIEW = CELL + 2 * MARGIN
SIGNS = ("", *map(str, range(26)), *ascii_uppercase, *ascii_lowercase)  # a cell with only pencil marks is blank
TRAITS = ("handwritten", "turned", "caged", "marked")
STRIDES = (2, 2, 1, 2, 2)
_BATCH = 64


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
    batches = []
    for start in range(0, len(ink), _BATCH):
        budget.check()
        batches.append(_forward(ink[start : start + _BATCH]))
    outputs = np.concatenate(batches)
    return Seen(normalised(outputs[:, : len(SIGNS)]), *outputs[:, len(SIGNS) :].T)


def normalised(scores: Array) -> Array:
    """Each row as log-probabilities."""
    result: Array = scores - np.logaddexp.reduce(scores, axis=-1, keepdims=True)
    return result


def _forward(ink: Array) -> Array:
    *convolutions, (hidden, hidden_bias), (last, last_bias) = _layers()
    values = ink[..., None]
    for (kernel, bias), stride in zip(convolutions, STRIDES, strict=True):
        side = len(kernel)
        padded = np.pad(values, ((0, 0), (side // 2,) * 2, (side // 2,) * 2, (0, 0)))
        windows = sliding_window_view(padded, (side, side), axis=(1, 2))[:, ::stride, ::stride]
        values = np.maximum(np.tensordot(np.moveaxis(windows, 3, 5), kernel, 3) + bias, 0)
    outputs: Array = np.maximum(values.reshape(len(ink), -1) @ hidden + hidden_bias, 0) @ last + last_bias
    return outputs


@cache
def _layers() -> list[tuple[Array, Array]]:
    with np.load(WEIGHTS) as stored:
        arrays = [stored[name].astype(np.float32) for name in stored.files]
    return list(zip(arrays[::2], arrays[1::2], strict=True))
