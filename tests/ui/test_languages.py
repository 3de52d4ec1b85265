"""The window in other languages. In the pseudo-language every letter is Cyrillic, so that any English stands out."""

import re
import runpy
from dataclasses import replace
from pathlib import Path
from string import ascii_letters

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QLabel,
    QLineEdit,
    QMenu,
    QTreeWidget,
    QTreeWidgetItemIterator,
    QWidget,
)

from sudoku_desktop import words
from sudoku_desktop.assets import asset
from sudoku_desktop.game.game import Details
from sudoku_desktop.keeping.storage import config_folder
from sudoku_desktop.logic.catalogue import TECHNIQUES
from sudoku_desktop.logic.practice import exercise
from sudoku_desktop.ui.state.controller import Pen
from tests.ui.test_learning import tour_of_the_course
from tests.ui.test_window import DIALOGS
from tests.ui.user import User

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "make_translations.py"))
CYRILLIC = str.maketrans(ascii_letters, "".join(map(chr, range(0x430, 0x430 + 26))) * 2)
# Programs, cells, keys and paths are the same in every language.
NAMES = re.compile(r"Sudoku Desktop|OpenSudoku|SadMan Sudoku|r\d+c\d+|(Ctrl|Shift|Alt)\+\S+|\b(Esc|Ins)\b|\S*/\S+")


def disguised(text):
    return "".join(
        part if part.startswith(("{", "%(")) else part.translate(CYRILLIC)
        for part in re.split(r"(\{\w+\}|%\(\w+\)s)", text)
    )


@pytest.fixture(scope="module")
def pseudo_catalogue():
    catalog = TOOL["template"]()
    catalog.fuzzy = False
    for each in catalog:
        if each.id:
            each.string = tuple(map(disguised, each.id)) if each.pluralizable else disguised(each.id)
    return TOOL["compiled"](catalog)


@pytest.fixture
def pseudo_language(pseudo_catalogue, tmp_path, monkeypatch, no_children):
    (folder := tmp_path / "locale" / "ru" / "LC_MESSAGES").mkdir(parents=True)
    (folder / f"{words.DOMAIN}.mo").write_bytes(pseudo_catalogue)
    monkeypatch.setattr(words, "asset", tmp_path.joinpath)
    choose_language("ru")
    words.use_language("ru")


def choose_language(code):
    config_folder().mkdir(parents=True, exist_ok=True)
    (config_folder() / "settings.ini").write_text(f"[General]\nlanguage={code}\n")


def texts_of(window):
    yield window.windowTitle()
    for widget in window.findChildren(QWidget):
        yield from (widget.toolTip(), widget.accessibleName(), widget.accessibleDescription())
        if isinstance(widget, QLabel | QAbstractButton):
            yield widget.text()
        elif isinstance(widget, QComboBox):
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QLineEdit):
            yield widget.placeholderText()
        elif isinstance(widget, QMenu):
            yield widget.title()
        elif isinstance(widget, QTreeWidget):
            for row in widget.headerItem(), *(each.value() for each in QTreeWidgetItemIterator(widget)):
                yield from map(row.text, range(row.columnCount()))
    yield from map(QAction.text, window.findChildren(QAction))


def english_in(texts):
    return {text for text in texts if re.search("[a-z]{2}", NAMES.sub("", text))}


@pytest.mark.usefixtures("pseudo_language")
def test_no_english_is_left_in_the_window(launch):
    user, texts = launch(), set()

    def look():
        user.settle()
        user.wait(lambda: not (hasattr(user.front, "jobs") and user.front.jobs.busy))
        texts.update(texts_of(user.front))

    look()
    for _ in tour_of_the_course(user):
        look()
    for clues in "55" + "." * 34, "0034341200434321", User.TEXTBOOK:
        user.paste(clues)
        look()
    for pen in Pen.RULES, Pen.COLOURS, Pen.FIND:
        user.controller.set_pen(pen)
        look()
    for key in [
        "hint",
        "hint",
        "check",
        "all_steps",
        "explain",
        "redundant",
        "count",
        "solutions",
        "solve",
        *DIALOGS.split(),
    ]:
        user.menu(key)
        look()
        if user.front is not user.window:
            user.front.reject()
    user.paste(asset("examples", "09-only-sums.sudoku").read_text())
    user.controller.update(replace(user.controller.game, details=Details()))
    look()
    assert not english_in(texts) - {"English"}


@pytest.mark.usefixtures("pseudo_language")
def test_no_english_is_left_in_a_hint_of_any_technique():
    steps = [exercise(technique).step for technique in TECHNIQUES]
    steps += [frame for step in steps if step.proof for _, frame in step.proof.walk()]
    assert not english_in(text for step in steps for text in (step.title, step.summary, step.where, step.text))
