"""Home, the daily puzzles, the next puzzle and the journal."""

import shutil
from datetime import date, timedelta

import pytest
from PySide6.QtCore import QDate
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QToolButton, QTreeWidget

from sudoku_desktop import generator
from sudoku_desktop.game.clock import Clock
from sudoku_desktop.keeping.journal import Journal
from sudoku_desktop.keeping.storage import autosave_folder, data_folder, puzzles_folder
from sudoku_desktop.ui.state.places import Place
from sudoku_desktop.ui.widgets.tiles import Offer
from tests.keeping.test_journal import record
from tests.ui.user import User

SMALL = "1.3..4.22.4..3.1"


def rows(user, name):
    table = user.control(name, QTreeWidget)
    items = map(table.topLevelItem, range(table.topLevelItemCount()))
    return [[item.text(column) for column in range(table.columnCount())] for item in items]


def choices(user):
    buttons = (each for each in user.window.findChildren(QAbstractButton) if each.isVisible())
    return [(each.text() or each.accessibleName()).strip() for each in buttons]


def test_a_new_user_has_few_choices_and_may_just_start_typing(launch):
    user = launch()
    user.sees("Today’s puzzles")
    assert {"Easy. Play", "Killer. Play", "New puzzle", "Type one in", "Open…", "Print…"} < set(choices(user))
    assert len(choices(user)) <= 10
    user.type("53")
    user.sees("2 clues")


def test_a_new_puzzle_is_picked_by_its_level(launch):
    user = launch()
    user.click("New puzzle")
    menu = QApplication.activePopupWidget()
    menu.close()
    next(each for each in menu.actions() if each.text() == "Medium").trigger()
    user.sees("cells to go", "Medium")


def test_a_launch_resumes_the_game_unless_it_is_won_or_the_day_is_new(launch, player):
    player.enter(2, "4")
    player.quit()
    later = launch()
    later.sees("50 cells to go")
    assert later.window.grid.isVisible()
    later.workspace.settings.update(last_launch="2024-01-01")
    later.quit()
    next_day = launch()
    next_day.sees("Today’s puzzles", "50 cells to go")
    next_day.click("Continue")
    next_day.fill_in()
    next_day.quit()
    launch().sees("Today’s puzzles", "1-day streak")


def test_the_clock_runs_and_the_game_changes_only_while_the_grid_is_in_view(player):
    player.enter(2, "4")
    player.click("Home")
    player.press("Ctrl+Z")
    assert (player.controller.clock.running, player.position.entries[2]) == (False, 4)
    player.press("Esc")
    assert player.controller.clock.running
    player.menu("journal")
    assert not player.controller.clock.running
    player.click("Close")
    player.wait(lambda: player.controller.clock.running)


def test_the_toolbar_follows_its_actions_after_a_visit_to_home(player):
    def enabled():
        return {tool.defaultAction().iconText() for tool in tools if tool.isEnabled()} & {"Undo", "Redo", "Save"}

    tools = [tool for tool in player.window.findChildren(QToolButton) if tool.defaultAction()]
    player.click("Home")
    player.press("Esc")
    assert enabled() == {"Save"}
    player.enter(2, "4")
    assert enabled() == {"Undo", "Save"}


def test_other_features_have_their_say_on_home_and_at_the_finish(player):
    place = Place("Lessons", lambda: QLabel("What is a row?"))
    for offers in player.workspace.home_offers, player.workspace.finish_offers:
        offers += [lambda: None, lambda: Offer("Go on learning", lambda: player.workspace.places.show(place))]
    player.fill_in()
    for _ in range(2):
        player.click("Go on learning")
        player.sees("Lessons", "What is a row?")
        player.click("Home")


def test_a_daily_puzzle_goes_on_where_it_was_left_whatever_it_is_called(launch):
    user = launch()
    user.click("Easy")
    user.sees("cells to go")
    puzzle, cell = user.controller.puzzle, user.position.givens.index(0)
    user.enter(cell, "5")
    user.paste(SMALL)
    (filed,) = puzzles_folder().iterdir()
    filed.rename(filed.with_stem("Tagesrätsel"))
    user.click("Home")
    user.sees("% done")
    user.click("Easy")
    user.sees("9×9")
    assert (user.controller.puzzle, user.position.entries[cell]) == (puzzle, 5)
    user.click("Solve")
    user.sees("whole solution")
    user.click("Cancel")
    user.fill_in()
    user.control("Today’s puzzle: Medium")
    user.click("Home")
    user.sees("Solved in")


def test_a_daily_puzzle_remembers_that_its_solution_was_shown(user):
    user.menu("daily_easy")
    user.sees("cells to go")
    user.click("Solve")
    user.click("Show the solution")
    user.click("Clear solution")
    user.paste(SMALL)
    user.menu("daily_easy")
    user.sees("9×9")
    assert user.controller.game.tally.helped


def test_a_past_day_is_picked_in_the_calendar_which_then_offers_its_next_puzzle(user):
    for kind in "Easy", "Medium":
        user.menu("calendar")
        user.control("Calendar").setSelectedDate(QDate(2024, 1, 1))
        user.sees("Monday")
        user.click("Play")
        user.wait(lambda kind=kind: f"{kind}, 1 Jan 2024" in user.window.windowTitle())
        user.fill_in()
        user.settle()
    assert [each.daily for each in Journal().records()] == [(date(2024, 1, 1), "easy"), (date(2024, 1, 1), "medium")]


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
    player.sees("Well done", "your best time", "Your streak is 2 days", "15:00\nTypical", "1\nHints")
    player.press("Ctrl+Z")
    player.fill_in()
    player.sees("Solved again")
    player.menu("journal")
    player.sees("You have solved 2 puzzles")
    ((sort, level, games, best, _),) = rows(player, "Times")
    assert (sort, level, games, best[:3]) == ("9×9", "Beginner", "2", "02:")
    player.click("Games")
    assert rows(player, "Games")[0][-2:] == ["1", "1"]
    player.click("Hints")
    assert rows(player, "Techniques") == [["Hidden single in a box", "1", ""]]
    player.click("Close")


@pytest.mark.parametrize("command", ["solve", "reveal", "explain", "candidates"])
def test_a_game_whose_solution_was_shown_is_recorded_as_helped(player, command):
    player.click_cell(2)
    player.menu(command)
    player.wait(lambda: player.controller.game.tally.helped)
    player.click("Play")
    player.fill_in()
    player.sees("Solved with help", "counts for your streak")
    player.settle()
    assert [each.helped for each in Journal().records()] == [True]


@pytest.mark.parametrize("begin", ["fill_marks", "reveal", "hint"])
def test_solve_asks_in_a_game_that_was_begun_in_any_way(player, begin):
    player.click_cell(2)
    player.menu(begin)
    player.settle()
    player.click("Edit clues")
    player.click("Solve")
    player.sees("This shows the whole solution")
    player.click("Cancel")


def test_a_hint_does_not_modify_the_file(player, tmp_path):
    player.save_as(tmp_path / "game.sudoku")
    player.click("Hint")
    player.sees("Where to look")
    assert not player.window.isWindowModified()


def test_a_win_waits_for_the_folder_and_the_warnings_end_with_the_fault(launch, home):
    home.mkdir()
    (home / "data").write_text("A file is in the folder's place, which stops even the superuser.")
    user = launch()
    user.paste(SMALL)
    user.fill_in()
    user.sees("Well done", "1 game is not in the journal yet", "Autosave is not working")
    (home / "data").unlink()
    user.workspace.journal.flush()
    user.wait(lambda: not user.workspace.results.notices)
    assert len(Journal().records()) == 1


def test_the_clock_is_kept_between_moves(launch, player):
    player.controller.clock = Clock(500)
    player.wait(lambda: any(b'"seconds": 50' in path.read_bytes() for path in autosave_folder().glob("*.json")))
    player.workspace.documents._keeper._open.autosave.release()  # as a kill would
    player.workspace.documents.closed = True
    assert launch().controller.clock.seconds >= 500


def test_the_journal_is_exported_and_erased(user, tmp_path):
    Journal().add(record(date.today(), 300))
    user.menu("journal")
    user.click("Export")
    user.choose_file(tmp_path / "games")
    user.sees("Saved games.csv")
    assert len((tmp_path / "games.csv").read_text().splitlines()) == 2
    user.menu("journal")
    user.click("Erase")
    user.click("Erase the journal")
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
