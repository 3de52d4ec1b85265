"""Labelled cells to learn from. They are cut from small random grids, by the code that cuts a user's picture."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from sudoku_desktop.pictures.vision.network import CELL as SEEN_CELL
from sudoku_desktop.pictures.vision.network import MARGIN, SIGNS, cut_cells, ink_of
from sudoku_desktop.pictures.vision.pixels import Array, flat_mesh, grey, straighten
from training import camera, markings
from training.materials import Materials
from training.sheet import BORDER, Content, Sheet, boxes
from training.styles import CELL, Style, any_hue, mix, random_style

INK_SCALE = 80  # ink is stored in bytes
UNKNOWN = -1  # a label that teaches nothing
SIZE = 6
DIGITS, _NUMBERS, _CAPITALS, _SMALL = SIGNS[2:11], SIGNS[1:27], SIGNS[27:53], SIGNS[53:]
_ALPHABETS = {
    DIGITS: 55,
    _NUMBERS: 11,
    _NUMBERS[:17]: 6,
    _NUMBERS[:10] + _CAPITALS[:7] * 2: 8,
    DIGITS + _SMALL[:7] * 2: 7,
    _CAPITALS: 7,
    _SMALL: 5,
}


class Examples(NamedTuple):
    ink: Array
    labels: Array  # a row for each view; a cell's is its place in SIGNS and then each of TRAITS


def make_examples(materials: Materials, grids: int, seed: int) -> Examples:
    made = [_one_grid(materials, Random(f"{seed} {number}")) for number in range(grids)]
    return Examples(*map(np.concatenate, zip(*made, strict=True)))


def highlighted(contents: list[Content], style: Style, random: Random) -> list[Content]:
    """With some cells shaded and, in an app, the cursor on one or two."""
    shade = mix(style.paper, any_hue(random, (0.3, 0.6), (0, 1)), random.uniform(0.1, 0.4))
    share = random.choice([0, 0, 0.1, 0.4])
    contents = [replace(content, fill=shade) if random.random() < share else content for content in contents]
    for cell in [] if style.by_hand else random.sample(range(len(contents)), random.randrange(3)):
        shape = random.choice(["square", "outline", "disc" if contents[cell].sign else "square"])
        inverse = shape != "outline" and random.random() < 0.5
        fill = style.entry_ink if inverse or shape == "outline" else mix(style.paper, any_hue(random, (0.5, 0.6)), 0.5)
        contents[cell] = replace(contents[cell], fill=fill, highlight=shape, inverse=inverse)
    return contents


def _one_grid(materials: Materials, random: Random) -> Examples:
    on_paper = random.random() < 0.62
    style = random_style(materials, random, on_paper)
    signs = random.choices(list(_ALPHABETS), list(_ALPHABETS.values()))[0]
    contents = highlighted(random_contents(signs, style, random, random.choice([0.1, 0.2, 0.2, 0.6])), style, random)
    sheet = Sheet(boxes(SIZE, random.choice([2, 3])), style, materials, random)
    sheet.draw_background(contents)
    if on_paper and random.random() < 0.5:
        markings.draw_smudges(sheet)
    caged = markings.draw_any_cages(sheet, random.choice([0.5, 1])) if random.random() < 0.07 else set()
    drawings: list[Callable[[Sheet], set[int]]] = [markings.draw_paths, markings.draw_paths, markings.draw_edge_signs]
    drawings += [markings.draw_diagonals, partial(markings.draw_shapes, contents=contents)]
    draw = random.choice(drawings)
    marked = draw(sheet) if random.random() < 0.12 else set()
    sheet.draw_signs(contents)

    shades, mesh = as_seen(sheet, on_paper or random.random() < 0.08, random, style.height, 8)
    ink = ink_of(cut_cells(straighten(shades, mesh, SEEN_CELL, MARGIN)))
    labels = np.empty((len(contents), 5), np.int8)
    for cell, content in enumerate(contents):
        by_hand = int(content.is_entry and style.by_hand) if content.sign else UNKNOWN
        labels[cell] = SIGNS.index(content.sign), by_hand, 0 if content.sign else UNKNOWN, cell in caged, cell in marked
        if content.sign and random.random() < 0.1:
            ink[cell] = np.rot90(ink[cell], random.randint(1, 3)).copy()
            labels[cell, :3] = UNKNOWN, UNKNOWN, 1
    return Examples(stored(ink), labels)


def stored(ink: Array) -> Array:
    result: Array = (ink * INK_SCALE).round().astype(np.int8)
    return result


def random_contents(signs: tuple[str, ...], style: Style, random: Random, blanks: float) -> list[Content]:
    pencilled = random.choice([0, 0, 0.5, 0.9])
    entries = random.choice([0, 0.5, 0.75] if signs is DIGITS else [0, 0, 0.3])
    contents = []
    for _ in range(SIZE**2):
        marks = sorted(random.sample(range(1, 10), random.choice([1, 1, 2, 2, 3, 4, 4 if style.by_hand else 8])))
        if random.random() < blanks:
            contents.append(Content(pencil_marks=marks if random.random() < pencilled else ()))
        else:
            is_entry = random.random() < entries
            left_over = (
                is_entry and style.by_hand and style.pencil_marks == "corners" and random.random() < pencilled / 2
            )
            contents.append(Content(random.choice(signs), is_entry, marks[:2] if left_over else ()))
    return contents


def as_seen(sheet: Sheet, by_camera: bool, random: Random, height: float, least_pixels: float) -> tuple[Array, Array]:
    """The grey picture and its mesh. Print that is `height` cells high keeps at least `least_pixels`."""
    least = max(16, least_pixels / height)
    side = random.triangular(least, 64, 36 if least < 28 else 64)
    image = camera.resized(sheet.image, side / CELL)
    if by_camera:
        image = camera.photographed(image, side * height * random.triangular(0, 0.14, 0.01), random)
    elif random.random() < 0.4:
        image = camera.compressed(image, random.randint(40, 95))
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * SIZE * CELL + BORDER
    # The lines are never found exactly.
    error = np.random.default_rng(random.getrandbits(32)).normal(0, random.uniform(0.3, 3), (SIZE + 1, SIZE + 1, 2))
    mesh = (flat_mesh(corners, SIZE, SIZE) + error) * image.width / sheet.image.width
    return grey(np.asarray(image)), mesh
