"""Opening, saving, renaming, trashing and quitting, in a window that is running."""

import shutil
import sys
import time
from dataclasses import replace
from pathlib import Path

import pytest

from sudoku_desktop.game.game import Tally
from sudoku_desktop.game.position import Layer
from sudoku_desktop.keeping import game_files
from sudoku_desktop.keeping.sources import read_source
from sudoku_desktop.keeping.storage import autosave_folder, puzzles_folder
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget
from tests.keeping.window import EMPTY, LINES, game_in, game_of, library, write_game


@pytest.fixture
def shelved():
    return write_game(puzzles_folder() / "Shelved.sudoku", game_of(LINES[0]))


def test_opening_the_open_file_again_and_saving_shows_the_moves(launch, path):
    window = launch(path)
    played = window.play()
    window.open(path)
    window.reply("Save")
    assert window.game == played
    further = window.play()
    window.call("save")
    assert (game_in(path), window.outcome.saved, window.document.is_modified(further)) == (further, path, False)


def test_changes_outside_the_library_are_discarded_only_on_purpose(launch, path):
    window = launch(path)
    played = window.play()
    window.open(LINES[1])
    assert (window.game, list(window.choices)) == (played, ["Save", "Don't save"])
    window.reply("Don't save")
    window.die()
    assert (launch().game, game_in(path), library()) == (game_of(LINES[1]), game_of(LINES[0]), {})


def test_a_changed_library_file_is_saved_without_a_word(launch, shelved):
    window = launch(shelved)
    played = window.play()
    window.new()
    assert (window.game, window.told, library()) == (EMPTY, "", {"Shelved": played})
    window.open(shelved)
    played = window.play()
    window.quit()
    assert library() == {"Shelved": played}


def test_games_with_no_file_file_themselves_under_readable_names(launch):
    window, games = launch(), []
    for title in "", "", "Times: 25/12":
        window.open(LINES[0])
        window.retitle(title)
        games.append(window.play())
    window.new()
    pasted = f"Pasted puzzle, {time.strftime('%Y-%m-%d')}"
    assert library() == dict(zip([pasted, f"{pasted} (2)", "Times 25 12"], games, strict=True))
    assert window.outcome.notice.file == puzzles_folder() / "Times 25 12.sudoku"


def test_hints_solutions_and_the_clock_are_not_work(launch, path):
    window = launch(path)
    assert not window.document.is_modified(replace(window.game, seconds=90))
    window.game = window.game.moved_to(window.game.position.changed(Layer.SOLVED, {1: 2}))
    window.game = replace(window.game, tally=Tally(hints=("naked-single",), spoilt=True))
    assert window.document.is_modified(window.game)
    window.quit()
    later = launch()
    later.new()
    assert (later.game, library()) == (EMPTY, {})


def test_stepping_back_through_a_collection_finds_the_progress(launch, tmp_path):
    (week := tmp_path / "week.txt").write_text("\n".join(LINES))
    window = launch(week)
    for _ in range(2):
        played = window.play()
        window.call("open", window.source, 1)
        window.call("open", window.source, 0)
        assert (window.game, window.document.collection, library()) == (played, week, {"week 1": played})


def test_if_filing_fails_the_user_is_asked(launch, disk, tmp_path):
    window = launch()
    played = window.play()
    disk.fill()
    window.open(LINES[0])
    assert (window.game, list(window.choices)) == (played, ["Save as…", "Don't save"])
    assert "No space left" in window.outcome.question.text
    disk.mend()
    window.reply("Save as…")
    window.reply(tmp_path / "kept.sudoku")
    assert (window.game, game_in(tmp_path / "kept.sudoku")) == (game_of(LINES[0]), played)


def test_a_write_that_does_not_read_back_does_not_count(launch, monkeypatch):
    window = launch()
    played = window.play()
    write = game_files.write_atomically
    monkeypatch.setattr(game_files, "write_atomically", lambda path, data: write(path, data[: len(data) // 2]))
    window.new()
    assert window.game == played
    assert "does not hold what was written" in window.outcome.question.text


def test_a_game_that_would_not_open_again_replaces_no_good_copy(launch, path, monkeypatch):
    window = launch(path)
    played = window.play()
    window.call("save")
    monkeypatch.setattr(game_files, "dump", lambda _: b"{")
    window.edit()
    assert not window.call("save").saved
    assert {game_in(each) for each in (path, *autosave_folder().glob("*.json"))} == {played}


def test_a_failing_autosave_is_reported_and_quitting_asks(launch, home, tmp_path):
    home.mkdir()
    (home / "data").write_text("A file is in the folder's place, which stops even the superuser.")
    window = launch()
    window.play()
    played = window.play()
    assert window.outcome.autosave_fault.title == "Autosave is not working"
    assert not window.call("close").closed
    assert list(window.choices) == ["Save as…", "Quit anyway"]
    window.reply("Save as…")
    assert window.reply(tmp_path / "kept.sudoku").closed
    assert game_in(tmp_path / "kept.sudoku") == played


@pytest.mark.skipif(sys.platform == "win32", reason="the lock keeps the folder from being deleted")
def test_autosave_goes_on_safely_after_its_folder_is_deleted(launch):
    window = launch()
    window.play()
    shutil.rmtree(autosave_folder())
    played = window.play()
    assert launch().game == EMPTY
    window.die()
    assert launch().game == played


def test_a_file_changed_by_another_window_is_told_once_and_overwritten_only_after_asking(launch, path):
    window, other = launch(path), launch(path)
    theirs = other.play(100)
    other.call("save")
    window.play()
    assert "has changed “Monday.sudoku”" in window.told
    ours = window.play()
    assert window.told == ""
    window.call("save")
    assert game_in(path) == theirs
    window.reply("Overwrite")
    other.new()
    assert (game_in(path), list(library().values())) == (ours, [theirs])


def test_a_file_that_goes_between_reading_and_opening_is_not_lost(launch, path):
    window, source = launch(), read_source(path, Budget())
    path.unlink()
    window.call("open", source)
    assert "moved or deleted" in window.told
    window.new()
    assert list(library().values()) == [game_of(LINES[0])]


def test_a_collection_that_changes_between_reading_and_opening_is_read_again(launch, tmp_path):
    (week := tmp_path / "week.txt").write_text("\n".join(LINES))
    window = launch(week)
    week.write_text("\n".join(LINES[1::-1]))
    window.call("open", window.source, 2)
    assert (window.game, window.document.place, len(window.source.games)) == (game_of(LINES[0]), 1, 2)
    assert "what it holds now" in window.told


def test_a_key_typed_while_the_next_game_is_on_its_way_stays_with_the_old_game(launch, shelved):
    window, other = launch(shelved), write_game(puzzles_folder() / "Other.sudoku", game_of(LINES[1]))
    outcome = window.send("open", read_source(other, Budget()))
    late = window.edit()
    assert window.send("save").document is None
    window.apply(outcome)
    window.quit()
    assert library() == {"Shelved": late, "Other": game_of(LINES[1])}


def test_an_answer_about_a_replaced_game_does_nothing_to_the_open_one(launch, path):
    window = launch(path)
    window.play()
    question, discard = window.new().question, window.choices["Don't save"]
    window.reply("Save")
    played = window.play()
    window.call("answer", question, discard)
    assert window.game == played


def test_renaming_takes_the_open_game_along_and_replaces_nothing(launch, shelved):
    window = launch(shelved)
    write_game(puzzles_folder() / "Taken.sudoku", EMPTY)
    assert not window.call("rename", shelved, "Taken").moved
    assert "already exists" in window.told
    assert window.call("rename", shelved, "A/B.sudoku").moved
    played = window.play()
    window.new()
    assert (window.told, library()) == ("", {"A B": played, "Taken": EMPTY})


def test_a_renamed_collection_can_still_be_stepped_through(launch, tmp_path):
    (week := tmp_path / "week.txt").write_text("\n".join(LINES))
    window = launch(week)
    window.call("rename", week, "month")
    window.call("open", window.source, 1)
    assert (window.document.name, window.document.collection, window.told) == ("month 2", tmp_path / "month.txt", "")


def test_a_trashed_game_goes_whole_and_comes_back_only_if_it_is_played_on(launch, shelved, tmp_path):
    window, trash = launch(shelved), tmp_path / "trash"
    played = window.play()
    window.call("trash", shelved, lambda path: shutil.move(path, trash))
    window.new()
    assert (game_in(trash), library()) == (played, {})
    window.open(write_game(shelved, played))
    window.call("trash", shelved, Path.unlink)
    further = window.play()
    window.new()
    assert list(library().values()) == [further]


def test_a_file_that_the_trash_refuses_stays_the_games_own(launch, shelved):
    def refuse(_):
        raise PuzzleError("There is no trash.")

    window = launch(shelved)
    assert not window.call("trash", shelved, refuse).moved
    assert window.document.path == shelved
    assert "There is no trash." in window.told
