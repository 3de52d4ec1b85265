"""Measuring the colour, size and weight of each cell's digit, which helps to tell clues from entries."""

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
    def vividness(self) -> Array:
        """0 for black, grey or white ink, and about 1 for a pure colour."""
        result: Array = np.ptp(self.ink, axis=1) / (np.abs(self.ink - self.paper).max(axis=1) + 20)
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


def vividness_of_sums(colours: Array, ink: Array, papers: Array) -> float:
    """From the views of cells that have a sum in their corner."""
    rows, columns = slice(MARGIN + 3, MARGIN + 12), slice(MARGIN + 3, MARGIN + 16)
    order = np.argsort(ink[:, rows, columns].reshape(len(ink), -1), axis=1)[:, -8:, None]
    inkiest = np.take_along_axis(colours[:, rows, columns].reshape(len(ink), -1, 3), order, 1).mean(axis=1)
    return float(np.median(Looks(papers, inkiest, ink).vividness))


def looks_of(colours: Array, ink: Array) -> Looks:
    """From each cell's view, in colour and as `ink_of` gives it."""
    ink = ink[:, _INSIDE, _INSIDE]
    pixels = colours[:, _INSIDE, _INSIDE].reshape(len(ink), -1, 3)
    order = np.argsort(ink.reshape(len(ink), -1), axis=1)[..., None]
    paper, inkiest = (np.take_along_axis(pixels, part, 1).mean(axis=1) for part in (order[:, 300:420], order[:, -20:]))
    return Looks(paper, inkiest, np.clip(ink, 0.15, 1) - 0.15)
