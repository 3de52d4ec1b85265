import json

from sudoku_desktop.game import strokes
from sudoku_desktop.game.strokes import Sign, line_between, sign_at
from tests.formats.samples import only_game


def test_saved_strokes_and_colours_keep_the_meanings_that_the_docs_give_them():
    puzzle = {"format": "sudoku-desktop", "version": 3, "size": 4, "box_width": 2, "box_height": 2, "givens": [0] * 16}
    pen = [[], [32, 43, 64, 95, 136, 157], *[[]] * 14]
    saved = puzzle | {"pen": pen, "colours": [6] * 16, "more_colours": [[9]] * 16}
    position = only_game(json.dumps(saved)).position
    lines = map(line_between, [(3, 1), (3, 1), (2, 0)], [(3, 3), (1, 3), (2, 2)])
    signs = sign_at(Sign.CROSS, (3, 1)), sign_at(Sign.CROSS, (4, 1)), sign_at(Sign.RING, (3, 0))
    assert [strokes.colour_of(position, each) for each in (*lines, *signs)] == [2, 3, 4, 5, 6, 7]
    assert position.colours_of(0) == 1 << 6 | 1 << 9
