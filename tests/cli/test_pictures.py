from dataclasses import replace

import pytest
from PIL import Image

from tests.pictures.vision.drawn import CLUES, ENTRIES, SOLUTION, draw, puzzle
from training import markings
from training.scenes import contents_of
from training.sheet import boxes


@pytest.fixture
def read(cli, tmp_path):
    def run(image, *flags):
        image.save(tmp_path / "picture.png", compress_level=1)
        return cli("-f", tmp_path / "picture.png", *flags)

    return run


def test_a_picture_gives_its_clues_and_on_request_its_entries(read):
    image = draw(contents_of(CLUES, ENTRIES))
    position = read(image, "--convert", "json", "--content", "position").object
    assert (position["givens"], position["entries"], position["doubtful"]) == (list(CLUES), list(ENTRIES), [])
    assert read(image, "--json").object["solutions"] == [list(SOLUTION)]


def test_a_clue_that_cannot_be_made_out_is_named(read):
    contents = contents_of(CLUES)
    contents[40] = replace(contents[40], sign="W")
    run = read(draw(contents), "--convert", "json")
    assert (run.object["doubtful"], run.err) == ([40], "Check against the picture: r5c5.\n")


def test_each_grid_is_a_puzzle_and_the_flags_amend_it(read):
    page, puzzles = Image.new("RGB", (896, 448)), [puzzle(3, 2, seed)[0] for seed in (1, 2)]
    for place, clues in enumerate(puzzles):
        page.paste(draw(contents_of(clues), regions=boxes(6, 3)), (448 * place, 0))
    objects = read(page, "--convert", "json", "-w", 2, "-H", 3, "--variant", "x").objects
    assert [(tuple(each["givens"]), each["box_width"], len(each["extra_houses"])) for each in objects] == [
        (clues, 2, 2) for clues in puzzles
    ]
    assert read(page, "-w", 3).status == 1


def test_lines_that_were_not_read_leave_the_answer_unchecked(read):
    run = read(draw(marking=markings.draw_paths), "--json")
    assert run.object["unchecked"] and "shapes, which were not read" in run.err


def test_a_picture_without_a_grid_is_refused(read):
    run = read(Image.new("RGB", (300, 200), "white"))
    assert run.status == 1 and "No Sudoku grid" in run.err
