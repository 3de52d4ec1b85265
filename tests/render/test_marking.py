"""Marks keep clear of each other and of the rules, and a drawing looks the same however it is painted."""

import random
from itertools import combinations

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from sudoku_desktop.game import edits, strokes
from sudoku_desktop.game.position import Layer, Position
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import full_mask
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.render.colours import LIGHT, PLAYER_COLOURS
from sudoku_desktop.render.mark_places import MarkPlaces
from sudoku_desktop.render.painter import GridPainter
from sudoku_desktop.render.scene import Face, Scene, looks_of
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.rules.kinds.quadruple import Quadruple

SIDE = 60
FOUR = Layout.boxed(2, 2)


def painted(position, cached):
    picture, shape = QImage(5 * SIDE, 5 * SIDE, QImage.Format.Format_RGB32), position.layout.shape
    picture.fill("white")
    with QPainter(picture) as painter:
        painter.translate(SIDE // 2, SIDE // 2)
        grid = GridPainter(SIDE, shape, Alphabet.NUMBERS, LIGHT, cached=cached)
        grid.paint(painter, Scene(position), looks_of(Scene(position)), shape.cells)
    return picture


@pytest.mark.parametrize("size", [9, 16])
@pytest.mark.parametrize("inset", [False, True])
def test_no_two_marks_overlap_or_cover_a_sum(size, inset):
    layout, sums_place = MarkPlaces(SIDE, size, Alphabet.NUMBERS), QRectF(0, 0, SIDE / 2, SIDE * 0.27 * inset)
    for centre in range(size + 1):
        for corner in range(size + 1):
            face = Face(marks=full_mask(centre), notes=full_mask(corner), inset=inset, in_row=True)
            face = face._replace(centre_letters=full_mask(corner % 3), corner_letters=full_mask(centre % 3))
            places = [*layout.centre(face).of.values(), *layout.corners(face).of.values()]
            assert all(map(QRectF(0, 0, SIDE, SIDE).contains, places))
            assert not any(
                a.adjusted(0.1, 0.1, -0.1, -0.1).intersects(b) for a, b in combinations([*places, sums_place], 2)
            )


@pytest.mark.parametrize("in_row", [False, True])
def test_corner_marks_keep_off_a_circle_on_the_corner(in_row):
    position = Position.start(Puzzle.empty(FOUR.adding(Quadruple((0, 1, 4, 5), values=(1,)))))
    looks = looks_of(Scene(position.changed(Layer.NOTES, dict.fromkeys(range(16), full_mask(4))), marks_in_row=in_row))
    for cell, (x, y) in {0: (1, 1), 1: (0, 1), 4: (1, 0), 5: (0, 0)}.items():
        circle = QRectF((x - 0.28) * SIDE, (y - 0.28) * SIDE, 0.56 * SIDE, 0.56 * SIDE)
        assert not any(
            map(circle.intersects, MarkPlaces(SIDE, 4, Alphabet.NUMBERS).corners(looks[cell].face).of.values())
        )


@pytest.mark.parametrize(("rules", "wanted", "rows"), [(0, None, 2), (1, None, 1), (1, False, 2), (0, True, 1)])
def test_centre_marks_stand_in_a_row_with_rules_or_by_choice(rules, wanted, rows):
    position = Position.start(Puzzle.empty(FOUR.adding(*[Cage((2, 3), 3)] * rules)))
    face = looks_of(Scene(position.changed(Layer.MARKS, {0: full_mask(3)}), marks_in_row=wanted))[0].face
    assert len({place.y() for place in MarkPlaces(SIDE, 4, Alphabet.NUMBERS).centre(face).of.values()}) == rows


@pytest.mark.parametrize("cached", [False, True])
def test_each_of_a_cells_colours_shows(qapp, cached):
    position = Position.start(Puzzle.empty(FOUR))
    for colour in range(1, 10):
        position = edits.toggle_colour(position, [0], colour, beside=True)
    picture, inside = painted(position, cached), range(SIDE // 2, SIDE * 3 // 2, 3)
    assert {picture.pixelColor(x, y).name() for x in inside for y in inside} >= set(
        map(LIGHT.tints.get, PLAYER_COLOURS)
    )


def test_a_drawing_has_no_seams_where_it_is_painted_cell_by_cell(qapp):
    rng, position = random.Random(1), Position.start(Puzzle.empty(FOUR))
    for stroke in rng.sample(list(strokes.touching(range(16), FOUR.shape)), 120):
        position = strokes.draw(position, [stroke], rng.randint(1, 9))
    pictures = painted(position, False), painted(position, True), painted(position.cleared(Layer.PEN), True)
    whole, tiled, bare = (np.frombuffer(each.constBits(), np.uint8).astype(int) for each in pictures)
    assert np.mean(abs(whole - tiled) > 64) < 0.0005 < 0.05 < np.mean(abs(whole - bare) > 64)
