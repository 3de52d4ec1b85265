"""Leads from one page of the course to another, and notes how the player does."""

from collections.abc import Callable, Container
from datetime import date, datetime
from functools import partial

from PySide6.QtWidgets import QWidget

from sudoku_desktop.course.attempts import Attempt, Mark
from sudoku_desktop.course.progress import Progress, Standing
from sudoku_desktop.course.syllabus import FIRST_UNIT, TRUNK, Track, title_of, track_of
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.ui.features.learn.course_map import CourseMap
from sudoku_desktop.ui.features.learn.navigation import Part
from sudoku_desktop.ui.features.learn.placement import placement_page
from sudoku_desktop.ui.features.learn.reference import ReferencePage
from sudoku_desktop.ui.features.learn.repeats import repeats_page
from sudoku_desktop.ui.features.learn.review import ReviewPage
from sudoku_desktop.ui.features.learn.rounds import Dealer
from sudoku_desktop.ui.features.learn.stage import Choice
from sudoku_desktop.ui.features.learn.unit import UnitVisit
from sudoku_desktop.ui.state.places import Place
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.widgets.tiles import Offer
from sudoku_desktop.words import all_of, tr

_MOST_NAMED = 2


class Guide:
    def __init__(self, workspace: Workspace) -> None:
        self.workspace, self.dealer = workspace, Dealer(workspace)
        self.track: Track | None = None  # the one that the map was last turned to

    @property
    def progress(self) -> Progress:
        return Progress(self.workspace.journal.attempts)

    def note(self, technique: str, mark: Mark) -> None:
        self.workspace.journal.add(Attempt(datetime.now().astimezone(), technique, mark))

    @property
    def to_the_map(self) -> Choice:
        return tr("All units"), self.show_map

    @property
    def to_the_game(self) -> Choice:
        return tr("Back to the game"), self.workspace.places.leave

    def show_map(self) -> None:
        self.workspace.places.show(Place(tr("Learn"), partial(CourseMap, self), shows_progress=True))

    def show_unit(self, technique: str, part: Part | None = None, way_back: Choice | None = None) -> None:
        """Without a part, it goes on from where the unit was left."""
        self.track = track_of(technique) or self.track
        if part is None:
            part = Part.PUZZLE if self.progress.standing(technique) is Standing.DRILLED else Part.LESSON
        self._show(UnitVisit(self, technique, part, way_back or self.to_the_map).page)

    def look_up(self, technique: str) -> None:
        """From a game. Without a technique, it lists them all."""
        if technique:
            self.show_unit(technique, Part.LESSON, self.to_the_game)
        else:
            self.show_reference(self.to_the_game)

    def practise(self, technique: str) -> None:
        self.show_unit(technique, Part.DRILLS)

    def show_reference(self, way_back: Choice, technique: str = "") -> None:
        self._show(partial(ReferencePage, self, way_back, technique))

    def show_placement(self) -> None:
        self.track = TRUNK
        self._show(placement_page(self))

    def show_repeats(self) -> None:
        self._show(repeats_page(self))

    def show_review(self) -> None:
        self.workspace.places.show(Place(tr("Review"), partial(ReviewPage, self)))

    def next_lesson(self, among: Container[str] = TECHNIQUES) -> Offer | None:
        progress = self.progress
        if not (unit := progress.next_unit(among)):
            return None
        title = tr("Start the course") if unit == FIRST_UNIT and not progress.is_begun else tr("Next lesson")
        if progress.standing(unit) is Standing.DRILLED:
            title = tr("Play the unit’s puzzle")
        return Offer(title, partial(self.show_unit, unit), title_of(unit))

    def repeats(self) -> Offer | None:
        if not (due := self.progress.due(date.today())):
            return None
        return Offer(tr("Try again today"), self.show_repeats, all_of(map(title_of, due), _MOST_NAMED), "redo")

    def _show(self, build: Callable[[], QWidget]) -> None:
        self.workspace.places.show(Place(tr("Learn"), build))
