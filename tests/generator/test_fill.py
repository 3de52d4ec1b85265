from random import Random

import pytest

from sudoku_desktop.generator.grids.fill import filled
from sudoku_desktop.generator.grids.patterns import near_grids
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.errors import PuzzleError
from sudoku_desktop.puzzle.faults import layout_faults
from sudoku_desktop.puzzle.puzzle import Puzzle, with_values
from sudoku_desktop.puzzle.variants import Variant, blank_layout
from sudoku_desktop.runtime.budget import Budget
from tests.generator.checks import connected


def fill(box, *variants, seed=1):
    return filled(Recipe(box, frozenset(map(Variant, variants))), Random(seed), Budget())


@pytest.mark.parametrize("box", [(1, 1), (2, 2), (1, 7), (3, 3), (23, 1), (1, 18), (5, 4), (3, 7), (13, 2)])
@pytest.mark.parametrize("variants", [(), ("x",), ("windoku",), ("x", "windoku")])
def test_the_grid_obeys_the_rules_asked_for(box, variants):
    layout, grid = fill(box, *variants)
    assert layout == blank_layout(box, variants)
    assert solves(Puzzle.empty(layout), grid)


def test_the_largest_grid_is_filled():
    layout, grid = fill((10, 10))
    assert solves(Puzzle.empty(layout), grid)


def test_small_grids_come_in_great_variety():
    assert len({fill((2, 2), seed=seed)[1] for seed in range(100)}) > 70  # of 288


@pytest.mark.parametrize(
    ("box", "variants"),
    [((5, 1), ()), ((3, 3), ()), ((11, 1), ()), ((4, 3), ("windoku",)), ((23, 1), ("x",)), ((5, 5), ())],
)
def test_jigsaw_regions_are_connected_and_none_is_a_rectangle(box, variants):
    layout, grid = fill(box, "jigsaw", *variants)
    assert not layout_faults(layout)
    assert solves(Puzzle.empty(layout), grid)
    for cells in layout.region_cells.values():
        rows, columns = zip(*(divmod(cell, layout.size) for cell in cells), strict=True)
        assert connected(layout, cells)
        assert len(set(rows)) * len(set(columns)) > len(cells)


@pytest.mark.parametrize(("box", "variants"), [((2, 1), ("x",)), ((3, 1), ("x", "jigsaw")), ((3, 2), ("x", "windoku"))])
def test_rules_without_a_grid_are_refused_by_name(box, variants):
    with pytest.raises(PuzzleError, match=r"No grid .* X"):
        fill(box, *variants)


def test_near_grids_are_other_valid_grids():
    layout, grid = fill((3, 2))
    near = {with_values(grid, changes) for changes in near_grids(layout, grid)}
    assert near
    assert grid not in near
    assert all(solves(Puzzle.empty(layout), other) for other in near)
