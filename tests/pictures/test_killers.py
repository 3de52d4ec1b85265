from dataclasses import replace
from random import Random

import pytest

from sudoku_desktop.pictures.reading import read_picture
from sudoku_desktop.runtime.budget import Budget
from tests.pictures.vision.drawn import DARK, DASHED, PLAIN, draw, draw_killer, encoded, grids_in
from training import camera
from training.cages import draw_cages
from training.killers import cages_in, random_killer

SMALL, SOLUTION = random_killer((3, 2), Random(1))


def read(image):
    (found,) = read_picture(encoded(image, "BMP"), Budget())
    return found


def meaning(puzzle):
    return puzzle.givens, cages_in(puzzle.layout), puzzle.layout.unchecked


@pytest.mark.parametrize(
    ("cage_style", "style"),
    [
        (replace(DASHED, dashes=(0.025, 0.04), width=0.025), DARK),
        (replace(DASHED, dashes=(), width=0.015, rounding=0.1), PLAIN),
        (replace(DASHED, kind="tinted"), PLAIN),
        (replace(DASHED, kind="dash-dot", dashes=(0.14, 0.04, 0.02, 0.04)), PLAIN),
    ],
    ids=["dotted on dark", "thin", "tinted", "never trained on"],
)
def test_cages_are_read_however_they_are_drawn(cage_style, style):
    assert meaning(read(draw_killer(SMALL, cage_style, style)).game.puzzle) == meaning(SMALL)


def test_a_photo_on_its_side_is_turned_by_its_sums():
    random = Random(2)
    killer, _ = random_killer((3, 3), random)
    photo = camera.photographed(camera.seen_askew(draw_killer(killer), random), 0.6, random)
    assert meaning(read(photo.rotate(90, expand=True)).game.puzzle) == meaning(killer)


def test_cages_need_not_cover_the_grid_and_entries_stay_entries():
    killer, solution = random_killer((3, 2), Random(3), share=0.2)
    entries = tuple(0 if killer.givens[cell] or cell % 3 else value for cell, value in enumerate(solution))
    game = read(draw_killer(killer, entries=entries)).game
    assert (meaning(game.puzzle), game.position.entries) == (meaning(killer), entries)


@pytest.mark.parametrize("style", [DARK, replace(PLAIN, by_hand=True)], ids=["app", "handwriting"])
def test_without_givens_every_digit_is_an_entry(style):
    killer = replace(SMALL, givens=(0,) * 36)
    entries = tuple(value * (cell % 3 == 1) for cell, value in enumerate(SOLUTION))
    position = read(draw_killer(killer, style=style, entries=entries)).game.position
    assert not any(position.givens) and sum(map(bool, position.entries)) == 12


def test_the_cells_between_many_cages_stay_in_none():
    killer, _ = random_killer((3, 3), Random(1), share=0.6)
    assert meaning(read(draw_killer(killer)).game.puzzle) == meaning(killer)


def test_outlines_without_any_sum_do_not_make_a_killer():
    assert not grids_in(draw(marking=lambda sheet: draw_cages(sheet, [((0, 1), 0), ((5, 14), 0)], DASHED)))[0].cagings


def test_a_smudged_sum_is_worked_out_from_the_rest_and_named():
    cells, _ = next(cage for cage in cages_in(SMALL.layout) if cage[1] > 9)
    image, (row, column) = draw_killer(SMALL), divmod(cells[0], 6)
    left, top = 32 + 64 * column + 13, 32 + 64 * row + 4
    image.paste(image.crop((left, top, left + 12, top + 14)).resize((1, 2)).resize((12, 14)), (left, top))
    found = read(image)
    assert meaning(found.game.puzzle) == meaning(SMALL) and found.doubtful == cells[:1]


def test_a_misprinted_killer_stays_as_pictured_and_is_in_doubt():
    (cells, total), *rest = cages_in(SMALL.layout)
    found = read(draw_killer(SMALL, cages=[(cells, total + 1), *rest]))
    assert meaning(found.game.puzzle) == (SMALL.givens, ((cells, total + 1), *rest), True)
