"""Making a puzzle: a new grid, its regions and its rules."""

from collections.abc import Collection, Iterable
from functools import cached_property

from PySide6.QtWidgets import QWidget

from sudoku_desktop import rules
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.rule import Gesture
from sudoku_desktop.puzzle.variants import Variant, variants_of
from sudoku_desktop.ui.feature import Feature
from sudoku_desktop.ui.features import layout_editor
from sudoku_desktop.ui.features.layout_editor.region_pen import RegionPen
from sudoku_desktop.ui.features.layout_editor.rule_pen import RulePen
from sudoku_desktop.ui.features.layout_editor.rules_card import RulesCard, SettersCard
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.actions import Action, Menu, Section, Standard
from sudoku_desktop.ui.state.controller import Pen
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.words import tr


class LayoutEditor(Feature):
    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace, grid)
        self.rule_pen = RulePen(workspace, grid, lambda: self._palette)
        grid.typist.pens |= {Pen.REGIONS: RegionPen(workspace), Pen.RULES: self.rule_pen}

    def sections(self) -> Iterable[Section]:
        yield Section(Menu.FILE, 10, [Action("new", tr("&New…"), self._new, [Standard.New], "new")])
        change = Action("rules", tr("&Boxes and rules…"), self._change_rules)
        review = Action(
            "review_rules", tr("Re&view the rules…"), self._review, when=lambda: self.controller.layout.rules
        )
        yield Section(Menu.EDIT, 40, [change, review])

    def cards(self) -> dict[int, QWidget]:
        return {5: SettersCard(self.workspace), 60: RulesCard(self.workspace)}

    @cached_property
    def _palette(self) -> QWidget:
        return layout_editor.palette.Palette(self.rule_pen, self.workspace, self.grid)

    async def _new(self) -> None:
        controller = self.controller
        layout, variants, alphabet = await layout_editor.dialogs.choose_layout(self.window, controller, new=True)
        if await self.documents.start(Game.start(Puzzle.empty(layout), alphabet=alphabet), tr("Untitled"), Pen.CLUES):
            self._take_pen_for(variants)

    async def _change_rules(self) -> None:
        if not await self.agrees_to_lift_fog():
            return
        before = variants_of(self.controller.layout)
        layout, variants, _ = await layout_editor.dialogs.choose_layout(self.window, self.controller, new=False)
        self.controller.change_layout(layout)
        self._take_pen_for(variants.difference(before))

    async def _review(self) -> None:
        if not await self.agrees_to_lift_fog():
            return
        dialog = layout_editor.review.ReviewDialog(self.window, self.controller.game)
        self.controller.change_layout(await dialog.answer(dialog.corrected, self.controller.this_puzzle))

    def _take_pen_for(self, variants: Collection[str]) -> None:
        """Whichever draws what these variants still need."""
        drawn = [kind for kind in rules.catalogue.kinds_for(variants) if kind.gesture is not Gesture.GRID]
        if drawn:
            self.rule_pen.take(drawn[0])
        if Variant.JIGSAW in variants:
            self.controller.set_pen(Pen.REGIONS)
        elif drawn:
            self.controller.set_pen(Pen.RULES)
