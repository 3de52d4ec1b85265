"""What is known about where the open game is kept, and what counts as a change to it."""

import itertools
from dataclasses import dataclass, field, replace
from enum import StrEnum
from pathlib import Path

from sudoku_desktop.game.daily_details import is_daily
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.keeping.names import readable, same_file
from sudoku_desktop.words import tr


class FileState(StrEnum):
    SAME = "same"
    CHANGED = "changed"
    DAMAGED = "damaged"  # it no longer holds one game of ours
    GONE = "gone"


@dataclass(frozen=True)
class Link:
    """A file that a game came from or was saved to."""

    path: Path
    fingerprint: str  # of the file as it was read or written
    state: FileState = FileState.SAME  # when it was last inspected
    seen: str | None = None  # the fingerprint at that time, if it differed


@dataclass(frozen=True)
class Document:
    """One opened game's name and files. A window begins with `Document(name, its_empty_game)`."""

    name: str
    saved: Game | None  # the game as it was opened or last saved; None if it was resumed with unsaved work
    file: Link | None = None  # its own `.sudoku` file
    source: Link | None = None  # the collection or other program's file that it came from, which is never written
    place: int | None = None  # in a collection
    serial: int = field(default_factory=itertools.count().__next__)  # tells one opened game from the next

    @property
    def path(self) -> Path | None:
        return self.file.path if self.file else None

    @property
    def collection(self) -> Path | None:
        """The file that has this game at `place`."""
        source = self.source
        return source.path if source and source.state is FileState.SAME and self.place is not None else None

    @property
    def file_is_lost(self) -> bool:
        """Whether its own file no longer holds what was saved there."""
        return self.file is not None and self.file.state is not FileState.SAME

    @property
    def links(self) -> list[Link]:
        return [link for link in (self.file, self.source) if link]

    def link_to(self, path: Path) -> Link | None:
        return next((link for link in self.links if same_file(link.path, path)), None)

    def after_move(self, link: Link, path: Path) -> "Document":
        moved = replace(link, path=path)
        if link == self.file:
            return replace(self, name=readable(path.stem), file=moved)
        name = name_of(readable(path.stem), self.place)
        return replace(self, name=self.name if self.file else name, source=moved)

    def without(self, link: Link) -> "Document":
        """Once the user has thrown that file away, the game is kept again only if they go on with it."""
        if link == self.file:
            return replace(self, file=None, saved=None if self.file_is_lost else self.saved)
        return replace(self, source=None)

    def title(self, game: Game) -> str:
        return self.name if self.file else game.details.title or self.name

    def is_modified(self, game: Game) -> bool:
        """Whether Save has anything to do. It reads no file."""
        return self.saved is None or self.file_is_lost or not alike(game, self.saved)

    def has_work(self, game: Game) -> bool:
        """Whether the user has changed the game. Looking at hints or solutions is not work.

        Help with a daily puzzle is kept all the same, or coming back to it would make it look unaided.
        """
        if self.saved is None or (is_daily(game.details) and game.tally != self.saved.tally):
            return True
        return not alike(_unsolved(game), _unsolved(self.saved))


@dataclass(frozen=True)
class View:
    """How the game was being looked at."""

    pen: str = ""  # empty if the window is to choose
    paused: bool = False


@dataclass(frozen=True)
class Snapshot:
    """What a window holds at one moment. The document says which opened game this is a state of."""

    document: Document
    game: Game
    view: View = field(default_factory=View)


def name_of(source_name: str, place: int | None) -> str:
    return source_name if place is None else tr("{collection} {number}", collection=source_name, number=place + 1)


def alike(one: Game, other: Game) -> bool:
    """The same but for the clock, the history and the tally of hints."""
    history = replace(one, done=other.done, undone=other.undone, times=other.times)
    return replace(history, seconds=other.seconds, tally=other.tally) == other


def continues(later: Game, earlier: Game) -> bool:
    """Whether Undo leads from the later game to the earlier one's position."""
    for _ in range(len(later.done) - len(earlier.done)):
        later = later.undo()
    return later.position == earlier.position


def _unsolved(game: Game) -> Game:
    return replace(game, position=game.position.cleared(Layer.SOLVED), solutions=())
