import json
from urllib.parse import quote

import pytest
from lzstring import LZString

from sudoku_desktop.game.game import Details
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.masks import mask_of
from sudoku_desktop.puzzle.shape import Shape
from sudoku_desktop.rules.kinds.cage import Cage
from tests.formats.samples import GIVENS, LINE, PUZZLE, SOLVED, only_game, opened, rows

REGIONS = (0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 2, 3, 2, 3, 3, 3)
SOLO_WALLS = "b_d_ca_____aa"


def ksudoku(graph, values, history=""):
    game = f"<puzzle>{graph}<values>{values}</values></puzzle><history>{history}</history>"
    return f'<!DOCTYPE ksudoku><ksudoku><game msecs-elapsed="7300">{game}</game></ksudoku>'


def ipuz(**keys):
    grid = [[int(sign) for sign in row] for row in rows(blank="0")]
    return json.dumps({"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/sudoku#1"], "puzzle": grid} | keys)


def fpuzzles(**keys):
    grid = [[{"value": 1, "given": True}, {"value": 2}, {}, {}], *[[{}] * 4] * 3]
    return json.dumps({"size": 4, "grid": grid} | keys, separators=(",", ":"), ensure_ascii=False)


def link(**keys):
    return "https://f-puzzles.com/?load=" + LZString.compressToBase64(fpuzzles(**keys))


def solo_save(*moves, position=None):
    records = [("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"), ("GAME", "Solo"), ("PARAMS", "2x2")]
    records += [("DESC", "1o"), ("STATEPOS", str(position or len(moves) + 1)), *(("MOVE", move) for move in moves)]
    return "".join(f"{key:8}:{len(value)}:{value}\r\n" for key, value in records)


@pytest.mark.parametrize(("name", "encoding"), [("Łukasz", "iso-8859-2"), ("Зоя", "koi8-r"), ("数独", "utf-16")])
def test_an_xml_files_declared_encoding_is_followed(name, encoding):
    text = (
        f'<?xml version="1.0" encoding="{encoding}"?><opensudoku><name>{name}</name><game data="{LINE}"/></opensudoku>'
    )
    assert only_game(text.encode(encoding)).details.title == only_game(text).details.title == name


@pytest.mark.parametrize("encoding", ["runes", "shift_jis"])
def test_an_encoding_that_the_xml_parser_lacks_is_named_as_the_cause(encoding):
    with pytest.raises(PuzzleError, match="Save it as UTF-8"):
        opened(f'<?xml version="1.0" encoding="{encoding}"?><opensudoku/>'.encode())


def test_opensudoku_opens_its_good_games_with_the_collections_details():
    games = f'<game data="{LINE}"/><game data="123"/><game data="{LINE}"/>'
    text = (
        f'<?xml version="1.0" encoding="latin-1"?><opensudoku><author>Zoë</author><folder>{games}</folder></opensudoku>'
    )
    reading = opened(text.encode("latin-1"))
    assert [(game.puzzle, game.details.author) for game in reading.games] == [(PUZZLE, "Zoë")] * 2
    assert reading.problems == ("Puzzle 2: The puzzle has 3 cells, but a grid of 9×9 has 81.",)


def test_an_opensudoku_export_keeps_its_progress():
    cells = [f"{value}|-|0|" if value else "0|-|1|" for value in GIVENS]
    cells[2:4] = "4|-|1|", "0|2,6,|1|"
    game = only_game(f'<opensudoku><game data="version: 1&#10;{"".join(cells)}"/></opensudoku>')
    assert (game.puzzle, game.position.entries[2], game.position.marks[3]) == (PUZZLE, 4, mask_of([2, 6]))


@pytest.mark.parametrize(
    ("version", "none", "some", "notes"),
    [(2, "0|", "34||", []), (3, "0|", "34|", []), (4, "0|0|", "257|34|", [1, 9]), (5, "0|0|0|", "257|34|2|", [1, 9])],
)
def test_later_opensudoku_versions_keep_their_marks(version, none, some, notes):
    cells = [f"{value}|{none}{int(not value)}|" for value in GIVENS]
    cells[2:4] = f"4|{none}1|", f"0|{some}1|"
    game = only_game(f'<opensudoku><game data="version: {version}\n{"".join(cells)}"/></opensudoku>')
    assert (game.puzzle, game.position.entries[2]) == (PUZZLE, 4)
    assert (game.position.marks[3], game.position.notes[3]) == (mask_of([2, 6]), mask_of(notes))


def test_ipuz_zones_are_extra_houses():
    zones = [{"rect": [2, 2, 4, 4]}, {"rect": [1, 1, 3, 3]}, {"cells": [[2, 1], [9, 3]]}, {"style": {}}]
    layout = only_game(ipuz(zones=zones, boxes=None, charset=None)).position.layout
    assert (layout.box, layout.extra_houses, layout.rules) == (
        (3, 3),
        Shape.square(9).windows(0, (3, 3))[:1],
        (Cage((1, 26)),),
    )


@pytest.mark.parametrize("keys", [{"boxes": False}, {"kind": ["http://ipuz.org/sudoku/jigsawsudoku#1"]}])
def test_ipuz_zones_are_the_regions_where_there_are_no_boxes(keys):
    zones = [{"cells": [[c % 4 + 1, c // 4 + 1] for c in range(16) if REGIONS[c] == region]} for region in range(4)]
    assert only_game(ipuz(puzzle=[[0] * 4] * 4, zones=zones, **keys)).position.layout == Layout.jigsaw(4, REGIONS)


def test_an_ipuz_latin_square_has_no_boxes():
    assert only_game(ipuz(kind=["http://ipuz.org/sudoku/latinsquare#1"])).position.layout == Layout.boxed(9, 1)


def test_fpuzzles_cages_may_hold_details_and_a_colour_may_be_a_number():
    texts = "title: Monday", "rules: The usual.", "solution: 1234341221434321", "msgcorrect: Well done"
    game = only_game(fpuzzles(cage=[{"cells": [], "value": text} for text in texts]).replace("{}", '{"c":3}', 1))
    assert (game.details, len(game.solutions)) == (
        Details("Monday", description="The usual.", finish_message="Well done"),
        1,
    )
    assert [(rule.kind, rule.cells) for rule in game.position.layout.rules] == [("drawing", (2,))]


def test_ipuz_keeps_its_details_progress_and_solution():
    saved = [[0, 0, "4", {"value": [2, 6]}, *[None] * 5], *[[0] * 9] * 8]
    game = only_game(f"ipuz({ipuz(title='A &amp; <b>B</b>', saved=saved, solution=rows(tuple(map(int, SOLVED))))})")
    assert (game.puzzle, game.details, len(game.solutions)) == (PUZZLE, Details("A & B"), 1)
    assert (game.position.entries[2], game.position.marks[3]) == (4, mask_of([2, 6]))


def test_ipuz_names_its_diagonals_in_its_kind():
    game = only_game(ipuz(kind=["http://ipuz.org/sudoku#1", "http://ipuz.org/sudoku/diagonalsudoku#1"]))
    assert game.position.layout.extra_houses == Shape.square(9).diagonals(0)


def test_ksudoku_runs_column_by_column_and_replays_its_history():
    history = (
        '<simple-event index="4" value="3"/><complex-event><simple-event index="8" markers="0101"/></complex-event>'
    )
    game = only_game(ksudoku('<graph type="sudoku" order="4"/>', "bc" + "_" * 14, history))
    position = game.position
    assert (position.givens[:5], position.entries[1], position.marks[2]) == ((1, 0, 0, 0, 2), 3, mask_of([2, 4]))
    assert game.seconds == 7.3


def test_ksudoku_cliques_become_regions_and_extra_houses():
    cliques = [[c % 4 * 4 + c // 4 for c in range(16) if REGIONS[c] == region] for region in range(4)]
    tags = "".join(
        f"<clique>{' '.join(map(str, cells))}</clique>" for cells in [[0, 5, 10, 15], [0, 1, 2, 3], *cliques]
    )
    graph = f'<graph type="custom" order="4">{tags}<cage operator="1" value="3">0 4</cage></graph>'
    expected = (
        Layout.jigsaw(4, REGIONS).with_extra_houses(Shape.square(4).diagonals(0)[:1]).with_rules([Cage((0, 1), 3)])
    )
    assert only_game(ksudoku(graph, "_" * 16)).position.layout == expected


def test_solo_boxes_are_height_by_width():
    puzzle = only_game("2x3:1_6za3f").puzzle
    assert (puzzle.layout.box, puzzle.clues) == ((3, 2), [(0, 1), (1, 6), (29, 3)])


def test_solo_variants_combine():
    layout = only_game(f"4jxk:p,{SOLO_WALLS},{SOLO_WALLS},10b10d10b10d").position.layout
    assert (layout.regions, layout.extra_houses) == (REGIONS, Shape.square(4).diagonals(0))
    assert layout.rules == tuple(Cage(cells, 10) for cells in layout.region_cells.values())


def test_a_solo_save_replays_the_moves_that_were_not_undone():
    position = only_game(solo_save("R1,0,3", "P2,0,2", "P2,0,4", "P2,0,2", "R3,0,2", position=5)).position
    assert (position.entries[:4], position.marks[2]) == ((0, 3, 0, 0), mask_of([4]))


@pytest.mark.parametrize(
    "pasted",
    [
        lambda text: text,
        lambda text: f"Try this: {text} (it is easy)\n",
        lambda text: text.replace("f-puzzles.com/?load=", "sudokupad.app/fpuzzles").rstrip("=") + "?setting-x=1",
        lambda text: text[:28] + quote(text[28:], safe=""),
        lambda text: text.replace("+", " "),
        lambda text: text[:70] + "\r\n" + text[70:],
    ],
)
def test_a_link_opens_however_it_was_pasted(pasted):
    game = only_game(pasted(link(title="Zoë", killercage=[{"cells": ["R1C3", "R1C4"], "value": "7"}], arrow=[])))
    assert (game.puzzle.clues, game.position.entries[1], game.details.title) == ([(0, 1)], 2, "Zoë")
    assert game.position.layout.rules == (Cage((2, 3), 7),)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (ipuz(kind=["http://ipuz.org/crossword#1"]), "crossword"),
        (ipuz(kind=["http://ipuz.org/sudoku/greaterthansudoku#1"]), "greaterthansudoku"),
        (ipuz(kind=["http://ipuz.org/sudoku/jigsawsudoku#1"]), "zones"),
        (ipuz(zones=[{"cells": [[0, 1]]}]), "outside the grid"),
        (ipuz(puzzle=[[1, 2], [0]]), "Row 2 has 1"),
        (ksudoku('<graph type="roxdoku" order="9"/>', ""), "3D"),
        (ksudoku('<graph specific-type="Mathdoku" order="6"/>', ""), "Mathdoku"),
        (ksudoku('<graph name="Samurai" order="9" sizeX="21" sizeY="21"/>', ""), "square grids"),
        ("2x2:1n", "15 cells"),
        ("11x11:a", "from 1 to 100"),
        ("2x2#12345", "seed"),
        (solo_save().replace("Solo", "Keen"), "Keen"),
        (fpuzzles(killercage=[{"cells": ["R5C1"]}]), "R5C1"),
        (link()[:60], "cut short"),
        ("https://sudokupad.app/abc123xyz", "short link"),
        ("https://f-puzzles.com/?id=y2b3c4d5", "short link"),
        ("https://sudokupad.app/sclN4IgzglgXgpiBcB", "cut short"),
        ("https://sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGoFMoGc", "cut short"),
        ('{"name": "Ann"}', "no puzzle"),
        ("<opensudoku><game", "damaged"),
        (b"PK\x03\x04\x14\x00", "CSV"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\0\0\0\x1cftypavif", "picture"),
        (b"<svg/>", "picture"),
    ],
    ids=lambda value: str(value)[-25:],
)
def test_what_cannot_be_read_is_refused_by_name(source, message):
    with pytest.raises(PuzzleError, match=message):
        opened(source)
