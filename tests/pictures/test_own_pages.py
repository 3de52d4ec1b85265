"""What the program prints, it reads back."""

from random import Random

import pytest
from PIL import Image

from sudoku_desktop.game.game import Game
from sudoku_desktop.generator.generate import generate
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.pictures.reading import read_picture
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.render.export import export_bytes
from sudoku_desktop.runtime.budget import Budget
from tests.pictures.vision.drawn import encoded, puzzle
from training import camera
from training.killers import random_killer

pytestmark = pytest.mark.usefixtures("qapp")


def printed(puzzles, kind="pdf", **options):
    return export_bytes([*map(Game.start, puzzles)], kind, Budget(), **options)


def read_back(data):
    return [found.game.puzzle for found in read_picture(data, Budget())]


def generated(variant, box):
    return generate(Recipe(box, frozenset([variant]), difficulty=0.5, seed=1), Budget()).puzzle


def test_a_page_of_four_gives_four_and_their_answers_are_left_out():
    killer, answer = random_killer((3, 3), Random(1))
    clues, answers = zip(*(puzzle(seed=seed) for seed in range(3)), strict=True)
    puzzles = [*(Puzzle(Layout.boxed(3, 3), each) for each in clues), killer]
    assert read_back(printed(puzzles, per_page=4, answers=[*answers, tuple(answer)])) == puzzles


@pytest.mark.parametrize(("variant", "box"), [("butterfly", (3, 3)), ("flower", (3, 2)), ("gattai-8", (2, 2))])
def test_overlapping_grids_are_one_puzzle(variant, box):
    made = generated(variant, box)
    assert read_back(printed([made], "png")) == [made]


def test_a_photo_of_a_samurai_on_its_side_is_one_puzzle(tmp_path):
    made, random = generated("samurai", (3, 3)), Random(1)
    (tmp_path / "page.png").write_bytes(printed([made], "png"))
    with Image.open(tmp_path / "page.png") as page:
        photo = camera.photographed(camera.seen_askew(page.convert("RGB").resize((800, 800)), random), 0.7, random)
    assert read_back(encoded(photo.rotate(90, expand=True), "BMP")) == [made]
