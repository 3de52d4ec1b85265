"""The toolbar and the status bar."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStatusBar, QToolBar, QToolButton, QWidget

from sudoku_desktop.game.clock import clock_text
from sudoku_desktop.ui.commands.opening import OpenCommands
from sudoku_desktop.ui.controller import Mode
from sudoku_desktop.ui.job_bar import JobBar
from sudoku_desktop.ui.panels.pager import Pager
from sudoku_desktop.ui.theme import icon
from sudoku_desktop.ui.widgets import Segments, icon_button, label
from sudoku_desktop.ui.workspace import Workspace

MODES = {
    Mode.EDIT: ("Edit clues", "Type or correct the puzzle (Ctrl+E)"),
    Mode.PLAY: ("Play", "Solve it yourself (Ctrl+E)"),
}
NAMED_BUTTONS = "new", "generate", "open", "library", "save", "print"
ROOM_FOR_NAMES = 66  # in line heights
REMARK_MS = 5000


class ToolBar(QToolBar):
    def __init__(self, workspace: Workspace, actions: Mapping[str, QAction]) -> None:
        super().__init__("Tools", workspace.window, movable=False, iconSize=QSize(20, 20))
        self._workspace, self._controller = workspace, workspace.controller
        self.toggleViewAction().setVisible(False)
        self._named = [self._add(actions[key]) for key in NAMED_BUTTONS]
        self.addSeparator()
        self._add(actions["undo"])
        self._add(actions["redo"])
        self._add_stretch()
        self.modes = Segments(MODES, self)
        self.modes.picked.connect(self._pick_mode)
        self.addWidget(self.modes)
        self._add_stretch()
        self.clock = label(role="muted", wrap=False)
        self.clock.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.clock.setMinimumWidth(self.fontMetrics().horizontalAdvance("0:00:00 "))
        self.addWidget(self.clock)
        self._pause = icon_button("pause", "Pause", actions["pause"].trigger)
        self.addWidget(self._pause)
        ticker = QTimer(self, interval=250)
        ticker.timeout.connect(self._tick)
        ticker.start()
        self._controller.changed.connect(self.refresh)
        self.refresh()

    def _add(self, action: QAction) -> QToolButton:
        tool = QToolButton(self)
        tool.setDefaultAction(action)
        tool.setIconSize(self.iconSize())
        tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the menus serve the keyboard
        self.addWidget(tool)
        return tool

    def _add_stretch(self) -> None:
        stretch = QWidget(self)
        stretch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(stretch)

    def _pick_mode(self, mode: Mode) -> None:
        self._workspace.typist.commit()
        self._controller.set_mode(mode)

    def refresh(self) -> None:
        controller = self._controller
        self.modes.choose(controller.mode)
        self._pause.setEnabled(controller.mode is Mode.PLAY)
        self._pause.setIcon(icon("play" if controller.paused else "pause"))
        self._pause.setToolTip("Go on (Ctrl+B)" if controller.paused else "Pause (Ctrl+B)")
        self._tick()

    def _tick(self) -> None:
        shown = self._workspace.settings.preferences.show_clock
        self.clock.setText(clock_text(self._controller.clock.seconds) if shown else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        roomy = self.width() >= ROOM_FOR_NAMES * self.fontMetrics().height()
        style = Qt.ToolButtonStyle.ToolButtonTextBesideIcon if roomy else Qt.ToolButtonStyle.ToolButtonIconOnly
        for tool in self._named:
            tool.setToolButtonStyle(style)
        super().resizeEvent(event)


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace, opening: OpenCommands) -> None:
        super().__init__(workspace.window, sizeGripEnabled=False)
        self._controller, self._opening = workspace.controller, opening
        self._place, self.remark = label(role="muted", wrap=False), label(wrap=False)
        self.remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setContentsMargins(10, 0, 12, 0)
        self.setFixedHeight(self.fontMetrics().height() + 18)
        self.addWidget(self._place)
        self.addWidget(self.remark, 1)
        self.pager = Pager("puzzle", 1)
        self.pager.turned.connect(opening.go_to)
        for widget in JobBar(workspace.jobs, self), JobBar(workspace.errands, self), self.pager:
            self.addPermanentWidget(widget)
            widget.hide()
        self._expiry = QTimer(self, singleShot=True, interval=REMARK_MS)
        self._expiry.timeout.connect(self.remark.clear)
        workspace.remarked.connect(self._show_remark)
        opening.collection_changed.connect(self._show_collection)
        self._controller.changed.connect(self._show_place)
        self._show_place()

    def _show_remark(self, text: str) -> None:
        self.remark.setText(text)
        self._expiry.start()

    def _show_place(self) -> None:
        controller = self._controller
        others = len(controller.selection) - 1
        self._place.setText(
            controller.layout.cell_name(controller.cursor) + (f" and {others:,} more" if others else "")
        )

    def _show_collection(self) -> None:
        collection = self._opening.collection
        self.pager.setVisible(collection is not None)
        if collection:
            self.pager.show_place(collection.index, len(collection.games))
