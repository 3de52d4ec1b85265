"""Looks for lines where a mesh expects them, and moves the mesh on to them.

A line is any change of shade that runs the length of a cell's side, so it may be dark, light, or the edge of a fill.
"""

from typing import NamedTuple

import numpy as np

from sudoku_desktop.pictures.vision.pixels import Array, mesh_points, sample, shrink, shrink_factor

_STEPS = 32  # samples to a cell, across a line
_OFFSETS = np.arange(-12, 13) / _STEPS
_BETWEEN = (_OFFSETS[3:-2] + _OFFSETS[2:-3]) / 2
_ALONG = np.linspace(0.14, 0.86, 9)
# Where a page bends, a line runs at a slant to the mesh. These pick a strip's samples along each of three slants.
_LEAN = np.array([-2, -1, -1, 0, 0, 0, 1, 1, 2])
_SLANTS = np.array([0, -1, 1])[:, None, None] * _LEAN + np.arange(2, len(_BETWEEN) + 2)[:, None]
_PREFERENCE = np.array([1, 0.6, 0.6])
_SMOOTHING = np.exp(-0.5 * np.square((_BETWEEN[:, None] - _BETWEEN) / 0.07)).astype(np.float32)
_AROUND = _SMOOTHING**0.7
_NEARNESS = np.exp(-0.5 * np.square(_BETWEEN / 0.17))
_NOISE = 0.25  # grey levels; it keeps a clean picture's faintest ripples from counting as lines


class Sides(NamedTuple):
    """For each side of a cell along some rows of a mesh."""

    presence: Array  # of a line, from 0 to 1
    offset: Array  # how far below the mesh it lies, in cells


class Lines:
    """The lines of one grey picture."""

    def __init__(self, shades: Array) -> None:
        self._shrunk = {1: shades}
        self._size = np.array(shades.shape[::-1])
        self.pixels: int = shades.size

    def shrunk(self, factor: int) -> Array:
        if factor not in self._shrunk:
            self._shrunk[factor] = shrink(self._shrunk[1], factor)
        return self._shrunk[factor]

    def holds(self, points: Array, slack: float) -> bool:
        return bool(((points > -slack) & (points < self._size + slack)).all())

    def strips(self, mesh: Array, rows: Array, offsets: Array) -> Array:
        """The shades around each side of a cell in these rows: by row, side, offset, and place along the side."""
        cells = mesh.shape[1] - 1
        factor = min(shrink_factor(mesh, _STEPS), int(self._size.min()) // 2)
        points = mesh_points(
            mesh / factor, (rows[:, None] + offsets).ravel(), (np.arange(cells)[:, None] + _ALONG).ravel()
        )
        return sample(self.shrunk(factor), points).reshape(len(rows), len(offsets), cells, len(_ALONG)).swapaxes(1, 2)

    def along(self, mesh: Array, rows: Array | None = None) -> Sides:
        """The lines along these rows of the mesh, or along all. Transpose the mesh for its columns."""
        rows = np.arange(len(mesh)) if rows is None else rows
        slopes = np.diff(self.strips(mesh, rows, _OFFSETS), axis=2)
        slopes = np.sort(slopes[:, :, _SLANTS, np.arange(len(_ALONG))], axis=-1)
        # The slope that at least seven of the nine samples reach. A digit or a word is too short to give one.
        steady = np.maximum(np.maximum(slopes[..., 2], -slopes[..., -3]), 0)
        near = _AROUND[(steady @ _SMOOTHING * _NEARNESS).argmax(axis=-1)]
        line = (steady * near).sum(axis=-1)
        offset = (steady * near) @ _BETWEEN / (line + 1e-6)
        unsteady = ((slopes[..., -3] - slopes[..., 2] + _NOISE) * near).sum(axis=-1)
        clarity = line / unsteady * _PREFERENCE * (np.abs(offset) < 0.24)
        offset = np.take_along_axis(offset, clarity.argmax(axis=-1, keepdims=True), axis=-1)[..., 0]
        return Sides(np.clip((clarity.max(axis=-1) - 0.15) / 0.3, 0, 1), offset)

    def snap(self, mesh: Array, rows: Array | None = None) -> tuple[Array, Array]:
        """The mesh with these rows moved on to their lines, and the presence of each side."""
        rows = np.arange(len(mesh)) if rows is None else rows
        presence, offset = self.along(mesh, rows)
        shift = _smooth(offset, presence)
        # A side that disagrees with those beside it has found something else, such as a cage or a pen stroke.
        presence = presence * np.exp(-np.square((offset - (shift[:, 1:] + shift[:, :-1]) / 2) / 0.08))
        moved = mesh.copy()
        moved[rows] += _smooth(offset, presence)[..., None] * np.gradient(mesh, axis=0)[rows]
        return moved, presence

    def fit(self, mesh: Array) -> tuple[Array, Array, Array]:
        """The mesh moved on to its lines, and the presence of the sides along its rows and along its columns."""
        mesh, across = self.snap(mesh)
        turned, down = self.snap(mesh.swapaxes(0, 1))
        return turned.swapaxes(0, 1), across, down


def _smooth(offset: Array, weight: Array) -> Array:
    """From the offsets of sides to those of the points between them, by a straight line through the nearest."""
    distance = np.arange(offset.shape[1])[:, None] + 0.5 - np.arange(offset.shape[1] + 1)
    nearness = np.exp(-0.5 * np.square(distance / 1.3))
    total, first, second = (weight @ (nearness * distance**power) for power in range(3))
    value, trend = ((weight * offset) @ (nearness * distance**power) for power in range(2))
    total, second = total + 0.03, second + 0.3  # with little to go on, stay put and stay level
    result: Array = (value * second - trend * first) / (total * second - first**2)
    return result
