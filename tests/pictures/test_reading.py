import struct
import subprocess
import sys
import zlib
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageOps

from sudoku_desktop import SudokuMIPSolver
from sudoku_desktop.pictures import images
from sudoku_desktop.pictures.reading import NoGrid, page_count, preview, read_corners, read_picture
from sudoku_desktop.pictures.signatures import is_picture
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.runtime.budget import Budget, Stopped
from tests.pictures.vision.drawn import CLUES, draw, encoded, puzzle
from training import markings
from training.scenes import contents_of
from training.sheet import boxes

SMALL = puzzle(2, 2)[0]
IMAGE = draw(contents_of(SMALL), regions=boxes(4, 2))
HEIC = Path(__file__).with_name("small.heic").read_bytes()  # IMAGE; pi-heif cannot write


def clues_in(data):
    return [found.game.position.givens for found in read_picture(data, Budget())]


def clues_and_omissions(data):
    omissions = []
    found = read_picture(data, Budget(), lambda *omission: omissions.append(omission))
    return [each.game.position.givens for each in found], omissions


def pdf(*drawings, trailer="", rotate=0):
    pages = range(3, 3 + 2 * len(drawings), 2)
    kids = " ".join(f"{page} 0 R" for page in pages)
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>"]
    font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    for page, drawing in zip(pages, drawings, strict=True):
        objects.append(
            f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 200]/Rotate {rotate}{font}/Contents {page + 1} 0 R>>"
        )
        objects.append(f"<</Length {len(drawing)}>>stream\n{drawing}\nendstream")
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def typeset(clues, mode=0):
    """A 4×4 grid as PDF operators. Text in mode 3 is invisible."""
    lines = [
        f"{2 - n % 2 * 1.5} w {40 + 30 * n} 40 m {40 + 30 * n} 160 l 40 {40 + 30 * n} m 160 {40 + 30 * n} l S"
        for n in range(5)
    ]
    texts = [
        f"BT /F 20 Tf {mode} Tr {49 + cell % 4 * 30} {138 - cell // 4 * 30} Td ({clue}) Tj ET"
        for cell, clue in enumerate(clues)
        if clue
    ]
    return "\n".join(lines + texts)


def png_claiming(width, height):
    data = encoded(IMAGE)
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def transparent():
    image = Image.new("RGBA", IMAGE.size)
    image.putalpha(ImageOps.invert(IMAGE.convert("L")))
    return image


def with_mistyped_exif():
    """It lies on its side, and its resolution is given as text."""
    tags = struct.pack("<HHIHH", 0x112, 3, 1, 6, 0) + struct.pack("<HHI4s", 0x11A, 2, 3, b"72")
    return encoded(IMAGE.rotate(90), "JPEG", exif=b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + tags + bytes(4))


GREYS = np.asarray(IMAGE.convert("L"))
FILES = {
    **{kind: encoded(IMAGE, kind) for kind in ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF")},
    "HEIC": HEIC,
    "CMYK": encoded(IMAGE.convert("CMYK"), "JPEG"),
    "16 bits": encoded(Image.fromarray(np.asarray(IMAGE.convert("L"), np.uint16) * 200 + 5000)),
    "mistyped EXIF": with_mistyped_exif(),
    "Lab": encoded(IMAGE.convert("LAB"), "TIFF"),
    "float": encoded(Image.fromarray(GREYS / np.float32(255)), "TIFF"),
    "32 bits": encoded(Image.fromarray(GREYS.astype(np.int32) << 20), "TIFF"),
    "big-endian": encoded(Image.fromarray(GREYS.astype(">u2") * np.uint16(16)), "TIFF"),
    "white is zero": encoded(Image.fromarray(~(GREYS * np.uint16(257))), "TIFF", tiffinfo={262: 0}),
    "BigTIFF": encoded(IMAGE, "TIFF", big_tiff=True),
    "transparent": encoded(transparent()),
    "scan": encoded(ImageOps.expand(IMAGE, (900, 0), "white"), "PDF"),
}


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_picture_is_read(kind):
    assert is_picture(FILES[kind][:16])
    assert clues_in(FILES[kind]) == [SMALL]


@pytest.mark.parametrize("kind", ["Lab", "float", "white is zero"])
def test_paper_stays_white_and_ink_black(kind):
    assert np.abs(images.decode_image(FILES[kind], Budget()).mean(axis=2) - GREYS).max() < 8


def test_every_page_of_a_tiff_is_read_and_one_that_is_damaged_is_named():
    other = puzzle(2, 2, seed=2)[0]
    data = encoded(IMAGE, "TIFF", save_all=True, append_images=[draw(contents_of(other), regions=boxes(4, 2))])
    assert clues_and_omissions(data) == ([SMALL, other], [])
    clues, ((message, is_loss),) = clues_and_omissions(data[:-9000])
    assert clues == [SMALL] and is_loss and message.startswith("Page 2 was left out. The picture is damaged")


def test_a_grid_that_is_no_sudoku_is_named_beside_one_that_is():
    page = Image.new("RGB", (700, 320), "white")
    page.paste(IMAGE)
    page.paste(draw(contents_of([7] * 16), regions=boxes(4, 2)), (380, 0))
    assert clues_and_omissions(encoded(page)) == (
        [SMALL],
        [("1 grid in the picture could not be read as a Sudoku.", True)],
    )


def test_an_answer_is_left_out_only_after_its_own_puzzle():
    answer, other_answer = puzzle(2, 2)[1], puzzle(2, 2, seed=2)[1]
    clues, ((message, is_loss),) = clues_and_omissions(pdf(*map(typeset, (SMALL, other_answer, answer))))
    assert clues == [SMALL, other_answer] and "answer to an earlier puzzle" in message and not is_loss


def test_digits_in_the_fields_of_a_form_are_seen():
    cell = SMALL.index(max(SMALL))
    left, bottom = 42 + cell % 4 * 30, 132 - cell // 4 * 30
    field = f"/Subtype/Widget/FT/Tx/T(a)/V({SMALL[cell]})/Q 1/F 4/DA(/Helv 20 Tf 0 g)"
    field += f"/Rect[{left} {bottom} {left + 26} {bottom + 26}]"
    data = pdf(typeset([clue * (each != cell) for each, clue in enumerate(SMALL)]))
    data = data.replace(b"/Catalog", b"/Catalog/AcroForm<</Fields[9 0 R]/NeedAppearances true>>")
    data = data.replace(b"/Rotate", b"/Annots[9 0 R]/Rotate")
    data = data.replace(b"trailer", f"9 0 obj\n<<{field}>>\nendobj\ntrailer".encode())
    assert next(read_picture(data, Budget())).game.position.played == SMALL


def test_a_picture_without_one_solution_is_unchecked_and_keeps_its_margin():
    few = [clue * (cell < 4) for cell, clue in enumerate(SMALL)]
    found, sound = read_picture(pdf(typeset(few), typeset(SMALL)), Budget())
    assert found.game.position.layout.unchecked and "rule that was not read" in found.notes[0]
    assert (found.source_picture().margin, sound.source_picture().margin, sound.notes) == (2, 0, ())


def test_text_is_not_taken_for_a_picture():
    assert not any(map(is_picture, [b"", b"BMW 530070000", b"GIF 123", "%PDF-1.4"]))


def test_a_pdf_gives_the_grids_of_each_page_and_reports_its_progress():
    other, reports = puzzle(2, 2, seed=2)[0], []
    data = pdf(typeset(SMALL), "", typeset(other))
    found = list(read_picture(data, Budget(on_progress=reports.append)))
    assert [(each.page, each.game.position.givens) for each in found] == [(0, SMALL), (2, other)]
    assert [report[:2] for report in reports] == [(0, 3), (1, 3), (2, 3)]
    assert (page_count(data), clues_and_omissions(data)[1]) == (3, [("No grid was found on page 2.", True)])


def test_the_text_of_a_pdf_makes_its_clues_certain_but_hidden_text_is_no_clue():
    hidden = typeset([0 if clue else 1 for clue in SMALL], mode=3)
    (found,) = read_picture(pdf(f"{typeset(SMALL)}\n{hidden}", rotate=90), Budget())
    assert found.game.position.givens == SMALL
    assert all(sorted(cell.odds)[-2] < -20 for cell in found.reading.cells if cell.value)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (FILES["JPEG"][:2000], "picture is damaged"),
        (FILES["PNG"][:20], "picture is damaged"),
        (FILES["WEBP"][:500], "picture is damaged"),
        (HEIC[:900], "picture is damaged"),
        (png_claiming(10_001, 10_000), "100 megapixels"),
        (png_claiming(90_000, 90_000), "100 megapixels"),
        (b"%PDF-1.7\n", "PDF is damaged"),
        (pdf("", trailer=f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O({'o' * 32})/U({'u' * 32})>>"), "locked"),
        (pdf(*[""] * 2001), "2,000 pages"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_the_reason(data, words):
    with pytest.raises(PuzzleError, match=words):
        clues_in(data)


def test_without_a_grid_there_is_still_a_preview_turned_as_the_camera_asks():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    data = encoded(Image.new("RGB", (400, 200), "red"), exif=exif)
    with pytest.raises(NoGrid, match="No Sudoku grid"):
        clues_in(data)
    assert preview(data, Budget(), side=100) == (50, 100, b"\xff\0\0" * 5000)


def test_a_grid_without_lines_is_read_from_its_corners():
    image = IMAGE.copy()
    for line in range(32, 289, 64):
        image.paste("white", (line - 4, 0, line + 4, 320))
        image.paste("white", (0, line - 4, 320, line + 4))
    found = read_corners(encoded(image), ((0.1, 0.1), (0.9, 0.1), (0.9, 0.9), (0.1, 0.9)), 4, Budget())
    assert found.game.position.givens == SMALL


@pytest.mark.parametrize("checks", [1, 4, 12])
def test_reading_can_be_cancelled_at_any_stage(checks, monkeypatch):
    answers, budget = iter([False] * checks), Budget()
    monkeypatch.setattr(Budget, "stopped", property(lambda _: next(answers, True)))
    with pytest.raises(Stopped):
        list(read_picture(FILES["PNG"], budget))


def test_the_api_takes_a_picture_unless_it_has_other_rules(tmp_path):
    (tmp_path / "photo.jpg").write_bytes(encoded(draw(), "JPEG"))
    assert SudokuMIPSolver.from_picture(tmp_path / "photo.jpg").to_string() == "".join(map(str, CLUES))
    with pytest.raises(ValueError, match="rules"):
        SudokuMIPSolver.from_picture(encoded(draw(marking=markings.draw_paths)))


def test_nothing_for_pictures_is_imported_until_one_is_read():
    script = (
        "import sys, sudoku_desktop.cli.running;"
        "print(*{'PIL', 'pypdfium2', 'pi_heif', 'threadpoolctl', 'sudoku_desktop.pictures.vision'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == "\n"


def test_a_picture_is_the_same_when_converted_in_strips(monkeypatch):
    monkeypatch.setattr(images, "_WORKING_PIXELS", IMAGE.width * IMAGE.height // 5)
    whole = images.decode_image(FILES["transparent"], Budget())
    monkeypatch.setattr(images, "_STRIP_PIXELS", 10_000)
    assert np.array_equal(images.decode_image(FILES["transparent"], Budget()), whole)


def test_a_picture_that_does_not_fit_in_memory_is_refused(monkeypatch):
    monkeypatch.setattr(Image.Image, "crop", Mock(side_effect=MemoryError))
    with pytest.raises(PuzzleError, match="not enough memory"):
        clues_in(FILES["PNG"])
