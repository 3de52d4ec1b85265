from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from sudoku_desktop.pictures.reading import read_picture
from sudoku_desktop.pictures.vision.reader import read_within
from sudoku_desktop.pictures.vision.reading import Notice
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.puzzle.variants import variants_of
from sudoku_desktop.runtime.budget import Budget
from tests.pictures.vision.drawn import CLUES, DARK, ENTRIES, PLAIN, draw, encoded, grids_in, only_grid, puzzle
from training import camera, markings
from training.scenes import contents_of
from training.sheet import Content, boxes

GREY = (205, 205, 205)


def filled(cells, contents=None, fill=GREY):
    contents = contents or contents_of(CLUES)
    return [replace(content, fill=fill) if cell in cells else content for cell, content in enumerate(contents)]


@pytest.mark.parametrize(
    ("box", "alphabet"),
    [
        ((2, 2), Alphabet.NUMBERS),
        ((3, 2), Alphabet.NUMBERS),
        ((2, 3), Alphabet.LETTERS),
        ((4, 3), Alphabet.DIGITS_THEN_LETTERS),
        ((4, 4), Alphabet.HEX),
        ((5, 5), Alphabet.NUMBERS),
    ],
)
def test_the_size_boxes_and_alphabet_are_found(box, alphabet):
    clues, _ = puzzle(*box)
    image = draw(contents_of(clues, alphabet=alphabet), replace(PLAIN, height=0.5), boxes(box[0] * box[1], box[0]))
    grid = only_grid(camera.resized(image, 0.6))
    assert (grid.layout.box, grid.alphabet, grid.clues, grid.notices) == (box, alphabet, clues, ())


@pytest.mark.parametrize("turn", [90, 180, 270])
def test_a_bent_and_shadowed_page_is_read_whichever_way_up(turn):
    random = Random(turn)
    photo = camera.photographed(camera.seen_askew(camera.resized(draw(), 0.7), random), 1, random)
    assert only_grid(photo.rotate(turn, expand=True)).clues == CLUES


def test_the_straightened_picture_is_upright_and_the_corners_say_where_it_was():
    grid = next(read_picture(encoded(draw().rotate(90)), Budget())).source_picture()
    assert np.allclose(grid.corners, [(0.05, 0.95), (0.05, 0.05), (0.95, 0.05), (0.95, 0.95)], atol=0.005)
    width, height, rgb = grid.picture
    assert width == height and width % 9 == 0
    upright = draw().crop((32, 32, 608, 608)).resize((width, height))
    assert np.abs(np.frombuffer(rgb, np.uint8).astype(int) - np.ravel(upright)).mean() < 6


@pytest.mark.parametrize(
    "style",
    [PLAIN, DARK, replace(PLAIN, lines="dashes", framed=False), replace(PLAIN, lines="tiles", thin_ink=GREY)],
    ids=["light", "dark", "dashes", "tiles"],
)
def test_an_app_gives_its_clues_and_entries_but_not_its_pencil_marks_or_highlights(style):
    contents = [each if each.sign else Content(pencil_marks=(1, 5, 6)) for each in contents_of(CLUES, ENTRIES)]
    highlight = (60, 65, 90) if style is DARK else (215, 230, 250)
    grid = only_grid(draw(filled({*range(36, 45), *range(2, 81, 9)}, contents, highlight), style))
    assert (grid.clues, grid.entries, grid.notices, grid.layout.extra_houses) == (CLUES, ENTRIES, (), ())


def test_an_app_may_mark_its_clues_only_by_their_fill():
    contents = filled({cell for cell in range(81) if CLUES[cell]}, contents_of(CLUES, ENTRIES))
    grid = only_grid(draw(contents, replace(PLAIN, entry_ink=PLAIN.ink)))
    assert (grid.clues, grid.entries) == (CLUES, ENTRIES)


def test_an_app_may_mark_its_clues_only_by_bold_type():
    bold = draw().filter(ImageFilter.MinFilter(3))
    image = ImageChops.darker(bold, draw(contents_of([0] * 81, ENTRIES), replace(PLAIN, entry_ink=PLAIN.ink)))
    grid = only_grid(image)
    assert (grid.clues, grid.entries) == (CLUES, ENTRIES)


def test_signs_as_small_as_pencil_marks_are_read_if_the_grid_has_no_larger():
    contents = [each if each.sign else Content(pencil_marks=(1, 4, 5, 9)) for each in contents_of(CLUES)]
    grid = only_grid(draw(contents, replace(PLAIN, height=0.27)).rotate(90))
    assert (grid.clues, any(grid.entries)) == (CLUES, False)


def test_tiles_with_an_inner_border_are_not_cages():
    def bevel(sheet):
        for cell in range(81):
            sheet.pen.rectangle(sheet.square(cell, 0.09), outline="grey", width=2)

    grid = only_grid(draw(marking=bevel))
    assert (grid.clues, grid.notices) == (CLUES, ())


@pytest.mark.parametrize("pen", [(30, 50, 160), (20, 20, 20)], ids=["blue", "black"])
def test_handwriting_gives_entries_and_print_gives_clues(pen):
    image = draw(contents_of(CLUES, ENTRIES), replace(PLAIN, by_hand=True, entry_ink=pen))
    grid = only_grid(camera.photographed(image, 0.8, Random(1)))
    assert grid.clues == CLUES
    assert all(cell.doubtful or cell.value == entry for cell, entry in zip(grid.cells, ENTRIES, strict=True) if entry)


def test_the_windows_of_a_small_windoku_are_read():
    grid = only_grid(draw(filled({7, 8, 9, 13, 14, 15}, contents_of(puzzle(3, 2)[0])), regions=boxes(6, 3)))
    assert variants_of(grid.layout) == ("windoku",)


def test_a_jigsaw_is_read_from_its_thick_lines():
    regions = [int(sign) for sign in "00011 00211 32221 33244 33444".replace(" ", "")]
    clues = (1, 0, 0, 0, 2, *[0] * 7, 3, *[0] * 7, 4, 0, 0, 0, 5)
    grid = only_grid(draw(contents_of(clues), regions=regions))
    assert (grid.layout.box, list(grid.layout.regions), grid.clues) == (None, regions, clues)


def test_shaded_or_ruled_diagonals_and_shaded_windows_are_read():
    diagonals = {*range(0, 81, 10), *range(8, 73, 8)}
    windows = {cell for cell in range(81) if cell // 9 % 4 and cell % 9 % 4}
    images = draw(filled(diagonals)), draw(marking=markings.draw_diagonals), draw(filled(windows))
    found = [(variants_of(grid.layout), grid.notices) for grid in map(only_grid, images)]
    assert found == [(("x",), ()), (("x",), ()), (("windoku",), ())]


@pytest.mark.parametrize(
    ("marking", "notice"),
    [
        (markings.draw_paths, Notice.MARKINGS),
        (markings.draw_edge_signs, Notice.MARKINGS),
    ],
)
def test_markings_that_are_not_read_are_noticed(marking, notice):
    grid = only_grid(draw(marking=marking))
    assert (grid.notices, grid.clues) == ((notice,), CLUES)


def test_the_grids_of_a_page_come_in_reading_order_and_a_small_solution_last():
    puzzles = [puzzle(3, 2, seed) for seed in range(3)]
    page = Image.new("RGB", (700, 700), "white")
    page.paste(camera.resized(draw(contents_of(puzzles[0][1]), regions=boxes(6, 3)), 0.45), (60, 60))
    for (clues, _), place in zip(puzzles, [(350, 0), (0, 350), (350, 340)], strict=True):
        page.paste(camera.resized(draw(contents_of(clues), regions=boxes(6, 3)), 0.75), place)
    assert [grid.clues for grid in grids_in(page)] == [*(clues for clues, _ in puzzles), puzzles[0][1]]


def test_what_only_looks_like_a_sudoku_is_not_read():
    random, even = Random(1), replace(PLAIN, thick=PLAIN.thin, thick_ink=PLAIN.thin_ink)
    crossword = draw(filled(random.sample(range(81), 20), [Content()] * 81, (0, 0, 0)), even)
    table = draw([Content(str(random.randrange(26))) for _ in range(81)], even)
    cut_off = draw().crop((0, 0, 640, 370))
    words = Image.new("RGB", (400, 300), "white")
    ImageDraw.Draw(words).text((5, 5), "Nothing but 1984 words, DOBBED on a page\n" * 12, "black", font_size=20)
    assert [grids_in(image) for image in (crossword, table, cut_off, words, Image.new("RGB", (1, 1)))] == [[]] * 5


def test_rough_corners_in_any_order_are_enough():
    corners = (0.94, 0.96), (0.06, 0.04), (0.04, 0.95), (0.96, 0.06)
    grid = read_within(np.asarray(draw().rotate(180)), corners, 9, Budget())
    assert (grid.layout.box, grid.clues) == ((3, 3), CLUES)


@pytest.mark.parametrize(
    ("corners", "size", "words"),
    [
        (((0, 0), (1, 0), (1, 1), (0, 1)), 26, "4 to 25"),
        (((0.5, 0.5),) * 4, 9, "do not enclose"),
        (((0, 0), (1, 0), (0.3, 0.3), (0, 1)), 9, "do not enclose"),
    ],
)
def test_impossible_corners_or_sizes_are_refused(corners, size, words):
    with pytest.raises(PuzzleError, match=words):
        read_within(np.asarray(draw()), corners, size, Budget())
