"""The Pen tool, with which a player draws lines, crosses and rings by mouse or by keyboard."""

from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sudoku_desktop.game import strokes
from sudoku_desktop.game.position import COLOUR_COUNT, Layer, Position
from sudoku_desktop.game.strokes import Sign, Spot
from sudoku_desktop.puzzle.shape import Point
from sudoku_desktop.render.scene import Scene
from sudoku_desktop.ui.grid.drag import Drag
from sudoku_desktop.ui.grid.pens import Keys, PenHandler
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.widgets.basics import button, label, row_of
from sudoku_desktop.ui.widgets.native_keys import with_native_keys
from sudoku_desktop.words import tr

Key, Modifier = Qt.Key, Qt.KeyboardModifier
FIRST_COLOUR = 2
SIDES: dict[int, Spot] = {Key.Key_Left: (-1, 0), Key.Key_Right: (1, 0), Key.Key_Up: (0, -1), Key.Key_Down: (0, 1)}
# The diagonal directions are the corner keys of a keypad.
SLANTS: dict[int, Spot] = {
    Key.Key_Home: (-1, -1),
    Key.Key_PageUp: (1, -1),
    Key.Key_End: (-1, 1),
    Key.Key_PageDown: (1, 1),
}


class LinePen(PenHandler):
    """The pad's keys and the digits choose its colour."""

    keys = Keys.COLOURS

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._colour, self._drag = FIRST_COLOUR, Drag((0, 0))

    @property
    def largest(self) -> int:
        return COLOUR_COUNT

    @property
    def placed(self) -> tuple[int, ...]:
        return ()

    @property
    def held(self) -> int:
        return 1 << self._colour

    def put(self, value: int) -> None:
        self._colour = value
        self.controller.refresh()

    def erase(self) -> None:
        controller = self.controller
        controller.play(
            strokes.draw(controller.position, strokes.touching(controller.selection, controller.layout.shape), 0)
        )

    def confirm(self) -> None:
        controller = self.controller
        cells = controller.cursor, *controller.selection
        self._cycle_signs([strokes.centre_of(cell, controller.layout.shape) for cell in cells])

    def press_key(self, key: int, modifiers: Qt.KeyboardModifier) -> bool:
        controller, held = self.controller, modifiers & ~Modifier.KeypadModifier
        x, y = strokes.centre_of(controller.cursor, controller.layout.shape)
        if held == Modifier.ShiftModifier and (step := (SIDES | SLANTS).get(key)):
            end = x + 2 * step[0], y + 2 * step[1]
            controller.play(strokes.toggle(controller.position, [strokes.line_between((x, y), end)], self._colour))
            self._select(end)
        elif held == Modifier.ControlModifier and (step := SIDES.get(key)):
            edge = x + step[0], y + step[1]
            choices = strokes.line_along(edge), strokes.sign_at(Sign.CROSS, edge), strokes.sign_at(Sign.RING, edge)
            controller.play(strokes.cycle(controller.position, [[each] for each in choices], self._colour))
        else:
            return False
        return True

    def press(self, point: Point) -> bool:
        self._drag = Drag(point)
        return True

    def drag(self, point: Point) -> None:
        before = self._drag.lines
        self._drag.move_to(point)
        if self._drag.lines != before:
            self.controller.refresh()

    def drop(self) -> None:
        drag, drawn = self._drag, self._with_lines(self.controller.position)
        self._drag = Drag((0, 0))
        self._cycle_signs([drag.spot]) if drag.is_click else self.controller.play(drawn)
        self._select(drag.spot if drag.is_click else drag.end)

    def dress(self, scene: Scene) -> Scene:
        return replace(scene, position=self._with_lines(scene.position), lights_peers=False)

    def tools(self) -> QWidget:
        return self._tools

    @cached_property
    def _tools(self) -> QWidget:
        controller, column = self.controller, QVBoxLayout(tools := QWidget())
        how = label(
            tr("Drag between centres or along edges. Click a cell or an edge for an X, and again for an O."), "muted"
        )
        how.setToolTip(
            with_native_keys(tr("Shift+arrows draw a line, Ctrl+arrows mark an edge, and Enter marks the cell."))
        )
        wipe = button(
            tr("Erase the whole drawing"), lambda: controller.play(controller.position.cleared(Layer.PEN)), "small"
        )
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(how)
        column.addLayout(row_of(wipe))
        return tools

    def _with_lines(self, position: Position) -> Position:
        return strokes.toggle(position, self._drag.lines, self._colour)

    def _cycle_signs(self, spots: list[Spot]) -> None:
        choices = [[strokes.sign_at(sign, spot) for spot in spots] for sign in (Sign.CROSS, Sign.RING)]
        self.controller.play(strokes.cycle(self.controller.position, choices, self._colour))

    def _select(self, spot: Spot) -> None:
        x, y = spot
        if x % 2 and y % 2 and (cell := self.controller.layout.shape.cell_at(y // 2, x // 2)) is not None:
            self.controller.select(cell)
