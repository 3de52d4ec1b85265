"""The start page, the daily puzzle, the next puzzle and the journal."""

import shutil
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QDate
from PySide6.QtWidgets import QTreeWidget

from sudoku_desktop import generator
from sudoku_desktop.game.clock import Clock
from sudoku_desktop.keeping.journal import Journal
from sudoku_desktop.keeping.storage import data_folder
from tests.keeping.test_journal import record
from tests.ui.user import User

SMALL = "1.3..4.22.4..3.1"


def rows(user, name):
    table = user.control(name, QTreeWidget)
    items = map(table.topLevelItem, range(table.topLevelItemCount()))
    return [[item.text(column) for column in range(table.columnCount())] for item in items]


def test_a_new_user_has_four_choices_and_may_just_start_typing(launch):
    user = launch()
    user.sees("Today’s puzzle", "A new puzzle", "Type one in", "Open a file or picture")
    user.type("53")
    user.sees("2 clues")


def test_a_new_puzzle_at_a_level_is_one_click_away(launch):
    user = launch()
    user.click("Medium")
    user.sees("cells to go", "Medium · About")


def test_a_game_in_progress_is_resumed_and_a_won_one_gives_way_to_the_start_page(launch, player):
    player.enter(2, "4")
    player.quit()
    later = launch()
    later.sees("50 cells to go")
    later.fill_in()
    later.quit()
    launch().sees("Today’s puzzle")


def test_todays_puzzle_goes_on_where_it_was_left(launch):
    user = launch()
    user.click("Play")
    user.sees("cells to go")
    puzzle, cell = user.controller.puzzle, user.position.givens.index(0)
    user.enter(cell, "5")
    user.paste(SMALL)
    user.menu("daily")
    user.sees("9×9")
    assert (user.controller.puzzle, user.position.entries[cell]) == (puzzle, 5)


def test_a_past_day_is_picked_in_the_calendar_which_then_shows_it_solved(user):
    for words in "Monday", "Solved":
        user.menu("calendar")
        user.control("Calendar").setSelectedDate(QDate(2024, 1, 1))
        user.sees(words, "Easy")
        user.click("Play")
        user.wait(lambda: "2024-01-01" in user.window.windowTitle())
        user.fill_in()
        user.settle()
    assert [each.daily for each in Journal().records()] == [date(2024, 1, 1)]


def test_the_next_puzzle_is_ready_at_the_win(player, monkeypatch):
    player.fill_in()
    player.wait(lambda: not player.workspace.spare.busy)
    monkeypatch.delattr(generator.generate, "generate")
    player.click("Another like this")
    player.sees("cells to go", "Beginner")


def test_a_win_is_recorded_once_with_its_time_hints_and_mistakes(player):
    Journal().add(record(date.today() - timedelta(1), 900))
    player.controller.clock = Clock(125)
    player.click("Hint")
    player.sees("Where to look")
    player.enter(2, "1")
    player.menu("journal")
    player.click("Close")
    player.settle()
    player.fill_in()
    player.sees("Well done", "your best time", "Your streak is 2 days")
    player.press("Ctrl+Z")
    player.fill_in()
    player.sees("Solved again")
    player.click("Journal")
    player.sees("You have solved 2 puzzles")
    ((sort, level, games, best, _),) = rows(player, "Times")
    assert (sort, level, games, best[:3]) == ("9×9", "Beginner", "2", "02:")
    player.click("Games")
    assert rows(player, "Games")[0][-2:] == ["1", "1"]
    player.click("Hints")
    assert rows(player, "Techniques") == [["Hidden single in a box", "1", ""]]
    player.click("Close")


@pytest.mark.parametrize("command", ["solve", "reveal", "explain", "candidates"])
def test_a_game_whose_solution_was_shown_is_no_record(player, command):
    player.click_cell(2)
    player.menu(command)
    player.wait(lambda: player.controller.game.tally.spoilt)
    player.click("Play")
    player.fill_in()
    player.sees("does not go in the journal")
    assert ("Well done" in player.words, Journal().records()) == (False, ())


def test_the_journal_is_exported_and_erased(user, tmp_path):
    Journal().add(record(date.today(), 300))
    user.menu("journal")
    user.click("Export")
    user.choose_file(tmp_path / "games")
    user.sees("Saved games.csv")
    assert len((tmp_path / "games.csv").read_text().splitlines()) == 2
    user.menu("journal")
    user.click("Erase")
    user.click("Erase it")
    user.sees("will be recorded here")
    user.click("Close")


def test_a_damaged_journal_is_set_aside_and_play_goes_on(player):
    data_folder().mkdir(parents=True, exist_ok=True)
    shutil.copy(__file__, Journal().path)
    player.fill_in()
    player.sees("Well done", "The journal was damaged")
    assert len(Journal().records()) == 1


def test_the_time_is_fitted_to_the_player(launch):
    for day in range(3):
        Journal().add(record(date(2024, 1, 1 + day), 2400))
    user = launch()
    user.paste(User.TEXTBOOK)
    user.sees("Beginner · About 40 minutes")
