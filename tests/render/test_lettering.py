"""What is drawn can be read, whatever fonts the system has."""

import os
import re
import subprocess
import sys
from string import ascii_uppercase, digits
from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QFont, QFontMetricsF, QRawFont

from sudoku_desktop.game.game import Details, Game
from sudoku_desktop.pictures.reading import read_picture
from sudoku_desktop.render.export import export_bytes
from sudoku_desktop.render.lettering import shipped_font, with_symbols
from sudoku_desktop.runtime.budget import Budget
from tests.solver.cases import TEXTBOOK


@pytest.mark.parametrize("kind", ["png", "pdf"])
def test_a_picture_is_read_back_as_its_puzzle_on_a_system_without_fonts(tmp_path, kind):
    (tmp_path / "fonts.conf").write_text(f"<fontconfig><cachedir>{tmp_path}</cachedir></fontconfig>")
    program = "from sudoku_desktop.cli.main import main; main()"
    command = [sys.executable, "-c", program, "-s", "".join(map(str, TEXTBOOK.givens)), "--convert", kind]
    environment = os.environ | {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}
    picture = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    assert [each.game.position.shown for each in read_picture(picture, Budget())] == [TEXTBOOK.givens]


@pytest.mark.parametrize("bold", [False, True])
def test_the_font_has_digits_of_one_width_and_the_letters_of_german_and_spanish(bold):
    font = shipped_font(40, bold)
    face = QRawFont.fromFont(font)
    assert (face.familyName(), face.weight()) == ("Roboto", 700 if bold else 400)
    assert len({QFontMetricsF(font).horizontalAdvance(digit) for digit in digits}) == 1
    assert all(face.supportsCharacter(ord(sign)) for sign in ascii_uppercase + "ÄÖÜäöüßÁÉÍÓÚáéíóúÑñ¿¡„“”«»×–…")


def test_a_page_holds_the_shipped_font_and_no_other():
    page = export_bytes([Game.start(TEXTBOOK, Details("Übung", level="easy"))], "pdf", Budget())
    assert {b"Roboto" in name for name in re.findall(rb"/FontName /(\S+)", page)} == {True}


def test_a_drawing_names_fonts_for_a_viewer_that_lacks_ours():
    drawing = ElementTree.fromstring(export_bytes([Game.start(TEXTBOOK)], "svg", Budget()))
    assert {text.get("font-family") for text in drawing.iterfind(".//{*}text")} == {"Roboto, Arial, sans-serif"}


def test_a_font_that_is_given_our_symbols_keeps_its_own_letters():
    plain = QFont("Sans Serif")
    before = QFontMetricsF(plain).averageCharWidth()
    assert QFontMetricsF(with_symbols(plain)).averageCharWidth() == before
