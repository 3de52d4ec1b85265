"""Reads the grids in a picture, which is an array of rows of red, green and blue bytes."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sudoku_desktop.pictures.vision.extras import find_extras
from sudoku_desktop.pictures.vision.finding import find_meshes, overlap
from sudoku_desktop.pictures.vision.lines import Lines
from sudoku_desktop.pictures.vision.looks import looks_of
from sudoku_desktop.pictures.vision.network import CELL, MARGIN, cut_cells, enlarged, ink_of, look_at
from sudoku_desktop.pictures.vision.pixels import Array, cell_side, corners_of, flat_mesh, grey, straighten
from sudoku_desktop.pictures.vision.reading import SIZES, CellReading, Character, Corners, GridReading, Notice, Picture
from sudoku_desktop.pictures.vision.regions import find_regions, repeats
from sudoku_desktop.pictures.vision.roles import entry_odds
from sudoku_desktop.pictures.vision.settling import settled
from sudoku_desktop.pictures.vision.values import read_values, with_text
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

_SURE = 0.97  # a cell that is less likely than this to be right is doubtful
_SHOWN_SIDE = 720  # of the straightened picture, in pixels, where the source has as many
_MOST_RIVALS = 3  # other meshes for one grid, which are read if the best does not convince
_CELLS_TO_TURN = 16
_UPRIGHT = 4.0  # the log-odds that a picture needs no turn
_SMALLEST_SIDE = 32


class _Read(NamedTuple):
    grid: GridReading
    is_sudoku: bool

    @property
    def is_convincing(self) -> bool:
        return self.is_sudoku and Notice.UNCLEAR_BOXES not in self.grid.notices

    @property
    def merit(self) -> int:
        """The signs that were read for certain, less the cells in doubt."""
        return sum(-1 if cell.doubtful else bool(cell.value) for cell in self.grid.cells)


def read_grids(pixels: Array, budget: Budget, text: Sequence[Character] = ()) -> list[GridReading]:
    """In reading order, but with much smaller grids, such as yesterday's solution, after the rest."""
    if min(pixels.shape[:2]) < _SMALLEST_SIDE:
        return []
    lines = Lines(grey(pixels))
    meshes, grids = find_meshes(lines, budget), []
    while meshes:
        rivals = [mesh for mesh in meshes if overlap(mesh, meshes[0])] or meshes[:1]
        tried = [_read(pixels, lines, rivals[0], text, budget)]
        for mesh in sorted(rivals[1:], key=lambda mesh: len(mesh) == len(rivals[0]))[:_MOST_RIVALS]:
            if not tried[-1].is_convincing:
                tried.append(_read(pixels, lines, mesh, text, budget))
        best = max(tried, key=lambda each: (each.is_convincing, each.is_sudoku, each.merit))
        grids += [best.grid] * best.is_sudoku
        meshes = [mesh for mesh in meshes if not any(mesh is rival for rival in rivals)]
    return _in_order(grids)


def read_within(
    pixels: Array, corners: Corners, size: int, budget: Budget, text: Sequence[Character] = ()
) -> GridReading:
    """The grid of this size between these corners, which may be in any order."""
    if size not in SIZES:
        raise PuzzleError(
            tr("A grid in a picture must have from {least} to {most} rows.", least=SIZES[0], most=SIZES[-1])
        )
    points = np.clip(corners, 0, 1) * pixels.shape[1::-1]
    rays = points - points.mean(axis=0)
    points = points[np.argsort(np.arctan2(rays[:, 1], rays[:, 0]))]
    sides = np.roll(points, -1, axis=0) - points
    following = np.roll(sides, -1, axis=0)
    if (sides[:, 0] * following[:, 1] - sides[:, 1] * following[:, 0]).min() < _SMALLEST_SIDE**2:
        raise PuzzleError(tr("These corners do not enclose a grid. Put one on each corner of the grid."))
    lines = Lines(grey(pixels))
    return _read(pixels, lines, flat_mesh(points, size, size), text, budget).grid


def _read(pixels: Array, lines: Lines, mesh: Array, text: Sequence[Character], budget: Budget) -> _Read:
    size, mesh = len(mesh) - 1, settled(lines, mesh)
    straight = straighten(pixels, mesh, CELL, MARGIN)
    turns = _turns_to_upright(enlarged(ink_of(cut_cells(grey(straight)))), budget)
    mesh, straight = np.rot90(mesh, turns), np.rot90(straight, turns)
    colours = cut_cells(straight)
    ink = ink_of(grey(colours))
    seen, looks = look_at(ink, budget), looks_of(colours, ink)
    if (larger := enlarged(ink)) is not ink:
        closer = look_at(larger, budget)
        seen = seen._replace(signs=closer.signs, handwritten=closer.handwritten)
    alphabet, odds, foreign = read_values(with_text(seen.signs, text, pixels.shape, mesh), size)
    values = odds.argmax(axis=1)
    entries = entry_odds(values, seen.handwritten, looks)
    clues = np.where(entries > 0, 0, values)
    regions, extras = find_regions(lines, mesh, looks.paper, clues), find_extras(seen, ink, looks.paper)

    role_is_sure = (values == 0) | (np.abs(entries) > math.log(_SURE / (1 - _SURE)))
    doubtful = (odds.max(axis=1) < math.log(_SURE)) | (foreign > 0.5) | ~role_is_sure
    first, second, third, fourth = ((x, y) for x, y in (corners_of(mesh) / pixels.shape[1::-1]).tolist())
    grid = GridReading(
        size,
        regions.box,
        tuple(regions.of_cells.tolist()),
        extras.diagonals,
        extras.windows,
        alphabet,
        tuple(map(CellReading, map(tuple, odds.tolist()), entries.tolist(), doubtful.tolist())),
        extras.notices + (() if regions.is_clear else (Notice.UNCLEAR_BOXES,)),
        (first, second, third, fourth),
        _shown(pixels, mesh, straight),
    )
    is_legible = bool(doubtful[clues > 0].mean() < 0.6) if clues.any() else bool(extras.notices or not regions.box)
    return _Read(grid, is_legible and _is_sudoku(clues, foreign[entries < 0], regions.is_clear))


def _turns_to_upright(ink: Array, budget: Budget) -> int:
    """Quarter turns to the left, judged by the cells with the most ink in their middles."""
    middle = slice(MARGIN + CELL // 4, -MARGIN - CELL // 4)
    ink = ink[np.argsort(-ink[:, middle, middle].clip(0.3, 1).sum(axis=(1, 2)))[:_CELLS_TO_TURN]]
    views = [look_at(np.rot90(ink, turns, (1, 2)), budget) for turns in range(4)]
    filled = 1 - np.exp(np.min([view.signs[:, 0] for view in views], axis=0))
    doubts = [float(np.minimum(np.logaddexp(0, view.turned), 6) @ filled) for view in views]
    doubts[0] -= _UPRIGHT
    return doubts.index(min(doubts))


def _is_sudoku(clues: Array, foreign: Array, has_regions: bool) -> bool:
    """A crossword, a table, a keypad or a part of a grid has the wrong signs, repeats them, or has no boxes."""
    size, count = math.isqrt(len(clues)), int(np.count_nonzero(clues))
    repeated = sum(repeats(line, clues) for line in np.divmod(np.arange(len(clues)), size))
    faults = int((foreign > 0.5).sum()) + repeated / 2
    return faults <= 0.2 * count if has_regions else count >= 2 * size and faults <= 0.1 * count


def _shown(pixels: Array, mesh: Array, straight: Array) -> Picture:
    cell = min(round(cell_side(mesh)), _SHOWN_SIDE // (len(mesh) - 1))
    shown = straighten(pixels, mesh, cell) if cell > CELL else straight[MARGIN:-MARGIN, MARGIN:-MARGIN]
    return Picture(len(shown), len(shown), shown.round().astype(np.uint8).tobytes())


def _in_order(grids: list[GridReading]) -> list[GridReading]:
    if not grids:
        return []
    corners = np.array([grid.corners for grid in grids])
    # Rows of grids run the way that the first grid's rows do, whichever way the page is turned.
    sides = corners[:, [1, 3]] - corners[:, :1]
    areas = np.abs(np.linalg.det(sides))
    across, down = (corners.mean(axis=1) @ np.linalg.inv(sides[areas.argmax()])).T
    rows = np.zeros(len(grids))
    by_height = np.argsort(down)
    rows[by_height[1:]] = np.cumsum(np.diff(down[by_height]) > 0.4)
    return [grids[index] for index in np.lexsort((across, rows, areas < 0.6 * areas.max()))]
