from dataclasses import replace

from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter

from sudoku_desktop.game.edits import fill_marks
from sudoku_desktop.game.position import Position
from sudoku_desktop.logic.step import Level, Link, Step
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.render.colours import LIGHT
from sudoku_desktop.render.painter import paint_fitted
from sudoku_desktop.render.scene import Overlay, Scene, looks_of
from sudoku_desktop.runtime.budget import Budget

OPEN = fill_marks(Position.start(Puzzle.empty(Layout.boxed(2, 2))))
NOTHING = Step("", Level.EXTREME, "", "")


def scene_of(**shown):
    return Scene(OPEN, overlay=Overlay(step=replace(NOTHING, **shown)))


def cell_pictures(**shown):
    picture = QImage(400, 400, QImage.Format.Format_RGB32)
    picture.fill(0)
    with QPainter(picture) as painter:
        paint_fitted(painter, picture.rect(), scene_of(**shown), LIGHT, Budget())
    return [picture.copy(QRect(cell % 4 * 100 + 10, cell // 4 * 100 + 10, 80, 80)) for cell in range(16)]


def test_what_is_supposed_shares_no_colour_with_what_is_concluded():
    looks = looks_of(scene_of(supposed=((0, 1),), place=((1, 2),), remove=((2, 3),), others=((3, 4),)))
    assert len({look.face.discs[0][1] for look in looks[:4]}) == 4


def test_a_step_gives_each_candidate_its_own_place_even_where_marks_stand_in_a_row():
    assert not looks_of(replace(scene_of(), marks_in_row=True))[0].face.in_row
    assert looks_of(Scene(OPEN, marks_in_row=True))[0].face.in_row


def test_each_candidate_of_a_set_is_marked_and_no_cell_between_them():
    linked = cell_pictures(links=(Link(((0, 4), (3, 4)), ((8, 4),), True),))
    assert [one != other for one, other in zip(linked[:4], cell_pictures(), strict=False)] == [True, False, False, True]
