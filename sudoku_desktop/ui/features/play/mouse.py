"""Playing by mouse alone: a picker at the cell, or a value in hand that is clicked into cells."""

from PySide6.QtCore import QObject, Signal

from sudoku_desktop.game.matching import cells_like
from sudoku_desktop.game.position import Layer
from sudoku_desktop.ui.features.play.picker import ValuePicker
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.controller import Mode, Pen
from sudoku_desktop.ui.state.workspace import Workspace

WRITING_PENS = Pen.VALUES, Pen.MARKS, Pen.NOTES
MATCHED_FIRST = {Pen.MARKS: Layer.MARKS, Pen.NOTES: Layer.NOTES, Pen.COLOURS: Layer.COLOURS}


class MousePlay(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace)
        self._controller, self._settings, self._grid = workspace.controller, workspace.settings, grid
        self._held = 0
        grid.clicked.connect(self._on_clicked)
        grid.right_clicked.connect(self._on_right_clicked)
        grid.double_clicked.connect(self._on_double_clicked)
        self._controller.opened.connect(lambda: self._hold(0))

    @property
    def value_first(self) -> bool:
        writes_values = self._controller.pen in WRITING_PENS and not self._grid.typist.types_letters
        return self._settings.preferences.value_first and writes_values

    @property
    def held(self) -> int:
        return self._held if self.value_first else 0

    def press_key(self, value: int) -> None:
        """One of the pad's."""
        self._hold(0 if value == self._held else value) if self.value_first else self._grid.typist.put(value)

    def _hold(self, value: int) -> None:
        self._held = value
        self.changed.emit()

    def _on_clicked(self) -> None:
        """A click on a filled cell picks its value up. On the player's own entry of the value in hand, it erases."""
        controller, typist = self._controller, self._grid.typist
        if not self.value_first:
            return
        position, cell = controller.position, controller.cursor
        if len(controller.selection) > 1 or not position.played[cell]:
            if self.held:
                typist.put(self.held)
        elif position.entries[cell] == self.held != 0:
            typist.put(0, Pen.VALUES)
        else:
            self._hold(position.played[cell])

    def _on_double_clicked(self) -> None:
        """It selects the cells like this one, unless the picker has more use: in a bare cell, or in a plain game."""
        controller, cell = self._controller, self._controller.cursor
        if self.held:
            return
        alike = cells_like(self._grid.scene.position, cell, MATCHED_FIRST.get(controller.pen, Layer.ENTRIES))
        can_pick = controller.pen in WRITING_PENS and not controller.position.givens[cell]
        if alike and controller.mode is Mode.PLAY and (self._grid.typist.has_all_tools or not can_pick):
            controller.select(cell, alike)
        else:
            self._offer_values()

    def _on_right_clicked(self) -> None:
        if self.held and not self._controller.position.played[self._controller.cursor]:
            self._grid.typist.put(self.held, Pen.MARKS)
        else:
            self._offer_values()

    def _offer_values(self) -> None:
        controller = self._controller
        has_room = not all(controller.position.givens[cell] for cell in controller.selection)
        if controller.pen is Pen.CLUES or (controller.pen in WRITING_PENS and has_room):
            ValuePicker(controller, self._grid).pop_up()
