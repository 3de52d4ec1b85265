"""The grid of a lesson. In practice, a click or a key picks one candidate."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.render.scene import Overlay, Scene
from sudoku_desktop.ui.grid.canvas import Canvas
from sudoku_desktop.ui.grid.keys import cursor_target
from sudoku_desktop.words import tr


class PracticeBoard(Canvas):
    chosen = Signal(object, bool)  # a candidate, and whether it is to be placed

    def __init__(self, parent: QWidget) -> None:
        self.position = Position.start(Puzzle.empty(Layout.boxed(3, 3)))
        super().__init__(Scene(self.position), parent)
        self.setAccessibleName(tr("Example"))
        self.placing = self._takes_moves = False

    def set_position(self, position: Position, *, takes_moves: bool) -> None:
        self.position, self._takes_moves = position, takes_moves
        self.show_scene(Scene(position))

    def show_overlay(self, overlay: Overlay) -> None:
        self.show_scene(Scene(overlay.position or self.position, overlay=overlay))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        place = self.place_at(event.position())
        if self._takes_moves and (candidate := self.mark_at((place.x(), place.y()))):
            self.chosen.emit(candidate, self.placing)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor = self.scene.cursor
        target = cursor_target(event.key(), cursor or 0, self.position.layout.shape)
        if self._takes_moves and target is not None:
            self.show_scene(replace(self.scene, cursor=0 if cursor is None else target, lights_peers=False))
        elif self._takes_moves and cursor is not None and event.text() in list("123456789"):
            self.chosen.emit((cursor, int(event.text())), self.placing)
        else:
            event.ignore()
