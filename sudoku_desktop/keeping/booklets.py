"""A booklet in the library: a collection, whose first puzzle also says how the whole was printed."""

from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Raw, Struct

from sudoku_desktop.formats.native.schema import decode
from sudoku_desktop.formats.reading import read
from sudoku_desktop.keeping.document import Link
from sudoku_desktop.keeping.library import store_collection
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.keeping.storage import load_bytes
from sudoku_desktop.puzzle.checking import is_full_grid
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.render.booklet import Booklet, BookletEntry, BookletSection
from sudoku_desktop.render.paper import Style
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

VERSION = 1
_START = b'{"booklet":'
_LONGEST_NAME = 70  # so that the word after it is not cut off


class _Answer(Struct, array_like=True):
    grid: Grid | None
    is_the_only_one: bool


class _SavedSection(Struct):
    heading: str
    per_page: Literal[1, 2, 4, 6] | None
    answers: list[_Answer]  # one for each of its puzzles


class _Versioned(Struct):
    version: int


class _SavedBooklet(_Versioned):
    title: str
    subtitle: str
    style: Style
    sections: list[_SavedSection]


class _FirstLine(Struct):
    booklet: Raw


class Filing:
    """Keeps a booklet in the library as it is worked on. Trying other options on the same puzzles adds no copies."""

    def __init__(self) -> None:
        self._puzzles: list[Puzzle] = []
        self._file: Link | None = None  # the last that was written
        self._finished = True
        self._reopened: tuple[list[Puzzle], Path] | None = None

    def reopen(self, booklet: Booklet, path: Path) -> None:
        """Its file stays as it was first printed."""
        self._reopened = _puzzles_of(booklet), path

    def keep(self, booklet: Booklet, name: str, *, finished: bool = True) -> Path:
        """Raises PuzzleError. A finished booklet may have been handed out, so its numbers must go on holding."""
        puzzles = _puzzles_of(booklet)
        if self._reopened and self._reopened[0] == puzzles:
            return self._reopened[1]
        outdated = self._puzzles == puzzles and finished if self._finished else set(self._puzzles) <= set(puzzles)
        name = name if finished else tr("{title}, unfinished", title=name[:_LONGEST_NAME])
        games = [entry.game for entry in booklet.entries]
        self._file = store_collection(name, games, {"booklet": _saved(booklet)}, self._file if outdated else None)
        self._puzzles, self._finished = puzzles, finished
        return self._file.path


def is_booklet(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as stream:
        return stream.read(len(_START)) == _START
    return False


def read_booklet(path: Path, budget: Budget) -> Booklet:
    """Raises PuzzleError sooner than print a puzzle under another number, or with another's answer."""
    data = load_bytes(path)
    raw = decode(Raw(data.partition(b"\n")[0]), _FirstLine).booklet
    if decode(raw, _Versioned).version > VERSION:
        raise PuzzleError(tr("The booklet was made by a newer Sudoku Desktop. Update this one to print it again."))
    saved, games = decode(raw, _SavedBooklet), read(data, budget).games
    answers = [answer for section in saved.sections for answer in section.answers]
    entries = [BookletEntry(game, each.grid, each.is_the_only_one) for game, each in zip(games, answers, strict=False)]
    if len(games) != len(answers) or not all(map(_has_own_answer, entries)):
        raise PuzzleError(
            tr("The booklet’s file has been changed since it was printed. Pick its puzzles for a new booklet.")
        )
    rest = iter(entries)
    sections = (
        BookletSection(each.heading, tuple(islice(rest, len(each.answers))), each.per_page) for each in saved.sections
    )
    return Booklet(tuple(each for each in sections if each.entries), saved.style, saved.title, saved.subtitle)


def _puzzles_of(booklet: Booklet) -> list[Puzzle]:
    return [entry.game.puzzle for entry in booklet.entries]


def _saved(booklet: Booklet) -> object:
    sections = [
        {"heading": readable(heading), "per_page": per_page, "answers": [entry[1:] for entry in entries]}
        for heading, entries, per_page in booklet.sections
    ]
    titles = {"title": readable(booklet.title), "subtitle": readable(booklet.subtitle)}
    return msgspec.to_builtins({"version": VERSION, **titles, "style": booklet.style, "sections": sections})


def _has_own_answer(entry: BookletEntry) -> bool:
    puzzle, answer = entry.game.puzzle, entry.answer
    return answer is None or (
        is_full_grid(puzzle.layout, answer) and all(answer[cell] == value for cell, value in puzzle.clues)
    )
