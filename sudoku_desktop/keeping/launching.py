"""What a window starts with, and what becomes of the other autosaves that closed or killed windows left."""

from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from sudoku_desktop.keeping import messages
from sudoku_desktop.keeping.autosaves import Autosave, claim_abandoned
from sudoku_desktop.keeping.document import Document, FileState, Link, Snapshot
from sudoku_desktop.keeping.game_files import fingerprint_at, inspected, relinked
from sudoku_desktop.keeping.library import is_only_copy, put_away
from sudoku_desktop.keeping.outcomes import Notice, Opening
from sudoku_desktop.keeping.sources import read_source
from sudoku_desktop.keeping.storage import autosave_folder, clear_drafts, puzzles_folder
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget, Stopped


@dataclass(frozen=True, eq=False)
class Leftover:
    autosave: Autosave  # claimed
    snapshot: Snapshot

    @property
    def has_work(self) -> bool:
        return self.snapshot.document.has_work(self.snapshot.game)


class Launch:
    def __init__(self, budget: Budget, notices: list[Notice]) -> None:
        """It adds what it has to tell to the notices."""
        self._budget, self._notices = budget, notices

    def choose(self, path: Path | None) -> Leftover | Opening | None:
        """The progress on the named file, or else that file, or else the newest autosave."""
        for folder in autosave_folder(), puzzles_folder():
            clear_drafts(folder)
        leftovers = self._read_leftovers()
        named = _progress_on(path, leftovers) if path else None
        opening = self._read(path) if path and not named else None
        chosen = None if opening else named or next(iter(leftovers), None)
        for leftover in leftovers:
            if leftover is not chosen and not self._retire(leftover):
                leftover.autosave.release()
        return self._resume(chosen, path if named else None) if chosen else opening

    def _read_leftovers(self) -> list[Leftover]:
        leftovers = []
        for autosave in claim_abandoned():
            try:
                leftovers.append(Leftover(autosave, autosave.recover()))
            except PuzzleError as error:
                self._notices.append(messages.autosave_damaged(error, autosave.set_aside()))
        return leftovers

    def _read(self, path: Path) -> Opening | None:
        try:
            return Opening(read_source(path, self._budget), 0)
        except PuzzleError as error:
            self._notices.append(messages.not_opened(path, error))
        except Stopped:
            pass
        return None

    def _retire(self, leftover: Leftover) -> bool:
        """Delete an autosave, once the library has whatever only it held. Says whether that worked."""
        game = leftover.snapshot.game
        document = inspected(leftover.snapshot.document, game)
        try:
            if is_only_copy(document, game):
                self._notices += messages.put_away(document, put_away(document, game))
        except PuzzleError as error:
            self._notices.append(messages.left_in_autosave(document.title(game), error))
            return False
        leftover.autosave.delete()
        return True

    def _resume(self, leftover: Leftover, named: Path | None) -> Leftover | Opening:
        """A file that has changed is opened instead, if the user named it or has no unsaved work on it."""
        if named and (old := _link_moved_to(named, leftover.snapshot.document)):
            self._notices.append(messages.followed(old.path, named))
            moved = leftover.snapshot.document.after_move(old, named)
            leftover = replace(leftover, snapshot=replace(leftover.snapshot, document=moved))
        document = inspected(leftover.snapshot.document, leftover.snapshot.game)
        link = document.link_to(named) if named else document.file or document.source
        if link and link.state is not FileState.SAME and (named or not leftover.has_work):
            with suppress(PuzzleError, Stopped):
                source = read_source(link.path, self._budget)
                if self._retire(leftover):
                    self._notices.append(messages.read_again(link))
                    return Opening(source, document.place or 0)
        return leftover


def _progress_on(path: Path, leftovers: list[Leftover]) -> Leftover | None:
    """The newest with unsaved work, or else the newest."""

    def is_about_it(leftover: Leftover) -> bool:
        document = leftover.snapshot.document
        return bool(document.link_to(path) or _link_moved_to(path, document))

    return max(filter(is_about_it, leftovers), key=lambda leftover: leftover.has_work, default=None)


def _link_moved_to(path: Path, document: Document) -> Link | None:
    """A file of the document's that has gone, and whose content is now at this path."""
    gone = (link for link in document.links if relinked(link).state is FileState.GONE)
    return next((link for link in gone if link.fingerprint == fingerprint_at(path)), None)
