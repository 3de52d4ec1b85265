import sys

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from sudoku_desktop.game.clock import Clock
from sudoku_desktop.puzzle.masks import values_in
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.ui.grid.keys import TOP_ROW
from sudoku_desktop.ui.state.controller import Mode
from tests.ui.user import User, digits

Key, Modifier = Qt.Key, Qt.KeyboardModifier
PLACE_OF = {digit: place for place, digit in TOP_ROW.items()}


def strike(user, key, text, modifiers, place=0):
    """A key as some layout sends it, with its place on the keyboard."""
    QApplication.sendEvent(user.window.grid, QKeyEvent(QEvent.Type.KeyPress, key, modifiers, place, place, 0, text))


def test_typing_one_in_begins_with_an_empty_grid(user):
    user.sees("Ready for clues", "9×9", "Type in a puzzle")
    assert (user.controller.mode, user.controller.cursor) == (Mode.EDIT, 0)


@pytest.mark.parametrize("blank", "0. ")
def test_a_puzzle_is_typed_without_looking_up(user, blank):
    user.type(User.TEXTBOOK.replace("0", blank))
    user.sees("Exactly one solution", "30 clues", "Beginner")
    assert user.position.givens == digits(User.TEXTBOOK)


def test_backspace_steps_back_over_what_was_typed(user):
    user.type("5.8")
    user.press("Backspace", "Backspace")
    user.type("3")
    assert user.position.givens[:4] == (5, 3, 0, 0)


def test_values_over_nine_are_typed_as_numbers_or_letters(user):
    user.new(4, 3)
    user.type("1")
    assert user.scene.pending == "1"
    user.type("2" + "1 " + "10" + "b" + "13" + "1\r" + "2")
    assert user.position.givens[:10] == (12, 1, 0, 10, 11, 1, 3, 1, 2, 0)


def test_values_are_shown_and_typed_in_the_chosen_alphabet(user):
    user.new(4, 4)
    user.menu("alphabet_hex")
    user.type("0f.a")
    assert user.position.givens[:4] == (1, 16, 0, 11)


def test_a_value_that_is_too_large_is_refused_with_the_reason(user):
    user.new(2, 2)
    user.type("7")
    user.sees("7 is too large: the highest is 4.")
    assert not any(user.position.givens)


def test_azerty_and_the_keypad_type_digits(player):
    player.click_cell(2)
    strike(player, Key.Key_4, "4", Modifier.ShiftModifier, PLACE_OF["4"])
    player.click_cell(3)
    strike(player, Key.Key_6, "6", Modifier.KeypadModifier)
    assert player.position.entries[2:4] == (4, 6)


def test_ctrl_and_shift_make_the_two_kinds_of_marks(player):
    player.drag(2, 3)
    player.press("Ctrl+2")
    strike(player, Key.Key_Dollar, "$", Modifier.ShiftModifier, PLACE_OF["4"])
    assert [list(values_in(player.position.marks[cell])) for cell in (2, 3)] == [[2], [2]]
    assert [list(values_in(player.position.notes[cell])) for cell in (2, 3)] == [[4], [4]]


def test_clues_are_locked_in_play(player):
    player.enter(0, "1")
    player.sees("That is a clue")
    assert player.position.played == digits(User.TEXTBOOK)


def test_the_mouse_alone_enters_marks_colours_and_erases(player):
    player.click_cell(2)
    player.click("4, ")
    assert player.position.entries[2] == 4
    player.click("Erase")
    player.click("Marks")
    player.click("1, ")
    player.click("Colour")
    player.click("Green")
    position = player.position
    assert (position.entries[2], position.marks[2], position.colours[2]) == (0, 1 << 1, 2)


def test_an_entry_removes_its_value_from_marks_unless_that_is_turned_off(player):
    player.menu("fill_marks")
    player.enter(2, "4")
    assert 4 not in values_in(player.position.marks[3 + 3])
    player.press("Ctrl+Z")
    player.set_up(Remove_marks=True)
    player.enter(2, "4")
    assert 4 in values_in(player.position.marks[3 + 3])


def test_a_gesture_is_one_undo_step_and_undo_stops_at_the_puzzle(player):
    player.drag(2, 3, 12, 11)
    player.press("Ctrl+2", "Ctrl+Z")
    assert not any(player.position.marks)
    player.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Shift+Z")
    assert sum(map(bool, player.position.marks)) == 3
    assert player.position.givens == digits(User.TEXTBOOK)


def test_filling_the_grid_brings_congratulation_and_stops_the_clock(player):
    for cell, (given, value) in enumerate(zip(User.TEXTBOOK, User.SOLUTION, strict=True)):
        if given == "0":
            player.enter(cell, value)
    player.sees("Solved. Well done!", "Mistakes")
    assert not player.controller.clock.running


def test_pause_stops_the_clock_and_the_next_key_only_resumes(player):
    player.click_cell(2)
    player.press("Ctrl+B")
    assert not player.controller.clock.running
    player.type("4")
    assert player.controller.clock.running
    assert not any(player.position.entries)


def test_restart_clears_the_play_and_can_be_undone(player):
    player.controller.clock = Clock(1000)
    player.enter(2, "4")
    player.menu("restart")
    assert (any(player.position.entries), player.controller.clock.seconds < 1000) == (False, True)
    player.press("Ctrl+Z")
    assert (player.position.entries[2], player.controller.clock.seconds >= 1000) == (4, True)


def test_undoing_a_clue_is_not_done_in_play(user):
    user.type("12")
    user.press("Ctrl+E", "Ctrl+Z")
    assert user.controller.mode is Mode.EDIT


def test_a_blank_too_many_leaves_the_last_clue(user):
    user.type(User.TEXTBOOK + " .0")
    user.sees("The grid ends here")
    assert user.position.givens == digits(User.TEXTBOOK)


def test_a_screen_reader_is_told_the_cell_its_value_and_its_marks(player):
    assert player.window.grid.accessibleName() == "Row 1, column 1, clue 5"
    player.press("Right", "Right", "Ctrl+1", "Ctrl+4")
    assert player.window.grid.accessibleName() == "Row 1, column 3, empty, candidates 1 4"


def test_a_big_grid_opens_zoomed_and_follows_the_cursor(user):
    user.new(8, 8)
    grid, last = user.window.grid, 64 * 64 - 1
    assert not grid.viewport().rect().contains(grid.cell_centre(last))
    user.press("End", "PgDown")
    assert grid.viewport().rect().contains(grid.cell_centre(last))
    user.press("Ctrl+F")
    assert all(grid.viewport().rect().contains(grid.cell_centre(cell)) for cell in (0, last))


def test_a_cell_is_inserted_or_deleted_and_the_rest_move_along(user):
    user.type("1234")
    user.click_cell(1)
    user.press("Ins")
    assert user.position.givens[:6] == (1, 0, 2, 3, 4, 0)
    user.press("Ctrl+Del", "Ctrl+Del")
    assert user.position.givens[:6] == (1, 3, 4, 0, 0, 0)


def test_symbols_are_chosen_for_a_new_puzzle_and_stay_with_it(user):
    user.press("Ctrl+N")
    user.choose_rules(4, 4)
    user.pick("Symbols", "0–F")
    user.click("Create")
    user.settle()
    user.type("0f.a")
    assert user.position.givens[:4] == (1, 16, 0, 11)
    user.new(4, 3)
    assert user.controller.alphabet is Alphabet.NUMBERS


@pytest.mark.parametrize(("answer", "first"), [("Keep the values", 5), ("Keep the signs", 6)])
def test_changing_the_symbols_asks_what_to_keep(user, answer, first):
    user.new(4, 4)
    user.type("5")
    user.menu("alphabet_hex")
    user.click(answer)
    assert (user.position.givens[0], user.controller.alphabet) == (first, Alphabet.HEX)


def test_ctrl_and_a_letter_that_is_a_value_marks_it_and_runs_no_command(user):
    user.new(4, 4)
    user.menu("alphabet_digits_then_letters")
    user.press("F4", "Ctrl+E", "Ctrl+G", "Shift+A")
    assert (user.controller.mode, user.front) == (Mode.PLAY, user.window)
    assert (list(values_in(user.position.marks[0])), list(values_in(user.position.notes[0]))) == ([14, 16], [10])


@pytest.mark.skipif(sys.platform == "darwin", reason="its keypad has no NumLock")
def test_shift_and_the_keypad_write_a_note(player):
    player.click_cell(2)
    strike(player, Key.Key_Left, "", Modifier.KeypadModifier | Modifier.ShiftModifier)
    assert (player.controller.selection, player.position.notes[2]) == ({2}, 1 << 4)


def test_marks_that_are_too_small_to_read_are_listed_in_the_panel(user):
    user.new(5, 5)
    user.menu("fill_marks")
    user.sees("Marks in r1c1: 1, 2, 3")


def test_the_panel_keeps_still_when_a_cell_has_no_marks_to_list(user):
    user.new(5, 5)
    user.menu("fill_marks")
    user.sees("Marks in r1c1")
    height = user.window.workspace.results.y()
    user.press("9")
    user.wait(lambda: "Marks in" not in user.words)
    assert user.window.workspace.results.y() == height
