"""Finds places that look like one cell of a grid: four-sided patches of paper with others like them around."""

import numpy as np

from sudoku_desktop.pictures.vision.pixels import Array, local_mean

_SMALLEST, _USUAL = 9, 36  # pixels to a side
_MOST_PATCHES = 800
_RADIUS = 6


def likely_cells(shades: Array) -> Array:
    """Each cell's corners, clockwise from the top left, with the likeliest cell first."""
    blurred = local_mean(shades, 1)
    found = []
    # The first relief shows lines that are blurred or thick, and the second fine ones that run close to heavy digits.
    for relief in blurred - local_mean(blurred, _RADIUS), shades - local_mean(blurred, 1):
        noise = max(float(np.median(np.abs(relief[::5, ::5]))), 0.7)
        for lines in relief < -noise, relief > noise:
            found.append(_four_sided(*_patches(~_thickened(lines))))
    corners = np.concatenate(found)
    corners = corners[np.argsort(-np.concatenate([_promise(each) for each in found]), kind="stable")]
    order = (corners.sum(axis=2).argmin(axis=1)[:, None] + np.arange(4)) % 4
    return np.take_along_axis(corners, order[..., None], axis=1)


def _thickened(lines: Array) -> Array:
    """This closes small breaks."""
    lines[1:] |= lines[:-1].copy()
    lines[:, 1:] |= lines[:, :-1].copy()
    return lines


def _promise(corners: Array) -> Array:
    """A patch is promising if it is of a likely size, and has its like next to it in its row and in its column."""
    centres = corners.mean(axis=1)
    axes = (corners[:, [1, 3]] - corners[:, :1] + corners[:, 2:3] - corners[:, [3, 1]]) / 2
    side = np.log(np.abs(_cross(axes[:, 0], axes[:, 1]))) / 2
    steps = np.abs((centres - centres[:, None]) @ np.linalg.inv(axes))
    in_line = (np.abs(steps - 1.3) < 0.3) & (steps[..., ::-1] < 0.12) & (np.abs(side[:, None] - side) < 0.15)[..., None]
    result: Array = np.sqrt(np.minimum(in_line.sum(axis=1), 2)).sum(axis=1) - 0.5 * np.abs(side - np.log(_USUAL))
    return result


def _patches(paper: Array) -> tuple[Array, Array, Array, Array]:
    """The runs of paper along the rows: each one's row, start and end, and the number of the patch that it is in."""
    width = paper.shape[1] + 1
    changes = np.flatnonzero(np.diff(paper, axis=1, prepend=False, append=False))
    starts, ends = changes[::2], changes[1::2]
    first_below = np.searchsorted(ends, starts + width, "right")
    counts = np.maximum(np.searchsorted(starts, ends + width) - first_below, 0)
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(len(upper)) + np.repeat(first_below - counts.cumsum() + counts, counts)
    patch = np.arange(len(starts))
    while len(upper):  # union-find, for all touching runs at once
        patch[np.maximum(upper, lower)] = np.minimum(upper, lower)
        while ((root := patch[patch]) != patch).any():
            patch = root
        upper, lower = patch[upper], patch[lower]
        upper, lower = upper[upper != lower], lower[upper != lower]
    return starts // width, starts % width, ends % width, patch


def _four_sided(rows: Array, starts: Array, ends: Array, patch: Array) -> Array:
    areas = np.bincount(patch, ends - starts)
    large = np.argsort(-areas, kind="stable")[: min(_MOST_PATCHES, int((areas >= _SMALLEST**2).sum()))]
    runs = np.flatnonzero(np.isin(patch, large))
    if not len(runs):
        return np.empty((0, 4, 2))
    runs = runs[np.argsort(patch[runs], kind="stable")]
    rows, starts, ends, patch = rows[runs], starts[runs], ends[runs], patch[runs]
    # A digit makes a hole in its cell, so only the outermost ends in each row count.
    firsts = np.flatnonzero(np.diff(patch, prepend=-1) | np.diff(rows, prepend=-1))
    rows, starts, ends, patch = rows[firsts], starts[firsts], np.maximum.reduceat(ends, firsts), patch[firsts]
    firsts = np.flatnonzero(np.diff(patch, prepend=-1))
    filled = np.add.reduceat(ends - starts, firsts)
    outline = np.stack([starts, rows + 0.5, ends, rows + 0.5], axis=1).reshape(-1, 2)
    corners = _corners(outline, 2 * firsts)

    diagonals = corners[:, 2:] - corners[:, :2]
    area = np.abs(_cross(diagonals[:, 0], diagonals[:, 1])) / 2
    sides = np.linalg.norm(corners - np.roll(corners, 1, axis=1), axis=2)
    regular = (
        (np.abs(filled - 1.05 * area) < 0.2 * area)
        & (np.abs(sides[:, :2] - sides[:, 2:]) < 0.2 * sides[:, :2]).all(axis=1)
        & (sides.min(axis=1) > np.maximum(0.36 * sides.max(axis=1), _SMALLEST))
        & (area > 0.85 * sides[:, 0] * sides[:, 1])
    )
    return corners[np.flatnonzero(regular)]


def _corners(outline: Array, firsts: Array) -> Array:
    """Four corners, clockwise, for each patch. Its points in `outline` begin at its entry in `firsts`."""
    counts = np.diff(firsts, append=len(outline))
    owner = np.repeat(np.arange(len(firsts)), counts)

    def furthest(distance: Array) -> Array:
        is_furthest = np.flatnonzero(distance == np.maximum.reduceat(distance, firsts)[owner])
        return outline[is_furthest[np.searchsorted(is_furthest, firsts)]]

    centre = np.add.reduceat(outline, firsts) / counts[:, None]
    first = furthest(np.square(outline - centre[owner]).sum(axis=1))
    third = furthest(np.square(outline - first[owner]).sum(axis=1))
    aside = _cross((third - first)[owner], outline - first[owner])
    return np.stack([first, furthest(-aside), third, furthest(aside)], axis=1)


def _cross(first: Array, second: Array) -> Array:
    result: Array = first[:, 0] * second[:, 1] - first[:, 1] * second[:, 0]
    return result
