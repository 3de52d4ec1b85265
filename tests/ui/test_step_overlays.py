from sudoku_desktop.game.position import Position
from sudoku_desktop.puzzle.masks import mask_between
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.ui.widgets.step_overlays import drawn
from tests.logic.positions import NINE, rule, steps_under


def test_a_cell_that_loses_most_of_its_candidates_shows_those_that_stay_and_no_other_cell_gets_any():
    arrow = rule("arrow", "r1c1 r1c2 r1c3 r1c4")
    step = next(step for step in steps_under("arrow-sum", arrow) if (0, 5) in step.remove)
    overlay = drawn(step, Position.start(Puzzle.empty(NINE.adding(arrow))))
    assert (overlay.position.marks[0], overlay.step.remove) == (mask_between(6, 9), ())
    assert not any(overlay.position.marks[4:])
