"""What holds for the whole window and every dialog."""

import itertools
from collections import Counter

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QMenu

from sudoku_desktop.ui.widgets import theme
from sudoku_desktop.ui.widgets.basics import tab_stops
from tests.render.contrast import contrast

DIALOGS = (
    "new generate library export print booklet rules details settings model shortcuts about calendar journal guide"
)


def unnamed_controls(parent):
    stops = (each for each in tab_stops(parent) if each.isVisible())
    return [each for each in stops if not QAccessible.queryAccessibleInterface(each).text(QAccessible.Text.Name)]


@pytest.mark.parametrize("key", DIALOGS.split())
def test_a_dialog_fits_a_small_screen_names_its_controls_and_closes_on_esc(player, key):
    player.menu(key)
    player.activate()
    dialog = player.front
    assert dialog.minimumSizeHint().boundedTo(QSize(800, 600)) == dialog.minimumSizeHint()
    assert not unnamed_controls(dialog)
    assert key == "about" or not isinstance(QApplication.focusWidget().parent(), QDialogButtonBox)
    player.press("Esc")
    assert player.front is player.window


def test_the_window_fits_a_small_screen_with_a_hint_wholly_on_view(player):
    player.window.resize(800, 480)
    player.click("Hint")
    player.click("Show me")
    apply = player.control("Apply")
    player.wait(lambda: apply.visibleRegion().boundingRect() == apply.rect())
    assert player.window.size() == QSize(800, 480)
    assert not unnamed_controls(player.window.centralWidget())


def test_no_shortcut_or_menu_letter_is_doubled(user):
    actions = user.workspace.actions
    shortcuts = [shortcut.toString() for key in actions for shortcut in actions[key].shortcuts()]
    assert len(shortcuts) == len(set(shortcuts))
    for menu in user.window.menuBar(), *user.window.findChildren(QMenu):
        letters = Counter(
            action.text().partition("&")[2][:1].lower() for action in menu.actions() if "&" in action.text()
        )
        assert max(letters.values(), default=1) == 1, letters


@pytest.mark.parametrize("chrome", [chrome for chrome, _ in theme.THEMES.values()])
def test_text_around_the_grid_has_enough_contrast(chrome):
    grounds = chrome.window, chrome.card, chrome.sunken, chrome.hover
    pairs = [*itertools.product((chrome.text, chrome.muted, chrome.bad), grounds), (chrome.on_accent, chrome.accent)]
    assert min(itertools.starmap(contrast, pairs)) >= 4.5


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_afresh(player):
    grid = player.window.grid
    player.menu("fill_marks")
    player.enter(2, "5")
    player.drag(30, 31, 40)
    player.press("Ctrl+7", "Ctrl+Z", "Left")
    QApplication.processEvents()
    handle, place = player.window.winId(), grid.rect().translated(grid.mapTo(player.window, grid.rect().topLeft()))
    patched = player.window.screen().grabWindow(handle).toImage().copy(place)
    assert patched == grid.grab().toImage().convertToFormat(patched.format())
