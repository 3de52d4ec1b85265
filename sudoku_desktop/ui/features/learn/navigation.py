"""The interface through which one page of the course opens another. `guide.py` implements it."""

from collections.abc import Container
from enum import Enum
from typing import Protocol

from sudoku_desktop.course.attempts import Mark
from sudoku_desktop.course.progress import Progress
from sudoku_desktop.course.syllabus import Track
from sudoku_desktop.ui.features.learn.rounds import Dealer
from sudoku_desktop.ui.features.learn.stage import Choice
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.widgets.tiles import Offer
from sudoku_desktop.words import mark


class Part(Enum):
    """Of a unit."""

    LESSON = mark("Lesson")
    DRILLS = mark("Drills")
    PUZZLE = mark("Puzzle")


class Navigator(Protocol):
    workspace: Workspace
    dealer: Dealer
    track: Track | None

    @property
    def progress(self) -> Progress: ...
    @property
    def to_the_map(self) -> Choice: ...
    @property
    def to_the_game(self) -> Choice: ...
    def note(self, technique: str, mark: Mark) -> None: ...
    def show_map(self) -> None: ...
    def show_unit(self, technique: str, part: Part | None = None, way_back: Choice | None = None) -> None: ...
    def show_reference(self, way_back: Choice, technique: str = "") -> None: ...
    def show_placement(self) -> None: ...
    def show_review(self) -> None: ...
    def next_lesson(self, among: Container[str] = ...) -> Offer | None: ...
    def repeats(self) -> Offer | None: ...
