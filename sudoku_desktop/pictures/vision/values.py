"""From the signs that the network saw to the values of a grid, by finding the alphabet that fits them."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import NamedTuple

import numpy as np

from sudoku_desktop.pictures.vision.convolution import normalised
from sudoku_desktop.pictures.vision.network import SIGNS
from sudoku_desktop.pictures.vision.pixels import Array
from sudoku_desktop.puzzle.symbols import Alphabet

# The network met 1 to 9 about ten times as often as any other sign, and leans that way.
_RARITY = np.array([1 if sign in "123456789" and len(sign) < 2 else 10 for sign in SIGNS])
_OTHER_CASE = 0.02  # the chance of a small letter among capitals, or the reverse
_CAUTION = 1.25  # real pictures are stranger than drawn ones, so the network's odds are divided by this
_UNUSUAL = 6  # the log-odds against any alphabet but numbers, where digits would do


class Values(NamedTuple):
    alphabet: Alphabet
    odds: Array  # for each cell, the log-probability of a blank and of each value
    foreign: Array  # for each cell, the chance that its sign is not of the alphabet


def read_values(signs: Array, size: int) -> Values:
    chances = np.exp(signs.astype(float))

    def fit(spelling: tuple[Alphabet, list[str]]) -> float:
        alphabet, symbols = spelling
        unusual = _UNUSUAL if size <= 9 and alphabet is not Alphabet.NUMBERS else 0
        return float(np.log((chances @ _meanings(symbols)).sum(axis=1) + 1e-4).sum()) - unusual

    alphabet, symbols = max(_spellings(size), key=fit)
    meanings = _meanings(symbols)
    weights, strange = (chances * _RARITY) @ meanings, chances @ ~meanings.any(axis=1)
    foreign = strange / (strange + (chances * _RARITY) @ meanings.any(axis=1))
    weights += 0.002 * foreign[:, None] + 1e-12
    return Values(alphabet, normalised(np.log(weights) / _CAUTION), foreign)


def _spellings(size: int) -> Iterator[tuple[Alphabet, list[str]]]:
    for alphabet in Alphabet:
        if alphabet.fits(size) and not alphabet.is_drawn:
            symbols = [alphabet.symbol(value) for value in range(1, size + 1)]
            yield alphabet, symbols
            if symbols[-1] in ascii_uppercase:
                yield alphabet, [symbol.lower() for symbol in symbols]
    if size > 10:
        yield Alphabet.HEX if Alphabet.HEX.fits(size) else Alphabet.NUMBERS, [str(number) for number in range(size)]


def _meanings(symbols: list[str]) -> Array:
    """How far each of the network's signs stands for a blank and for each value."""
    meanings = np.zeros((len(SIGNS), len(symbols) + 1))
    for value, symbol in enumerate(["", *symbols]):
        meanings[SIGNS.index(symbol.swapcase()), value] = _OTHER_CASE
        meanings[SIGNS.index(symbol), value] = 1
    return meanings
