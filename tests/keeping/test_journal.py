import csv
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date, datetime, time
from pathlib import Path

import pytest

from sudoku_desktop.course.attempts import Attempt, Mark
from sudoku_desktop.generator.daily import Daily
from sudoku_desktop.keeping import journal
from sudoku_desktop.keeping.dailies import DailyPuzzle
from sudoku_desktop.keeping.journal import Journal, as_csv
from sudoku_desktop.keeping.records import Record, is_best_time, personal_estimate, streak, timed
from sudoku_desktop.logic.minutes import estimate
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.errors import PuzzleError

DAY = date(2024, 3, 1)


def record(day=DAY, seconds=300, **changes):
    finished = datetime.combine(day, time(8)).astimezone()
    return Record(finished, "Morning", 9, "", Level.BEGINNER, 98, seconds, (), 0, None, f"{day} {seconds}")._replace(
        **changes
    )


def run(script):
    with closing(sqlite3.connect(Journal().path)) as base:
        base.executescript(script)


def test_records_come_back_as_they_went_in():
    games = (
        record(
            name="'); DROP TABLE games; --",
            hints=("x-wing", "x-wing"),
            daily=DailyPuzzle(DAY, Daily.KILLER),
            helped=True,
        ),
        record(seconds=None, level=None, score=None),
    )
    for game in games:
        Journal().add(game)
    assert Journal().records() == games


@pytest.mark.parametrize("version", [1, 2])
def test_a_journal_of_any_version_opens_untouched_and_can_be_added_to(version):
    (book := Journal()).path.parent.mkdir(parents=True)
    run(Path(__file__).with_name(f"journal-version-{version}.sql").read_text())
    before, (game,) = book.path.read_bytes(), book.records()
    assert (game.level, game.seconds, game.hints, game.daily) == (Level.HARD, 754.5, ("x-wing",), (DAY, "medium"))
    assert book.path.read_bytes() == before
    assert [each.mark for each in book.attempts()] == [Mark.WRONG] * (version - 1)
    book.add(attempt := Attempt(record().finished, "pointing", Mark.SOLVED))
    book.add(record())
    assert book.attempts()[version - 1 :] == (attempt,)
    assert (book.records(), b"STRICT" in book.path.read_bytes()) == ((game, record()), False)


def test_a_table_option_that_this_sqlite_does_not_know_is_no_damage():
    """An unknown word is to this SQLite what STRICT is to those before 3.37."""
    (book := Journal()).path.parent.mkdir(parents=True)
    run(Path(__file__).with_name("journal-version-1.sql").read_text())
    book.path.write_bytes(book.path.read_bytes().replace(b"STRICT", b"FUTURE"))
    book.add(record())
    assert (len(book.records()), book.set_aside) == (2, None)


@pytest.mark.parametrize("fault", [{"score": -1}, {"name": None}, {"name": "\ud800"}])
def test_a_record_that_we_got_wrong_costs_the_journal_nothing(fault):
    (book := Journal()).add(record())
    with pytest.raises(PuzzleError):
        book.add(record(**fault))
    assert (book.records(), book.set_aside) == ((record(),), None)


def test_windows_that_write_at_once_lose_nothing():
    with ThreadPoolExecutor(4) as windows:
        list(windows.map(lambda seconds: Journal().add(record(seconds=seconds)), range(1, 25)))
    assert sorted(game.seconds for game in Journal().records()) == list(range(1, 25))


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: path.write_bytes(b"not a database" * 20),
        lambda path: path.write_bytes(path.read_bytes()[:4200]),
        lambda _: run("UPDATE games SET finished = 'yesterday'"),
        lambda _: run("UPDATE games SET finished = '0001-01-01T00:00:00'"),
        lambda _: run("UPDATE games SET score = -1"),
        lambda _: run("UPDATE games SET seconds = 9e999"),
        lambda _: run("UPDATE games SET name = CAST(x'ff' AS TEXT)"),
        lambda _: run("DROP TABLE games"),
    ],
)
def test_a_damaged_journal_is_set_aside_whole(harm):
    (book := Journal()).add(record())
    harm(book.path)
    damaged = book.path.read_bytes()
    book.add(new := record(seconds=5))
    assert (book.records(), book.set_aside.read_bytes()) == ((new,), damaged)


def test_a_newer_or_a_busy_journal_is_left_alone(monkeypatch):
    (book := Journal()).add(record())
    monkeypatch.setattr(journal, "_WAIT_SECONDS", 0)
    with closing(sqlite3.connect(book.path)) as other:
        other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(PuzzleError, match="locked"):
            book.records()
    run("PRAGMA user_version = 99")
    with pytest.raises(PuzzleError, match="newer"):
        book.add(record())
    assert book.set_aside is None


def test_erasing_leaves_no_trace_in_the_file():
    (book := Journal()).add(record())
    book.erase()
    assert (book.records(), b"Morning" in book.path.read_bytes()) == ((), False)


def test_a_name_stays_text_in_the_export():
    (row,) = csv.DictReader(as_csv([record(name='=1+1, "Zürich"')]).decode("utf-8-sig").splitlines())
    assert (row["name"], row["level"], row["seconds"]) == ('\'=1+1, "Zürich"', "beginner", "300")


@pytest.mark.parametrize(("today", "days"), [(5, 2), (6, 2), (7, 0), (2, 2)])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, days):
    assert streak([record(DAY.replace(day=day)) for day in (1, 2, 4, 5, 5)], DAY.replace(day=today)) == days


def test_a_second_go_a_helped_game_and_one_begun_elsewhere_set_no_time():
    first, again = record(puzzle="the same"), record(seconds=20, puzzle="the same")
    assert list(timed([first, again, record(seconds=None), record(seconds=9, helped=True)]).values()) == [
        [(first, 300)]
    ]
    assert (is_best_time([first], again), is_best_time([first], record(seconds=20)), is_best_time([], first)) == (
        False,
        True,
        False,
    )


def test_the_estimate_follows_the_players_pace_at_that_size_alone():
    twice = [record(score=score, seconds=120 * estimate(score, 9).minutes) for score in (200, 500, 900)]
    assert personal_estimate(twice, 9, 2000, classic=True) == pytest.approx((2 * estimate(2000, 9).minutes, False))
    assert personal_estimate(twice, 9, 90_000, classic=True).extrapolated
    assert personal_estimate(twice, 6, 200, classic=True) is personal_estimate(twice[:2], 9, 200, classic=True) is None
