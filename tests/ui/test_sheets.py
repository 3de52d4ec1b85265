"""Sheets for a class, and files for an editor."""

import re
from xml.etree import ElementTree

from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit

from sudoku_desktop.keeping.booklets import read_booklet
from sudoku_desktop.keeping.storage import puzzles_folder
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.runtime.budget import Budget
from tests.render.printed import page_texts
from tests.ui.user import linux_only


def choose(user, preset):
    user.menu("booklet")
    user.click(preset)


def test_a_class_sheet_has_an_example_a_ramp_and_its_answers_apart(user, tmp_path):
    (tmp_path / "class, answers.pdf").write_text("of another sheet")
    choose(user, "A class sheet")
    user.click("Title and pages")
    user.control("Footer", QLineEdit).setText("Room 4")
    user.click("Save PDF")
    user.choose_file(tmp_path / "class.pdf")
    user.click("Keep both")
    user.sees("Saved class.pdf", "Saved class, answers (2).pdf")
    user.click("Close")
    sheet, answers = page_texts(tmp_path / "class.pdf"), page_texts(tmp_path / "class, answers (2).pdf")
    assert [len(re.findall(r"Puzzle \d+", page)) for page in sheet + answers] == [4, 6, 10]
    assert ["How it works" in page for page in sheet] == [True, False]
    assert all("Room 4" in page and "Shape sudoku" in page for page in sheet + answers)
    assert (tmp_path / "class, answers.pdf").read_text() == "of another sheet"
    entries = read_booklet(puzzles_folder() / "Shape sudoku.jsonl", Budget()).entries
    blanks = [entry.game.position.blank_count for entry in entries]
    assert blanks == sorted(blanks)
    assert blanks[0] == 2 < 6 < blanks[-1]
    assert all(solves(entry.game.puzzle, entry.answer) and entry.game.alphabet is Alphabet.SHAPES for entry in entries)
    user.menu("booklet")
    assert user.control("As last time").property("current")
    user.click("Close")


def test_the_week_and_the_book_grow_harder_on_the_chosen_paper(user):
    user.menu("booklet")
    user.click("Title and pages")
    user.pick("Paper", "Legal")
    user.click("Presets")
    for preset, count, first in ("A week of dailies", 7, "Monday"), ("A graded book", 100, "Easy"):
        user.click(preset)
        order = user.front.form.order()
        levels = [task.level for task in order.tasks]
        assert (len(levels), order.sections[0].heading, order.style.paper) == (count, first, "legal")
        assert levels == sorted(levels)
        assert (levels[0], levels[-1]) == (Level.EASY, Level.EXPERT)
    user.click("Close")


def test_pictures_are_saved_as_a_numbered_set_in_a_folder_of_their_own(user, tmp_path):
    (tmp_path / "Shape sudoku").mkdir()
    choose(user, "A class sheet")
    user.control("Save pictures").menu().actions()[0].trigger()
    user.wait(lambda: isinstance(user.front, QFileDialog))
    user.choose_file(tmp_path)
    user.sees("Saved Shape sudoku (2)")
    user.click("Close")
    folder = tmp_path / "Shape sudoku (2)"
    names = [f"{kind}-{number:03}.svg" for kind in ("answer", "puzzle") for number in range(1, 11)]
    assert sorted(path.name for path in folder.glob("*.svg")) == names
    assert "Puzzle 10\nShape sudoku\nBeginner" in (folder / "captions.txt").read_text(encoding="utf-8")
    puzzle, answer = (ElementTree.parse(folder / f"{kind}-001.svg") for kind in ("puzzle", "answer"))
    assert not puzzle.findall(".//{*}text")  # the shapes need no font
    assert len(answer.findall(".//{*}path")) == len(puzzle.findall(".//{*}path")) + 2


@linux_only
def test_print_leads_to_booklets_and_answers_that_are_apart_are_printed_next(user, tmp_path):
    user.menu("print")
    user.click("Make a booklet")
    user.click("A class sheet")
    for command, name in ("Print", "sheet.pdf"), ("Print the answers", "answers.pdf"):
        user.click(command)
        user.printer().setOutputFileName(str(tmp_path / name))
        QDialog.done(user.front, QDialog.DialogCode.Accepted)
        user.sees(f"Saved {name}")
    user.click("Close")
    assert ["Answers" in page for name in ("sheet", "answers") for page in page_texts(tmp_path / f"{name}.pdf")] == [
        False,
        False,
        True,
    ]


def test_a_puzzle_in_pictures_is_typed_as_numbers_and_hinted_in_pictures(user):
    user.menu("generate")
    user.pick("Size", "4×4")
    user.pick("Symbols", "Little pictures")
    user.click("Generate")
    user.wait(lambda: any(user.position.givens))
    user.settle()
    cell = user.position.givens.index(0)
    user.enter(cell, "2")
    assert (user.position.entries[cell], user.scene.alphabet) == (2, Alphabet.PICTURES)
    user.press("Ctrl+Z")
    user.control(Alphabet.PICTURES.symbol(3)).click()
    assert user.position.entries[cell] == 3
    user.press("Ctrl+Z")
    assert re.fullmatch(r"[1-4.]{16}", user.copy())
    for _ in range(2):
        user.menu("hint")
        user.settle()
    assert any(Alphabet.PICTURES.symbol(value) in user.words for value in range(1, 5)), user.words
