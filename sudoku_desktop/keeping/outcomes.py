"""What a `Keeper` tells its window to do. All words are already translated."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Literal

from sudoku_desktop.game.game import Game
from sudoku_desktop.keeping.document import Document, View
from sudoku_desktop.keeping.sources import Source

Tone = Literal["good", "warning", "bad"]


@dataclass(frozen=True)
class Notice:
    title: str
    text: str
    tone: Tone
    file: Path | None = None  # one that the text speaks of, which the window may offer to open


class Choice(Enum):
    SAVE = auto()
    SAVE_AS = auto()
    OVERWRITE = auto()
    DISCARD = auto()


@dataclass(frozen=True)
class Opening:
    source: Source
    place: int


@dataclass(frozen=True)
class Closing:
    pass


Goal = Opening | Closing | None  # what the user was about to do, beyond saving


@dataclass(frozen=True)
class Question:
    """The reply goes to `Keeper.answer`. The user can always cancel instead, which needs no call."""

    title: str
    text: str = ""
    choices: tuple[tuple[str, Choice], ...] = ()  # with their labels; the first is safe and is the default
    suggestion: Path | None = None  # if there is one, the question is a dialog for saving, and its reply a path
    serial: int = -1  # of the document that it is about
    goal: Goal = None


@dataclass(frozen=True)
class Install:
    """Show this game in place of the open one."""

    game: Game
    view: View
    source: Source | None  # as its file is now, with the rest of a collection; None for a resumed game


@dataclass(frozen=True)
class Outcome:
    document: Document | None = None  # None if the call was about a game that has since been replaced
    install: Install | None = None
    question: Question | None = None
    notice: Notice | None = None
    saved: Path | None = None  # the file that the user has just saved to
    moved: bool = False  # a rename or a move to the trash has been done
    closed: bool = False  # the window may go
    autosave_fault: Notice | None = None  # for as long as autosave is failing
