"""Overlapping grids as text, and from KSudoku."""

import random

import pytest

from sudoku_desktop.formats.writing import FORMATS
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.variants import Overlap, blank_layout
from tests.formats.samples import LINE, PUZZLE, only_game, opened
from tests.formats.test_other_formats import ksudoku

TINY = Layout.boxed(2, 2, ((0, 0), (0, 6), (3, 3), (6, 0), (6, 6)))
UNNAMED = [
    Layout.boxed(3, 3, ((0, 0), (6, 6))),
    Layout.boxed(3, 3, ((0, 0), (3, 3), (6, 6))),
    Layout.boxed(3, 3, ((0, 9), (3, 0), (6, 6), (9, 12), (12, 3))),  # a windmill that turns the other way
    TINY,
]
HOLED = [blank_layout((3, 3), [overlap]) for overlap in Overlap if overlap != "butterfly"] + UNNAMED


def puzzle_on(layout):
    shape, (width, height), chance = layout.shape, layout.box, random.Random(1)
    places = map(shape.place, range(shape.cell_count))
    full = ((row % height * width + row // height + column) % shape.size + 1 for row, column in places)
    return Puzzle(layout, tuple(value * (shape.has(i) and chance.random() < 0.4) for i, value in enumerate(full)))


def drawn(puzzle, gap="", blank=".", hole=" "):
    shape = puzzle.layout.shape
    signs = [str(value or blank) if shape.has(cell) else hole for cell, value in enumerate(puzzle.givens)]
    return "".join(gap.join(signs[i : i + shape.width]).rstrip(" ") + "\n" for i in range(0, len(signs), shape.width))


SAMURAI = puzzle_on(HOLED[0])


@pytest.mark.parametrize("layout", HOLED)
def test_the_outline_tells_the_grids(layout):
    puzzle = puzzle_on(layout)
    for text in drawn(puzzle), drawn(puzzle, " ", "0"), drawn(puzzle, ",", "0", ""):
        assert only_game(text).puzzle == puzzle


@pytest.mark.parametrize(
    "text",
    [
        "Sunday’s samurai\r\n2024-01-07\r\n" + drawn(SAMURAI).replace("\n", "\r\n"),
        drawn(SAMURAI, hole=""),  # a web page has swallowed the spaces
        drawn(SAMURAI, " ").replace(" ", "\xa0"),
        "".join("> " + line for line in drawn(SAMURAI).splitlines(keepends=True)),
        "".join(line + "\n" * (n % 3 == 0) for n, line in enumerate(drawn(SAMURAI).splitlines(keepends=True), 1)),
        drawn(SAMURAI, "\t", "", ""),
        drawn(SAMURAI, ",", "0", "").replace(",0,", ",,", 1),
        drawn(SAMURAI, blank="0", hole="0").replace("\n", ""),
    ],
    ids=range(8),
)
def test_a_samurai_opens_however_it_was_saved(text):
    assert only_game(text).puzzle == SAMURAI


def test_a_paste_that_lost_its_first_indent_opens():
    flower = puzzle_on(blank_layout((3, 3), ["flower"]))
    assert only_game(drawn(flower).strip()).puzzle == flower


def test_sheets_stand_among_other_puzzles_with_their_titles():
    games = opened(f"One\n{drawn(SAMURAI)}\n{LINE}\n\nThree\n{drawn(SAMURAI, ' ')}").games
    assert [(game.puzzle, game.details.title) for game in games] == [(SAMURAI, "One"), (PUZZLE, ""), (SAMURAI, "Three")]


def test_a_short_row_is_named():
    lines = drawn(SAMURAI).splitlines()
    with pytest.raises(PuzzleError, match=r"Line 7.*21 cells, not 20"):
        opened("\n".join([*lines[:6], lines[6][:-1], *lines[7:]]))


def test_a_butterfly_must_be_named():
    butterfly = puzzle_on(blank_layout((3, 3), ["butterfly"]))
    assert only_game(drawn(butterfly)).puzzle.size == 12
    assert only_game(drawn(butterfly), overlap=Overlap.BUTTERFLY, box=(3, 3)).puzzle == butterfly
    with pytest.raises(PuzzleError, match="Butterfly"):
        opened(drawn(SAMURAI), overlap=Overlap.BUTTERFLY)


@pytest.mark.parametrize("box", [(2, 2), (3, 2), (2, 3), (3, 3), (4, 3)])
def test_every_layout_reads_back_from_a_boxed_grid(box):
    games = [Game.start(puzzle_on(layout)) for layout in [*(blank_layout(box, [each]) for each in Overlap), TINY]]
    reading = opened("".join(FORMATS["grid"].write(games)))
    assert ([game.puzzle for game in reading.games], reading.problems) == ([game.puzzle for game in games], ())


@pytest.mark.parametrize("layout", [TINY, blank_layout((3, 3), ["windmill"]), blank_layout((3, 3), ["gattai-8"])])
def test_ksudoku_gives_its_grids_whole_or_house_by_house(layout):
    puzzle, shape = puzzle_on(layout), layout.shape
    order = [row * shape.width + column for column in range(shape.width) for row in range(shape.height)]
    cliques = [" ".join(str(order.index(cell)) for cell in house.cells) for house in layout.houses]
    groups = [f'<sudokugroups at="{column * shape.height + row}" withblocks="1"/>' for row, column in shape.corners]
    values = "".join("_bcdefghij"[puzzle.givens[cell]] if shape.has(cell) else "." for cell in order)
    for tags in groups, [f"<clique>{cells}</clique>" for cells in cliques]:
        sides = f'order="{shape.size}" sizeX="{shape.width}" sizeY="{shape.height}"'
        assert only_game(ksudoku(f'<graph type="custom" {sides}>{"".join(tags)}</graph>', values)).puzzle == puzzle
