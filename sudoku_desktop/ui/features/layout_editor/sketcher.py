"""The part of the rule pen that makes drawings with no rule."""

from dataclasses import replace
from typing import Any

from sudoku_desktop.puzzle.figures import Figure
from sudoku_desktop.puzzle.rule import Rule
from sudoku_desktop.puzzle.shape import Point
from sudoku_desktop.render.scene import Scene
from sudoku_desktop.rules.sketches import Sketch, SketchForm, middle_of
from sudoku_desktop.ui.grid.drag import Drag, nearest_spot
from sudoku_desktop.ui.grid.pens import PenHandler
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.words import tr

MARGIN = 1  # how many cells beyond the grid can be drawn in


class Sketcher(PenHandler):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.sketch = Sketch()
        self._drag: Drag | None = None

    def choose(self, **changes: Any) -> None:
        self.sketch = replace(self.sketch, **changes)
        self.controller.refresh()

    def press(self, point: Point) -> bool:
        if not self.sketch.form.is_dragged:
            x, y = nearest_spot(point)
            self._toggle([(x / 2, y / 2)])
        else:
            self._drag = Drag(point, centres_only=self.sketch.form is SketchForm.SHADING)
            self.controller.refresh()
        return True

    def drag(self, point: Point) -> None:
        if self._drag:
            self._drag.move_to(point)
            self.controller.refresh()

    def drop(self) -> None:
        if drag := self._drag:
            self._drag = None
            self._toggle(drag.points)

    def confirm(self) -> None:
        """The keyboard draws along the cursor's way, or amid the selected cells."""
        points = list(map(self.controller.layout.shape.centre, self.controller.trail))
        self._toggle(points if self.sketch.form.is_dragged else [middle_of(points)])
        self.controller.select(self.controller.cursor)

    def dress(self, scene: Scene) -> Scene:
        drawing = self._drawing(self._drag.points) if self._drag else None
        figures: tuple[Figure, ...] = tuple(drawing.figures(self.controller.layout)) if drawing else ()
        return replace(scene, overlay=replace(scene.overlay, figures=figures), margin=MARGIN, lights_peers=False)

    def _drawing(self, points: list[Point]) -> Rule | None:
        shape = self.controller.layout.shape
        inside = [
            (x, y) for x, y in points if -MARGIN < x < shape.width + MARGIN and -MARGIN < y < shape.height + MARGIN
        ]
        return self.sketch.at(inside, shape) if inside else None

    def _toggle(self, points: list[Point]) -> None:
        """Drawing the same again removes it."""
        layout, drawing = self.controller.layout, self._drawing(points)
        if drawing is None:
            if self.sketch.form is SketchForm.TEXT and not self.sketch.text.strip():
                self.remark(tr("Type the text first."))
            self.controller.refresh()
        elif drawing in layout.rules:
            self.controller.change_layout(layout.replacing([(layout.rules.index(drawing), None)]))
        else:
            self.controller.change_layout(layout.adding(drawing))
