"""Autosave, settings and the user's folders, in good order and in bad."""

import shutil
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QSize

from sudoku_desktop.assets import asset
from sudoku_desktop.keeping.storage import autosave_folder, config_folder, log_folder, puzzles_folder
from sudoku_desktop.ui.crashes import CrashReporter
from sudoku_desktop.ui.state.controller import Mode
from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.widgets import theme
from tests.formats.samples import only_game
from tests.ui.user import User, digits

ONLY_ON_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name is always text")


def test_the_next_start_resumes_with_marks_undo_settings_and_size(launch, player):
    player.click_cell(2)
    player.press("Ctrl+1", "Ctrl+4")
    player.set_up(Appearance="Dark")
    player.window.resize(760, 640)
    position = player.position
    player.quit()
    later = launch()
    later.sees("30 clues")
    assert (later.position, later.controller.mode) == (position, Mode.PLAY)
    assert theme.chrome() is theme.DARK_CHROME
    assert later.window.size() == QSize(760, 640)
    later.press("Ctrl+Z")
    assert later.position.marks[2] == 1 << 1


def test_a_file_named_at_launch_opens_with_the_progress_made_since_it_was_saved(launch, player, tmp_path):
    player.save_as(tmp_path / "game.sudoku")
    player.enter(2, "4")
    player.press("Ctrl+B")
    player.quit()
    later = launch(tmp_path / "game.sudoku")
    later.sees("30 clues")
    assert (later.position.entries[2], later.controller.paused) == (4, True)


def test_launching_with_another_file_keeps_unsaved_work_and_says_where(launch, player):
    player.enter(2, "4")
    player.quit()
    launch(asset("examples", "01-first-steps.sudoku")).sees(
        "6×6", "Your earlier work is in the library as “Pasted puzzle"
    )


def test_the_next_start_is_at_the_same_place_in_a_collection(launch, user, tmp_path):
    (tmp_path / "week.sdm").write_text(f"{User.TEXTBOOK}\n" * 7)
    user.open(tmp_path / "week.sdm")
    user.click("Close")
    user.press("Alt+Right")
    user.quit()
    launch().sees("Puzzle 2 of 7")


@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_bytes(path.read_bytes()[:40])])
def test_a_game_outlives_the_loss_of_its_file(launch, player, tmp_path, harm):
    player.enter(2, "4")
    player.save_as(path := tmp_path / "game.sudoku")
    player.quit()
    harm(path)
    later = launch(path)
    later.sees("30 clues", "game.sudoku")
    assert (later.position.entries[2], later.window.isWindowModified()) == (4, True)
    later.paste("1.3..4.22.4..3.1")
    later.sees("4×4")
    assert [only_game(kept.read_text()).position.entries[2] for kept in puzzles_folder().iterdir()] == [4]


@pytest.mark.parametrize("name", ["a.txt", "数" * 75 + ".txt", pytest.param("caf\udce9.txt", marks=ONLY_ON_LINUX)])
def test_progress_on_another_programs_file_resumes_whatever_its_name(launch, tmp_path, name):
    (path := tmp_path / name).write_text(User.TEXTBOOK)
    user = launch(path)
    user.enter(2, "4")
    user.quit()
    assert launch(path).position.entries[2] == 4


def test_a_key_pressed_as_the_window_appears_does_not_cancel_the_resume(launch, player):
    player.enter(2, "4")
    player.quit()
    later = launch(early_keys="7")
    assert (later.position.givens, later.position.entries[2]) == (digits(User.TEXTBOOK), 4)


def test_keys_pressed_as_the_first_window_appears_are_typed(launch):
    assert launch(early_keys="72").position.givens[:2] == (7, 2)


def test_a_file_changed_while_the_program_was_closed_is_noticed(launch, player, tmp_path):
    player.save_as(path := tmp_path / "game.sudoku")
    player.enter(2, "4")
    player.quit()
    path.write_bytes(asset("examples", "01-first-steps.sudoku").read_bytes())
    (user := launch()).sees("game.sudoku", "changed")
    user.settle()
    user.wait(lambda: user.workspace.results.notices["file"].width() > 0.8 * user.window.side.width())


def test_an_autosave_of_format_version_1_resumes(launch):
    autosave_folder().mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("autosave-version-1.json"), autosave_folder())
    user = launch()
    user.sees("30 clues")
    assert (user.position.givens, user.position.entries[2]) == (digits(User.TEXTBOOK), 4)
    assert user.window.isWindowModified()


def test_two_windows_lose_nothing_of_each_others(launch):
    first = launch()
    first.type("123")
    first.workspace.documents.flush()
    second = launch()
    second.settle()
    assert not any(second.position.givens)
    second.type("789")
    first.quit()
    second.quit()
    later = launch()
    later.sees("Your earlier work is in the library")
    resumed = later.position.givens[:3]
    (recovered,) = puzzles_folder().iterdir()
    later.open(recovered)
    assert {resumed, later.position.givens[:3]} == {(1, 2, 3), (7, 8, 9)}


def test_a_window_that_is_only_looked_at_does_not_displace_the_last_puzzle(launch, player):
    player.workspace.documents.flush()
    idle = launch()
    player.quit()
    idle.quit()
    launch().sees("30 clues")


@pytest.mark.parametrize("content", [b"", b'{"window": {"na', b"\xff\xfe\x00", b"[]"])
def test_a_damaged_autosave_is_reported_once_and_kept(launch, content):
    autosave_folder().mkdir(parents=True)
    (autosave_folder() / "old.json").write_bytes(content)
    user = launch()
    user.sees("An autosave did not open", "old.unread")
    user.type("5")
    user.quit()
    later = launch()
    later.sees("1 clue")
    assert "did not open" not in later.words


@pytest.mark.parametrize("content", [b"[General]\nappearance=purple\n", b"[Gen\n\x00\xff===\n"])
def test_damaged_settings_are_reported_once(launch, content):
    config_folder().mkdir(parents=True)
    (config_folder() / "settings.ini").write_bytes(content)
    user = launch()
    user.sees("The settings were damaged")
    user.quit()
    later = launch()
    later.settle()
    assert "damaged" not in later.words


def test_without_a_usable_data_folder_it_says_so_works_and_asks_before_quitting(launch, home, tmp_path):
    home.mkdir()
    (home / "data").write_text("A file is in the folder's place, which stops even the superuser.")
    user = launch()
    user.type(User.TEXTBOOK)
    user.sees("Autosave is not working", "Exactly one solution")
    user.press("Ctrl+Q")
    user.click("Save as")
    user.choose_file(tmp_path / "elsewhere.sudoku")
    user.wait(lambda: not user.window.isVisible())
    assert (tmp_path / "elsewhere.sudoku").exists()


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_is_logged_and_shown_with_the_work_saved(user, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", CrashReporter(user.window, user.workspace.documents).report)
    user.type("5")

    async def divide():
        await user.workspace.jobs.run("Dividing", lambda _: 1 / 0)

    flows.start(divide())
    user.sees("Your work is autosaved", "errors.log")
    user.click("Close")
    user.settle()
    assert "ZeroDivisionError" in (log_folder() / "errors.log").read_text()
    assert list(autosave_folder().glob("*.json"))
