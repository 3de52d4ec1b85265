"""What the window tells macOS. The system is only pretended, so its own menus are not tried."""

from types import SimpleNamespace

import pytest
from PySide6.QtGui import QAction

from sudoku_desktop.ui.widgets import native_keys


@pytest.fixture
def mac_user(launch, monkeypatch):
    monkeypatch.setattr(native_keys, "sys", SimpleNamespace(platform="darwin"))
    return launch()


def test_only_three_commands_move_to_the_application_menu(user):
    actions = user.workspace.actions
    assert {key for key in actions if actions[key].menuRole() != QAction.MenuRole.NoRole} == {
        "about",
        "settings",
        "quit",
    }


def test_no_shortcut_is_the_systems_or_is_used_twice(mac_user):
    actions = mac_user.workspace.actions
    keys = [each.toString() for key in actions for each in actions[key].shortcuts()]
    assert len(keys) == len(set(keys))
    assert {"Ctrl+H", "Ctrl+M", "Ctrl+Space", "F11"}.isdisjoint(keys)


def test_the_help_names_the_command_key(mac_user):
    mac_user.menu("shortcuts")
    mac_user.sees("⌘+wheel")
    mac_user.click("Close")
    mac_user.menu("how_to_play")
    text = mac_user.front.browser.toPlainText()
    mac_user.click("Close")
    assert ("⌘" in text, "Ctrl" in text) == (True, False)
