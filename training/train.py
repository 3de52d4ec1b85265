"""Trains networks and writes their weights: `python -m training.train FONT_FOLDER cells|cages`."""

import sys
from pathlib import Path

from sudoku_desktop.pictures.vision.cage_views import OUTLINE_NETWORK, SUM_NETWORK
from sudoku_desktop.pictures.vision.network import CELL_NETWORK, SIGNS, TRAITS
from training.cage_examples import make_cage_examples
from training.examples import make_examples
from training.fitting import SEED, Design, fit
from training.materials import Materials, load_materials

CELLS = Design(CELL_NETWORK, (16, 32, 48, 64, 96), 160, (len(SIGNS), *[1] * len(TRAITS)), epochs=6)
SUMS = Design(SUM_NETWORK, (16, 32, 48, 64), 128, (1, 10, 10), epochs=4)
OUTLINES = Design(OUTLINE_NETWORK, (12, 24, 32, 48), 48, (1, 1), epochs=4)


def train_cells(materials: Materials, held_out: Materials) -> None:
    fit(CELLS, make_examples(materials, 12_000, SEED), make_examples(held_out, 300, SEED + 1))


def train_cages(materials: Materials, held_out: Materials) -> None:
    corners, sides = make_cage_examples(materials, 9000, SEED)
    other_corners, other_sides = make_cage_examples(held_out, 200, SEED + 1)
    fit(OUTLINES, sides, other_sides)
    fit(SUMS, corners, other_corners)


if __name__ == "__main__":
    train = {"cells": train_cells, "cages": train_cages}[sys.argv[2]]
    train(*(load_materials(Path(sys.argv[1]), held_out) for held_out in (False, True)))
