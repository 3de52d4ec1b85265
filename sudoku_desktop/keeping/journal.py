"""The journal of finished games, in SQLite. Each call opens and closes the file, so that windows can share it."""

import csv
import io
import os
import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from datetime import date, datetime
from pathlib import Path
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta

from sudoku_desktop.keeping.names import free_path
from sudoku_desktop.keeping.records import Record
from sudoku_desktop.keeping.storage import data_folder, make_folder
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.shape import MAX_SIZE
from sudoku_desktop.words import tr

T = TypeVar("T")

VERSION = 1
_WAIT_SECONDS = 5  # for another window's write
_COLUMNS = ", ".join(Record._fields)
_TABLE = """
CREATE TABLE IF NOT EXISTS games (
    finished TEXT NOT NULL, name TEXT NOT NULL, size INTEGER NOT NULL, variants TEXT NOT NULL, level TEXT, score REAL,
    seconds REAL, hints TEXT NOT NULL, mistakes INTEGER NOT NULL, daily TEXT, puzzle TEXT NOT NULL
) STRICT"""
_Moment = Annotated[str, Meta(pattern="^[12]")]  # no arithmetic is possible on the calendar's first and last days
_Size = Annotated[int, Meta(ge=1, le=MAX_SIZE)]
_Amount = Annotated[float, Meta(ge=0, le=1e15)]
_Row = tuple[_Moment, str, _Size, str, str | None, _Amount | None, _Amount | None, str, int, str | None, str]


class Journal:
    """Every method raises PuzzleError if the file cannot be used just now."""

    def __init__(self) -> None:
        self.path = data_folder() / "journal.sqlite"
        self.set_aside: Path | None = None  # where a damaged journal went; whoever tells the user clears it

    def records(self) -> tuple[Record, ...]:
        """The oldest first."""
        if not os.path.lexists(self.path):
            return ()
        return self._using(
            lambda base: tuple(map(_record, base.execute(f"SELECT {_COLUMNS} FROM games ORDER BY rowid")))
        )

    def add(self, record: Record) -> None:
        self.records()  # damage is to be found now, and not later along with the new record
        blanks = ", ".join("?" * len(record))
        self._using(lambda base: base.execute(f"INSERT INTO games ({_COLUMNS}) VALUES ({blanks})", _row(record)))

    def erase(self) -> None:
        self._using(lambda base: base.executescript("PRAGMA secure_delete = ON; DELETE FROM games"))

    def _using(self, work: Callable[[sqlite3.Connection], T]) -> T:
        make_folder(self.path.parent)
        try:
            try:
                return self._attempt(work)
            except (sqlite3.DatabaseError, ValueError, TypeError) as error:
                if not _is_damage(error):
                    raise
                self.set_aside = self.path.rename(free_path(self.path.parent, "journal", ".damaged"))
                return self._attempt(work)
        except (sqlite3.Error, OSError) as error:
            raise PuzzleError(tr("Cannot use the journal {path}: {cause}.", path=self.path, cause=error)) from error

    def _attempt(self, work: Callable[[sqlite3.Connection], T]) -> T:
        with closing(sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None)) as base:
            (version,) = base.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise PuzzleError(tr("The journal was written by a newer version of Sudoku Desktop."))
            if version == 0:
                base.executescript(f"BEGIN IMMEDIATE; {_TABLE}; PRAGMA user_version = {VERSION}; COMMIT")
            return work(base)


def as_csv(records: Iterable[Record]) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    out = io.StringIO()
    rows = ([_as_text(value) for value in _row(record)] for record in records)
    csv.writer(out).writerows([Record._fields, *rows])
    return out.getvalue().encode("utf-8-sig")


def _as_text(value: object) -> object:
    """So that no spreadsheet takes a puzzle's name for a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value


def _is_damage(error: Exception) -> bool:
    """Unlike a lock, a full disk or a folder that may not be written. A missing table or column is a plain error."""
    if isinstance(error, PuzzleError):
        return False
    return (
        not isinstance(error, sqlite3.OperationalError) or getattr(error, "sqlite_errorcode", 1) == sqlite3.SQLITE_ERROR
    )


def _row(record: Record) -> tuple[object, ...]:
    stored = record._asdict() | {
        "finished": record.finished.isoformat(timespec="seconds"),
        "level": None if record.level is None else record.level.key,
        "hints": " ".join(record.hints),
        "daily": record.daily and record.daily.isoformat(),
    }
    return tuple(stored.values())


def _record(row: tuple[object, ...]) -> Record:
    """SQLite checks a value only as it is written, so a damaged file can give back anything."""
    finished, name, size, variants, level, score, seconds, hints, mistakes, daily, puzzle = msgspec.convert(row, _Row)
    return Record(
        datetime.fromisoformat(finished),
        name,
        size,
        variants,
        None if level is None else Level([each.key for each in Level].index(level)),
        score,
        seconds,
        tuple(hints.split()),
        mistakes,
        date.fromisoformat(daily) if daily else None,
        puzzle,
    )
