"""What the next start resumes, whatever has happened to the files in between."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from itertools import product
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile

from sudoku_desktop.keeping.document import View
from sudoku_desktop.keeping.storage import autosave_folder, puzzles_folder
from tests.keeping.window import EMPTY, LINES, Killed, game_in, game_of, library, write_game

VERSION_1 = Path(__file__).parents[1] / "ui" / "autosave-version-1.json"
HARMS = {"truncated": lambda path: os.truncate(path, 9), "moved": lambda path: path.rename(path.with_name("elsewhere"))}


def leave_version_1(**keys):
    envelope = json.loads(VERSION_1.read_bytes())
    envelope["window"] |= keys
    autosave_folder().mkdir(parents=True)
    (autosave_folder() / "old.json").write_text(json.dumps(envelope))
    return game_in(autosave_folder() / "old.json")


def test_the_next_start_resumes_the_game_its_file_and_its_view(launch, path):
    window = launch(path)
    window.view = View("marks", paused=True)
    played = window.play()
    window.quit()
    later = launch()
    assert (later.game, later.view, later.document.path, later.told) == (played, window.view, path, "")
    assert later.document.is_modified(later.game)
    assert game_in(path) == game_of(LINES[0])


@pytest.mark.parametrize("harm", HARMS)
def test_a_saved_game_outlives_harm_to_the_file_that_is_named_at_launch(launch, path, harm):
    window = launch(path)
    played = window.play()
    window.call("save")
    window.quit()
    HARMS[harm](path)
    later = launch(path)
    assert later.game == played
    assert "Monday.sudoku" in later.told
    later.quit()
    assert launch().game == played


def test_a_game_whose_file_was_deleted_resumes_as_unsaved_and_is_kept_on_moving_on(launch, path):
    window = launch(path)
    played = window.play()
    window.call("save")
    window.quit()
    path.unlink()
    later = launch()
    assert "moved or deleted" in later.told
    assert later.document.is_modified(later.game)
    later.open(LINES[1])
    assert list(library().values()) == [played]


def test_progress_follows_a_file_that_was_moved(launch, path):
    window = launch(path)
    played = window.play()
    window.quit()
    moved = path.rename(path.with_name("Tuesday.sudoku"))
    later = launch(moved)
    assert (later.game, later.document.path, later.document.name) == (played, moved, "Tuesday")
    assert "has moved" in later.told


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_path_that_is_not_utf_8_is_autosaved_and_resumed(launch, tmp_path):
    path = write_game(tmp_path / os.fsdecode(b"\xff/caf\xe9.sudoku"), game_of(LINES[0]))
    window = launch(path)
    played = window.play()
    assert not window.outcome.autosave_fault
    window.die()
    later = launch(path)
    assert (later.game, later.document.path, later.document.name) == (played, path, "caf\ufffd")
    shutil.rmtree(path.parent)
    later.call("save")
    assert "\ufffd/caf\ufffd.sudoku" in later.told


def test_work_on_a_file_with_a_name_of_75_cjk_characters_is_recovered(launch, path, tmp_path):
    window = launch(write_game(tmp_path / f"{'数' * 75}.sudoku", game_of(LINES[1])))
    played = window.play()
    window.die()
    assert "数, recovered" in launch(path).told
    assert list(library().values()) == [played]


@pytest.mark.parametrize("when", ["autosaved before", "before", "during"])
def test_a_key_pressed_as_the_window_appears_neither_cancels_the_resume_nor_is_lost(launch, when):
    first = launch()
    played = first.play(100)
    first.quit()
    window = launch(wait=False)
    if when != "during":
        window.play() if when == "autosaved before" else window.edit()
    outcome = window.send("launch")
    typed = window.edit() if when == "during" else window.game
    window.apply(outcome)
    assert (window.game, list(library().values())) == (played, [typed])
    window.quit()
    assert (launch().game, len(library())) == (played, 1)


@pytest.mark.parametrize(("unsaved", "named"), [(False, False), (False, True), (True, False), (True, True)])
def test_a_file_changed_while_the_program_was_closed_is_noticed_and_both_sides_are_kept(launch, path, unsaved, named):
    window = launch(path)
    ours, theirs = window.play(), game_of(LINES[1])
    if not unsaved:
        window.call("save")
    window.quit()
    write_game(path, theirs)
    later = launch(path if named else None)
    assert "has changed “Monday.sudoku”" in later.told
    assert later.game == (ours if unsaved and not named else theirs)
    later.new()
    assert (game_in(path), list(library().values())) == (theirs, [ours])


def test_a_file_that_was_played_further_elsewhere_leaves_no_copy(launch, path):
    window = launch(path)
    window.play()
    window.call("save")
    window.quit()
    write_game(path, further := window.edit())
    assert (launch().game, library()) == (further, {})


@pytest.mark.parametrize("lines", [LINES[:1], LINES])
def test_another_programs_file_resumes_its_progress_and_is_never_written(launch, path, tmp_path, lines):
    text, place = tmp_path / "a.txt", len(lines) - 1
    text.write_text("\n".join(lines))
    window = launch()
    window.open(text, place)
    played = window.play()
    window.quit()
    later = launch(text)
    assert (later.game, later.document.path) == (played, None)
    assert (later.document.collection, later.document.place) == ((text, place) if place else (None, None))
    later.save_as(text)
    assert "never saved over" in later.told
    later.quit()
    between = launch(path)
    between.open(text, place)
    assert (between.game, text.read_text()) == (played, "\n".join(lines))


def test_another_programs_file_with_a_new_puzzle_opens_and_the_progress_is_kept(launch, tmp_path):
    (text := tmp_path / "a.txt").write_text(LINES[0])
    window = launch(text)
    played = window.play()
    window.quit()
    text.write_text(LINES[1])
    later = launch(text)
    assert (later.game, library()) == (game_of(LINES[1]), {"a": played})
    assert "has changed “a.txt”" in later.told


def test_the_loss_of_another_programs_file_is_told_once(launch, tmp_path):
    (text := tmp_path / "week.txt").write_text("\n".join(LINES))
    window = launch(text)
    played = window.play()
    window.quit()
    text.unlink()
    later = launch(text)
    assert (later.game, later.document.collection) == (played, None)
    assert "moved or deleted" in later.told
    later.quit()
    assert launch().told == ""


def test_a_file_that_does_not_open_is_named_and_the_last_game_resumes(launch, tmp_path):
    window = launch()
    played = window.play()
    window.quit()
    later = launch(tmp_path / "typo.sudoku")
    assert later.game == played
    assert "“typo.sudoku” did not open" in later.told


@pytest.mark.parametrize(("steps", "moves"), [*product(range(16), [1]), *product(range(4), [0])])
def test_a_kill_at_any_step_of_saving_leaves_no_draft_for_good(launch, disk, home, tmp_path, steps, moves):
    window = launch()
    played = window.play() if moves else EMPTY
    window.call("save_as")
    disk.kill(steps)
    with suppress(Killed):
        window.reply(tmp_path / "new.sudoku")
    window.die()
    assert launch().game == played
    assert not [*home.rglob("*.tmp"), *tmp_path.glob("*.tmp")]


def test_two_windows_lose_nothing_of_each_others(launch):
    first = launch()
    one = first.play(1)
    second = launch()
    assert second.game == EMPTY
    other = second.play(2)
    first.quit()
    second.die()
    later = launch()
    assert {later.game, *library().values()} == {one, other}
    assert "Earlier work was kept" in later.told
    later.quit()
    assert not list(autosave_folder().glob("*.lock"))


def test_a_window_that_is_only_looked_at_does_not_displace_the_last_puzzle(launch):
    player = launch()
    played = player.play()
    idle = launch()
    player.quit()
    idle.quit()
    assert (launch().game, library()) == (played, {})


def test_work_that_the_library_cannot_take_waits_for_a_later_start(launch, path):
    window = launch()
    played = window.play()
    window.quit()
    puzzles_folder().write_text("A file is in the folder's place.")
    assert "until the next start" in launch(path).told
    assert launch().game == played


def test_each_version_leaves_a_living_window_of_the_other_alone(launch):
    game = leave_version_1()
    theirs = QLockFile(str(autosave_folder() / "old.lock"))
    theirs.setStaleLockTime(0)
    assert theirs.tryLock(0)
    assert launch().game == EMPTY
    theirs.unlock()
    assert launch().game == game
    assert not theirs.tryLock(0)


@pytest.mark.parametrize(
    "content", [b"", b'{"window": {"na', b"\xff\xfe\x00", b"[]", VERSION_1.read_bytes().replace(b"null", rb'"\u0000"')]
)
def test_a_damaged_autosave_is_reported_once_and_kept(launch, content):
    autosave_folder().mkdir(parents=True)
    (autosave_folder() / "old.json").write_bytes(content)
    assert "old.unread" in launch().told
    assert (launch().told, (autosave_folder() / "old.unread").read_bytes()) == ("", content)


def test_an_autosave_of_version_1_resumes_whole_and_keeps_its_keys(launch, path, tmp_path):
    (week := tmp_path / "week.txt").write_text("\n".join(LINES))
    keys = {"path": str(path), "paused": True, "collection": str(week), "place": 2}
    first = launch()
    keys["fingerprint"] = first.send("launch", path).document.file.fingerprint
    first.die()
    shutil.rmtree(autosave_folder())
    game = leave_version_1(**keys)
    window = launch()
    assert (window.game, window.view, window.told) == (game, View("values", paused=True), "")
    assert (window.document.path, window.document.collection, window.document.place) == (path, week, 2)
    assert window.document.has_work(game)
    written = json.loads((autosave_folder() / "old.json").read_bytes())["window"]
    assert written.items() >= (json.loads(VERSION_1.read_bytes())["window"] | keys).items()


def test_what_the_window_needs_before_its_first_paint_imports_nothing_slow():
    code = "import sys, sudoku_desktop.keeping.outcomes; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"msgspec", "filelock", "pulp", "charset_normalizer"}.intersection(loaded)
