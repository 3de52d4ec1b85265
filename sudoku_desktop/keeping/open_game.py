"""The keeper's copy of the game that is open, and the autosave that follows it."""

from dataclasses import replace
from pathlib import Path

from sudoku_desktop.keeping import messages
from sudoku_desktop.keeping.autosaves import Autosave
from sudoku_desktop.keeping.document import Document, FileState, Snapshot
from sudoku_desktop.keeping.game_files import inspected
from sudoku_desktop.keeping.library import put_away
from sudoku_desktop.keeping.outcomes import Notice
from sudoku_desktop.puzzle.errors import PuzzleError


class OpenGame:
    def __init__(self, first: Snapshot, notices: list[Notice]) -> None:
        """It adds what it has to tell to the notices."""
        self.document, self.game, self.view = first.document, first.game, first.view
        self.autosave = Autosave()
        self.autosave_error: PuzzleError | None = None
        self._notices = notices
        self._touched = False  # an untouched window must not push the last puzzle aside
        self._autosaved: Document | None = None
        self._told = first.document  # with its files in the states that the user knows of
        self._previous: Document | None = None  # of the game that was replaced last, with that game as `saved`

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(self.document, self.game, self.view)

    def receive(self, now: Snapshot) -> bool:
        """Put a snapshot on the disk. Says whether it is of the open game, and not of one that has been replaced."""
        is_open = now.document.serial == self.document.serial
        if is_open:
            self.game, self.view = now.game, now.view
        self.document = inspected(self.document, self.game)
        if is_open:
            self.write_autosave()
        else:
            self.keep_aside(now)
        return is_open

    def replace_with(self, new: Snapshot) -> None:
        """The old game must have been kept or discarded, since its autosave will be written over."""
        self._previous, self._told = replace(self.document, saved=self.game), new.document
        self.document, self.game, self.view = inspected(new.document, new.game), new.game, new.view
        self._touched = True

    def give_way_to(self, new: Snapshot, autosave: Autosave) -> None:
        """Replace the first game with no question. Any work on it is kept."""
        first, superseded = self.snapshot, self.autosave
        self.replace_with(new)
        self.autosave, self._previous = autosave, first.document
        self.keep_aside(first)
        if self._previous.has_work(first.game):
            superseded.release()
        else:
            superseded.delete()

    def settle(self) -> None:
        """Bring the autosave and the user up to date with the document."""
        if self.document != self._autosaved:
            self.write_autosave()
        told, self._told = self._told, self.document
        for old, new, notice in (
            (told.file, self.document.file, messages.own_file_lost),
            (told.source, self.document.source, messages.source_lost),
        ):
            if old and new and new.state not in (old.state, FileState.SAME):
                self._notices.append(notice(new))

    def write_autosave(self, saving_to: Path | None = None) -> None:
        self._touched = self._touched or bool(saving_to) or self.document.is_modified(self.game)
        self._autosaved = self.document
        try:
            if self._touched:
                self.autosave.write(self.snapshot, saving_to)
            self.autosave_error = None
        except PuzzleError as error:
            self.autosave_error = error

    def keep_aside(self, late: Snapshot) -> None:
        """Keep work on a game that has been replaced, such as a key typed while the next game was on its way."""
        known = self._previous
        document = known if known and known.serial == late.document.serial else late.document
        if document.has_work(late.game):
            if document.path and self.document.link_to(document.path):  # the open game has that file now
                document = replace(document, file=None)
            self._previous = self._put_away(replace(late, document=inspected(document, late.game)))

    def _put_away(self, late: Snapshot) -> Document:
        """With no question, since the game is no longer there to ask about."""
        name, spare = late.document.title(late.game), Autosave()
        try:
            kept = put_away(late.document, late.game)
        except PuzzleError as error:
            try:
                spare.write(late)
            except PuzzleError:
                self._notices.append(messages.last_changes_lost(name, error))
            else:
                self._notices.append(messages.left_in_autosave(name, error))
            spare.release()
            return late.document
        self._notices += messages.put_away(late.document, kept)
        return kept
