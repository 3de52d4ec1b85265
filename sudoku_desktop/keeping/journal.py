"""The journal of finished games and of work on the course, in SQLite.

Each call opens and closes the file, so that windows can share it.
"""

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
from msgspec import Meta, Struct

from sudoku_desktop.course.attempts import Attempt, Mark
from sudoku_desktop.keeping.dailies import stored_daily
from sudoku_desktop.keeping.names import free_path
from sudoku_desktop.keeping.records import Record
from sudoku_desktop.keeping.storage import data_folder, make_folder
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.shape import MAX_SIZE
from sudoku_desktop.words import tr

T = TypeVar("T")

VERSION = 2
_WAIT_SECONDS = 5  # for another window's write
_TABLE = """
CREATE TABLE games (
    finished TEXT NOT NULL, name TEXT NOT NULL, size INTEGER NOT NULL, variants TEXT NOT NULL, level TEXT, score REAL,
    seconds REAL, hints TEXT NOT NULL, mistakes INTEGER NOT NULL, daily TEXT, puzzle TEXT NOT NULL,
    daily_kind TEXT, helped INTEGER NOT NULL
)"""
_ATTEMPTS = "CREATE TABLE IF NOT EXISTS attempts (made TEXT NOT NULL, technique TEXT NOT NULL, mark TEXT NOT NULL)"
_Moment = Annotated[str, Meta(pattern="^[12]")]  # no arithmetic is possible on the calendar's first and last days
_Amount = Annotated[float, Meta(ge=0, le=1e15)]


class _Row(Struct, array_like=True):
    """SQLite takes any value in any column, so a row is checked against this on its way in and on its way out."""

    finished: _Moment
    name: str
    size: Annotated[int, Meta(ge=1, le=MAX_SIZE)]
    variants: str
    level: str | None
    score: _Amount | None
    seconds: _Amount | None
    hints: str
    mistakes: int
    daily: str | None
    puzzle: str
    daily_kind: str | None = None  # version 1 ends before this
    helped: int = 0


class _Damaged(Exception):
    """The file itself is at fault, and not a lock, the disk, this SQLite or our own query."""


class Journal:
    """Every method raises PuzzleError if the file cannot be used just now."""

    def __init__(self) -> None:
        self.path = data_folder() / "journal.sqlite"
        self.set_aside: Path | None = None  # where a damaged journal went; whoever tells the user clears it

    def records(self) -> tuple[Record, ...]:
        """The oldest first. Reading changes nothing, so it works in a folder that cannot be written."""
        return self._using(_records) if os.path.lexists(self.path) else ()

    def attempts(self) -> tuple[Attempt, ...]:
        """The oldest first."""
        return self._using(_attempts) if os.path.lexists(self.path) else ()

    def add(self, entry: Record | Attempt) -> None:
        if isinstance(entry, Attempt):
            self._write(lambda base: base.execute("INSERT INTO attempts VALUES (?, ?, ?)", _attempt_row(entry)))
        else:
            self._write(lambda base: _insert(base, entry))

    def erase(self) -> None:
        self._write(lambda base: [base.execute(f"DELETE FROM {table}") for table in ("games", "attempts")])

    def _write(self, change: Callable[[sqlite3.Connection], object]) -> None:
        def work(base: sqlite3.Connection) -> None:
            base.executescript("PRAGMA secure_delete = ON; BEGIN IMMEDIATE")
            records = _records(base)  # damage is to be found now, and not later along with the change
            if _version(base) < VERSION:
                _upgrade(base, records)
            base.execute(_ATTEMPTS)
            _attempts(base)
            change(base)
            base.execute("COMMIT")

        make_folder(self.path.parent)
        self._using(work)

    def _using(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            try:
                return self._attempt(work)
            except _Damaged:
                self.set_aside = self.path.rename(free_path(self.path.parent, "journal", ".damaged"))
                return self._attempt(work)
        except PuzzleError:
            raise
        except (sqlite3.Error, OSError, ValueError) as error:
            raise PuzzleError(tr("Cannot use the journal {path}: {cause}.", path=self.path, cause=error)) from error

    def _attempt(self, work: Callable[[sqlite3.Connection], T]) -> T:
        try:
            with closing(sqlite3.connect(self.path, timeout=_WAIT_SECONDS, isolation_level=None)) as base:
                base.text_factory = bytes.decode
                if _version(base) == 1:
                    # Version 1 has a STRICT table. Without this, SQLite before 3.37 reports that as corruption.
                    base.execute("PRAGMA writable_schema = ON")
                return work(base)
        except sqlite3.DatabaseError as error:
            if getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise _Damaged from error
            raise


def as_csv(records: Iterable[Record]) -> bytes:
    return _csv(_Row.__struct_fields__, map(_row, records))


def attempts_as_csv(attempts: Iterable[Attempt]) -> bytes:
    return _csv(Attempt._fields, map(_attempt_row, attempts))


def _csv(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> bytes:
    """With the byte order mark by which Excel knows UTF-8."""
    out = io.StringIO()
    csv.writer(out).writerows([headings, *(map(_as_text, row) for row in rows)])
    return out.getvalue().encode("utf-8-sig")


def _as_text(value: object) -> object:
    """So that no spreadsheet takes a puzzle's name for a formula."""
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value


def _version(base: sqlite3.Connection) -> int:
    version: int = base.execute("PRAGMA user_version").fetchone()[0]
    if version > VERSION:
        raise PuzzleError(tr("The journal was written by a newer version of Sudoku Desktop."))
    return version


def _records(base: sqlite3.Connection) -> tuple[Record, ...]:
    if not _version(base):
        return ()
    try:
        if not base.execute("SELECT 1 FROM sqlite_master WHERE name = 'games'").fetchall():
            raise _Damaged
        return tuple(map(_record, base.execute("SELECT * FROM games ORDER BY rowid").fetchall()))
    except ValueError as error:
        raise _Damaged from error


def _attempts(base: sqlite3.Connection) -> tuple[Attempt, ...]:
    if not base.execute("SELECT 1 FROM sqlite_master WHERE name = 'attempts'").fetchall():  # version 1 has none
        return ()
    try:
        rows = base.execute("SELECT * FROM attempts ORDER BY rowid").fetchall()
        checked = msgspec.convert(rows, list[tuple[_Moment, str, Mark]])
        return tuple(Attempt(datetime.fromisoformat(made), technique, mark) for made, technique, mark in checked)
    except ValueError as error:
        raise _Damaged from error


def _attempt_row(attempt: Attempt) -> tuple[str, ...]:
    return attempt.made.isoformat(timespec="seconds"), attempt.technique, attempt.mark.value


def _insert(base: sqlite3.Connection, record: Record) -> None:
    row = _row(record)
    _record(row)  # a row that could not be read back would make the whole journal look damaged
    base.execute(f"INSERT INTO games VALUES ({', '.join('?' * len(row))})", row)


def _upgrade(base: sqlite3.Connection, records: Iterable[Record]) -> None:
    """The table is made anew, since SQLite before 3.37 cannot alter that of version 1."""
    base.execute("DROP TABLE IF EXISTS games")
    base.execute(_TABLE)
    for record in records:
        _insert(base, record)
    base.execute(f"PRAGMA user_version = {VERSION}")


def _row(record: Record) -> tuple[object, ...]:
    stored = record._asdict() | {
        "finished": record.finished.isoformat(timespec="seconds"),
        "level": None if record.level is None else record.level.key,
        "hints": " ".join(record.hints),
        "daily": record.daily and record.daily.day.isoformat(),
        "daily_kind": record.daily and record.daily.kind.value,
        "helped": int(record.helped),
    }
    return tuple(stored[column] for column in _Row.__struct_fields__)


def _record(values: tuple[object, ...]) -> Record:
    """Raises ValueError."""
    row = msgspec.convert(values, _Row)
    return Record(
        datetime.fromisoformat(row.finished),
        row.name,
        row.size,
        row.variants,
        None if row.level is None else Level([each.key for each in Level].index(row.level)),
        row.score,
        row.seconds,
        tuple(row.hints.split()),
        row.mistakes,
        stored_daily(date.fromisoformat(row.daily) if row.daily else None, row.daily_kind),
        row.puzzle,
        bool(row.helped),
    )
