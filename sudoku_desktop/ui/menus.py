"""Builds the menu bar from the action table, and keeps its actions up to date."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from sudoku_desktop.ui.actions import RECENT, Entry, Menu
from sudoku_desktop.ui.theme import icon
from sudoku_desktop.ui.workspace import Workspace


class Menus(QObject):
    def __init__(
        self, workspace: Workspace, bar: QMenuBar, menus: Iterable[Menu], open_path: Callable[[Path], None]
    ) -> None:
        super().__init__(workspace)
        self._workspace, self._open_path = workspace, open_path
        self._entries: list[Entry] = []
        self.actions: dict[str, QAction] = {}
        for menu in menus:
            self._fill(bar.addMenu(menu.title), menu)
        workspace.controller.changed.connect(self.refresh)
        workspace.analyst.changed.connect(self.refresh)
        self.refresh()
        self.repaint_icons()

    def _fill(self, widget: QMenu, menu: Menu) -> None:
        if menu is RECENT:
            self._recent = widget
            widget.aboutToShow.connect(self._list_recent)
        for item in menu.items:
            if item is None:
                widget.addSeparator()
            elif isinstance(item, Menu):
                self._fill(widget.addMenu(item.title), item)
            else:
                widget.addAction(self._action(item))

    def _action(self, entry: Entry) -> QAction:
        action = QAction(entry.text, self, checkable=entry.checked is not None, iconVisibleInMenu=False)
        keys: list[QKeySequence] = []
        for shortcut in entry.shortcuts:
            bound = [QKeySequence(shortcut)] if isinstance(shortcut, str) else QKeySequence.keyBindings(shortcut)
            keys += [each for each in bound if each not in keys]
        action.setShortcuts(keys)
        action.setIconText(entry.text.replace("&", "").removesuffix("…"))
        if keys:
            action.setToolTip(f"{action.iconText()} ({keys[0].toString(QKeySequence.SequenceFormat.NativeText)})")
        action.triggered.connect(lambda: self._run(entry))
        self._entries.append(entry)
        self.actions[entry.key] = action
        return action

    def _run(self, entry: Entry) -> None:
        self._workspace.typist.commit()
        if entry.when():
            entry.run()
        self.refresh()

    def refresh(self) -> None:
        for entry in self._entries:
            self.actions[entry.key].setEnabled(bool(entry.when()))
            if entry.checked:
                self.actions[entry.key].setChecked(bool(entry.checked()))

    def repaint_icons(self) -> None:
        for entry in self._entries:
            if entry.icon:
                self.actions[entry.key].setIcon(icon(entry.icon))

    def _list_recent(self) -> None:
        self._recent.clear()
        for path in self._workspace.settings.recent:
            self._recent.addAction(path.name.replace("&", "&&"), partial(self._open_path, path))
        if self._recent.isEmpty():
            self._recent.addAction("Nothing yet").setEnabled(False)
