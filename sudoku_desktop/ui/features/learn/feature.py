"""Learn: the ways into the course, from the menu, from Home, from a hint and from a finished game."""

from collections.abc import Iterable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from sudoku_desktop.course.attempts import Mark
from sudoku_desktop.game.timeline import placements_of
from sudoku_desktop.game.unit_details import unit_of
from sudoku_desktop.ui.feature import Feature
from sudoku_desktop.ui.features import learn
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.actions import Action, Menu, Section
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.widgets.tiles import Offer
from sudoku_desktop.words import paragraph, tr

if TYPE_CHECKING:
    from sudoku_desktop.ui.features.learn.guide import Guide


class Learn(Feature):
    """It must be made before the journal's feature, whose finishing card offers the unit after the one just solved."""

    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace, grid)
        self._journal = workspace.journal
        workspace.lesson_requested.connect(lambda technique: self._guide.look_up(technique))
        workspace.practice_requested.connect(lambda technique: self._guide.practise(technique))
        workspace.home_offers += [self._next_on_home, self._repeats_on_home]
        workspace.finish_offers += [self._next_after_game, self._review_after_game]
        self.controller.solved.connect(self._finish_unit)
        self._journal.attempts_read.connect(self._redraw_overview)

    @cached_property
    def _guide(self) -> "Guide":
        """Loaded late, since the course needs every technique."""
        return learn.guide.Guide(self.workspace)

    def sections(self) -> Iterable[Section]:
        actions = [
            Action("learn", tr("Lear&n"), self._show_map, ["Ctrl+Shift+L"], anywhere=True),
            Action("review", tr("Revie&w this game"), self._show_review, when=self._has_review),
        ]
        return [Section(Menu.PLAY, 6, actions)]

    def _show_map(self) -> None:
        self._guide.show_map()

    def _show_review(self) -> None:
        self._guide.show_review()

    def _has_review(self) -> bool:
        return self.controller.finished and bool(placements_of(self.controller.game))

    def _finish_unit(self) -> None:
        game = self.controller.game
        if (unit := unit_of(game.details)) and not (game.tally.helped or game.tally.recorded):
            self._guide.note(unit, Mark.SOLVED)

    def _redraw_overview(self) -> None:
        if (place := self.workspace.places.current) and place.shows_progress:
            self.workspace.places.rebuild()

    def _is_begun(self) -> bool:
        return bool(self._journal.attempts) and self._guide.progress.is_begun

    def _next_on_home(self) -> Offer:
        offer = self._guide.next_lesson() if self._is_begun() else None
        return offer or Offer(tr("Learn"), self._show_map, tr("Short lessons, from the rules to expert techniques"))

    def _repeats_on_home(self) -> Offer | None:
        return self._guide.repeats() if self._journal.attempts else None

    def _next_after_game(self) -> Offer | None:
        if not self._is_begun():
            return Offer(tr("Learn a new technique"), self._show_map)
        if not (offer := self._guide.next_lesson()):
            return None
        unit = unit_of(self.controller.game.details)
        if not unit:
            return Offer(tr("Next lesson: {unit}", unit=offer.detail), offer.command)
        if not self._guide.progress.is_behind(unit):
            return Offer(
                tr("Another puzzle"),
                partial(self._guide.show_unit, unit, learn.navigation.Part.PUZZLE),
                tr("Solve one yourself to finish the unit."),
                leads=True,
            )
        return Offer(
            offer.title,
            offer.command,
            paragraph(tr("That finishes the unit."), tr("Next comes: {unit}.", unit=offer.detail)),
            leads=True,
        )

    def _review_after_game(self) -> Offer | None:
        return Offer(tr("See where the time went"), self._show_review) if self._has_review() else None
