"""Whatever happens, in whatever order, work stays in a readable file until the user or another program destroys it.

Every move gives a position of its own and nothing is undone, so a position is kept if some file's history passes
through it.
"""

import os
import shutil
import sys
from contextlib import contextmanager, suppress
from functools import cache
from itertools import product

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from sudoku_desktop.keeping.outcomes import Choice
from sudoku_desktop.keeping.sources import read_source
from sudoku_desktop.keeping.storage import autosave_folder, puzzles_folder
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget
from tests.keeping.window import LINES, Killed, Window, game_in, game_of, write_game

RUNS = int(os.environ.get("KEEPING_RUNS", 35))
NAMES = "a", "b", "数" * 75, *([os.fsdecode(b"caf\xe9")] if sys.platform == "linux" else [])

numbers = st.integers(0, 11)
replies = st.lists(numbers, min_size=1, max_size=3)
faults = st.just(("", 0)) | st.sampled_from([*product(["fill"], range(6)), *product(["kill"], range(16))])
harms = st.sampled_from(["delete", "truncate", "replace", "move", "autosave"])


@cache
def history(game):
    """The positions that the user made on the way to this one."""
    return {game.position} | history(game.undo()) if game and game.done else set()


def pick(items, number):
    return items[number % len(items)]


class Keeping(RuleBasedStateMachine):
    def __init__(self, home, disk):
        super().__init__()
        self.home, self.disk, self.outside = home, disk, home / "documents"
        self.windows, self.owed, self.trashed, self.moves = [], set(), set(), 0
        self.tidied = home  # where a start leaves no drafts
        write_game(self.outside / "a.sudoku", game_of(LINES[0]))
        write_game(puzzles_folder() / "b.sudoku", game_of(LINES[1]))
        (self.outside / "one.txt").write_text(LINES[2])
        (self.outside / "week.txt").write_text("\n".join(LINES))

    def teardown(self):
        for window in self.windows:
            window.die()
        shutil.rmtree(self.home)

    def files(self):
        return sorted(path for folder in (self.outside, puzzles_folder()) for path in folder.glob("[!.]*"))

    def autosaves(self):
        return sorted(autosave_folder().glob("*.json"), key=lambda path: path.read_bytes())

    def file(self, number, window=None):
        """Half of the time it is the window's own."""
        own = [link.path for link in window.document.links if link.path.exists()] if window and number % 2 else []
        return pick(own or self.files() or [self.outside / "none.txt"], number // 2)

    def kept(self):
        return self.trashed.union(*(history(game_in(path)) for path in self.files() + self.autosaves()))

    def window(self, number):
        if not self.windows:
            self.launch(None, ("", 0))
        return pick(self.windows, number)

    def discard(self, game):
        self.owed -= history(game).difference(*(history(game_in(path)) for path in self.files()))

    @contextmanager
    def destroying(self, path):
        """What only this file held is no longer owed."""
        doomed = history(game_in(path)) if path and path.exists() else set()
        try:
            yield
        finally:
            self.owed -= doomed - self.kept()

    @contextmanager
    def under(self, fault, window):
        kind, steps = fault
        others = {path: path.read_bytes() for path in self.files() if path.suffix == ".txt"}
        if kind:
            getattr(self.disk, kind)(steps)
        with suppress(Killed):
            yield
        self.disk.mend()
        if kind == "kill" or window.outcome.closed:
            window.die()
            self.windows.remove(window)
        elif kind:
            self.call(window, "autosave")  # as the window's timer would
        assert {path: path.read_bytes() for path in others} == others

    def call(self, window, method, *arguments, discarding=False, late=False):
        game, outside = window.game, {path: path.read_bytes() for path in self.outside.glob("[!.]*")}
        outcome = window.send(method, *arguments)
        if not discarding and (not outcome.autosave_fault or outcome.install or outcome.closed):
            self.owed |= history(game)
        if method in ("launch", "autosave", "open", "close"):
            assert {path: path.read_bytes() for path in outside} == outside
        if outcome.install and outcome.install.source and outcome.document.path and not self.disk.fault:
            assert outcome.install.game == game_in(outcome.document.path)
        if late and outcome.install and not self.disk.fault:
            self.moves += 1
            self.owed |= {window.edit(self.moves).position}
        window.apply(outcome)

    def converse(self, window, replies, late=False):
        """Once the replies run out, the user cancels."""
        for number in replies:
            if not (question := window.outcome.question):
                return
            folder = pick([self.outside, puzzles_folder()], number // len(NAMES))
            reply = (
                folder / f"{pick(NAMES, number)}.sudoku" if question.suggestion else pick(question.choices, number)[1]
            )
            if reply is Choice.DISCARD:
                self.discard(window.game)
            target = window.document.path if reply is Choice.OVERWRITE else reply if question.suggestion else None
            with self.destroying(target):
                self.call(window, "answer", question, reply, discarding=reply is Choice.DISCARD, late=late)

    @initialize(file=numbers)
    def begin(self, file):
        self.launch(file, ("", 0))
        self.play(0, ("", 0))

    @rule(file=st.none() | numbers, fault=faults)
    def launch(self, file, fault):
        if len(self.windows) == 2:
            self.windows.pop(0).die()
        window = Window(self.disk)
        self.windows.append(window)
        with self.under(fault, window):
            self.call(window, "launch", None if file is None else self.file(file))
        if not fault[0]:
            assert not list(self.tidied.rglob("*.tmp"))

    @rule(file=numbers, fault=st.sampled_from([("", 0), ("fill", 0)]))
    def restart(self, file, fault):
        while self.windows:
            self.windows.pop().die()
        self.launch(file, fault)

    @rule(which=numbers, fault=faults)
    def play(self, which, fault):
        window = self.window(which)
        self.moves += 1
        window.edit(self.moves)
        with self.under(fault, window):
            self.call(window, "autosave")

    @rule(which=numbers, file=st.none() | numbers, replies=replies, late=st.booleans(), fault=faults)
    def play_and_open(self, which, file, replies, late, fault):
        window = self.window(which)
        self.moves += 1
        window.edit(self.moves)
        self.open(which, file, replies, late, fault)

    @rule(which=numbers, file=st.none() | numbers, replies=replies, late=st.booleans(), fault=faults)
    def open(self, which, file, replies, late, fault):
        window = self.window(which)
        try:
            source = read_source(LINES[0] if file is None else self.file(file, window), Budget())
        except PuzzleError:
            return
        with self.under(fault, window):
            self.call(window, "open", source, which % len(source.games), late=late)
            if window.outcome.question and not fault[0]:
                assert window.document.path.parent == self.outside
            self.converse(window, replies, late)

    @rule(which=numbers, method=st.sampled_from(["save", "save_as", "close"]), replies=replies, fault=faults)
    def save_or_quit(self, which, method, replies, fault):
        window = self.window(which)
        with self.under(fault, window):
            self.call(window, method)
            self.converse(window, replies)

    @rule(which=numbers, file=numbers, name=st.sampled_from(NAMES), fault=faults)
    def rename(self, which, file, name, fault):
        window = self.window(which)
        if (path := self.file(file, window)).suffix == ".sudoku":
            with self.under(fault, window):
                self.call(window, "rename", path, name)

    @rule(which=numbers, file=numbers)
    def trash(self, which, file):
        window = self.window(which)
        if (path := self.file(file, window)).exists():
            self.call(window, "trash", path, self.move_to_trash)

    def move_to_trash(self, path):
        self.trashed |= history(game_in(path))
        path.unlink()

    @rule(which=numbers, harm=harms, name=numbers, fault=faults)
    def save_before_harm(self, which, harm, name, fault):
        """Chance alone seldom harms a file that holds all of a window's work."""
        self.play(which, ("", 0))
        self.save_or_quit(which, "save_as", [name], fault)
        self.another_program(which, 1, harm)

    @rule(which=numbers, file=numbers, harm=harms)
    def another_program(self, which, file, harm):
        window = pick(self.windows or [None], which)
        path = pick(self.autosaves(), file) if harm == "autosave" and self.autosaves() else self.file(file, window)
        if not path.exists():
            return
        if path.parent == autosave_folder():  # only it knew where its window was saving
            self.tidied = autosave_folder().parent
        if harm == "move":
            self.moves += 1
            path.rename(self.outside / f"moved {self.moves}{path.suffix}")
            return
        with self.destroying(path):
            if harm == "delete":
                path.unlink()
            elif harm == "replace" and path.suffix == ".sudoku":
                write_game(path, game_of(LINES[2]))
            else:
                os.truncate(path, path.stat().st_size // 2)

    @invariant()
    def no_work_is_lost(self):
        assert not self.owed - self.kept()


@pytest.mark.timeout(60 + 3 * RUNS)  # files are slow on Windows
def test_work_stays_in_a_readable_file_until_it_is_discarded(home, disk):
    options = settings(
        derandomize=True, deadline=None, max_examples=RUNS, stateful_step_count=25, phases=[Phase.generate]
    )
    run_state_machine_as_test(lambda: Keeping(home, disk), settings=options)
