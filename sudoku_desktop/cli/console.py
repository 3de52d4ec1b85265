"""The terminal: results, notes, the progress bar and the time allowed."""

import errno
import os
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Lock, Thread
from typing import TextIO

from sudoku_desktop import cli
from sudoku_desktop.cli.options import Options
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget, Progress
from sudoku_desktop.words import tr

_CONTROL = re.compile(r"[\0-\x09\x0b-\x1f\x7f-\x9f]")  # a message may quote a file, and a terminal would obey these
_FRAME_SECONDS = 0.1
_QUIET_SECONDS = 0.5  # how long the screen must have stood still before a bar is worth drawing


class PipeClosed(Exception):
    """Whoever was reading the output has gone."""


class Console:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.job = Budget(on_progress=self._record)
        self.status = 0  # the exit status so far
        self.skipped = 0
        self.batch: Progress | None = None  # how far a run of several puzzles has come
        self._progress = Progress(0, None)
        self._bar: cli.progress_bar.ProgressBar | None = None
        self._lock = Lock()
        self._shares_terminal = sys.stdout.isatty()
        self._still_since = time.monotonic()
        self._in_line = False

    def budget(self) -> Budget:
        """The time allowed for one puzzle."""
        self._record(Progress(0, None))
        return self.job.within(self.options.time_limit)

    def write(self, data: str | bytes) -> None:
        """Standard output, as it is."""
        if self.options.quiet:
            return
        with self._lock:
            if self._shares_terminal:
                self._make_room()
                self._in_line = data[-1:] not in ("\n", b"\n")
            self._send(data)

    def say(self, text: str) -> None:
        """A line for a person, which has no place in JSON or in a conversion."""
        if not self.options.json and not self.options.convert:
            self.write(text + "\n")

    def detail(self, text: str) -> None:
        if self.options.verbose:
            self.say(text)

    def note(self, text: str) -> None:
        if not self.options.quiet:
            self.warn(text)

    def warn(self, text: str) -> None:
        with self._lock:
            self._make_room()
            print_error(text)

    def skip(self, reason: str) -> None:
        """Reports a puzzle or a page that could not be read."""
        self.skipped += 1
        self.warn(reason)

    @contextmanager
    def progress_bar(self) -> Iterator[None]:
        """It has a thread of its own, so that its clock runs while the work has nothing to report."""
        finished = Event()
        painter = Thread(target=self._keep_drawing, args=[finished], daemon=True)
        painter.start()
        try:
            yield
        finally:
            finished.set()
            painter.join()
            self._make_room()

    def _keep_drawing(self, finished: Event) -> None:
        while not self.options.quiet and sys.stderr.isatty() and not finished.wait(_FRAME_SECONDS):
            with self._lock:
                if time.monotonic() - self._still_since > _QUIET_SECONDS and not self._in_line:
                    self._draw(self.batch or self._progress)

    def _record(self, progress: Progress) -> None:
        self._progress = progress

    def _draw(self, progress: Progress) -> None:
        if self._bar is not None and self._bar.total != progress.total:
            self._bar.close()
            self._bar = None
        if self._bar is None:
            self._bar = cli.progress_bar.ProgressBar(progress)
        self._bar.show(progress)

    def _make_room(self) -> None:
        self._still_since = time.monotonic()
        if self._bar is not None:
            self._bar.close()
            self._bar = None

    def _send(self, data: str | bytes) -> None:
        try:
            if isinstance(data, bytes):
                sys.stdout.buffer.write(data)
            else:
                sys.stdout.write(data)
            sys.stdout.flush()
        except OSError as error:
            _abandon(sys.stdout)
            if not _is_closed_pipe(error):
                raise PuzzleError(tr("Cannot write the output: {reason}.", reason=error.strerror)) from error
            if self.options.output is None:  # a file that was asked for is still worth finishing
                raise PipeClosed from error


def print_error(text: str) -> None:
    """A message that nobody is there to read must not cost the result."""
    try:
        print(_CONTROL.sub("?", text), file=sys.stderr, flush=True)
    except OSError:
        _abandon(sys.stderr)


def _is_closed_pipe(error: OSError) -> bool:
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and error.errno == errno.EINVAL)


def _abandon(stream: TextIO) -> None:
    """Python flushes again at exit, and would complain of the same failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
