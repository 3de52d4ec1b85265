"""The toolbar and the status bar."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QStatusBar, QToolBar, QToolButton, QWidget

from sudoku_desktop.game.clock import clock_text
from sudoku_desktop.ui.state.controller import Mode
from sudoku_desktop.ui.state.workspace import Workspace
from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import Segments, icon_button, label
from sudoku_desktop.ui.widgets.job_bar import JobBar
from sudoku_desktop.ui.widgets.theme import icon
from sudoku_desktop.words import mark, tr, trn

MODES = {
    Mode.EDIT: (mark("Edit clues"), mark("Type or correct the puzzle")),
    Mode.PLAY: (mark("Play"), mark("Solve it yourself")),
}
NAMED_BUTTONS = "home", "new", "open", "save", "print"
ROOM_FOR_THE_REST = 37  # line heights of the toolbar, besides the names of its buttons
REMARK_MS = 8000


class ToolBar(QToolBar):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("Tools"), workspace.window, movable=False)
        self._workspace, self._controller = workspace, workspace.controller
        actions = workspace.actions
        self.toggleViewAction().setVisible(False)
        self._named = [self._add(actions[key]) for key in NAMED_BUTTONS]
        self.addSeparator()
        self._add(actions["undo"])
        self._add(actions["redo"])
        self._add_stretch()
        self.modes = Segments({mode: (tr(text), tr(tip)) for mode, (text, tip) in MODES.items()}, self)
        self.modes.picked.connect(self._pick_mode)
        self.addWidget(self.modes)
        self._add_stretch()
        self.clock = label(role="muted", wrap=False)
        self.clock.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._pause = icon_button("pause", tr("Pause"), actions["pause"].trigger)
        self.addWidget(self.clock)
        self.addWidget(self._pause)
        self._about_the_game = self.actions()[1:]  # a place keeps only the way home
        self._place_title = label(role="heading", wrap=False)
        self._place_title.setIndent(12)
        self._about_the_place = self.addWidget(self._place_title)
        ticker = QTimer(self, interval=250)
        ticker.timeout.connect(self._tick)
        ticker.start()
        self._controller.changed.connect(self.refresh)
        workspace.body.changed.connect(self.refresh)
        workspace.restyled.connect(self._restyle)
        self._restyle()

    def _restyle(self) -> None:
        for tool in self.findChildren(QToolButton):
            tool.setIconSize(theme.icon_size())
        self.clock.setMinimumWidth(self.fontMetrics().horizontalAdvance("0:00:00 "))
        self._name_buttons()
        self._dress_pause()
        self.refresh()

    def _add(self, action: QAction) -> QToolButton:
        tool = QToolButton(self)
        tool.setDefaultAction(action)
        tool.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # the menus serve the keyboard
        # Whenever the toolbar shows a button again, it enables it unless the button's holder is disabled.
        holder = self.addWidget(tool)
        holder.setEnabled(action.isEnabled())
        action.enabledChanged.connect(holder.setEnabled)
        return tool

    def _add_stretch(self) -> None:
        stretch = QWidget(self)
        stretch.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        self.addWidget(stretch)

    def _pick_mode(self, mode: Mode) -> None:
        self._workspace.actions.starting.emit()
        self._controller.set_mode(mode)

    def refresh(self) -> None:
        controller, place = self._controller, self._workspace.places.current
        self.modes.choose(controller.mode)
        for action in self._about_the_game:
            action.setVisible(place is None)
        self._about_the_place.setVisible(place is not None)
        self._place_title.setText(place.title if place else "")
        self._pause.setEnabled(controller.mode is Mode.PLAY)
        if controller.paused != self._paused:  # setting even the same icon would lay out the whole window
            self._dress_pause()
        self._tick()

    def _dress_pause(self) -> None:
        self._paused = self._controller.paused
        self._pause.setIcon(icon("play" if self._paused else "pause"))
        self._pause.setToolTip(tr("Go on") if self._paused else self._workspace.actions["pause"].toolTip())

    def _tick(self) -> None:
        shown = self._workspace.settings.preferences.show_clock
        self.clock.setText(clock_text(self._controller.clock.seconds) if shown else "")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._name_buttons()
        super().resizeEvent(event)

    def _name_buttons(self) -> None:
        metrics = self.fontMetrics()
        names = sum(metrics.horizontalAdvance(tool.text()) for tool in self._named) + metrics.height() * 10
        roomy = self.width() >= names + ROOM_FOR_THE_REST * metrics.height()
        style = Qt.ToolButtonStyle.ToolButtonTextBesideIcon if roomy else Qt.ToolButtonStyle.ToolButtonIconOnly
        for tool in self._named:
            tool.setToolButtonStyle(style)


class StatusBar(QStatusBar):
    def __init__(self, workspace: Workspace, widgets: Iterable[QWidget]) -> None:
        super().__init__(workspace.window, sizeGripEnabled=False)
        self._controller = workspace.controller
        self._place, self.remark = label(role="muted", wrap=False), label(wrap=False)
        self.remark.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setContentsMargins(10, 0, 12, 0)
        workspace.restyled.connect(self._fix_height)
        self._fix_height()
        self.addWidget(self._place)
        self.addWidget(self.remark, 1)
        bars = [JobBar(runner, self) for runner in (workspace.jobs, workspace.background_jobs, workspace.disk)]
        for widget in *bars, *widgets:
            self.addPermanentWidget(widget)
            widget.hide()
        self._expiry = QTimer(self, singleShot=True, interval=REMARK_MS)
        self._expiry.timeout.connect(self.remark.clear)
        workspace.remarked.connect(self._show_remark)
        workspace.places.changed.connect(self.remark.clear)
        self._controller.changed.connect(self._show_place)
        workspace.body.changed.connect(lambda: self._place.setVisible(workspace.body.cover is None))
        self._show_place()

    def _fix_height(self) -> None:
        """Or the grid would jump when a job's bar appears."""
        self.setFixedHeight(self.fontMetrics().height() + 18)

    def _show_remark(self, text: str) -> None:
        self.remark.setText(text)
        self._expiry.start()

    def _show_place(self) -> None:
        controller = self._controller
        cell, others = controller.layout.cell_name(controller.cursor), len(controller.selection) - 1
        more = trn("{items} and {count} more", "{items} and {count} more", others, items=cell)
        self._place.setText(more if others else cell)
