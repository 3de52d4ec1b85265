"""Draws the pages of a PDF and takes their text, with PDFium."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from threading import Lock

import pypdfium2 as pdfium

from sudoku_desktop.pictures.vision.pixels import Array
from sudoku_desktop.pictures.vision.reading import Character
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.words import tr

_SIDE = 2200  # pixels along a page's longer side
_MOST_CHARACTERS = 30_000  # on a page
_LOCKED = (pdfium.raw.FPDF_ERR_PASSWORD, pdfium.raw.FPDF_ERR_SECURITY)

_one_at_a_time = Lock()  # PDFium must not be called from two threads at once


def count_pages(data: bytes) -> int:
    with _opened(data) as document:
        return len(document)


def decode_page(data: bytes, index: int) -> tuple[Array, list[Character]]:
    with _opened(data) as document:
        document.init_forms()  # or what was typed into its fields would not be drawn
        if document.formenv:
            pdfium.raw.FPDF_RemoveFormFieldHighlight(document.formenv)
        page = document[index]
        scale = _SIDE / max(page.get_size())
        with closing(page.render(scale, rev_byteorder=True)) as bitmap:
            pixels = bitmap.to_numpy()[..., :3].copy()
            to_pixels = bitmap.get_posconv(page).to_bitmap
        text, characters = page.get_textpage(), []
        for place in range(min(text.count_chars(), _MOST_CHARACTERS)):
            code = pdfium.raw.FPDFText_GetUnicode(text, place)
            if code < 128 and chr(code).isalnum():
                left, bottom, right, top = text.get_charbox(place, loose=True)
                x, y = to_pixels((left + right) / 2, (bottom + top) / 2)
                height = max(top - bottom, right - left) * scale / _SIDE
                characters.append(Character(chr(code), (x / pixels.shape[1], y / pixels.shape[0]), height))
        return pixels, characters


@contextmanager
def _opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    try:
        with _one_at_a_time, closing(pdfium.PdfDocument(data)) as document:
            yield document
    except pdfium.PdfiumError as error:
        if error.err_code in _LOCKED:
            raise PuzzleError(tr("The PDF is locked. Save a copy without a password, and open that.")) from error
        raise PuzzleError(tr("The PDF is damaged or incomplete, so it cannot be read.")) from error
