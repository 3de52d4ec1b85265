"""What solvers and forums exchange: one-line codes, tagged candidate grids and SudoCue's games."""

from string import ascii_lowercase, digits

import pytest

from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.shape import Shape
from sudoku_desktop.rules.kinds.cage import Cage
from tests.formats.samples import GIVENS, LINE, PUZZLE, SOLVED, framed, laid_out, only_game, opened

SOLUTION = tuple(map(int, SOLVED))
CAGES = [Cage((cell, cell + 1, cell + 2), sum(SOLUTION[cell : cell + 3])) for cell in range(0, 81, 3)]
KILLER = Puzzle.empty(Layout.boxed(3, 3).with_rules(CAGES))
REGIONS = (0,) * 8 + (1, 0) + (1,) * 8 + tuple(cell // 9 for cell in range(18, 81))
WIKI = "https://www.sudokuwiki.org/"
BASE_36 = digits + ascii_lowercase
PACKED = [*GIVENS[:2], 9 + 4, 18 + 0b100010, *(value or 18 + 511 for value in GIVENS[4:])]
CANDIDATES = [str(value or 124) for value in GIVENS]
SDX = laid_out([*CANDIDATES[:2], "u4", "26", *CANDIDATES[4:]], " ")
FORUM = framed(CANDIDATES, row="| {} |").replace("124", "#124", 1).replace(" 124", " 12-4", 1)
CODES = {
    "hodoku": f":0100-x:4:53+4{LINE[3:]}:116 816::",
    "packed": f"{WIKI}sudoku.htm?bd=S9B" + "".join(BASE_36[cell // 36] + BASE_36[cell % 36] for cell in PACKED),
    "colours": f"{WIKI}killersudoku.htm?bd={('111222' * 14)[:81]},"
    + "".join(f"00{cage.number:02}00" for cage in CAGES),
    "jsudoku": "3x3::k:" + "".join(f"{256 * cage.number + number}:" * 3 for number, cage in enumerate(CAGES)),
    "sumocue": "SumoCueV1" + "".join(f"={cage.number}+{cage.cells[0]}+{cage.cells[1]}" for cage in CAGES),
}


@pytest.mark.parametrize("form", ["{}", "Try {} and tell me.", "[code]{}[/code]", '"{}",,', "[link]({})", "{} # hard"])
@pytest.mark.parametrize("name", CODES)
def test_a_code_opens_however_it_was_pasted(name, form):
    assert only_game(form.format(CODES[name])).puzzle == (PUZZLE if name in ("hodoku", "packed") else KILLER)


def test_codes_stand_among_titles_solutions_comments_and_plain_puzzles():
    reading = opened(f"Monday\n{CODES['jsudoku']}\n{SOLVED}\n\n#{CODES['sumocue']}\n{LINE}\n{CODES['packed'][:-9]}")
    killer, classic = reading.games
    assert (killer.puzzle, killer.details.title, killer.solutions) == (KILLER, "Monday", (SOLUTION,))
    assert (classic.puzzle, len(reading.problems)) == (PUZZLE, 1)


@pytest.mark.parametrize("text", [CODES["packed"], SDX, "Monday\r\n" + SDX.upper().replace(" ", "\t")])
def test_entries_and_marks_are_kept(text):
    game = only_game(text)
    assert (game.puzzle, game.position.entries[2], game.position.marks[3]) == (PUZZLE, 4, mask_of([2, 6]))


def test_hodoku_gives_marks_only_where_it_deletes_candidates():
    position = only_game(CODES["hodoku"]).position
    assert (position.entries[2], position.marks[3], position.marks[5]) == (4, mask_of([2, 6]), mask_of([2, 6]))
    assert not any(only_game(f":03111:5:{LINE}:::").position.marks)


def test_jsudoku_names_its_diagonals_and_leaves_cells_without_a_sum_uncaged():
    layout = only_game("3x3:d:k:769:769:" + "2:" * 79).position.layout
    assert (layout.extra_houses, layout.rules) == (Shape.square(9).diagonals(0), (Cage((0, 1), 3),))


@pytest.mark.parametrize(
    "text",
    [
        "SumoCueV1" + "".join(f"={value}J{region}" for value, region in zip(GIVENS, REGIONS, strict=True)),
        f"{WIKI}jigsaw.aspx?shape=33&bd={LINE}&jigmap={''.join(str(region + 1) for region in REGIONS)}",
    ],
)
def test_a_jigsaw_keeps_its_regions_and_givens(text):
    assert only_game(text).puzzle == Puzzle(Layout.jigsaw(9, REGIONS), GIVENS)


def test_sudokuwikis_page_gives_the_rules():
    assert only_game(f"See {WIKI}sudoku.htm?bd={LINE}.").puzzle == PUZZLE
    assert only_game(f"{WIKI}SudokuX.aspx?bd={LINE}").position.layout.extra_houses == Shape.square(9).diagonals(0)


@pytest.mark.parametrize("tagged", ["*124", "#124", "a124", "124*", "12-4", "-124", "B124#", "1+24"])
@pytest.mark.parametrize("row", ["{}", "| {} |", "| {} | <- here"])
def test_a_forums_tags_change_no_candidate(tagged, row):
    plain = framed(CANDIDATES, row=row)
    assert only_game(plain.replace("124", tagged, 25)).position == only_game(framed(CANDIDATES)).position


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (CODES["hodoku"][:50], "Line 1: .* cells"),
        (CODES["hodoku"].replace("816", "810"), "810"),
        (CODES["packed"][:-2], "cut short"),
        (CODES["packed"].replace("S9B", "J9B"), "packed in a form"),
        (CODES["packed"][:-2] + "zz", "pencil mark"),
        (CODES["colours"].partition(",")[0], "cut short"),
        (CODES["colours"][:-2] + "05", "r9c7 must have exactly one sum"),
        (f"{WIKI}jigsaw.aspx?shape=4&bd={LINE}", "regions"),
        (CODES["jsudoku"] + "257:", "82 cells"),
        (CODES["jsudoku"].replace("::", ":w:"), "3x3:w:k"),
        (CODES["sumocue"].replace("+0+1", "+99+1"), "r1c2 joins"),
        (SDX.replace(" 26", ""), "Line 1 has 8 cells"),
        (SDX.replace("u4 26", "u4 u3").replace("1 9 5", "1 x 5"), "r2c5 holds “X”"),
        (SDX.rsplit("\n", 2)[0], "72 cells"),
    ],
    ids=lambda value: value[:20],
)
def test_a_spoilt_code_is_refused_with_its_cause(text, message):
    with pytest.raises(PuzzleError, match=message):
        opened(text)
