"""Marks, automatic candidates, colours, the pen, and the sums under the pad."""

import json

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from sudoku_desktop.game import strokes
from sudoku_desktop.game.strokes import Sign, line_between, sign_at
from sudoku_desktop.puzzle.masks import values_in
from tests.ui.user import LEFT

CAGES = [{"cells": [0, 1], "sum": 3}, {"cells": [2, 3], "sum": 7}, {"cells": [4, 5], "sum": 7}]
KILLER = json.dumps({"size": 4, "box_width": 2, "box_height": 2, "givens": [0] * 16, "cages": CAGES})


def marks(user, cell):
    return values_in(user.scene.position.marks[cell])


@pytest.fixture
def killer(user):
    user.paste(KILLER)
    user.click("Play")
    return user


def controls(user):
    return [each for each in user.window.side.findChildren(QAbstractButton) if each.isVisible()]


def pens(user):
    names = (each.text() for each in controls(user))
    return [name for name in names if name in ("Marks", "Centre", "Corner")]


def test_erasing_an_entry_gives_back_the_marks_that_it_took_in_a_later_session_too(launch, player):
    player.menu("fill_marks")
    before = player.position.marks
    player.enter(2, "4")
    assert marks(player, 11) == [2, 7]
    player.quit()
    later = launch()
    later.click_cell(2)
    later.press("Backspace")
    assert later.position.marks == before


def test_automatic_candidates_follow_play_and_leave_the_players_marks_alone(player):
    player.click_cell(10)
    player.press("Ctrl+7")
    player.click("Automatic candidates")
    assert marks(player, 10) == [2, 4, 7]
    player.press("Ctrl+2")
    player.enter(2, "4")
    assert (marks(player, 10), marks(player, 11)) == ([7], [2, 7])
    player.press("Backspace")
    assert (marks(player, 10), marks(player, 11)) == ([4, 7], [2, 4, 7])
    player.click("Automatic candidates")
    assert (marks(player, 10), marks(player, 11)) == ([7], [])
    player.click("Automatic candidates")
    player.click_cell(10)
    player.press("Ctrl+9")
    player.sees("follow the rules")
    assert marks(player, 10) == [4, 7]
    player.press("Del")
    assert marks(player, 10) == [2, 4, 7]
    player.press("Ctrl+Z")
    assert marks(player, 10) == [4, 7]


def test_a_candidate_is_crossed_out_in_all_the_selected_cells_that_have_it(player):
    player.click("Automatic candidates")
    player.controller.select(10, [2, 3, 11])
    player.press("Ctrl+7")
    assert [marks(player, cell) for cell in (2, 10, 11)] == [[1, 2, 4], [2, 4], [2, 4]]


def test_hints_alone_solve_a_puzzle_over_automatic_candidates(user):
    user.paste("1.3..4.22.4..3.1")
    user.click("Automatic candidates")
    while not user.controller.finished:
        user.menu("hint")
        user.settle()
    assert not any(user.controller.game.position.marks)


def test_automatic_candidates_respect_the_rules_and_only_whole_sums_are_added_up(user):
    user.paste(KILLER)
    user.click("Play")
    user.click("Automatic candidates")
    assert (marks(user, 0), marks(user, 2)) == ([1, 2], [3, 4])
    user.controller.select(0, range(5))
    user.sees("2 sums are selected: 10 in all. That leaves out 1 selected cell.")
    user.controller.select(1, [2])
    user.sees("Select all the cells")


def test_corner_marks_get_a_pen_only_once_they_are_wanted(player):
    assert pens(player) == ["Marks"]
    player.type("  ")
    assert player.controller.pen == "values"
    player.menu("corner_marks")
    assert pens(player) == ["Centre", "Corner"]
    player.type("  ")
    assert player.controller.pen == "notes"


def test_a_classic_has_no_pen_or_letters_until_they_are_asked_for(player):
    def extras():
        return {each.accessibleName() or each.text() for each in controls(player)} & {"Pen", "Letters", "Blue"}

    player.type("b/v")
    assert (player.controller.pen, extras()) == ("colours", set())
    player.type("12")
    assert values_in(player.position.colours_of(0)) == [2]
    player.menu("all_marking_tools")
    player.wait(lambda: extras() == {"Pen", "Blue"})
    player.type("z")
    assert "Letters" in extras()


def test_sudokupads_keys_choose_the_pen_and_add_colours(killer):
    chosen = []
    for key in "xcvbz":
        killer.type(key)
        chosen.append(killer.controller.pen)
    assert chosen == ["notes", "marks", "colours", "lines", "values"]
    killer.press("Ctrl+Shift+9", "Ctrl+Shift+2", "Ctrl+Shift+5", "Ctrl+Shift+2")
    assert values_in(killer.position.colours_of(0)) == [5, 9]
    assert "Pink, Blue" in killer.window.grid.accessibleName()
    killer.press("Del")
    assert not killer.position.colours_of(0)


def test_letters_are_marks_and_digits_stay_values(killer):
    killer.type("/az")
    QTest.keyClick(killer.window.grid, "B", Qt.KeyboardModifier.ShiftModifier)
    killer.click("D")
    killer.click_cell(1)
    killer.type("2/c")
    position = killer.position
    assert (values_in(position.corner_letters[0]), position.entries[1], killer.controller.pen) == ([2], 2, "marks")
    assert values_in(position.centre_letters[0]) == [1, 4, 26]


def test_a_double_click_selects_the_cells_that_match(killer):
    killer.controller.select(0, [6, 9])
    killer.press("Ctrl+1")
    killer.controller.select(9)
    killer.press("Ctrl+2")
    for cell, alike in (0, {0, 6, 9}), (9, {9}):
        place = killer.window.grid.cell_centre(cell)
        QTest.mouseDClick(
            killer.window.windowHandle(), LEFT, pos=killer.window.grid.viewport().mapTo(killer.window, place)
        )
        assert killer.controller.selection == alike


def drawn(user):
    position = user.position
    every = strokes.touching(position.layout.shape.cells, position.layout.shape)
    return {each: colour for each in every if (colour := strokes.colour_of(position, each))}


def test_the_pen_draws_by_mouse_in_moves_that_are_undone_and_saved(launch, killer):
    killer.type("b")
    killer.drag(0, 2, 7, 11, 7)
    path = dict.fromkeys(map(line_between, [(1, 1), (3, 1), (5, 1)], [(3, 1), (5, 1), (7, 3)]), 2)
    assert drawn(killer) == path
    killer.type("8")
    killer.drag_through((4, 2), (4, 4), (3, 4))
    border = dict.fromkeys(map(line_between, [(8, 4), (8, 6), (8, 8)], [(8, 6), (8, 8), (6, 8)]), 8)
    for place in (0.5, 2.5), (1.05, 2.4), (0.95, 2.6):
        killer.click_at(*place)
    signs = {sign_at(Sign.CROSS, (1, 5)): 8, sign_at(Sign.RING, (2, 5)): 8}
    assert drawn(killer) == path | border | signs
    killer.quit()
    later = launch()
    assert drawn(later) == path | border | signs
    later.press(*["Ctrl+Z"] * 4)
    assert drawn(later) == path
    later.type("b")
    later.drag(7, 2, 0)
    assert not drawn(later)


def test_the_pen_draws_by_keyboard(killer):
    killer.type("b")
    killer.press("Shift+Up", "Shift+Right", "Shift+PgDown", "Ctrl+Left", "Ctrl+Down", "Ctrl+Down", "Return", "Return")
    first = line_between((1, 1), (3, 1))
    others = line_between((3, 1), (5, 3)), line_between((4, 2), (4, 4)), sign_at(Sign.CROSS, (5, 4))
    assert drawn(killer).keys() == {first, *others, sign_at(Sign.RING, (5, 3))}
    assert all(text in killer.window.grid.accessibleName() for text in ("line to r1c2", "X on the bottom edge"))
    killer.press("Del")
    assert drawn(killer).keys() == {first}
