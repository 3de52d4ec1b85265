"""Playing: the pad, the mouse, the marks and pausing."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from sudoku_desktop.game import edits
from sudoku_desktop.game.position import Layer
from sudoku_desktop.ui.feature import Feature
from sudoku_desktop.ui.features.play.cell_notes import CellNotes
from sudoku_desktop.ui.features.play.line_pen import LinePen
from sudoku_desktop.ui.features.play.mistakes import MistakeWatch
from sudoku_desktop.ui.features.play.mouse import MousePlay
from sudoku_desktop.ui.features.play.pad import Pad
from sudoku_desktop.ui.features.play.pens import ColourPen, FindPen
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.actions import Action, Menu, Section
from sudoku_desktop.ui.state.controller import Mode, Pen
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.words import tr


class Play(Feature):
    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace, grid)
        self.mistakes = MistakeWatch(workspace, grid)
        grid.typist.pens |= {Pen.COLOURS: ColourPen(workspace, grid), Pen.FIND: FindPen(workspace, grid)}
        grid.typist.pens[Pen.LINES] = LinePen(workspace)
        self._mouse = MousePlay(workspace, grid)

    def sections(self) -> Iterable[Section]:
        controller = self.controller

        def playing() -> bool:
            return controller.mode is Mode.PLAY

        def can_fill() -> bool:
            return self.well_formed() and not self.settings.preferences.automatic_candidates

        fill = Action("fill_marks", tr("&Fill in marks"), self._fill_marks, ["Ctrl+Shift+M"], when=can_fill)
        switches = [
            self._switch("automatic_candidates", tr("A&utomatic candidates"), "Ctrl+Shift+A"),
            self._switch("corner_marks", tr("C&orner marks")),
            self._switch("all_marking_tools", tr("Pen and letter&s in every puzzle")),
            self._switch("value_first", tr("Pick a value, then c&lick cells")),
        ]
        yield Section(Menu.PLAY, 30, [fill, *switches])
        pause = Action(
            "pause",
            tr("&Pause"),
            controller.toggle_pause,
            ["Ctrl+B", "Pause"],
            when=playing,
            checked=lambda: controller.paused,
        )
        yield Section(Menu.PLAY, 80, [pause, Action("restart", tr("&Restart"), controller.restart, when=playing)])

    def cards(self) -> dict[int, QWidget]:
        return {20: Pad(self.workspace, self.grid.typist, self._mouse), 30: CellNotes(self.workspace, self.grid)}

    def _switch(self, setting: str, text: str, *shortcuts: str) -> Action:
        def is_on() -> bool:
            return bool(getattr(self.settings.preferences, setting))

        return Action(setting, text, lambda: self.settings.update(**{setting: not is_on()}), shortcuts, checked=is_on)

    def _fill_marks(self) -> None:
        self.controller.set_mode(Mode.PLAY)
        self.controller.play(edits.fill_marks(self.controller.position.cleared(Layer.SOLVED), by_rules=True))
