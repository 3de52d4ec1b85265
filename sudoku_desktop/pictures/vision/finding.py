"""Finds the grids in a picture.

A mesh starts as one cell, and gains a row or a column for as long as the lines go on. So it follows a bent page, needs
no frame, and is not misled by whatever touches the grid.
"""

import math
from collections.abc import Callable
from itertools import product
from typing import NamedTuple

import numpy as np

from sudoku_desktop.pictures.vision.lines import Lines
from sudoku_desktop.pictures.vision.overlaps import find_sheet
from sudoku_desktop.pictures.vision.pixels import Array, cell_side, corners_of, mesh_points, perspective, project
from sudoku_desktop.pictures.vision.reading import SIZES
from sudoku_desktop.pictures.vision.seeds import likely_cells
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.runtime.budget import Budget

_SEED_PIXELS = (500_000, 2_200_000)  # cells are sought in a small copy of the picture, then in a larger one
_MOST_FAILURES = 24  # in each copy
_MOST_TRIES = 3  # in one place
_MOST_LINES = SIZES[-1] + 5
_MOST_SURPLUS = 3  # rows or columns that belong to something beside the grid
_BOXES = sorted(product(range(2, 7), repeat=2), key=math.prod)
_SAMPLE = 10  # so many lines of a subdivided mesh are enough to judge it by
_SMALLEST_CELL = 11  # pixels
_LEAST_PRESENCE, _FAIR_PRESENCE, _CLEAR_PRESENCE = 0.66, 0.72, 0.9  # of a grid's lines, on average


class Ruling(NamedTuple):
    mesh: Array
    presence: float  # of its lines, from 0 to 1
    layout: Layout | None = None  # if it is a sheet of overlapping grids

    @property
    def area(self) -> float:
        """In pixels."""
        return cell_side(self.mesh) ** 2 * (len(self.mesh) - 1) * int(self.mesh.shape[1] - 1)

    @property
    def worth(self) -> float:
        return (self.presence - 0.4) * len(self.mesh) * int(self.mesh.shape[1])

    @property
    def is_clear(self) -> bool:
        return self.presence > _CLEAR_PRESENCE


def find_rulings(lines: Lines, reads_well: Callable[[Ruling], bool], budget: Budget) -> list[Ruling]:
    """Everything that is ruled like a grid, the best first. One grid may be found in several ways.

    The search ends in a place where the lines are clear, or where a grid with less clear ones `reads_well`.
    """
    candidates: list[Ruling] = []
    for factor in dict.fromkeys(math.ceil(math.sqrt(lines.pixels / most)) for most in _SEED_PIXELS):
        _search(lines, likely_cells(lines.shrunk(factor))[:, [[0, 1], [3, 2]]] * factor, candidates, reads_well, budget)
        sides = [cell_side(each.mesh) for each in candidates if each.is_clear and len(each.mesh) > 6]
        if sides and min(sides) / factor > 2 * _SMALLEST_CELL:
            break  # this copy was sharp enough
    return sorted(candidates, key=lambda candidate: -candidate.worth)


def completed(lines: Lines, mesh: Array, size: int) -> Ruling:
    """The best ruled square of this size around a smaller mesh, whose growth a killer's outlines may have stopped."""
    part, more = len(mesh) - 1, size - len(mesh) + 1
    view = perspective(np.stack(np.meshgrid(*[np.arange(part + 1)] * 2), axis=-1).reshape(-1, 2), mesh.reshape(-1, 2))
    wider = project(view, np.stack(np.meshgrid(*[np.arange(-more, part + more + 1)] * 2), axis=-1))
    return _best_square(*lines.fit(lines.fit(wider)[0]), size)


def overlap(first: Array, second: Array) -> bool:
    return bool(_covers(first, _middles(second)) or _covers(second, _middles(first)))


def _search(
    lines: Lines, seeds: Array, candidates: list[Ruling], reads_well: Callable[[Ruling], bool], budget: Budget
) -> None:
    """Adds to the candidates. A seed is the mesh of one cell."""
    middles, sides = _middles(seeds), np.linalg.norm(seeds[:, 1, 1] - seeds[:, 0, 0], axis=1) / math.sqrt(2)
    tries, failures = np.zeros(len(seeds)), 0
    for mesh, *_ in filter(lambda candidate: candidate.is_clear, candidates):
        tries[_covers(mesh, middles)] = _MOST_TRIES
    for index, seed in enumerate(seeds):
        if tries[index] >= _MOST_TRIES:
            continue
        if any(each.is_clear and _covers(seed, _middles(each.mesh)) for each in candidates):
            continue  # the paper around a grid is no cell
        mesh = _grow(lines, seed, budget)
        while (finer := _subdivided(lines, mesh)) is not None:
            mesh = _grow(lines, finer, budget)
        found = [
            each for each in _square_parts(lines, mesh) or _barely_ruled(lines, mesh) if each.presence > _LEAST_PRESENCE
        ]
        if sheet := find_sheet(lines, mesh, budget):
            found.insert(0, Ruling(sheet.mesh, 1, sheet.layout))
        elif found and _is_worth_reading(found[0], candidates) and reads_well(found[0]):
            found[0] = found[0]._replace(presence=1)
        candidates += found
        if found and found[0].is_clear:
            tries[_covers(found[0].mesh, middles)] = _MOST_TRIES
            continue
        # Seeds like it count as partly tried even elsewhere, or the letters of a text could use up every try.
        tries += np.where(_covers(mesh, middles), 1, 0.3) * (np.abs(np.log(sides / sides[index])) < 0.2)
        failures += 3 if any(each.is_clear for each in candidates) else 1
        failures += mesh.size // 300  # graph paper takes long to refuse
        if failures >= _MOST_FAILURES:
            break


def _is_worth_reading(ruling: Ruling, others: list[Ruling]) -> bool:
    """A killer's outlines run so close to its lines that these are seldom clear."""
    return _FAIR_PRESENCE < ruling.presence <= _CLEAR_PRESENCE and all(
        other.worth < ruling.worth for other in others if overlap(other.mesh, ruling.mesh)
    )


def _middles(meshes: Array) -> Array:
    result: Array = meshes.mean(axis=(-3, -2))
    return result


def _covers(mesh: Array, points: Array) -> Array:
    corners = corners_of(mesh)
    sides, rays = corners[[1, 2, 3, 0]] - corners, points[..., None, :] - corners
    return np.asarray((sides[:, 0] * rays[..., 1] > sides[:, 1] * rays[..., 0]).all(axis=-1))


def _grow(lines: Lines, seed: Array, budget: Budget) -> Array:
    mesh = lines.fit(lines.fit(seed)[0])[0]
    turns = refusals = 0
    while refusals < 4 or turns % 4:  # a side that was refused may succeed once it is longer
        budget.check()
        longer = _with_another_row(lines, mesh) if refusals < 4 else None
        refusals = refusals + 1 if longer is None else 0
        mesh, turns = np.rot90(mesh if longer is None else longer), turns + 1
    return mesh


def _with_another_row(lines: Lines, mesh: Array) -> Array | None:
    steps = np.diff(mesh[-3:], axis=0).mean(axis=0)
    # Each point steps much as its neighbours do, or one that had gone astray would go further astray.
    places = np.arange(len(steps))
    nearness = np.exp(-0.5 * np.square((places[:, None] - places) / (len(steps) / 6)))
    row = mesh[-1] + nearness @ steps / nearness.sum(axis=1, keepdims=True)
    if len(mesh) == _MOST_LINES or not lines.holds(row, 0.4 * cell_side(mesh)):
        return None
    end, closing = lines.snap(np.stack([mesh[-1], row]), np.array([1]))
    crossing, offset = lines.along(end.swapaxes(0, 1))
    crossing = crossing * (np.abs(offset) < 0.15)
    if np.linalg.norm(end[1] - row, axis=1).mean() > 0.17 * np.linalg.norm(row - mesh[-1], axis=1).mean():
        return None  # a line, but out of step
    inner = crossing[1:-1] if len(crossing) > 3 else crossing  # a grid need have no frame
    if inner.mean() + 0.3 * closing.mean() < 0.58:
        return None
    end[1] += 1.2 * crossing * offset * np.gradient(end[1], axis=0)
    return np.concatenate([mesh, end[1:]])


def _subdivided(lines: Lines, mesh: Array) -> Array | None:
    """The mesh of the cells, if these are boxes, as they often are where the thin lines are faint or broken."""
    rows, columns = len(mesh) - 1, mesh.shape[1] - 1
    height, width = (float(np.linalg.norm(np.diff(mesh, axis=axis), axis=2).mean()) for axis in (0, 1))
    best, most = None, 0.5
    for down, across in _BOXES:
        if max(rows * down, columns * across) > SIZES[-1]:
            continue
        if min(height / down, width / across) < _SMALLEST_CELL or not 0.72 < height / down * across / width < 1.4:
            continue
        new_rows, new_columns = np.arange(rows * down + 1) / down, np.arange(columns * across + 1) / across
        finer = mesh_points(mesh, new_rows, new_columns)
        presence = _presence_in_place(lines, finer, new_rows)
        if presence > most:
            presence = min(presence, _presence_in_place(lines, finer.swapaxes(0, 1), new_columns))
        if presence > most:
            best, most = finer, max(most, presence - 0.1)  # a box of four also passes for a box of two
    return best


def _barely_ruled(lines: Lines, boxes: Array) -> list[Ruling]:
    """A last resort, where only traces of the thin lines show. The signs in the cells will prove it right or wrong."""
    rows, columns = len(boxes) - 1, boxes.shape[1] - 1
    if min(rows, columns) < 2 or (size := rows * columns) not in SIZES:
        return []
    mesh = mesh_points(boxes, np.linspace(0, rows, size + 1), np.linspace(0, columns, size + 1))
    if not _has_square_cells(mesh):
        return []
    mesh, across, down = lines.fit(mesh)
    thick = np.append(across[::columns], down[::rows]).mean()
    thin = np.append(np.delete(across, np.s_[::columns], 0), np.delete(down, np.s_[::rows], 0)).mean()
    return [Ruling(mesh, _LEAST_PRESENCE + 0.1)] if thick > _LEAST_PRESENCE and thin > 0.15 else []


def _presence_in_place(lines: Lines, mesh: Array, places: Array) -> float:
    """Of the rows whose places are not whole numbers. A line that is out of place belongs to some other division."""
    presence, offset = lines.along(mesh[:, :_SAMPLE], np.flatnonzero(places % 1)[:_SAMPLE])
    return float((presence * np.exp(-np.square(offset / 0.15))).mean())


def _square_parts(lines: Lines, mesh: Array) -> list[Ruling]:
    """The best square in the mesh, and the best that is a row smaller. It may have taken in its surroundings."""
    rows, columns = len(mesh) - 1, mesh.shape[1] - 1
    size = min(rows, columns)
    if size < SIZES[0] or max(rows, columns) > size + _MOST_SURPLUS or not _has_square_cells(mesh):
        return []
    fitted = lines.fit(mesh)
    return [_best_square(*fitted, side) for side in (size, size - 1) if side in SIZES]


def _best_square(mesh: Array, across: Array, down: Array, side: int) -> Ruling:
    parts = []
    for top, left in product(range(len(mesh) - side), range(mesh.shape[1] - side)):
        bottom, right = top + side, left + side
        sides = np.stack([across[top : bottom + 1, left:right], down[left : right + 1, top:bottom]])
        # A frame counts for the part that has it, but a grid may have none.
        presence = max(sides.mean(), sides[:, 1:-1].mean() - 0.02)
        parts.append(Ruling(mesh[top : bottom + 1, left : right + 1], float(presence)))
    return max(parts, key=lambda part: part.presence)


def _has_square_cells(mesh: Array) -> bool:
    """Square enough, that is, for a grid that is seen at a slant, and large enough to read."""
    down, across = (np.linalg.norm(np.diff(mesh, axis=axis), axis=2) for axis in (0, 1))
    shorter, longer = sorted((float(down.mean()), float(across.mean())))
    return shorter > max(_SMALLEST_CELL, longer / 2.2) and all(
        side.std() < 0.25 * side.mean() for side in (down, across)
    )
