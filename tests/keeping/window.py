"""A window with no Qt, which drives a `Keeper` as the real one does, and a disk that fails on demand."""

import errno
import json
import os
import sys
from dataclasses import replace
from functools import cache

from filelock import FileLock

from sudoku_desktop.formats.native.writer import dump
from sudoku_desktop.formats.reading import read
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.keeping import autosaves, storage
from sudoku_desktop.keeping.document import Document, Snapshot, View
from sudoku_desktop.keeping.keeper import Keeper
from sudoku_desktop.keeping.sources import Source, read_source
from sudoku_desktop.keeping.storage import autosave_folder, puzzles_folder
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget

LINES = "1.3..4.22.4..3.1", ".2.43.1..1.34.2.", "12....1221....21"
EMPTY = Game.start(Puzzle.empty(Layout.boxed(2, 2)))


class Killed(BaseException):
    pass


class Disk:
    """After `steps` more flushes, renames and deletions, each further one meets the fault."""

    def __init__(self, patch):
        self.mend()
        self.locks = []
        patch.setattr(os, "fsync", self._guarded(lambda _: None))
        for name in "replace", "rename", "unlink":
            patch.setattr(os, name, self._guarded(getattr(os, name)))
        patch.setattr(autosaves, "FileLock", self._lock)
        if sys.platform == "win32":  # where a draft must be old before it is cleared
            patch.setattr(storage, "_SECONDS_TO_ABANDON", -1)

    def mend(self):
        self.fault, self.steps = None, 0

    def fill(self, steps=0):
        self.fault, self.steps = OSError(errno.ENOSPC, "No space left on device"), steps

    def kill(self, steps=0):
        """Nothing is tidied up after this, since every deletion raises too."""
        self.fault, self.steps = Killed(), steps

    def _guarded(self, action):
        def guarded(*arguments, **options):
            self.steps -= 1
            if self.fault and self.steps < 0 and (action.__name__ != "unlink" or isinstance(self.fault, Killed)):
                raise self.fault.with_traceback(None)
            return action(*arguments, **options)

        return guarded

    def _lock(self, *arguments, **options):
        self.locks.append(FileLock(*arguments, **options))
        return self.locks[-1]


class Window:
    def __init__(self, disk):
        self.document, self.game, self.view, self.source = Document("Untitled", EMPTY), EMPTY, View(), None
        self.keeper, self._disk, self._locks = Keeper(self.now), disk, []
        self.outcome, self.told, self.moves = None, "", 0

    @property
    def now(self):
        return Snapshot(self.document, self.game, self.view)

    @property
    def choices(self):
        return dict(self.outcome.question.choices)

    def call(self, method, *arguments):
        return self.apply(self.send(method, *arguments))

    def send(self, method, *arguments):
        try:
            return getattr(self.keeper, method)(self.now, *arguments)
        finally:
            self._locks += self._disk.locks
            self._disk.locks.clear()

    def apply(self, outcome):
        last = self.send("autosave") if outcome.install else None
        self.outcome, self.document = outcome, outcome.document or self.document
        if outcome.install:
            self.game, self.view, self.source = outcome.install.game, outcome.install.view, outcome.install.source
        self.told = " ".join(
            f"{each.notice.title}: {each.notice.text}" for each in (outcome, last) if each and each.notice
        )
        return outcome

    def edit(self, number=None):
        """Write a number in pencil marks, so that every move gives a position of its own."""
        self.moves += 1
        bits = number or self.moves
        marks = {cell: mask_of(v for v in range(1, 5) if bits >> (4 * cell + v - 1) & 1) for cell in range(4)}
        self.game = self.game.moved_to(self.game.position.changed(Layer.MARKS, marks))
        return self.game

    def play(self, number=None):
        self.edit(number)
        self.call("autosave")
        return self.game

    def retitle(self, title):
        self.game = replace(self.game, details=replace(self.game.details, title=title))

    def open(self, origin, place=0):
        return self.call("open", read_source(origin, Budget()), place)

    def new(self):
        return self.call("open", Source("Untitled", (EMPTY,)))

    def reply(self, reply):
        """A button's label, or a path."""
        return self.call("answer", self.outcome.question, self.choices[reply] if isinstance(reply, str) else reply)

    def save_as(self, path):
        self.call("save_as")
        return self.reply(path)

    def quit(self):
        assert self.call("close").closed

    def die(self):
        """The system lets go of a dead process's locks, and leaves their files."""
        self._disk.mend()
        for lock in self._locks:
            lock.release(force=True)


def game_of(line):
    return read(line, Budget()).games[0]


def write_game(path, game):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(dump(game))
    return path


def game_in(path):
    """The game in a saved file or an autosave, if it can be read."""
    return _game_in(path.read_bytes(), path.parent == autosave_folder())


@cache
def _game_in(data, is_autosave):
    try:
        return read(json.dumps(json.loads(data)["game"]) if is_autosave else data, Budget()).games[0]
    except (PuzzleError, ValueError):
        return None


def library():
    return {path.stem: game_in(path) for path in sorted(puzzles_folder().glob("*.sudoku"))}
