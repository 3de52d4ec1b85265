"""The pen that places the fog's lights and triggers, and shows the grid as a solver would see it."""

from dataclasses import replace
from enum import Enum, auto
from functools import cached_property

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from sudoku_desktop import rules
from sudoku_desktop.game.fog import known_position
from sudoku_desktop.game.position import Layer, Position
from sudoku_desktop.puzzle.figures import Hue, disc, shade
from sudoku_desktop.render.colours import Tint
from sudoku_desktop.render.scene import Scene
from sudoku_desktop.ui.grid.pens import Keys, PenHandler
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.widgets.basics import Segments, button, label, row_of
from sudoku_desktop.words import mark, tr


class FogTool(Enum):
    LIGHTS = auto()
    TRIGGERS = auto()
    PREVIEW = auto()


THIN_FOG = "#545e7040"  # the setter sees through it
NAMES = {FogTool.LIGHTS: mark("Lights"), FogTool.TRIGGERS: mark("Triggers"), FogTool.PREVIEW: mark("Preview")}
HOW_TO = {
    FogTool.LIGHTS: mark("Click or drag over the cells that are lit at the start. Do it again to fog them."),
    FogTool.TRIGGERS: mark(
        "Select the cells that must be right, and press Enter. Delete removes their trigger. "
        "Once there is a trigger, nothing else clears fog."
    ),
    FogTool.PREVIEW: mark("Select some cells to see what a solver sees once those are right."),
}


class FogPen(PenHandler):
    keys = Keys.NONE

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._tool = workspace, FogTool.LIGHTS
        self._causes: frozenset[int] = frozenset()  # of the trigger that is being made
        self._previews_selection = False  # a preview begins with nothing entered
        self.controller.opened.connect(self._forget)

    @property
    def placed(self) -> tuple[int, ...]:
        return ()

    def put(self, value: int) -> None:
        """It takes no values."""

    def release(self) -> None:
        if self._tool is not FogTool.TRIGGERS:
            self.confirm()

    def confirm(self) -> None:
        controller, layout, cells = self.controller, self.controller.layout, self.controller.selection
        self._workspace.results.dismiss()
        if self._tool is FogTool.PREVIEW:
            self._previews_selection = True
            controller.refresh()
            return
        if self._tool is FogTool.LIGHTS:
            lights = rules.fog.lights_of(layout)
            controller.change_layout(
                rules.fog.with_lights(layout, lights - cells if lights >= cells else lights | cells)
            )
        elif causes := self._causes:
            self._causes = frozenset()
            controller.change_layout(rules.fog.with_trigger(layout, causes, cells))
        else:
            self._causes = cells
        controller.select(controller.cursor)

    def erase(self) -> None:
        controller, layout = self.controller, self.controller.layout
        if self._causes:
            self._causes = frozenset()
        elif self._tool is FogTool.LIGHTS:
            layout = rules.fog.with_lights(layout, rules.fog.lights_of(layout) - controller.selection)
        elif self._tool is FogTool.TRIGGERS:
            for trigger in rules.fog.triggers_of(layout):
                if controller.selection.intersection(trigger.cells):
                    layout = rules.fog.with_trigger(layout, trigger.cells, ())
        controller.change_layout(layout)

    def dress(self, scene: Scene) -> Scene:
        if scene.overlay.position:
            return replace(scene, cursor=None, selection=frozenset())
        if self._tool is FogTool.PREVIEW:
            return replace(scene, position=self._preview(), lights_peers=False)
        layout = scene.position.layout
        triggers = rules.fog.triggers_of(layout)
        tints: dict[int, Tint] = {}
        for trigger in triggers if self._tool is FogTool.TRIGGERS and not self._causes else ():
            if scene.selection.intersection(trigger.cells):
                tints |= dict.fromkeys(trigger.lights, Tint.GOOD) | dict.fromkeys(trigger.cells, Tint.PATTERN)
        tints |= dict.fromkeys(self._causes, Tint.PATTERN)
        spots = (layout.shape.centre(cell) for trigger in triggers for cell in trigger.cells)
        badges = tuple(disc((x + 0.34, y - 0.34), 0.17, Hue.YELLOW, Hue.INK, over=True) for x, y in spots)
        hidden = sorted(set(layout.shape.cells) - rules.fog.lights_of(layout))
        mist = [shade(map(layout.shape.centre, hidden), THIN_FOG)] if hidden else []
        return replace(scene, overlay=replace(scene.overlay, tints=tints, figures=(*mist, *badges)), lights_peers=False)

    def _preview(self) -> Position:
        controller = self.controller
        start, answer = Position.start(controller.puzzle), controller.game.fog_answer
        cells = controller.selection if self._previews_selection else ()
        # Until the clues have one solution, any value stands in for the right one, and is not shown.
        known = known_position(start.changed(Layer.ENTRIES, {c: answer[c] if answer else 1 for c in cells}), answer)
        return known if answer else known.cleared(Layer.ENTRIES)

    def tools(self) -> QWidget:
        tools = self._tools
        self._help.setText(
            tr("Now select the cells that they clear, and press Enter.") if self._causes else tr(HOW_TO[self._tool])
        )
        self._done.setVisible(self._tool is FogTool.TRIGGERS)
        return tools

    @cached_property
    def _tools(self) -> QWidget:
        choices = Segments({tool: (tr(name), "") for tool, name in NAMES.items()})
        choices.choose(self._tool)
        choices.picked.connect(self._take)
        self._help, self._done = label(role="muted"), button(tr("Done (Enter)"), self.confirm, "small")
        self._help.setAlignment(Qt.AlignmentFlag.AlignTop)
        check = button(tr("Check the fog"), self._workspace.actions.command("check_fog"), "small")
        column = QVBoxLayout(holder := QWidget())
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(choices)
        column.addWidget(self._help)
        column.addLayout(row_of(check, None, self._done))
        return holder

    def _take(self, tool: FogTool) -> None:
        self._tool = tool
        self._forget()
        self._workspace.results.dismiss()
        self.controller.select(self.controller.cursor)

    def _forget(self) -> None:
        self._causes, self._previews_selection = frozenset(), False
