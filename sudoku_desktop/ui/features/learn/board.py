"""The grid of a lesson, a drill or a review. It changes nothing, and only tells what was picked."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from sudoku_desktop.game import edits
from sudoku_desktop.game.position import Layer, Position
from sudoku_desktop.logic.practice import Exercise
from sudoku_desktop.logic.step import Family, Level, Step
from sudoku_desktop.puzzle.checking import legal_candidates
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.render.scene import NO_OVERLAY, Overlay, Scene, looks_of
from sudoku_desktop.ui.grid.canvas import Canvas
from sudoku_desktop.ui.grid.keys import cursor_target
from sudoku_desktop.ui.widgets.step_overlays import drawn
from sudoku_desktop.words import tr


class LessonBoard(Canvas):
    cell_picked = Signal(int)
    mark_clicked = Signal(int, int)  # a cell and a value
    value_typed = Signal(int)

    def __init__(self, parent: QWidget) -> None:
        self.position = Position.start(Puzzle.empty(Layout.boxed(3, 3)))
        super().__init__(Scene(self.position), parent)
        self.setAccessibleName(tr("Example"))
        self.has_cursor, self._overlay = False, NO_OVERLAY

    def set_position(self, position: Position, *, has_cursor: bool = False) -> None:
        self.position, self.has_cursor, self._overlay = position, has_cursor, NO_OVERLAY
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if has_cursor else Qt.FocusPolicy.NoFocus)
        self.show_scene(Scene(position, self.scene.alphabet, lights_peers=False, marks_in_row=False))

    def show_overlay(self, overlay: Overlay) -> None:
        self._overlay = overlay
        self._draw(replace(self.scene, position=overlay.position or self.position))

    def light(self, values: int = 0, *, pairs: bool = False) -> None:
        """As the Find pen does. `values` is a mask."""
        self._draw(replace(self.scene, spotlight=values, lights_pairs=pairs))

    def _draw(self, scene: Scene) -> None:
        """An overlay's tints would hide Find's, which are all that Find can show on a grid without marks."""
        overlay = self._overlay
        if scene.spotlight and overlay.tints and not (overlay.step or any(self.position.marks)):
            found = {cell: look.tint for cell, look in enumerate(looks_of(replace(scene, overlay=NO_OVERLAY)))}
            overlay = replace(overlay, tints={**found, **overlay.tints})
        self.show_scene(replace(scene, overlay=overlay))

    def pick(self, cell: int) -> None:
        self.show_scene(replace(self.scene, cursor=cell))
        self.cell_picked.emit(cell)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x, y = self.place_at(event.position()).toTuple()
        cell = self.position.layout.shape.cell_at(int(y // 1), int(x // 1))
        if self.has_cursor and cell is not None and event.button() == Qt.MouseButton.LeftButton:
            candidate = self.mark_at((x, y))
            self.pick(cell)
            if candidate:
                self.mark_clicked.emit(*candidate)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor = self.scene.cursor
        target = cursor_target(event.key(), cursor or 0, self.position.layout.shape)
        if self.has_cursor and target is not None:
            self.pick(0 if cursor is None else target)
        elif self.has_cursor and event.text() in list("123456789"):
            self.value_typed.emit(int(event.text()))
        else:
            event.ignore()


def position_of(made: Exercise, *, with_marks: bool = False) -> Position:
    """An easy step that places a value is found without candidates, unless earlier steps have removed some."""
    (puzzle, values, marks, _), step = made.situation, made.step
    position = edits.enter(Position.start(puzzle), enumerate(values))
    is_plain = tuple(legal_candidates(puzzle.layout, values)) == marks
    if step.place and step.level <= Level.EASY and is_plain and not with_marks:
        return position
    return replace(position, marks=marks)


def example_position(made: Exercise) -> Position:
    """A grid under further rules is crowded with candidates, so an example shows only those that its step draws."""
    position = position_of(made)
    return position.cleared(Layer.MARKS) if made.step.family is Family.RULE else position


def pattern_of(step: Step, position: Position) -> Overlay:
    """The step drawn without its conclusion."""
    placed = {cell for cell, _ in step.place}
    open_step = replace(
        step,
        place=(),
        remove=(),
        seen=(),
        marks=() if step.place else step.marks,
        cells=step.cells if step.hatching else (*step.cells, *placed),
        candidates=tuple(each for each in step.candidates if each not in step.place),
    )
    return drawn(open_step, position)
