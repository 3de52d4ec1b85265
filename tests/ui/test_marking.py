"""Marks, automatic candidates and the sums under the pad."""

import json

from PySide6.QtWidgets import QAbstractButton

from sudoku_desktop.puzzle.masks import values_in

CAGES = [{"cells": [0, 1], "sum": 3}, {"cells": [2, 3], "sum": 7}, {"cells": [4, 5], "sum": 7}]
KILLER = json.dumps({"size": 4, "box_width": 2, "box_height": 2, "givens": [0] * 16, "cages": CAGES})


def marks(user, cell):
    return values_in(user.scene.position.marks[cell])


def pens(user):
    names = (each.text() for each in user.window.side.findChildren(QAbstractButton) if each.isVisible())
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
