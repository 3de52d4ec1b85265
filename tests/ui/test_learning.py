"""The course, the list of techniques and the review, in the window."""

import csv
from datetime import datetime, timedelta
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from sudoku_desktop.course.attempts import Attempt, Mark
from sudoku_desktop.course.drills import ROUND
from sudoku_desktop.course.syllabus import CHECKPOINTS, taught_before
from sudoku_desktop.game.clock import Clock
from sudoku_desktop.keeping.journal import Journal
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.scene import looks_of
from sudoku_desktop.ui.features.learn.feature import Learn
from sudoku_desktop.ui.features.learn.navigation import Part
from sudoku_desktop.ui.settings import Appearance
from tests.ui.user import LEFT, PLAIN


def board_of(user):
    return user.workspace.body.cover.board


def guide_of(user):
    return next(each for each in user.window.features if isinstance(each, Learn))._guide


def drill_of(user, technique):
    user.settle()
    return guide_of(user).dealer._dealt[technique][-1]


def answer(user, technique, *, rightly=True):
    made, board = drill_of(user, technique), board_of(user)
    if made.step.place:
        cell, value = made.step.place[0]
        QTest.mouseClick(board.viewport(), LEFT, PLAIN, board.cell_centre(cell))
        user.type(str(value if rightly else value % 9 + 1))
    else:
        pattern = {cell for cell, _ in made.step.candidates + made.step.others}
        true = next(
            (cell, value)
            for cell, value in enumerate(made.situation.solution)
            if cell not in pattern and made.situation.marks[cell]
        )
        cell, value = made.step.remove[0] if rightly else true
        place = cell % 9 + ((value - 1) % 3 + 0.5) / 3, cell // 9 + ((value - 1) // 3 + 0.5) / 3
        QTest.mouseClick(board.viewport(), LEFT, PLAIN, board.point_of(place))
    user.settle()


def tour_of_the_course(user):
    """Yields with each sort of page on view. It reads no text, so it works in any language."""
    guide = guide_of(user)
    for visit in (
        guide.show_map,
        *(partial(guide.show_unit, "last-cell", part) for part in Part),
        partial(guide.show_unit, "x-wing", Part.DRILLS),
        guide.show_placement,
        partial(guide.look_up, ""),
    ):
        visit()
        user.settle()
        yield
    user.workspace.places.leave()


def lit(user, tint):
    return [cell for cell, look in enumerate(looks_of(board_of(user).scene)) if look.tint is tint]


def test_a_newcomer_goes_through_the_first_unit_and_is_offered_the_second(launch):
    user = launch()
    user.click("Learn")
    user.click("Start the course")
    user.sees("A row")
    QTest.mouseClick(board_of(user).viewport(), LEFT, PLAIN, board_of(user).cell_centre(4))
    assert lit(user, Tint.HOUSE) == list(range(9))
    while "How to spot it" not in user.words:
        user.press("Return")
    user.click("Try it yourself")
    answer(user, "last-cell", rightly=False)
    user.sees("There is already a", "Look at")
    for _ in range(ROUND):
        answer(user, "last-cell")
        user.click("Next")
    user.sees("You found 3 of 4", "will come back tomorrow")
    user.click("On to the puzzle")
    user.click("Play the puzzle")
    user.settle()
    user.fill_in()
    user.sees("That finishes the unit")
    assert user.workspace.journal.records[0].seconds is None
    user.click("Next lesson")
    user.sees("Cells that see each other")
    user.quit()
    again = launch()
    again.sees("Next lesson", "Hidden single in a box")
    assert "Try again today" not in again.words


def test_a_wrong_click_gets_nudges_and_a_change_of_theme_loses_nothing(player):
    player.workspace.practice_requested.emit("x-wing")
    step = drill_of(player, "x-wing").step
    value = step.remove[0][1]
    answer(player, "x-wing", rightly=False)
    player.sees("does not rule out", f"Look at the {value}s.")
    assert lit(player, Tint.FOUND) == [
        cell for cell, mask in enumerate(board_of(player).position.marks) if mask >> value & 1
    ]
    answer(player, "x-wing", rightly=False)
    player.workspace.settings.update(appearance=Appearance.DARK)
    player.sees(step.where)
    assert lit(player, Tint.HOUSE)
    player.click("Give me a nudge")
    player.click("Show me")
    player.sees("Here it is")
    player.settle()
    assert [each.mark for each in Journal().attempts()] == [Mark.WRONG]
    assert not player.controller.game.done


def test_the_nudge_for_a_naked_single_lights_the_row_that_it_names(user):
    user.workspace.practice_requested.emit("naked-single")
    row = drill_of(user, "naked-single").step.place[0][0] // 9
    user.click("Give me a nudge")
    user.sees(f"row {row + 1}")
    assert lit(user, Tint.HOUSE) == list(range(9 * row, 9 * row + 9))


def test_what_went_wrong_comes_back_on_the_next_day(launch):
    Journal().add(Attempt(datetime.now().astimezone() - timedelta(1), "naked-pair", Mark.WRONG))
    user = launch()
    user.click("Try again today")
    answer(user, "naked-pair")
    user.click("Next")
    user.click("Home")
    user.sees("Next lesson")
    assert "Try again today" not in user.words


def test_the_placement_test_skips_the_units_up_to_the_last_technique_that_was_found(launch):
    user = launch()
    user.click("Learn")
    user.click("Played before?")
    for technique in CHECKPOINTS[:4]:
        answer(user, technique, rightly=False)
        answer(user, technique)
        user.click("Next")
    user.click("I don’t know this one")
    user.click("Next")
    user.sees("skip the first 6 units", "Naked pair")
    user.click("All units")
    user.sees("6 of 26 units done", "Skipped by the test")


def test_hints_in_a_units_puzzle_keep_to_what_was_taught_and_a_spoilt_one_finishes_nothing(user):
    user.menu("learn")
    user.click("Hidden single in a box")
    user.click("Puzzle")
    user.click("Play the puzzle")
    user.settle()
    for _ in range(12):
        user.menu("hint")
        user.click("Show me")
        user.click("Apply")
    assert set(user.controller.game.tally.hints) <= taught_before("hidden-single")
    user.controller.spoil()
    user.fill_in()
    user.sees("Solved with help")
    assert not user.workspace.journal.attempts


def test_a_units_puzzle_goes_on_where_it_was_left_after_another_game(user):
    guide_of(user).show_unit("pointing", Part.PUZZLE)
    user.click("Play the puzzle")
    user.settle()
    user.enter(user.position.givens.index(0), "1")
    left = user.position
    user.paste(user.TEXTBOOK)
    guide_of(user).show_unit("pointing", Part.PUZZLE)
    user.click("Continue")
    user.wait(lambda: user.position == left)


def test_the_review_shows_the_longest_pause_and_leads_to_its_lesson(player):
    assert not player.workspace.actions["review"].isEnabled()
    player.enter(2, "4")
    player.controller.clock = Clock(300)
    player.fill_in()
    player.click("See where the time went")
    player.sees("Your longest pause", "to fill r1c4", "There to be found")
    assert board_of(player).position.blank_count == 50
    player.click("Go to the lesson")
    player.click("Review")
    player.click("Back to the game")
    player.sees("Solved")


def test_progress_is_exported_and_erased_with_the_journal(launch, tmp_path):
    Journal().add(Attempt(datetime.now().astimezone(), "last-cell", Mark.SOLVED))
    user = launch()
    user.sees("Next lesson")
    user.menu("journal")
    user.click("Export")
    user.choose_file(tmp_path / "mine.csv")
    user.sees("mine, course.csv")
    (row,) = csv.DictReader((tmp_path / "mine, course.csv").read_text("utf-8-sig").splitlines())
    assert (row["technique"], row["mark"]) == ("last-cell", "solved")
    user.menu("journal")
    user.click("Erase")
    user.click("Erase the journal")
    user.settle()
    user.click("Close")
    user.sees("Short lessons")
    assert not Journal().attempts()


def test_any_technique_can_be_looked_up_and_practised(user):
    user.menu("learn")
    user.click("All techniques")
    user.workspace.body.cover.list.choose("jellyfish")
    user.sees("In four rows")
    user.click("Practise")
    answer(user, "jellyfish")
    user.sees("Well spotted")
    user.click("All techniques")
    user.sees("In four rows")
    QTest.keyClick(user.workspace.body.cover.list, Qt.Key.Key_Space)
    assert user.workspace.settings.preferences.techniques_off == "jellyfish"
