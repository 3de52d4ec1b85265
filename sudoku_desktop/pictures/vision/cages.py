"""Reads a killer's cages. A cage is known by its sum, and by an outline inside its cells or else by a tint."""

from collections.abc import Sequence

import numpy as np

from sudoku_desktop.pictures.vision.cage_search import Evidence, likeliest_cagings
from sudoku_desktop.pictures.vision.cage_views import (
    OUTLINE_NETWORK,
    SUM_NETWORK,
    corner_views,
    has_light_ink,
    ink_in,
    side_views,
)
from sudoku_desktop.pictures.vision.convolution import normalised
from sudoku_desktop.pictures.vision.network import CELL, MARGIN
from sudoku_desktop.pictures.vision.pixels import Array
from sudoku_desktop.pictures.vision.reading import Caging
from sudoku_desktop.pictures.vision.text import made_certain
from sudoku_desktop.puzzle.shape import Shape
from sudoku_desktop.runtime.budget import Budget

_CAUTION = 1.25  # real pictures are stranger than drawn ones, so the networks' odds are divided by this
_CLEAR_SUM, _SUREST = 2.0, 8.0  # log-odds
_CORNERS_TO_TRY = 12
_NEARLY_ALL = 0.85  # of the cells
_UNCAGED_AMONG_CAGES = 2.0  # the cost of a cell in no cage, where nearly all are in one
_LEAST_TINT = 0.05  # a difference between the logarithms of two colours
_FEWEST_TINTED = 4


def weight_of_sums(shades: Array, budget: Budget) -> float:
    """How surely the inkiest corners of the cells hold sums. `shades` is straightened as `cage_views` needs."""
    ink = ink_in(corner_views(shades), has_light_ink(shades))
    inkiest = np.argsort(-ink[:, 12:24, 12:26].clip(0.2, 1).sum(axis=(1, 2)))[:_CORNERS_TO_TRY]
    return float(SUM_NETWORK.outputs(ink[inkiest], budget)[:, 0].clip(0, 4).sum())


def read_cages(shades: Array, colours: Array, shape: Shape, spelt: Sequence[str], budget: Budget) -> list[Caging]:
    """The likeliest ways to read them, or none. `colours` is straightened for the cell network.

    `spelt` is a PDF's own text in the corner of each cell.
    """
    outputs = SUM_NETWORK.outputs(ink_in(corner_views(shades), has_light_ink(shades)), budget) / _CAUTION
    has_sum = outputs[:, 0].clip(-_SUREST, _SUREST)
    count = int((has_sum[list(shape.cells)] > _CLEAR_SUM).sum())
    if not count:
        return []
    odds = (normalised(outputs[:, 1:11])[:, :, None] + normalised(outputs[:, 11:])[:, None]).reshape(-1, 100)
    known = {cell: int(text) for cell, text in enumerate(spelt) if text.isdigit() and len(text) < 3}
    odds = made_certain(odds, {cell: total for cell, total in known.items() if has_sum[cell] > 0})
    costs = (odds.max(axis=1, keepdims=True) - odds).tolist()

    def read(borders: tuple[Array, Array], outlined: Array) -> list[Caging]:
        evidence = Evidence(_by_cells(*borders), has_sum.tolist(), costs, outlined.ravel().tolist())
        cagings = likeliest_cagings(shape, evidence, budget)
        if _NEARLY_ALL < sum(len(cage.cells) for cage in cagings[0].cages) / len(shape.cells) < 1:
            evidence = evidence._replace(uncaged_costs=(outlined.ravel() + _UNCAGED_AMONG_CAGES).tolist())
            cagings = likeliest_cagings(shape, evidence, budget)
        return cagings

    readings = [read(*_outlines(shades, budget))]
    if count >= _FEWEST_TINTED and readings[0][0].cost > _SUREST and (tints := _tints(colours)):
        tinted = read(tints, np.zeros(shape.cell_count))
        # An app's highlights and pencil marks can pass for a cage or two, but leave most of the marks unexplained.
        if _count_areas(tinted[0]) >= _FEWEST_TINTED and tinted[0].cost < has_sum.clip(0).sum() / 3:
            readings.append(tinted)
    best = min(readings, key=lambda cagings: cagings[0].cost)
    # A shaken camera doubles the lines, which then look like outlines, but it makes no sums.
    sums = [has_sum[list(cage.cells)].max() for cage in best[0].cages if cage.total is not None]
    return best if _count_areas(best[0]) and np.median(sums) > _CLEAR_SUM else []


def _count_areas(caging: Caging) -> int:
    """A cage of one cell may be an app's cursor around a pencil mark, so it proves nothing."""
    return sum(len(cage.cells) > 1 and cage.total is not None for cage in caging.cages)


def _outlines(shades: Array, budget: Budget) -> tuple[tuple[Array, Array], Array]:
    """The log-odds of a border on each inner side, as `_by_cells` takes them, and how much outline each cell has."""
    borders, outlined, is_light = [], [], has_light_ink(shades)
    for picture in shades, shades.T:
        views = side_views(picture)
        odds = OUTLINE_NETWORK.outputs(ink_in(views, is_light), budget).reshape(*views.shape[:2], 2) / _CAUTION
        inner = odds[1:-1].clip(-_SUREST, _SUREST)
        borders.append((inner.max(axis=2) + 0.3 * inner.min(axis=2)).clip(-_SUREST, _SUREST))
        outlined.append((odds[:-1, :, 1].clip(0, _SUREST) + odds[1:, :, 0].clip(0, _SUREST)) / 2)
    return (borders[0], borders[1]), outlined[0] + outlined[1].T


def _tints(colours: Array) -> tuple[Array, Array] | None:
    """The log-odds of a border, from the change of colour across each inner side. A shadow changes the hue least."""
    steps = []
    grid = colours[MARGIN:-MARGIN, MARGIN:-MARGIN]
    for picture in grid, grid.swapaxes(0, 1):
        cells = picture.reshape(len(picture) // CELL, CELL, -1, CELL, 3)[:, :, :, 6:-6]
        above, below = (np.log(np.median(part, axis=(1, 3)) + 20) for part in (cells[:-1, -10:-5], cells[1:, 5:10]))
        lightness = (above - below).mean(axis=2, keepdims=True)
        steps.append(np.linalg.norm(above - below - 0.7 * lightness, axis=2) + 0.01)
    plain, tinted = np.quantile(np.append(*steps), (0.12, 0.75))
    if tinted < max(_LEAST_TINT, 2 * plain):
        return None
    across, down = ((6 * np.log(each / np.sqrt(plain * tinted))).clip(-_SUREST, _SUREST) for each in steps)
    return across, down


def _by_cells(across: Array, down: Array) -> dict[tuple[int, int], float]:
    """From the sides between rows, by row and column, and those between columns, by column and row."""
    cells = np.arange(across.shape[1] * down.shape[1]).reshape(down.shape[1], -1)
    first, second = np.append(cells[:-1], cells.T[:-1]).tolist(), np.append(cells[1:], cells.T[1:]).tolist()
    odds = np.append(across, down).tolist()
    return dict(zip(zip(first + second, second + first, strict=True), odds * 2, strict=True))
