"""A booklet in the library: a collection, whose first puzzle also says how the whole was printed."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

import msgspec
from msgspec import Meta, Raw, Struct

from sudoku_desktop.formats.native.schema import decode
from sudoku_desktop.formats.reading import read
from sudoku_desktop.formats.writing import FORMATS
from sudoku_desktop.game.game import Game
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.keeping.document import Link
from sudoku_desktop.keeping.library import store_collection
from sudoku_desktop.keeping.names import readable
from sudoku_desktop.keeping.sources import fingerprint_of
from sudoku_desktop.keeping.storage import load_bytes
from sudoku_desktop.puzzle.checking import is_full_grid
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.puzzle import Grid, Puzzle
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.render.booklet import Booklet, BookletEntry, BookletSection
from sudoku_desktop.render.paper import Style
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.words import tr

VERSION = 2
_START = b'{"booklet":'
_UNFINISHED_START = _START + b'{"plan":'
MOST_PUZZLES = 1000
_LONGEST_NAME = 70  # so that the word after it is not cut off


class SectionPlan(Struct):
    """What a section of an unfinished booklet is to hold in the end."""

    heading: str
    per_page: Literal[1, 2, 4, 6] | None
    alphabet: Alphabet | None
    is_made: Annotated[list[bool], Meta(min_length=1, max_length=MOST_PUZZLES)]  # for each of its puzzles
    recipe: Recipe | None = None  # with its seed
    picked: str = ""  # without a recipe: the puzzles that are not made yet, as JSON lines
    ramp: bool = False


class Unfinished(NamedTuple):
    plan: Sequence[SectionPlan]
    waiting: Sequence[Sequence[Game]]  # for each section, the picked puzzles that are not made yet
    file: Link


def json_lines(games: Sequence[Game]) -> str:
    return "".join(FORMATS["json"].write(games))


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
    plan: list[SectionPlan] = []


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

    def resume(self, booklet: Booklet, file: Link) -> None:
        """An unfinished booklet's file gives way to the one that has more."""
        self._puzzles, self._file, self._finished = _puzzles_of(booklet), file, False

    def keep(self, booklet: Booklet, name: str, plan: Sequence[SectionPlan] = ()) -> Path:
        """Raises PuzzleError. Only an unfinished booklet has a plan.

        A finished booklet may have been handed out, so its numbers must go on holding.
        """
        puzzles, finished = _puzzles_of(booklet), not plan
        if self._reopened and self._reopened[0] == puzzles:
            return self._reopened[1]
        outdated = self._puzzles == puzzles and finished if self._finished else set(self._puzzles) <= set(puzzles)
        name = name if finished else tr("{title}, unfinished", title=name[:_LONGEST_NAME])
        games = [entry.game for entry in booklet.entries]
        self._file = store_collection(name, games, {"booklet": _saved(booklet, plan)}, self._file if outdated else None)
        self._puzzles, self._finished = puzzles, finished
        return self._file.path


def is_booklet(path: Path) -> bool:
    return _starts_with(path, _START)


def is_unfinished(path: Path) -> bool:
    return _starts_with(path, _UNFINISHED_START)


def _starts_with(path: Path, start: bytes) -> bool:
    with suppress(OSError), path.open("rb") as stream:
        return stream.read(len(start)) == start
    return False


def read_unfinished(path: Path, budget: Budget) -> Unfinished | None:
    """What the booklet still lacks. None if it is finished, or if its plan does not fit the puzzles that it has."""
    data = load_bytes(path)
    saved = decode(decode(Raw(data.partition(b"\n")[0]), _FirstLine).booklet, _SavedBooklet)
    waiting = [read(each.picked, budget).games if each.picked else () for each in saved.plan]
    made = [sum(each.is_made) for each in saved.plan if any(each.is_made)]
    fits = made == [len(section.answers) for section in saved.sections] and all(
        each.recipe or each.is_made.count(False) == len(games) for each, games in zip(saved.plan, waiting, strict=True)
    )
    return Unfinished(saved.plan, waiting, Link(path, fingerprint_of(data))) if saved.plan and fits else None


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


def _saved(booklet: Booklet, plan: Sequence[SectionPlan]) -> object:
    sections = [
        {"heading": readable(heading), "per_page": per_page, "answers": [entry[1:3] for entry in entries]}
        for heading, entries, per_page in booklet.sections
    ]
    titles = {"title": readable(booklet.title), "subtitle": readable(booklet.subtitle)}
    saved = {"version": VERSION, **titles, "style": booklet.style, "sections": sections}
    return msgspec.json.decode(msgspec.json.encode({"plan": plan, **saved} if plan else saved))


def _has_own_answer(entry: BookletEntry) -> bool:
    puzzle, answer = entry.game.puzzle, entry.answer
    return answer is None or (
        is_full_grid(puzzle.layout, answer) and all(answer[cell] == value for cell, value in puzzle.clues)
    )
