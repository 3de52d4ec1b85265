"""Playing by mouse alone, and seeing well."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from sudoku_desktop.render.colours import HIGH_CONTRAST
from sudoku_desktop.ui.widgets import theme
from tests.ui.user import LEFT, PLAIN


def key_in_picker(name):
    return next(
        each
        for each in QApplication.activePopupWidget().findChildren(QAbstractButton)
        if name in (each.accessibleName(), each.text())
    )


def test_a_picker_at_the_cell_enters_marks_and_erases(player):
    player.right_click(2)
    for name in "Marks", "1", "2", "Marks", "4":
        key_in_picker(name).click()
    assert (player.position.marks[2], player.position.entries[2]) == (0b110, 4)
    assert QApplication.activePopupWidget() is None
    QTest.mouseDClick(player.window.grid.viewport(), LEFT, PLAIN, player.window.grid.cell_centre(2))
    QTest.mouseRelease(player.window.grid.viewport(), LEFT, PLAIN, player.window.grid.cell_centre(2))
    key_in_picker("Erase").click()
    assert not player.position.entries[2]


def test_typing_goes_past_the_picker(player):
    player.right_click(2)
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_4)
    assert (player.position.entries[2], QApplication.activePopupWidget()) == (4, None)


def test_a_value_in_hand_is_clicked_into_cells_and_a_filled_cell_gives_another(player):
    player.menu("value_first")
    player.click("4, ")
    for cell in 2, 3, 3, 0, 5:
        player.click_cell(cell)
    player.right_click(6)
    assert (player.position.entries[2:6], player.position.marks[6]) == ((4, 0, 0, 5), 1 << 5)
    assert [player.control(f"{value}, ").isChecked() for value in (4, 5)] == [False, True]


def test_in_play_the_panel_leads_with_progress_and_not_with_the_verdict(player):
    player.enter(2, "4")
    player.sees("50 cells to go")
    player.enter(3, "5")
    player.sees("1 entry breaks a rule")
    assert "Exactly one solution" not in player.words


def test_the_grid_can_have_the_window_to_itself_until_there_is_something_to_read(player):
    window = player.window
    player.press("F9")
    player.wait(lambda: window.grid.width() == window.width())
    assert not (window.tools.isVisible() or window.status.isVisible())
    player.press("F2")
    player.sees("Where to look")
    player.press("Esc", "Esc")
    assert window.tools.isVisible()


def test_full_screen_is_entered_and_left(player):
    for key, full in ("F11", True), ("Esc", False):
        player.press(key)
        assert player.window.isFullScreen() is full


@pytest.mark.parametrize("key", ["generate", "settings", "journal", "calendar", "export"])
def test_at_the_largest_text_size_a_dialog_still_fits_a_laptop(player, key):
    usual = player.control("Hint").fontMetrics().height()
    player.set_up(Text_size="Largest")
    assert player.control("Hint").fontMetrics().height() > 1.3 * usual
    player.menu(key)
    least = player.front.minimumSizeHint()
    player.press("Esc")
    assert least.boundedTo(QSize(1366, 720)) == least


def test_high_contrast_reaches_the_grid(player):
    player.set_up(Appearance="High contrast")
    grid = player.window.grid
    assert theme.scheme() is HIGH_CONTRAST
    assert grid.grab().toImage().pixelColor(grid.cell_centre(40)).name() == "#000000"


def test_help_shows_the_manual_and_follows_its_links(user):
    user.menu("how_to_play")
    browser = user.front.browser
    assert "Your first moves" in browser.toPlainText()
    browser.anchorClicked.emit("user-guide.md")
    assert browser.toPlainText().startswith("User guide")
    user.click("Close")
