"""The action table. Features list their actions; this builds the menus and keeps each action up to date."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import Enum
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from sudoku_desktop.ui.tasks import flows
from sudoku_desktop.ui.tasks.flows import Command
from sudoku_desktop.ui.widgets.basics import without_mnemonic
from sudoku_desktop.ui.widgets.native_keys import native_shortcut
from sudoku_desktop.ui.widgets.theme import icon
from sudoku_desktop.words import mark, tr

Standard = QKeySequence.StandardKey
Condition = Callable[[], object]
Role = QAction.MenuRole
# Only these belong in the application menu of macOS. Left to guess, Qt moves any text that starts like one of them.
_ROLES = {"about": Role.AboutRole, "settings": Role.PreferencesRole, "quit": Role.QuitRole}


class Menu(Enum):
    FILE = mark("&File")
    EDIT = mark("&Edit")
    PUZZLE = mark("&Puzzle")
    PLAY = mark("P&lay")
    VIEW = mark("&View")
    HELP = mark("&Help")


class Action(NamedTuple):
    key: str
    text: str
    run: Command
    shortcuts: Sequence[str | Standard] = ()
    icon: str = ""
    when: Condition = lambda: True
    checked: Condition | None = None
    anywhere: bool = False  # it works with the grid out of view, as all of the File and Help menus do


class Submenu(NamedTuple):
    title: str
    actions: Sequence[Action] = ()
    fill: Callable[[QMenu], None] | None = None  # for one whose items change: called each time that it opens


class Section(NamedTuple):
    """Some items of a menu. Sections stand by their order, with a separator between different tens."""

    menu: Menu
    order: int
    items: Sequence[Action | Submenu]


class ActionTable(QObject):
    """One feature runs another's action by its key, and so need not import it."""

    starting = Signal()  # an action is about to run

    def __init__(self, parent: QObject, grid_in_view: Condition) -> None:
        super().__init__(parent)
        self._grid_in_view = grid_in_view
        self._actions: dict[str, tuple[Action, QAction]] = {}

    def __getitem__(self, key: str) -> QAction:
        return self._actions[key][1]

    def __iter__(self) -> Iterator[str]:
        return iter(self._actions)

    def trigger(self, key: str) -> None:
        action, _ = self._actions[key]
        self.starting.emit()
        if self._is_possible(action):
            flows.run(action.run)
        self.refresh()

    def command(self, key: str) -> Command:
        return partial(self.trigger, key)

    def fill(self, bar: QMenuBar, sections: Iterable[Section]) -> None:
        by_menu = defaultdict(list)
        for section in sorted(sections, key=lambda section: section.order):
            by_menu[section.menu].append(section)
        for menu in Menu:
            widget, tens = bar.addMenu(tr(menu.value)), None
            for section in by_menu[menu]:
                if tens not in (None, tens := section.order // 10):
                    widget.addSeparator()
                for item in section.items:
                    self._add(widget, item, anywhere=menu in (Menu.FILE, Menu.HELP))
        self.refresh()
        self.repaint_icons()

    def refresh(self) -> None:
        for action, widget in self._actions.values():
            widget.setEnabled(self._is_possible(action))
            if action.checked:
                widget.setChecked(bool(action.checked()))

    def repaint_icons(self) -> None:
        for action, widget in self._actions.values():
            if action.icon:
                widget.setIcon(icon(action.icon))

    def _is_possible(self, action: Action) -> bool:
        return bool((action.anywhere or self._grid_in_view()) and action.when())

    def _add(self, menu: QMenu, item: Action | Submenu, *, anywhere: bool) -> None:
        if isinstance(item, Action):
            menu.addAction(self._widget_for(item._replace(anywhere=anywhere or item.anywhere)))
            return
        submenu = menu.addMenu(item.title)
        submenu.menuAction().setMenuRole(Role.NoRole)
        if item.fill:
            submenu.aboutToShow.connect(partial(item.fill, submenu))
        for action in item.actions:
            self._add(submenu, action, anywhere=anywhere)
            if action.shortcuts:  # the sheet of shortcuts names it, where its own text would say too little
                self[action.key].setIconText(without_mnemonic(item.title))

    def _widget_for(self, action: Action) -> QAction:
        widget = QAction(action.text, self, checkable=action.checked is not None, iconVisibleInMenu=False)
        widget.setMenuRole(_ROLES.get(action.key, Role.NoRole))
        keys: list[QKeySequence] = []
        for shortcut in action.shortcuts:
            bound = (
                [QKeySequence(native_shortcut(shortcut))]
                if isinstance(shortcut, str)
                else QKeySequence.keyBindings(shortcut)
            )
            keys += [each for each in bound if each not in keys]
        widget.setShortcuts(keys)
        widget.setIconText(without_mnemonic(action.text).removesuffix("…"))
        if keys:
            widget.setToolTip(f"{widget.iconText()} ({keys[0].toString(QKeySequence.SequenceFormat.NativeText)})")
        widget.triggered.connect(lambda: self.trigger(action.key))
        self._actions[action.key] = action, widget
        return widget
