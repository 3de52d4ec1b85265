"""Works out the boxes, or a jigsaw's pieces, from the thick lines."""

import math
from typing import NamedTuple

import numpy as np

from sudoku_desktop.pictures.vision.lines import Lines
from sudoku_desktop.pictures.vision.pixels import Array
from sudoku_desktop.puzzle.layout import Layout

_OFFSETS = np.linspace(-0.2, 0.2, 27)
_CLEAR = 0.5  # the correlation between a side's weight and its being a region's wall
_CLEAR_JIGSAW = 0.7


class Regions(NamedTuple):
    layout: Layout
    is_clear: bool


def find_regions(lines: Lines, mesh: Array, papers: Array, clues: Array) -> Regions:
    """`papers` is each cell's colour, which decides where the lines do not. Failing that too, the clues decide."""
    size = len(mesh) - 1
    first, second = neighbours(size)
    shapes = [(width, size // width) for width in range(2, size) if size % width == 0] or [(size, 1)]
    boxed = {shape: boxes(*shape) for shape in shapes}
    thickness = np.concatenate([_thickness(lines, mesh), _thickness(lines, mesh.swapaxes(0, 1))])
    for weights in thickness, np.log(np.linalg.norm(papers[first] - papers[second], axis=1) + 5):
        fits = {shape: _correlation(weights, cells[first] != cells[second]) for shape, cells in boxed.items()}
        best = max(shapes, key=fits.__getitem__)
        pieces = _pieces(size, weights)
        fit = 0 if pieces is None else _correlation(weights, pieces[first] != pieces[second])
        if pieces is not None and fit > max(_CLEAR_JIGSAW, fits[best] + 0.1):
            return Regions(Layout.jigsaw(size, pieces.tolist()), is_clear=True)
        if fits[best] > _CLEAR:
            return Regions(Layout.boxed(*best), is_clear=True)
    best = min(shapes, key=lambda shape: (repeats(boxed[shape], clues), abs(shape[0] - shape[1] - 0.5)))
    # Clues that fit the boxes hardly do so by chance.
    return Regions(Layout.boxed(*best), int(np.count_nonzero(clues)) > 2 * size and not repeats(boxed[best], clues))


def fit_of_boxes(lines: Lines, mesh: Array, layout: Layout) -> float:
    """How well the thick lines agree with the boxes of a sheet that has no holes, from -1 to 1."""
    regions = np.reshape(layout.regions, (layout.shape.height, layout.shape.width))
    is_wall = np.append(np.diff(regions, axis=0), np.diff(regions.T, axis=0)) != 0
    return _correlation(np.append(_thickness(lines, mesh), _thickness(lines, mesh.swapaxes(0, 1))), is_wall)


def boxes(width: int, height: int) -> Array:
    rows, columns = np.divmod(np.arange((width * height) ** 2), width * height)
    result: Array = rows // height * height + columns // width
    return result


def neighbours(size: int) -> tuple[Array, Array]:
    """The cells on either side of each inner side: those along the rows of the mesh, then those along its columns."""
    cells = np.arange(size * size).reshape(size, size)
    return np.append(cells[:-1], cells.T[:-1]), np.append(cells[1:], cells.T[1:])


def repeats(house_of_cell: Array, values: Array) -> int:
    """How many values are the same as an earlier one in their house."""
    filled = [(house, value) for house, value in zip(house_of_cell.tolist(), values.tolist(), strict=True) if value]
    return len(filled) - len(set(filled))


def _thickness(lines: Lines, mesh: Array) -> Array:
    """The logarithm of the ink in each inner side along the mesh's rows."""
    profiles = np.median(lines.strips(mesh, np.arange(1, len(mesh) - 1), _OFFSETS), axis=-1).reshape(-1, len(_OFFSETS))
    papers = np.stack([np.median(profiles[:, :5], axis=1), np.median(profiles[:, -5:], axis=1)])
    dark = np.maximum(papers.min(axis=0)[:, None] - profiles, 0).sum(axis=1)
    light = np.maximum(profiles - papers.max(axis=0)[:, None], 0).sum(axis=1)
    ink = dark + light
    if dark.sum() > light.sum():
        ink /= papers.min(axis=0) + 20  # a shadow dims ink and paper alike
    # Against the thin ones, since a screen or a shaken camera can make all the lines one way heavier.
    weight = np.log(ink + 0.15 * ink.mean() + 1e-6)
    result: Array = weight - np.quantile(weight, 0.25)
    return result


def _pieces(size: int, weights: Array) -> Array | None:
    """Joins cells across the thinnest sides first. None unless that leaves pieces of the right size."""
    piece = np.arange(size * size)
    counts = [1] * size**2
    for first, second in np.transpose(neighbours(size))[np.argsort(weights)]:
        kept, joined = sorted((piece[first], piece[second]))
        if kept != joined and counts[kept] + counts[joined] <= size:
            piece[piece == joined] = kept
            counts[kept] += counts[joined]
    names, numbered = np.unique(piece, return_inverse=True)
    square = numbered.reshape(size, size)
    is_striped = (square == square[0]).all() or (square.T[0] == square.T).all()
    return numbered if len(names) == size and not is_striped else None


def _correlation(weights: Array, is_wall: Array) -> float:
    """0 if the walls are heavier by too little to see."""
    gap = float(weights[is_wall].mean() - weights[~is_wall].mean())
    return gap * float(is_wall.std() / weights.std()) if gap > math.log(1.1) else 0
