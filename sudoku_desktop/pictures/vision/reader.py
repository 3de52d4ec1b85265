"""Finds the grids in a picture, which is an array of rows of red, green and blue bytes, and has each one read."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sudoku_desktop.pictures.vision.finding import Ruling, completed, find_rulings, overlap
from sudoku_desktop.pictures.vision.grids import Attempt, read_grid, shows_sums
from sudoku_desktop.pictures.vision.lines import Lines
from sudoku_desktop.pictures.vision.overlaps import find_sheet
from sudoku_desktop.pictures.vision.pixels import Array, flat_mesh, grey
from sudoku_desktop.pictures.vision.reading import SIZES, USUAL_SIZE, Character, Corners, GridReading
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

_MOST_RIVALS = 3  # other meshes for one grid, which are read if the best does not convince
_MOST_COMPLETED = 2
_SMALLEST_SIDE = 32


class PageReading(NamedTuple):
    grids: list[GridReading]  # in reading order, but with much smaller ones, such as yesterday's solution, last
    unread: int = 0  # grids that are clearly ruled, and do not read as a Sudoku


def read_grids(pixels: Array, budget: Budget, text: Sequence[Character] = ()) -> PageReading:
    if min(pixels.shape[:2]) < _SMALLEST_SIDE:
        return PageReading([])
    lines = Lines(grey(pixels))
    attempts: dict[bytes, Attempt] = {}

    def read(ruling: Ruling) -> Attempt:
        if (key := ruling.mesh.tobytes()) not in attempts:
            attempts[key] = read_grid(pixels, lines, ruling, text, budget)
        return attempts[key]

    def reads_well(ruling: Ruling) -> bool:
        return shows_sums(lines, ruling.mesh, budget) and read(ruling).is_sound_killer

    rulings = find_rulings(lines, reads_well, budget)
    grids: list[GridReading] = []
    refused: list[Ruling] = []
    while rulings:
        first = rulings[0]
        rivals = [each for each in rulings[1:] if overlap(each.mesh, first.mesh)]
        tried: list[tuple[Attempt, Ruling]] = []
        for ruling in first, *sorted(rivals, key=lambda each: each.mesh.shape == first.mesh.shape)[:_MOST_RIVALS]:
            if not (tried and tried[-1][0].is_convincing):
                tried.append((read(ruling), ruling))
        for attempt, part in tried[:_MOST_COMPLETED]:
            if attempt.may_be_part_of_a_killer and not tried[-1][0].is_sound_killer:
                whole = completed(lines, part.mesh, USUAL_SIZE)
                tried.append((read(whole), whole))
        best, ruling = max(tried, key=lambda each: (each[0].is_convincing, each[0].is_sudoku, each[0].merit))
        if best.is_sudoku:
            grids.append(best.grid)
            rulings = [each for each in rulings[1:] if not overlap(each.mesh, ruling.mesh)]
            continue
        if first.is_clear and not any(overlap(first.mesh, each.mesh) for each in refused):
            refused.append(first)
        # A false mesh may span several true grids, which must still get their turn.
        rulings = [each for each in rulings[1:] if not (overlap(each.mesh, first.mesh) and each.area > first.area / 2)]
    unread = sum(not any(overlap(each.mesh, grid.mesh) for grid in grids) for each in refused)
    return PageReading(_in_order(grids), unread)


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
    lines, mesh = Lines(grey(pixels)), flat_mesh(points, size, size)
    sheet = find_sheet(lines, mesh, budget)
    ruling = Ruling(sheet.mesh, 1, sheet.layout) if sheet and sheet.mesh.shape == mesh.shape else Ruling(mesh, 1)
    return read_grid(pixels, lines, ruling, text, budget).grid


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
