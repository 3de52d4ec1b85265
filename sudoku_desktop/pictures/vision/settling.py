"""Settles a rough mesh exactly on the middles of its lines.

A growing mesh sees one row at a time, and a digit or a crease can lead it astray. Here the whole grid has a say.
"""

import numpy as np

from sudoku_desktop.pictures.vision.lines import Lines
from sudoku_desktop.pictures.vision.pixels import Array, cell_side, corners_of, flat_mesh

_OFFSETS = np.arange(-16, 17) / 36  # in cells
_PLACES = np.arange(-22, 23) / 72
_SPREAD = np.square((_OFFSETS[:, None] - _PLACES) / 0.06)
_RIDGE = (1 - _SPREAD) * np.exp(-_SPREAD / 2)  # answers to a light line at each place
_RIDGE -= _RIDGE.mean(axis=0)


def settled(lines: Lines, mesh: Array) -> Array:
    """A stiff page mends the worst errors, and a supple one follows the sharpest bends, so both are tried."""
    degrees = (2, 4, 6) if len(mesh) > 18 else (2, 4) if len(mesh) > 6 else (2,)
    mesh, _ = max((_moved(lines, _without_kinks(mesh, degree), 0.2) for degree in degrees), key=lambda each: each[1])
    for reach in 0.15, 0.08:
        mesh, _ = _moved(lines, mesh, reach)
    return mesh


def _moved(lines: Lines, mesh: Array, reach: float) -> tuple[Array, float]:
    """By about `reach` cells at most, and how much line it then lies on."""
    mesh, rows = _rows_moved(lines, mesh, reach)
    turned, columns = _rows_moved(lines, mesh.swapaxes(0, 1), reach)
    return turned.swapaxes(0, 1), rows + columns


def _without_kinks(mesh: Array, degree: int) -> Array:
    """The smoothly bent page that most of the mesh's points lie on."""
    rows, columns = mesh.shape[:2]
    flat = flat_mesh(corners_of(mesh), rows - 1, columns - 1)
    across, down = (each.ravel() for each in np.meshgrid(np.linspace(-1, 1, columns), np.linspace(-1, 1, rows)))
    terms = np.stack([across**i * down**j for i in range(degree + 1) for j in range(degree + 1 - i)], axis=1)
    bend = (mesh - flat).reshape(-1, 2)
    weight, side = np.ones((len(bend), 1)), cell_side(mesh)
    for tolerance in 0.4, 0.3, 0.2, 0.15, 0.1, 0.1:
        fitted = terms @ np.linalg.lstsq(terms * weight, bend * weight)[0]
        weight = 1 / (1 + np.square((bend - fitted) / side / tolerance).sum(axis=1, keepdims=True))
    result: Array = flat + fitted.reshape(mesh.shape)
    return result


def _rows_moved(lines: Lines, mesh: Array, reach: float) -> tuple[Array, float]:
    ridges = np.sort(lines.strips(mesh, np.arange(len(mesh)), _OFFSETS).swapaxes(2, 3) @ _RIDGE, axis=2)
    nearness = np.exp(-0.5 * np.square(_PLACES / reach))
    light, dark = np.maximum(ridges[:, :, 2], 0) * nearness, np.maximum(-ridges[:, :, -3], 0) * nearness
    ridge = max(light, dark, key=lambda each: each[1:-1].max(axis=-1).sum())
    offset, height = _PLACES[ridge.argmax(axis=-1)], ridge.max(axis=-1)
    weight = np.minimum(height / usual, 1) if (usual := np.median(height)) > 1 else 0 * height  # no lines, no move

    rows, points = np.arange(len(mesh)), np.arange(mesh.shape[1])
    along = np.exp(-0.5 * np.square((points[:-1, None] + 0.5 - points) / 1.1))
    beside = np.eye(len(mesh)) + 0.15 * (np.abs(rows[:, None] - rows) == 1)
    trust = weight
    for _ in range(3):
        shift = beside @ (offset * trust) @ along / (beside @ trust @ along + 0.15)
        trust = weight / (1 + np.square((offset - (shift[:, 1:] + shift[:, :-1]) / 2) / 0.04))
    return mesh + shift[..., None] * np.gradient(mesh, axis=0), float((np.sqrt(height) * trust).sum())
