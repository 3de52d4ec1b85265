"""Export, print and copying."""

import sys

import pytest
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QDialog

from sudoku_desktop.assets import asset
from sudoku_desktop.keeping.storage import config_folder
from sudoku_desktop.ui.widgets.pager import Pager
from tests.formats.samples import only_game
from tests.render.printed import page_count, page_millimetres, page_texts
from tests.ui.user import User, digits, linux_only


def test_the_solution_is_copied_as_a_grid(player):
    player.menu("export")
    player.pick("What", "The solution")
    player.pick("Format", "Boxed")
    player.click("Copy")
    player.sees("Copied")
    assert only_game(QApplication.clipboard().text()).position.shown == digits(User.SOLUTION)


@pytest.mark.parametrize(("kind", "start"), [("PDF", b"%PDF"), ("PNG", b"\x89PNG"), ("SVG", b"<?xml"), ("CSV", b"5,3")])
def test_the_puzzle_is_exported(player, tmp_path, kind, start):
    player.menu("export")
    player.pick("Format", kind)
    player.click("Save")
    player.choose_file(tmp_path / "out")
    player.sees("Saved")
    assert (tmp_path / f"out.{kind.lower()}").read_bytes().startswith(start)


def test_formats_that_cannot_hold_the_rules_are_not_offered(launch):
    user = launch(asset("examples", "09-only-sums.sudoku"))
    user.sees("Killer")
    user.menu("export")
    picker = user.control("Format")
    offered = " ".join(picker.itemText(index) for index in range(picker.count()))
    user.click("Close")
    assert "SudokuPad" in offered
    assert "CSV" not in offered


@pytest.mark.parametrize(("launched", "remark"), [(True, "If no browser opens"), (False, "No browser was found")])
def test_opening_in_sudokupad_leaves_the_link_on_the_clipboard(player, monkeypatch, launched, remark):
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda _: launched)
    player.menu("browser")
    player.sees(remark)
    assert only_game(QApplication.clipboard().text()).position.givens == digits(User.TEXTBOOK)


def test_a_solution_is_not_offered_as_a_sudokupad_link(player):
    player.menu("export")
    player.pick("What", "The solution")
    offered = [player.control("Format").findText(name) >= 0 for name in ("SudokuPad link", "f-puzzles link")]
    player.click("Close")
    assert offered == [False, True]


def test_print_previews_and_saves_the_puzzle_with_its_answer(player, tmp_path):
    player.press("Ctrl+P")
    player.click("Answer on a second page")
    preview = player.control("Preview")
    player.wait(lambda: len(preview.pages) == 2)
    player.click("Save as PDF")
    player.choose_file(tmp_path / "page.pdf")
    player.sees("Saved page.pdf")
    assert page_count(tmp_path / "page.pdf") == 2


@pytest.mark.skipif(sys.platform == "linux", reason="its dialog can print to a file")
def test_printing_with_no_printer_says_so_and_offers_the_pdf(player):
    player.press("Ctrl+P")
    player.click("Print")
    player.sees("No printer is set up")
    assert player.control("Save as PDF").isEnabled()
    player.click("Close")


@linux_only
def test_printing_goes_through_the_systems_dialog(player, tmp_path):
    player.press("Ctrl+P")
    player.click("Print")
    player.printer().setOutputFileName(str(tmp_path / "printed.pdf"))
    QDialog.done(player.front, QDialog.DialogCode.Accepted)
    player.sees("Saved printed.pdf")
    assert page_count(tmp_path / "printed.pdf") == 1


@linux_only
def test_printing_keeps_to_the_pages_that_were_asked_for(player, tmp_path):
    player.press("Ctrl+P")
    player.click("Answer on a second page")
    player.click("Print")
    printer = player.printer()
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printer.setPrintRange(printer.PrintRange.PageRange)
    printer.setFromTo(2, 2)
    QDialog.done(player.front, QDialog.DialogCode.Accepted)
    player.sees("Saved printed.pdf")
    assert page_count(tmp_path / "printed.pdf") == 1


def test_of_several_solutions_the_one_on_view_is_exported(user):
    user.paste("0034341200434321")
    user.menu("solutions")
    for _ in range(2):
        user.sees("of 2")
        on_view = user.scene.position.shown
        user.menu("export")
        user.pick("What", "One possible solution")
        user.click("Copy")
        user.wait(lambda: user.front is user.window)
        assert digits(QApplication.clipboard().text().split()[0]) == on_view
        user.workspace.results.result.findChild(Pager).turn_to(1)


def test_print_offers_a5_and_remembers_the_paper(player, tmp_path):
    player.press("Ctrl+P")
    player.pick("Paper", "A5")
    player.click("Name line")
    player.click("Save as PDF")
    player.choose_file(tmp_path / "page.pdf")
    player.sees("Saved page.pdf")
    assert "Name" in page_texts(tmp_path / "page.pdf")[0]
    assert page_millimetres(tmp_path / "page.pdf") == (148, 210)
    player.menu("booklet")
    player.click("Title and pages")
    assert player.control("Paper").currentText() == "A5"
    player.click("Close")


def test_the_paper_that_an_earlier_release_remembered_still_holds(launch):
    config_folder().mkdir(parents=True)
    (config_folder() / "settings.ini").write_text("[General]\nletter_paper=true\n")
    assert launch().workspace.settings.preferences.paper == "letter"


@pytest.mark.parametrize(("key", "centimetres"), [("copy_small_picture", 6), ("copy_large_picture", 16)])
def test_the_grid_is_copied_as_a_picture_that_knows_its_size(player, key, centimetres):
    player.menu(key)
    player.sees("Copied the grid")
    picture = QApplication.clipboard().image()
    assert picture.width() / picture.dotsPerMeterX() == pytest.approx(centimetres / 100, rel=0.01)
    assert picture.dotsPerMeterX() * 0.0254 >= 300
