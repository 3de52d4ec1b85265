"""Using a PDF's embedded text to confirm or correct the digits that were read from its image."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sudoku_desktop.pictures.vision.network import SIGNS
from sudoku_desktop.pictures.vision.pixels import Array, cell_side, corners_of, perspective, project
from sudoku_desktop.pictures.vision.reading import Character

IMPOSSIBLE = -30  # a log-probability


class CellTexts(NamedTuple):
    """For each cell of a mesh."""

    signs: list[str]  # large, in the middle
    sums: list[str]  # small, in the top left


def text_in_cells(text: Sequence[Character], picture_shape: tuple[int, ...], mesh: Array) -> CellTexts:
    rows, columns = len(mesh) - 1, mesh.shape[1] - 1
    centres = np.reshape([character.centre for character in text], (-1, 2)) * picture_shape[1::-1]
    view = perspective(corners_of(mesh), np.array([(0, 0), (columns, 0), (columns, rows), (0, rows)]))
    least_height = 0.35 * cell_side(mesh) / max(picture_shape)
    texts = CellTexts([""] * (rows * columns), [""] * (rows * columns))
    for (x, y), character in sorted(zip(project(view, centres).tolist(), text, strict=True)):
        if 0 <= x < columns and 0 <= y < rows:
            cell = int(y) * columns + int(x)
            if abs(y % 1 - 0.5) < 0.25 and character.height > least_height:
                texts.signs[cell] += character.text
            elif y % 1 < 0.33 and x % 1 < 0.55:
                texts.sums[cell] += character.text
    return texts


def with_text(signs: Array, spelt: Sequence[str]) -> Array:
    """The signs, made certain wherever the text spells them. Text that cannot be seen is ignored."""
    known = {
        cell: SIGNS.index(sign) for cell, sign in enumerate(spelt) if sign in SIGNS[1:] and signs[cell, 0] < np.log(0.9)
    }
    return made_certain(signs, known)


def made_certain(odds: Array, known: dict[int, int]) -> Array:
    """`known` has the right column for some rows. It is ignored if it mostly differs from what is seen.

    That happens when a font has codes of its own.
    """
    rows, columns = list(known), list(known.values())
    if not known or (odds[rows, columns] > np.log(0.05)).mean() < 0.8:
        return odds
    certain = odds.copy()
    certain[rows] = IMPOSSIBLE
    certain[rows, columns] = 0
    return certain
