"""Pictures for the tests. They are set in Pillow's own font, which the network never met."""

import io
from dataclasses import replace
from random import Random

import numpy as np

from sudoku_desktop.pictures.vision.reader import read_grids
from sudoku_desktop.runtime.budget import Budget
from training.cages import CageStyle, draw_cages, tint_cages
from training.killers import cages_in
from training.materials import Materials
from training.scenes import contents_of, random_puzzle
from training.sheet import Sheet, boxes
from training.styles import Style

PLAIN, DASHED = Style(), CageStyle()
DARK = Style(
    paper=(25, 28, 35), ink=(230, 230, 230), entry_ink=(110, 170, 255), thin_ink=(80, 80, 90), thick_ink=(170, 170, 170)
)


def puzzle(width=3, height=3, seed=1):
    return tuple(map(tuple, random_puzzle(width, height, Random(seed))))


CLUES, SOLUTION = puzzle()
ENTRIES = tuple(0 if CLUES[cell] or cell % 2 else value for cell, value in enumerate(SOLUTION))


def draw(contents=None, style=PLAIN, regions=None, marking=lambda sheet: None):
    contents = contents or contents_of(CLUES)
    sheet = Sheet(regions or boxes(9, 3), style, Materials(), Random(1))
    sheet.draw_background(contents)
    marking(sheet)
    sheet.draw_signs(contents)
    return sheet.image


def draw_killer(killer, cage_style=DASHED, style=PLAIN, entries=(), cages=None):
    """`cages` are drawn in place of its own."""
    sheet = Sheet(killer.layout.regions, replace(style, height=0.45), Materials(), Random(1))
    cages, contents = cages or cages_in(killer.layout), contents_of(killer.givens, entries)
    tint_cages(sheet, cages, cage_style)
    sheet.draw_background(contents)
    draw_cages(sheet, cages, cage_style)
    sheet.draw_signs(contents)
    return sheet.image


def encoded(image, kind="PNG", **options):
    stream = io.BytesIO()
    image.save(stream, kind, **options)
    return stream.getvalue()


def grids_in(image):
    return read_grids(np.asarray(image), Budget()).grids


def only_grid(image):
    (grid,) = grids_in(image)
    return grid
