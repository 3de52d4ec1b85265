"""The verdict on rules that were recognised or typed, rather than stated."""

from PySide6.QtWidgets import QPlainTextEdit

from tests.formats.test_sudokupad import scl
from tests.ui.test_links import CLUES, LINE, NINE, WHISPER
from tests.ui.user import User, digits

KNIGHT = "Cells a knight's move apart cannot contain the same digit"


def type_rules(user, text):
    user.menu("details")
    user.front.findChild(QPlainTextEdit).setPlainText(text)
    user.click("Apply")


def test_a_doubt_outlives_saving_and_goes_once_there_is_one_solution(user, tmp_path):
    user.paste(scl(NINE, WHISPER, values=CLUES | {(0, 2): 1}, lines=[LINE]))
    user.sees("The reading is in doubt")
    user.menu("solve")
    user.sees("may be misread")
    assert "There is no solution" not in user.words
    user.save_as(tmp_path / "misread.sudoku")
    user.paste(User.TEXTBOOK)
    user.sees("Exactly one solution")
    user.open(tmp_path / "misread.sudoku")
    user.sees("The reading is in doubt", "has no solution")
    user.menu("mode")
    user.enter(2, "4")
    user.sees("Exactly one solution")
    user.menu("undo")
    user.sees("The reading is in doubt")
    user.click("The rules are right")
    user.sees("No solution", "Where is the slip?")


def test_a_typed_rule_counts_in_the_verdict_and_can_be_added(user):
    user.paste(User.TEXTBOOK)
    user.sees("Exactly one solution")
    type_rules(user, KNIGHT)
    user.sees("Not fully checked", "The text names a rule")
    user.click("Add it")
    user.sees("No solution")
    assert [rule.kind for rule in user.position.layout.rules] == ["anti-knight"]


def test_a_typed_sentence_can_be_deleted_or_declared_no_rule(user):
    user.paste(User.TEXTBOOK)
    user.sees("Exactly one solution")
    type_rules(user, "Draw a snake.")
    user.sees("Not fully checked")
    type_rules(user, "")
    user.sees("Exactly one solution")
    type_rules(user, "Aus der Zeitung.")
    user.click("It is not a rule")
    type_rules(user, "Aus der Zeitung. Have fun with it!")
    user.sees("Exactly one solution")


def test_a_full_grid_that_differs_from_the_setters_is_not_called_complete(user):
    swapped = [{1: 2, 2: 1}.get(value, value) for value in digits(User.SOLUTION)]
    values = {divmod(cell, 9): value for cell, value in enumerate(swapped) if value > 2}
    user.paste(scl(NINE, "Draw a snake.", values=values, solution=swapped))
    user.sees("Not fully checked")
    for cell, value in enumerate(digits(User.SOLUTION)):
        if value <= 2:
            user.enter(cell, str(value))
    user.sees("Full, but not confirmed", "differs from the setter’s solution")
    assert "Complete" not in user.words
