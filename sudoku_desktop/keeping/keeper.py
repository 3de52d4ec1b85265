"""The one owner of where a window's game lives.

Its promise: the newest state of every game that the user worked on is in a readable file, until they discard it on
purpose. So every call begins by autosaving the snapshot that it is given, and a game is replaced only once it has been
read back from another file or discarded.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from sudoku_desktop.keeping import messages
from sudoku_desktop.keeping.autosaves import Autosave
from sudoku_desktop.keeping.document import FileState, Snapshot
from sudoku_desktop.keeping.game_files import save_game
from sudoku_desktop.keeping.launching import Launch, Leftover
from sudoku_desktop.keeping.library import has_library_file, is_only_copy, put_away, rename_file
from sudoku_desktop.keeping.names import free_path
from sudoku_desktop.keeping.open_game import OpenGame
from sudoku_desktop.keeping.opening import begin
from sudoku_desktop.keeping.outcomes import Choice, Closing, Goal, Install, Notice, Opening, Outcome, Question
from sudoku_desktop.keeping.sources import Source
from sudoku_desktop.keeping.storage import make_folder, puzzles_folder
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget

_NOTHING = Outcome()


class Keeper:
    """Its methods block, and are called in order on one thread. Trouble with a file is an outcome, never an error."""

    def __init__(self, first: Snapshot) -> None:
        """`first` is the empty grid that the window shows until it has launched."""
        self._notices: list[Notice] = []
        self._open = OpenGame(first, self._notices)

    def launch(self, now: Snapshot, path: Path | None = None, budget: Budget | None = None) -> Outcome:
        """Resume the newest game that no living window has, or open a file with any progress on it.

        The budget is for reading that file. Cancelling it gives a launch without the file.
        """
        return self._call(now, lambda: self._launch(path and path.absolute(), budget or Budget()))

    def autosave(self, now: Snapshot) -> Outcome:
        """Like every call, it also tells what has happened to the game's file."""
        return self._call(now, lambda: _NOTHING)

    def open(self, now: Snapshot, source: Source, place: int = 0) -> Outcome:
        """Move on to another game, at this place if the source is a collection."""
        return self._call(now, lambda: self._leave(Opening(source, place)))

    def save(self, now: Snapshot) -> Outcome:
        return self._call(now, lambda: self._save(None), about=now.document.serial)

    def save_as(self, now: Snapshot) -> Outcome:
        """Asks where."""
        return self._call(now, lambda: self._ask_where(None), about=now.document.serial)

    def answer(self, now: Snapshot, question: Question, reply: Choice | Path) -> Outcome:
        """Act on the reply, and go on with what the question held up. A path is written over if it exists."""
        return self._call(now, lambda: self._answer(question.goal, reply), about=question.serial)

    def rename(self, now: Snapshot, path: Path, title: str) -> Outcome:
        """Rename any file, the open game's or not."""
        return self._call(now, lambda: self._move(path, lambda: rename_file(path, title)))

    def trash(self, now: Snapshot, path: Path, move_to_trash: Callable[[Path], None]) -> Outcome:
        """`move_to_trash` raises PuzzleError if it fails. The open game goes there with its latest moves."""
        return self._call(now, lambda: self._move(path, lambda: move_to_trash(path)))

    def close(self, now: Snapshot) -> Outcome:
        """There is nothing to ask, since the next start resumes, unless autosave has failed."""
        return self._call(now, self._close)

    def _call(self, now: Snapshot, work: Callable[[], Outcome], about: int | None = None) -> Outcome:
        """Work that is about one opened game is not done to another."""
        is_open = self._open.receive(now)
        outcome = work() if about in (None, self._open.document.serial) else _NOTHING
        self._open.settle()
        if outcome.closed:
            self._open.autosave.release()
        notice = messages.merged(self._notices)
        self._notices.clear()
        document = self._open.document if is_open or outcome.install else None
        fault = messages.autosave_failed(error) if (error := self._open.autosave_error) else None
        return replace(outcome, document=document, notice=notice, autosave_fault=fault)

    def _launch(self, path: Path | None, budget: Budget) -> Outcome:
        start = Launch(budget, self._notices).choose(path)
        if start is None:
            return _NOTHING
        if isinstance(start, Leftover):
            new, source, autosave = start.snapshot, None, start.autosave
        else:
            (new, source), autosave = begin(start, self._open.document, self._notices), Autosave()
        self._open.give_way_to(new, autosave)
        return Outcome(install=Install(new.game, new.view, source))

    def _close(self) -> Outcome:
        self._update_library_file()
        return self._leave(Closing()) if self._open.autosave_error else self._reach(Closing())

    def _leave(self, goal: Goal) -> Outcome:
        document, game = self._open.document, self._open.game
        if is_only_copy(document, game):
            if document.file and not document.file_is_lost and not has_library_file(document):
                return self._ask(messages.ask_to_save(document.name), goal)
            try:
                self._open.document = put_away(document, game)
            except PuzzleError as error:
                return self._ask(messages.ask_to_save_elsewhere(error, goal), goal)
            self._notices += messages.put_away(document, self._open.document)
        return self._reach(goal)

    def _reach(self, goal: Goal) -> Outcome:
        if not isinstance(goal, Opening):
            return Outcome(closed=isinstance(goal, Closing))
        new, source = begin(goal, self._open.document, self._notices)
        self._open.replace_with(new)
        return Outcome(install=Install(new.game, new.view, source))

    def _ask(self, question: Question, goal: Goal) -> Outcome:
        return Outcome(question=replace(question, serial=self._open.document.serial, goal=goal))

    def _ask_where(self, goal: Goal) -> Outcome:
        document, folder = self._open.document, Path.home()
        if document.path and not document.file_is_lost:
            return self._ask(messages.ask_where(document.path), goal)
        beside = document.path if document.path and os.path.lexists(document.path) else None
        with suppress(PuzzleError):
            folder = beside.parent if beside else make_folder(puzzles_folder())
        return self._ask(messages.ask_where(free_path(folder, document.title(self._open.game))), goal)

    def _answer(self, goal: Goal, reply: Choice | Path) -> Outcome:
        if isinstance(reply, Path):
            return self._write(reply.absolute(), goal, overwrite=True)
        if reply is Choice.SAVE_AS:
            return self._ask_where(goal)
        if reply is Choice.DISCARD:
            return self._reach(goal)
        return self._save(goal, overwrite=reply is Choice.OVERWRITE)

    def _save(self, goal: Goal, *, overwrite: bool = False) -> Outcome:
        file = self._open.document.file
        if not file:
            return self._ask_where(goal)
        if file.state in (FileState.CHANGED, FileState.DAMAGED) and not overwrite:
            return self._ask(messages.ask_to_overwrite(file), goal)
        return self._write(file.path, goal, overwrite=overwrite)

    def _write(self, path: Path, goal: Goal, *, overwrite: bool) -> Outcome:
        if path != self._open.document.path:
            self._open.write_autosave(saving_to=path)
        try:
            self._open.document = save_game(self._open.document, self._open.game, path, overwrite=overwrite)
        except PuzzleError as error:
            if goal:
                return self._ask(messages.ask_to_save_elsewhere(error, goal), goal)
            self._notices.append(messages.not_saved(error))
            return _NOTHING
        return replace(self._reach(goal), saved=path)

    def _move(self, path: Path, move: Callable[[], Path | None]) -> Outcome:
        """`move` gives the file's new path, or None if it has been thrown away."""
        if self._open.document.link_to(path):
            self._update_library_file()
        document = self._open.document
        link = document.link_to(path)
        try:
            target = move()
        except PuzzleError as error:
            self._notices.append(messages.not_moved(error))
            return _NOTHING
        if link:
            self._open.document = document.after_move(link, target) if target else document.without(link)
        return Outcome(moved=True)

    def _update_library_file(self) -> None:
        """If this fails, the work still counts as unsaved, and the autosave has it."""
        document, game = self._open.document, self._open.game
        if has_library_file(document) and document.has_work(game):
            with suppress(PuzzleError):
                self._open.document = put_away(document, game)
