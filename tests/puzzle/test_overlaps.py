import pytest

from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.variants import Overlap, blank_layout, describe, overlap_of
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.questions import count, solve

SHEETS = {
    "samurai": (21, 21, 5),
    "butterfly": (12, 12, 4),
    "flower": (15, 15, 5),
    "sohei": (21, 21, 4),
    "windmill": (21, 21, 5),
    "gattai-8": (21, 33, 8),
    "shogun": (21, 45, 11),
    "sumo": (33, 33, 13),
}


@pytest.mark.parametrize("overlap", Overlap)
def test_each_layout_has_its_sheet_and_is_known_again(overlap):
    layout = blank_layout((3, 3), [overlap])
    assert (layout.shape.height, layout.shape.width, len(layout.shape.corners)) == SHEETS[overlap]
    assert overlap_of(layout) is overlap


def test_a_windmills_sails_are_offset():
    assert blank_layout((3, 3), ["windmill"]).shape.corners == ((0, 3), (3, 12), (6, 6), (9, 0), (12, 9))


def test_a_samurai_is_solved_with_nothing_in_its_holes():
    puzzle = Puzzle.empty(blank_layout((3, 2), ["samurai"]))
    grid = solve(puzzle, Budget()).solutions[0]
    assert solves(puzzle, grid)
    assert {cell for cell, value in enumerate(grid) if not value} == puzzle.layout.shape.holes
    assert describe(puzzle.layout) == "6×6 Samurai (3×2 boxes)"


def test_a_line_that_crosses_two_grids_is_no_house():
    twins = Layout.boxed(2, 2, ((0, 0), (3, 3)))  # they share one cell
    first = (1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1)
    puzzle = Puzzle.empty(twins).edited(zip(twins.shape.block((0, 0), (4, 4)), first, strict=True))
    assert count(puzzle, Budget()).count == 288 // 4


def test_a_value_in_a_hole_is_refused():
    with pytest.raises(PuzzleError, match="r1c10 holds a value, but lies in no grid"):
        Puzzle.empty(blank_layout((3, 3), ["samurai"])).edited([(9, 1)])
