"""How each cell's sign looks, apart from what it says."""

from typing import NamedTuple

import numpy as np

from sudoku_desktop.pictures.vision.network import MARGIN
from sudoku_desktop.pictures.vision.pixels import Array, sample

_INSIDE = slice(MARGIN + 5, -MARGIN - 5)  # clear of the lines
_AROUND = np.stack(np.meshgrid(*[np.arange(-13, 14, 1.5)] * 2), axis=-1)


class Looks(NamedTuple):
    """For each cell."""

    paper: Array  # colour
    ink: Array  # colour
    strokes: Array  # a small picture of the ink alone

    def of(self, cells: Array) -> "Looks":
        return Looks(*(part[cells] for part in self))

    @property
    def hue(self) -> Array:
        """Each colour's share in the ink's contrast. A shadow or a thinner stroke hardly changes it."""
        density = np.abs(np.log((self.paper + 20) / (self.ink + 20))) + 0.01
        result: Array = density / density.sum(axis=1, keepdims=True)
        return result

    @property
    def depth(self) -> Array:
        """The logarithm of the ink's contrast."""
        result: Array = np.log(np.abs(np.log((self.paper + 20) / (self.ink + 20))).sum(axis=1) + 0.01)
        return result

    @property
    def mass(self) -> Array:
        """The logarithm of the inked area."""
        result: Array = np.log(self.strokes.sum(axis=(1, 2)) + 1)
        return result

    @property
    def width(self) -> Array:
        """The logarithm of the inked area over its outline, which is as the strokes' width."""
        result: Array = self.mass - np.log(np.hypot(*np.gradient(self.strokes, axis=(1, 2))).sum(axis=(1, 2)) + 1)
        return result

    def unlikeness(self, values: Array) -> Array:
        """The logarithm of how far each sign differs from its closest twin. Print repeats itself, and a hand cannot."""
        places = np.arange(self.strokes.shape[1]) + 0.5
        weights = np.square(self.strokes) + 1e-6
        middles = np.stack([weights.sum(axis=1) @ places, weights.sum(axis=2) @ places], axis=1)
        middles /= weights.sum(axis=(1, 2))[:, None]
        shapes = np.array([sample(each, _AROUND + at).ravel() for each, at in zip(self.strokes, middles, strict=True)])
        shapes /= np.linalg.norm(shapes, axis=1, keepdims=True) + 1e-6
        is_twin = (values[:, None] == values) & ~np.eye(len(values), dtype=bool)
        return np.where(is_twin.any(axis=1), np.log(1.005 - (shapes @ shapes.T * is_twin).max(axis=1)), np.nan)


def looks_of(colours: Array, ink: Array) -> Looks:
    """From each cell's view, in colour and as `ink_of` gives it."""
    ink = ink[:, _INSIDE, _INSIDE]
    pixels = colours[:, _INSIDE, _INSIDE].reshape(len(ink), -1, 3)
    order = np.argsort(ink.reshape(len(ink), -1), axis=1)[..., None]
    paper, inkiest = (np.take_along_axis(pixels, part, 1).mean(axis=1) for part in (order[:, 300:420], order[:, -20:]))
    return Looks(paper, inkiest, np.clip(ink, 0.15, 1) - 0.15)
