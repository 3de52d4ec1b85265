import pytest

from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.rules.kinds.arrow import Arrow
from sudoku_desktop.rules.kinds.between import Between
from sudoku_desktop.rules.kinds.renban import Renban
from sudoku_desktop.rules.kinds.thermometer import Thermometer
from sudoku_desktop.rules.kinds.whispers import Whispers
from sudoku_desktop.rules.line_edits import dragged_line


@pytest.mark.parametrize(
    ("kind", "trail", "lines"),
    [
        (Thermometer, (2, 3, 4), [(0, 1, 2, 3, 4)]),
        (Thermometer, (2, 1), [(0, 1)]),
        (Thermometer, (2, 1, 0), []),
        (Thermometer, (1, 10, 19), [(0, 1, 2), (0, 1, 10, 19)]),
        (Thermometer, (1, 0, 9), [(0, 1, 2), (0, 9)]),
        (Thermometer, (0, 9), [(0, 1, 2), (0, 9)]),
        (Thermometer, (11, 2), [(0, 1, 2), (11, 2)]),
        (Arrow, (1, 10), [(0, 1, 2), (0, 1, 10)]),
        (Whispers, (0, 9, 18), [(18, 9, 0, 1, 2)]),
        (Whispers, (2, 10, 0), [(0, 1, 2, 10, 0)]),
        (Whispers, (1, 10), [(0, 1, 2), (1, 10)]),
        (Renban, (1, 10, 19), [(0, 1, 10, 19, 10, 1, 2)]),
        (Between, (2, 3, 4), [(0, 1, 2), (2, 3, 4)]),
    ],
)
def test_a_drag_from_a_line_extends_shortens_or_branches_it(kind, trail, lines):
    layout = Layout.boxed(3, 3).adding(kind((0, 1, 2), colour="red"))
    old, new = dragged_line(layout, kind, trail)
    left = [rule for rule in (*layout.rules, new) if rule not in (old, None)]
    assert [rule.cells for rule in left] == lines
    assert all(rule.colour == "red" for rule in left if trail[0] in (0, 1, 2))


def test_a_second_arrow_from_a_pill_shares_the_whole_pill():
    layout = Layout.boxed(3, 3).adding(Arrow((0, 1, 2, 3), 2))
    assert dragged_line(layout, Arrow, (0, 9, 18)) == (None, Arrow((0, 1, 9, 18), 2))
