"""The grid as the user handles it: selecting by mouse, typing by keyboard."""

import math
from collections.abc import Callable

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication

from sudoku_desktop.render.scene import Scene
from sudoku_desktop.ui.grid import keys
from sudoku_desktop.ui.grid.canvas import Canvas
from sudoku_desktop.ui.grid.current_scene import scene_of, spoken
from sudoku_desktop.ui.grid.pens import PenHandler
from sudoku_desktop.ui.grid.typist import Typist
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.words import tr

DRAG_RADIUS = 0.45  # from a cell's centre, so that a diagonal drag does not catch the corners of others


class GridView(Canvas):
    refreshed = Signal()
    # These three come after the cell has been selected.
    clicked = Signal()  # the end of a plain click or drag
    right_clicked = Signal()
    double_clicked = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(Scene(workspace.controller.position), workspace.window)
        self._workspace, self._controller = workspace, workspace.controller
        self.typist = Typist(workspace)
        self.dressers: list[Callable[[Scene], Scene]] = []  # how features add to the scene; they call `refresh`
        self._dragging = self._doubled = False
        self._mouse_holder: PenHandler | None = None  # the pen that took the click for itself
        self._pointer = self._pressed_at = QPointF()
        self._early_keys: list[QKeyEvent] = []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleDescription(tr("The Sudoku grid. Arrow keys move the cursor, and typing sets a value."))
        self._serial = self._controller.serial
        self._controller.changed.connect(self._follow_game)
        for signal in workspace.results.overlay_changed, workspace.restyled, workspace.settings.changed:
            signal.connect(self.refresh)
        workspace.documents.launched.connect(self._on_launched)
        self.refresh()

    def _follow_game(self) -> None:
        is_new, self._serial = self._serial != self._controller.serial, self._controller.serial
        self.refresh()
        if is_new:
            self.reset_zoom()

    def refresh(self) -> None:
        controller, before = self._controller, self.scene
        if self._serial != controller.serial:  # a game is being opened, and some overlays are still the old one's
            return
        scene = scene_of(controller, self._workspace.results.overlay, self._workspace.settings.preferences)
        for dress in *self.dressers, self.typist.handler.dress:
            scene = dress(scene)
        self.show_scene(scene, tr("Paused\nClick or press a key to go on") if controller.paused else "")
        self.setAccessibleName(tr("Paused") if controller.paused else spoken(scene, controller.cursor))
        if scene.overlay.tints and scene.overlay.tints != before.overlay.tints:
            tinted, step = scene.overlay.tints, scene.overlay.step
            outcome = [cell for cell, _ in (step.place or step.remove)[:1]] if step else []
            for cell in max(tinted), min(tinted), *outcome:  # as much as fits, and the last for certain
                self.reveal(cell)
        elif scene.cursor != before.cursor:
            self.reveal(controller.cursor)
        self.refreshed.emit()

    def _on_launched(self, resumed: bool) -> None:
        """Keys that were typed at the empty grid were not meant for a game that has taken its place."""
        early, self._early_keys = self._early_keys, []
        for event in () if resumed else early:
            self.keyPressEvent(event)

    def event(self, event: QEvent) -> bool:
        overriding = event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent)
        if overriding and keys.outranks_shortcuts(event, self._controller):  # type: ignore[arg-type]
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._workspace.documents.launching:
            codes = event.nativeScanCode(), event.nativeVirtualKey(), event.nativeModifiers()
            self._early_keys.append(QKeyEvent(event.type(), event.key(), event.modifiers(), *codes, event.text()))
        elif self._controller.paused:
            if event.text():
                self._controller.toggle_pause()
        elif not keys.press(event, self._controller, self.typist):
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        controller, place, self._doubled = self._controller, self.place_at(event.position()), False
        self._pointer = self._pressed_at = event.position()
        if controller.paused:
            controller.toggle_pause()
        elif event.button() == Qt.MouseButton.LeftButton:
            self.typist.commit()
            if (handler := self.typist.handler).press((place.x(), place.y())):
                self._mouse_holder = handler
            elif (cell := self.cell_at(place)) is not None:
                self._dragging = True
                adding = event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier)
                others = controller.selection - {cell} if adding else frozenset()
                dropping = others and cell in controller.selection
                controller.select(min(others) if dropping else cell, others)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & (Qt.MouseButton.MiddleButton | Qt.MouseButton.RightButton):
            self.pan(self._pointer - event.position())
        elif self._mouse_holder:
            place = self.place_at(event.position())
            self._mouse_holder.drag((place.x(), place.y()))
        elif self._dragging and (cells := self._cells_between(self._pointer, event.position())):
            self._controller.extend_selection(cells)
        self._pointer = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if holder := self._mouse_holder:
            self._mouse_holder = None
            holder.drop()
        elif self._dragging:
            self._dragging = False
            self.typist.handler.release()
            if not event.modifiers():
                self.clicked.emit()
            if self._doubled:
                self.double_clicked.emit()
        elif event.button() == Qt.MouseButton.RightButton:
            panned = (event.position() - self._pressed_at).manhattanLength() > QApplication.startDragDistance()
            if not panned and (cell := self.cell_at(self.place_at(event.position()))) is not None:
                self.typist.commit()
                self._controller.select(cell, self._controller.selection if cell in self._controller.selection else ())
                self.right_clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)
        self._doubled = self._dragging and not event.modifiers()

    def cell_at(self, place: QPointF) -> int | None:
        return self._controller.layout.shape.cell_at(math.floor(place.y()), math.floor(place.x()))

    def _cells_between(self, start: QPointF, end: QPointF) -> list[int]:
        """Every cell on the way, however fast the mouse went."""
        first, last = self.place_at(start), self.place_at(end)
        steps = math.ceil((last - first).manhattanLength() * 5)
        places = (first + (last - first) * (step / steps) for step in range(1, steps + 1))
        near = (place for place in places if math.hypot(place.x() % 1 - 0.5, place.y() % 1 - 0.5) < DRAG_RADIUS)
        return [cell for place in near if (cell := self.cell_at(place)) is not None]
