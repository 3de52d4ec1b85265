"""Plain operations on pictures.

A picture is an array of rows, with or without a last axis of red, green and blue. A point is (x, y), and the first
pixel covers (0, 0) to (1, 1). A mesh is an array of the points where a grid's lines cross, row by row.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

_LUMINANCE = np.array([0.3, 0.55, 0.15], np.float32)
_LONGEST_STEP = 1.45  # in pixels; with samples further apart, a thin line can fall between them


def grey(picture: Array) -> Array:
    result: Array = picture.astype(np.float32) @ _LUMINANCE
    return result


def shrink(picture: Array, factor: int) -> Array:
    """Each pixel is the mean of a square of pixels."""
    if factor == 1:
        return picture
    height, width = (side // factor * factor for side in picture.shape[:2])
    rows = sum((picture[start:height:factor] for start in range(1, factor)), picture[:height:factor].astype(np.float32))
    total = sum((rows[:, start:width:factor] for start in range(1, factor)), rows[:, :width:factor])
    result: Array = total / factor**2
    return result


def local_mean(picture: Array, radius: int) -> Array:
    span = 2 * radius + 1
    for _ in range(2):
        sums = np.pad(picture, ((radius + 1, radius), (0, 0)), mode="edge").cumsum(axis=0, dtype=np.float32)
        picture = ((sums[span:] - sums[:-span]) / span).T
    return picture


def sample(picture: Array, points: Array) -> Array:
    """The picture's values at these points, by bilinear interpolation. Its edges go on for ever."""
    height, width = picture.shape[:2]
    x = (points[..., 0] - 0.5).clip(0, width - 1.001).astype(np.float32, copy=False)
    y = (points[..., 1] - 0.5).clip(0, height - 1.001).astype(np.float32, copy=False)
    left, top = np.floor(x), np.floor(y)
    first = top.astype(np.intp) * width + left.astype(np.intp)
    across, down = x - left, y - top
    if picture.ndim == 3:
        across, down = across[..., None], down[..., None]
    flat = picture.reshape(height * width, *picture.shape[2:])
    upper = flat.take(first, 0) * (1 - across) + flat.take(first + 1, 0) * across
    lower = flat.take(first + width, 0) * (1 - across) + flat.take(first + width + 1, 0) * across
    result: Array = upper + (lower - upper) * down
    return result


def cell_side(mesh: Array) -> float:
    """The usual side of a cell, in pixels."""
    first, second, third, fourth = corners_of(mesh).tolist()
    across, down = (
        math.dist(first, second) + math.dist(fourth, third),
        math.dist(first, fourth) + math.dist(second, third),
    )
    return (across / int(mesh.shape[1] - 1) + down / (len(mesh) - 1)) / 4


def shrink_factor(mesh: Array, samples_per_cell: int) -> int:
    return int(cell_side(mesh) / samples_per_cell / _LONGEST_STEP) + 1


def mesh_points(mesh: Array, rows: Array, columns: Array) -> Array:
    """The mesh of the points at these fractional rows and columns, which may lie outside it."""
    planes = np.ascontiguousarray(mesh.transpose(2, 0, 1), np.float32)
    points: Array = _shares(rows, len(mesh)) @ planes @ _shares(columns, mesh.shape[1]).T
    return points.transpose(1, 2, 0)


def _shares(places: Array, count: int) -> Array:
    """The matrix that interpolates, from so many whole places to these."""
    before = np.minimum(np.maximum(places.astype(int), 0), count - 2)
    shares, each = np.zeros((len(places), count), np.float32), np.arange(len(places))
    shares[each, before], shares[each, before + 1] = before + 1 - places, places - before
    return shares


def straighten(picture: Array, mesh: Array, cell: int, margin: int = 0) -> Array:
    """The grid seen from straight above, with `cell` pixels to a cell and `margin` pixels around it."""
    rows, columns = ((np.arange(-margin, (count - 1) * cell + margin) + 0.5) / cell for count in mesh.shape[:2])
    factor = shrink_factor(mesh, cell)
    reach = cell_side(mesh) * (margin / cell + 0.2)
    last_start = np.array(picture.shape[1::-1]) - 2 * factor
    start = np.clip(mesh.min(axis=(0, 1)) - reach, 0, last_start).astype(int)
    end = np.maximum(mesh.max(axis=(0, 1)) + reach, start + 2 * factor).astype(int)
    part = np.ascontiguousarray(shrink(picture[start[1] : end[1], start[0] : end[0]], factor))
    return sample(part, mesh_points((mesh - start) / factor, rows, columns))


def perspective(sources: Array, targets: Array) -> Array:
    """The 3×3 matrix of the view that takes four or more points to as many others, as nearly as it can."""
    (x, y), (u, v) = np.array(sources, float).T, np.array(targets, float).T
    one, zero = np.ones(len(x)), np.zeros(len(x))
    equations = np.block(
        [[x, zero], [y, zero], [one, zero], [zero, x], [zero, y], [zero, one], [-u * x, -v * x], [-u * y, -v * y]]
    )
    return np.append(np.linalg.lstsq(equations.T, np.append(u, v))[0], 1).reshape(3, 3)


def project(matrix: Array, points: Array) -> Array:
    seen = points @ matrix[:, :2].T + matrix[:, 2]
    result: Array = seen[..., :2] / seen[..., 2:]
    return result


def flat_mesh(corners: Array, rows: int, columns: int) -> Array:
    """The mesh of a flat grid, from its corners: clockwise from the top left."""
    view = perspective(np.array([(0, 0), (columns, 0), (columns, rows), (0, rows)]), corners)
    return project(view, np.stack(np.meshgrid(np.arange(columns + 1), np.arange(rows + 1)), axis=-1))


def corners_of(mesh: Array) -> Array:
    return mesh[[0, 0, -1, -1], [0, -1, -1, 0]]
