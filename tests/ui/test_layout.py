"""No text is clipped in any language, and nothing moves under the hand."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QListView,
    QToolButton,
    QTreeWidget,
    QWidget,
)

from sudoku_desktop import words
from sudoku_desktop.game.position import Layer
from sudoku_desktop.keeping.journal import Journal
from sudoku_desktop.keeping.storage import make_folder, puzzles_folder
from sudoku_desktop.ui.features.layout_editor.palette import Palette
from sudoku_desktop.ui.features.play.keys import Key
from sudoku_desktop.ui.forms.library.tiles import TileDelegate
from sudoku_desktop.ui.state.controller import Pen
from sudoku_desktop.ui.widgets.basics import Fold, Segments
from tests.keeping.test_journal import record
from tests.ui.test_languages import choose_language
from tests.ui.test_learning import tour_of_the_course
from tests.ui.test_window import DIALOGS
from tests.ui.user import User


def lay_out():
    """Each level of nested layouts takes a turn of the event loop."""
    for _ in range(6):
        QApplication.processEvents()


def clipped_in(window):
    lay_out()
    for widget in window.findChildren(QWidget):
        if widget.isVisible() and widget.window() is window:
            yield from clipped_texts(widget)


def clipped_texts(widget):
    shown, hint = widget.visibleRegion().boundingRect(), widget.sizeHint()
    is_cut_at_the_side = not shown.isEmpty() and shown.width() < widget.width()  # a form may scroll downwards
    if isinstance(widget, QLabel) and widget.text():
        too_small = (
            widget.height() < widget.heightForWidth(widget.width())
            if widget.wordWrap()
            else widget.width() < hint.width()
        )
        yield from [widget.text()] * (too_small or is_cut_at_the_side)
    elif isinstance(widget, QAbstractButton) and widget.text():
        is_icon = isinstance(widget, QToolButton) and widget.toolButtonStyle() == Qt.ToolButtonStyle.ToolButtonIconOnly
        too_small = widget.width() < hint.width() or widget.height() < widget.fontMetrics().height()
        yield from [widget.text()] * (not is_icon and (too_small or is_cut_at_the_side))
    elif isinstance(widget, QComboBox):
        width = widget.fontMetrics().horizontalAdvance
        frame = hint.width() - max(map(width, map(widget.itemText, range(widget.count()))), default=0)
        yield from [widget.currentText()] * (width(widget.currentText()) + min(frame, 28) > widget.width())
    elif isinstance(widget, QTreeWidget) and not widget.isHeaderHidden():
        for column in range(widget.columnCount()):
            if widget.columnWidth(column) < max(
                widget.sizeHintForColumn(column), widget.header().sectionSizeHint(column)
            ):
                yield widget.headerItem().text(column)
    elif isinstance(widget, QListView) and isinstance(tiles := widget.itemDelegate(), TileDelegate):
        lines = (text for item in widget.model().items for text, _, _ in tiles.text_lines(item, widget.font()))
        yield from (text for text in lines if "…" in text)


def clipped_on_every_page(user):
    dialog = user.front
    if dialog.width() > 0.9 * dialog.screen().availableSize().width():  # it would take more of a screen 1024 wide
        dialog.resize(940, dialog.height())
    user.wait(lambda: not (hasattr(dialog, "view") and dialog.jobs.busy))
    yield from clipped_in(dialog)
    tabs = [tab for each in dialog.findChildren(Segments) for tab in each.buttons.values()]
    for control in *dialog.findChildren(Fold), *tabs:
        if control.isVisible() and not control.isChecked():
            control.click()
            user.wait(lambda: not (hasattr(dialog, "view") and dialog.jobs.busy))
            yield from clipped_in(dialog)


@pytest.mark.parametrize("language", words.languages())
def test_no_text_is_clipped_in_the_window_or_a_dialog(launch, language):
    choose_language(language)
    Journal().add(record(hints=("x-wing",)))
    (make_folder(puzzles_folder()) / "Daily puzzle 2026-12-31.txt").write_text(User.TEXTBOOK)
    user = launch()
    user.window.resize(1024, 700)
    user.settle()
    clipped = {"home": set(clipped_in(user.window))}
    clipped["course"] = {text for _ in tour_of_the_course(user) for text in clipped_in(user.window)}
    user.paste(User.TEXTBOOK)
    user.menu("all_marking_tools")
    for pen in set(Pen) - {Pen.REGIONS}:
        user.controller.set_pen(pen)
        clipped[pen] = set(clipped_in(user.window))
    for key in *DIALOGS.split(), "review_rules":
        user.workspace.actions.trigger(key)
        if isinstance(user.front, QDialog):
            clipped[key] = set(clipped_on_every_page(user))
            user.front.reject()
    user.controller.set_pen(Pen.VALUES)
    user.controller.play(
        user.position.changed(
            Layer.ENTRIES,
            {cell: int(value) for cell, value in enumerate(User.SOLUTION) if not user.position.givens[cell]},
        )
    )
    clipped["finish"] = set(clipped_in(user.window))
    assert not any(clipped.values()), str({key: texts for key, texts in clipped.items() if texts})


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_keys_and_the_palette_stay_put(launch, language):
    choose_language(language)
    user = launch()
    user.window.resize(1024, 700)
    user.paste(User.TEXTBOOK)
    keys, palettes = set(), set()

    def top(widgets):
        return min(each.mapTo(user.window, QPoint()).y() for each in widgets if each.isVisible())

    for clues in [], [(2, 5)], [(cell, 0) for cell in range(30)], [(cell, 0) for cell in range(81)]:
        user.controller.change_puzzle(user.controller.puzzle.edited(clues))
        user.settle()
        for pen in Pen.VALUES, Pen.COLOURS, Pen.LINES, Pen.FIND, Pen.CLUES, Pen.RULES:
            user.controller.set_pen(pen)
            lay_out()
            if pen is Pen.RULES:
                palettes.add(top(user.window.findChildren(Palette)))
            else:
                keys.add(top(user.window.findChildren(Key)))
    assert (len(keys), len(palettes)) == (1, 1), (keys, palettes)


def test_only_the_chosen_tab_is_outlined(user):
    user.menu("journal")
    user.activate()
    user.click("Games")
    assert not user.control("Times", QAbstractButton).hasFocus()
    user.click("Close")
