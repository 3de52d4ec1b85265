"""The grid as the user handles it: selecting by mouse, typing by keyboard."""

import math

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent

from sudoku_desktop.game.drawing import paint_region
from sudoku_desktop.render.scene import Scene
from sudoku_desktop.ui.controller import Pen
from sudoku_desktop.ui.grid import keys
from sudoku_desktop.ui.grid.canvas import Canvas
from sudoku_desktop.ui.grid.staging import scene_of, spoken
from sudoku_desktop.ui.workspace import Workspace

DRAG_RADIUS = 0.5  # from a cell's centre, so that a diagonal drag does not catch the corners of others


class GridView(Canvas):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(Scene(workspace.controller.position), workspace.window)
        self._workspace, self._controller, self._typist = workspace, workspace.controller, workspace.typist
        self._stroke_start: int | None = None
        self._pointer = QPointF()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleDescription("The Sudoku grid. Arrow keys move the cursor, and typing sets a value.")
        self._controller.changed.connect(self.refresh)
        for signal in workspace.hand.overlay_changed, workspace.mistakes.changed:
            signal.connect(self._follow_overlay)
        self.painted.connect(workspace.right_of_way.release)
        self._serial = 0
        self.refresh()

    def _follow_overlay(self) -> None:
        """While another game is being opened, some overlays are still the old one's, which may be larger."""
        if self._serial == self._controller.serial:
            self.refresh()

    def refresh(self) -> None:
        controller, workspace, before = self._controller, self._workspace, self.scene
        scene = scene_of(controller, workspace.hand.overlay, workspace.mistakes.wrong)
        self.show_scene(scene, "Paused\nClick or press a key to go on" if controller.paused else "")
        self.setAccessibleName("Paused" if controller.paused else spoken(scene, controller.cursor))
        if self._serial != controller.serial:
            self._serial = controller.serial
            self.reset_zoom()
        elif scene.overlay.tints and scene.overlay.tints != before.overlay.tints:
            tinted, step = scene.overlay.tints, scene.overlay.step
            outcome = [cell for cell, _ in (step.place or step.remove)[:1]] if step else []
            for cell in max(tinted), min(tinted), *outcome:  # as much as fits, and the last for certain
                self.reveal(cell)
        elif scene.cursor != before.cursor:
            self.reveal(controller.cursor)

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent)
        if overriding and keys.outranks_shortcuts(event, self._controller):  # type: ignore[arg-type]
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._workspace.right_of_way.claim()
        if self._controller.paused:
            if event.text():
                self._controller.toggle_pause()
        elif not keys.press(event, self._controller, self._typist):
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._workspace.right_of_way.claim()
        controller, cell = self._controller, self._cell_at(self.place_at(event.position()))
        self._pointer = event.position()
        if controller.paused:
            controller.toggle_pause()
        elif event.button() == Qt.MouseButton.LeftButton and cell is not None:
            self._typist.commit()
            self._stroke_start = cell
            adding = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier)
            others = controller.selection - {cell} if adding else frozenset()
            dropping = others and cell in controller.selection
            controller.select(min(others) if dropping else cell, others)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & (Qt.MouseButton.MiddleButton | Qt.MouseButton.RightButton):
            self.pan(self._pointer - event.position())
        elif self._stroke_start is not None and (cells := self._cells_between(self._pointer, event.position())):
            self._workspace.right_of_way.claim()
            self._controller.select(cells[-1], self._controller.selection.union(cells))
        self._pointer = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        controller, start, self._stroke_start = self._controller, self._stroke_start, None
        if controller.pen is Pen.REGIONS and start in controller.selection and len(controller.selection) > 1:
            controller.change_layout(paint_region(controller.layout, start, controller.selection))
            controller.select(controller.cursor)

    def _cell_at(self, place: QPointF) -> int | None:
        size, row, column = self._controller.layout.size, math.floor(place.y()), math.floor(place.x())
        return row * size + column if 0 <= row < size and 0 <= column < size else None

    def _cells_between(self, start: QPointF, end: QPointF) -> list[int]:
        """Every cell on the way, however fast the mouse went."""
        first, last = self.place_at(start), self.place_at(end)
        steps = math.ceil((last - first).manhattanLength() * 5)
        places = (first + (last - first) * (step / steps) for step in range(1, steps + 1))
        near = (place for place in places if math.hypot(place.x() % 1 - 0.5, place.y() % 1 - 0.5) < DRAG_RADIUS)
        return [cell for place in near if (cell := self._cell_at(place)) is not None]
