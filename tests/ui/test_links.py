"""SudokuPad puzzles in the window. The server is the test's own."""

import pytest

from sudoku_desktop.formats import short_links
from sudoku_desktop.puzzle.layout import Layout
from tests.formats.test_short_links import serving
from tests.formats.test_sudokupad import scl
from tests.ui.user import User, digits

NINE = Layout.boxed(3, 3)
CLUES = {divmod(cell, 9): sign for cell, sign in enumerate(User.TEXTBOOK) if sign != "0"}
LINE = {"wayPoints": [[0.5, 7.5], [0.5, 6.5]], "color": "#67F067", "thickness": 12}
WHISPER = "Neighbours on a green line differ by at least 5."


@pytest.fixture
def server(monkeypatch):
    """It has one puzzle, and keeps a list of what it was asked for."""

    def answer(path):
        return (200, {}, scl(NINE, values=CLUES).encode()) if path.endswith("/monday") else (404, {}, b"")

    monkeypatch.setenv("no_proxy", "*")
    with serving(answer) as (address, asked):
        monkeypatch.setattr(short_links, "SUDOKUPAD_SERVER", address)
        yield asked


def test_a_short_link_is_fetched_only_once_the_user_agrees(user, server):
    user.paste("https://sudokupad.app/monday")
    user.click("Cancel")
    user.settle()
    assert not server
    user.paste("https://sudokupad.app/monday")
    user.click("Fetch it")
    user.sees("Exactly one solution")
    assert (server, user.position.givens) == (["/api/puzzle/monday"], digits(User.TEXTBOOK))


@pytest.mark.usefixtures("server")
def test_a_link_to_nothing_is_reported(player):
    player.paste("https://sudokupad.app/tuesday")
    player.click("Fetch it")
    player.sees("has no puzzle at this link", "30 clues")


def test_what_was_recognised_is_behind_review_and_can_be_corrected(user):
    user.paste(scl(NINE, WHISPER, values=CLUES, lines=[LINE]))
    user.sees("Exactly one solution", WHISPER)
    assert "whisper line" not in user.words
    user.click("Review")
    user.sees("Neighbours on a whisper line (green)")
    user.pick("Whisper line", "Renban")
    user.click("Apply")
    user.sees("No solution", "Renban")


def test_a_puzzle_that_is_not_understood_is_played_against_its_own_solution(user):
    user.paste(scl(NINE, "Each green line spells a prime.", solution=digits(User.SOLUTION), lines=[LINE]))
    user.sees("Not fully checked", "Each green line spells a prime.")
    user.enter(0, "1")
    user.press("Ctrl+K")
    user.sees("r1c1 differs from the setter’s solution")


def test_the_setters_words_come_first_and_their_message_last(user):
    details = {"title": "Monday", "author": "Ann", "msgcorrect": "The password is fern."}
    user.paste(scl(NINE, WHISPER, values=CLUES, lines=[LINE], metadata=details))
    user.sees("Exactly one solution")
    assert user.words.index("Monday\nby Ann") < user.words.index("Exactly one solution")
    assert "fern" not in user.words
    user.fill_in()
    user.sees("Well done", "The password is fern.")
