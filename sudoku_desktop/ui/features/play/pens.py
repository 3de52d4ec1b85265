"""The pens that help a player to see: Colour and Find."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QVBoxLayout, QWidget

from sudoku_desktop.game import edits
from sudoku_desktop.game.position import COLOUR_COUNT, Layer
from sudoku_desktop.puzzle.shape import Point
from sudoku_desktop.render.colours import COLOUR_NAMES, PLAYER_COLOURS
from sudoku_desktop.ui.features.play.keys import Key
from sudoku_desktop.ui.grid.pens import PLAIN_COLOUR_COUNT, Keys, LayerPen, PenHandler
from sudoku_desktop.ui.grid.view import GridView
from sudoku_desktop.ui.state.controller import Pen
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import Segments, check_box, row_of
from sudoku_desktop.words import tr


class ColourPen(LayerPen):
    """Colours whole cells, or else single marks in the colour that is in hand."""

    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace, Layer.COLOURS)
        self._grid, self._aims_at_marks, self._colour = grid, False, 1

    @property
    def _on_marks(self) -> bool:
        """Ctrl+Shift with a digit colours whole cells, whatever was last chosen here."""
        return self._aims_at_marks and self.controller.pen is Pen.COLOURS

    @property
    def _colour_count(self) -> int:
        return COLOUR_COUNT if self._grid.typist.has_all_tools else PLAIN_COLOUR_COUNT

    @property
    def keys(self) -> Keys:  # type: ignore[override]
        return Keys.VALUES if self._on_marks else Keys.COLOURS

    @property
    def largest(self) -> int:
        return super().largest if self._on_marks else self._colour_count

    @property
    def placed(self) -> tuple[int, ...]:
        return ()

    def put(self, value: int) -> None:
        position, cells = self.controller.position, self.controller.selection
        if not self._on_marks:
            self.controller.play(edits.toggle_colour(position, cells, value, beside=self._grid.typist.has_all_tools))
        elif any(position.marks[cell] >> value & 1 for cell in cells):
            self.controller.play(edits.toggle_mark_colour(position, cells, value, self._colour))
        else:
            self.remark(tr("Only a value that is marked in the cell can be coloured."))

    def erase(self) -> None:
        position, blank = self.controller.position, dict.fromkeys(self.controller.selection, 0)
        for layer in [Layer.MARK_COLOURS] if self._on_marks else [Layer.COLOURS, Layer.MORE_COLOURS]:
            position = position.changed(layer, blank)
        self.controller.play(position)

    def press(self, point: Point) -> bool:
        if candidate := self._on_marks and self._grid.mark_at(point):
            self.controller.select(candidate[0])
            self.put(candidate[1])
        return bool(candidate)

    def tools(self) -> QWidget:
        tools = self._tools
        self._show_swatches()
        return tools

    @cached_property
    def _tools(self) -> QWidget:
        targets = Segments(
            {False: (tr("Whole cells"), ""), True: (tr("Single marks"), tr("Click a mark, or type its value"))}
        )
        targets.choose(False)
        self._swatches = colour_keys(self._hold)
        for key in self._swatches:
            key.setFixedHeight(theme.scaled(26))
        targets.picked.connect(self._aim)
        return _column(targets, row_of(*self._swatches))

    def _aim(self, on_marks: bool) -> None:
        self._aims_at_marks = on_marks
        self.controller.refresh()

    def _hold(self, colour: int) -> None:
        self._colour = colour
        self._show_swatches()

    def _show_swatches(self) -> None:
        for colour, key in enumerate(self._swatches, 1):
            key.setVisible(self._on_marks and colour <= self._colour_count)
            key.set_held(colour == self._colour)


class FindPen(PenHandler):
    def __init__(self, workspace: Workspace, grid: GridView) -> None:
        super().__init__(workspace)
        self._several = self._pairs = False
        grid.dressers.append(lambda scene: replace(scene, lights_pairs=True) if self._lights_pairs else scene)

    @property
    def _lights_pairs(self) -> bool:
        return self._pairs and self.controller.pen is Pen.FIND

    @property
    def held(self) -> int:
        return self.controller.spotlight

    def put(self, value: int) -> None:
        lit, bit = self.controller.spotlight, 1 << value
        self.controller.set_spotlight(lit ^ bit if self._several or lit == bit else bit)

    def erase(self) -> None:
        self.controller.set_spotlight(0)

    def tools(self) -> QWidget:
        return self._tools

    @cached_property
    def _tools(self) -> QWidget:
        several, pairs = check_box(tr("Several values at once")), check_box(tr("Only cells with two candidates"))

        def read() -> None:
            self._several, self._pairs = several.isChecked(), pairs.isChecked()
            self.controller.refresh()

        for box in several, pairs:
            box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            box.toggled.connect(read)
        return _column(several, row_of(pairs))


def colour_keys(on_click: Callable[[int], object], *, for_lines: bool = False) -> list[Key]:
    keys = [Key(tr(name), partial(on_click, colour), str(colour)) for colour, name in enumerate(COLOUR_NAMES, 1)]
    for index, key in enumerate(keys):
        key.setToolTip(key.accessibleName())
        key.tint, key.line = (None, index + 1) if for_lines else (PLAYER_COLOURS[index], 0)
    return keys


def _column(first: QWidget, second: QLayout) -> QWidget:
    column = QVBoxLayout(holder := QWidget())
    column.setContentsMargins(0, 0, 0, 0)
    column.addWidget(first)
    column.addLayout(second)
    return holder
