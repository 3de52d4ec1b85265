"""Labelled corners and sides of cells, for the two networks that read cages."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from sudoku_desktop.pictures.vision import cage_views
from sudoku_desktop.pictures.vision.cage_views import corner_views, has_light_ink, ink_in, side_views
from sudoku_desktop.pictures.vision.pixels import Array, straighten
from training import markings
from training.cages import TRAINED_KINDS, Cage, draw_cages, random_cage_style, random_cages, tint_cages
from training.examples import DIGITS, SIZE, UNKNOWN, Examples, as_seen, highlighted, random_contents, stored
from training.materials import Materials
from training.sheet import Sheet, boxes
from training.styles import mix, random_style


def make_cage_examples(materials: Materials, grids: int, seed: int) -> tuple[Examples, Examples]:
    """A corner's labels are whether it has a sum, the tens and the units. A side's are an outline above, and below."""
    made = [_one_grid(materials, Random(f"cages {seed} {number}")) for number in range(grids)]
    corners, sides = (Examples(*map(np.concatenate, zip(*each, strict=True))) for each in zip(*made, strict=True))
    return corners, sides


def _one_grid(materials: Materials, random: Random) -> tuple[Examples, Examples]:
    on_paper = random.random() < 0.5
    style, cage_style = (
        random_style(materials, random, on_paper),
        random_cage_style(random.choice(TRAINED_KINDS), random),
    )
    style = replace(
        style, height=min(style.height, random.uniform(0.4, 0.7)), offset=(style.offset[0], random.uniform(-0.02, 0.08))
    )
    if random.random() < 0.3:  # many killers have faint lines, so that the cages stand out
        style = replace(style, thin_ink=mix(style.paper, style.thick_ink, random.uniform(0.1, 0.35)))
    share = random.choices([1, 0.5, 0], [8, 1.2, 0.8])[0]
    cages = [(cells, _any_sum(random)) for cells in random_cages(SIZE, random.choice([2, 2, 3, 5]), random)]
    cages = [cage for cage in cages if random.random() < share]
    if cages and style.lines == "tiles":
        style = replace(style, lines="whole")
    contents = random_contents(DIGITS, style, random, blanks=random.choice([1, 1, 0.8, 0.5, 0.1]))
    contents = highlighted(contents, style, random) if random.random() < 0.4 else contents
    contents = [replace(content, inverse=False, fill=None) if content.inverse else content for content in contents]
    sheet = Sheet(boxes(SIZE, random.choice([2, 3])), style, materials, random)
    if cages:
        sheet.mark_area = (min(cage_style.sum_corner[1] + cage_style.sum_height + 0.1, 0.5), 0.78)
    tint_cages(sheet, cages, cage_style)
    sheet.draw_background(contents)
    if on_paper and random.random() < 0.3:
        markings.draw_smudges(sheet)
    if random.random() < (0.06 if cages else 0.5):
        random.choice([markings.draw_paths, markings.draw_edge_signs, markings.draw_diagonals])(sheet)
    draw_cages(sheet, cages, cage_style)
    sheet.draw_signs(contents)

    shades, mesh = as_seen(sheet, on_paper or random.random() < 0.08, random, cage_style.sum_height, 6.5)
    straight = straighten(shades, mesh, cage_views.CELL, cage_views.MARGIN)
    return _corners(straight, cages, random), _sides(straight, cages if cage_style.is_outlined else [], random)


def _any_sum(random: Random) -> int:
    return random.choices([0, random.randint(1, 25), random.randint(1, 45), random.randint(46, 99)], [2, 30, 62, 6])[0]


def _corners(straight: Array, cages: Sequence[Cage], random: Random) -> Examples:
    labels = np.full((SIZE**2, 3), (0, UNKNOWN, UNKNOWN), np.int8)
    for cells, total in cages:
        if total:
            labels[cells[0]] = 1, *divmod(total, 10)
    kept = [cell for cell in range(SIZE**2) if labels[cell, 0] or random.random() < 0.25]
    # The corners of a grid that lies on its side hold no sums, which is how it is turned upright.
    turned = ink_in(corner_views(np.rot90(straight, random.randint(1, 3))), has_light_ink(straight))[
        random.sample(range(SIZE**2), 2)
    ]
    ink = np.concatenate([ink_in(corner_views(straight), has_light_ink(straight))[kept], turned])
    return Examples(stored(ink), np.concatenate([labels[kept], np.full((2, 3), (0, UNKNOWN, UNKNOWN), np.int8)]))


def _sides(straight: Array, cages: Sequence[Cage], random: Random) -> Examples:
    owners = np.zeros(SIZE**2, int)
    for number, (cells, _) in enumerate(cages, 1):
        owners[list(cells)] = number
    views, labels = [], []
    for picture, grid in (straight, owners.reshape(SIZE, SIZE)), (straight.T, owners.reshape(SIZE, SIZE).T):
        padded = np.pad(grid, ((1, 1), (0, 0)))
        above, below = padded[:-1].ravel(), padded[1:].ravel()
        views.append(ink_in(side_views(picture), has_light_ink(straight)))
        labels.append(np.column_stack([above > 0, below > 0]) & (above != below)[:, None])
    kept = random.sample(range(2 * len(views[0])), 24)
    return Examples(stored(np.concatenate(views)[kept]), np.concatenate(labels)[kept].astype(np.int8))
