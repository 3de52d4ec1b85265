from sudoku_desktop.pictures.cage_edits import cages_of, with_border_moved, with_sum
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.rules.kinds.cage import Cage


def after_click(cages, cell, beyond):
    layout = Layout.boxed(2, 2).with_rules(Cage(*cage) for cage in cages)
    return {(cage.cells, cage.number) for cage in cages_of(with_border_moved(layout, cell, beyond))}


def test_a_click_on_a_border_takes_the_cell_to_the_other_cage():
    assert after_click([((0, 1, 2), 3), ((3, 7), 7)], 2, 3) == {((0, 1), 3), ((2, 3, 7), 7)}


def test_a_cage_that_falls_apart_keeps_its_sum_in_the_first_piece():
    assert after_click([((0, 1, 2), 6), ((5,), 4)], 1, 5) == {((0,), 6), ((2,), None), ((1, 5), 4)}


def test_two_cages_with_one_sum_become_one_from_either_side():
    cages = [((0, 1), 10), ((2, 3), None)]
    assert after_click(cages, 1, 2) == after_click(cages, 2, 1) == {((0, 1, 2, 3), 10)}


def test_a_click_inside_a_cage_puts_a_border_there():
    assert after_click([((0, 1, 2, 3), 3)], 2, 1) == {((0, 1), 3), ((2, 3), None)}
    assert after_click([((0, 1, 4, 5), 6)], 5, 4) == {((0, 1, 4), 6), ((5,), None)}


def test_cells_in_no_cage_can_join_one_or_make_one():
    assert after_click([((0, 1), 6)], 2, 1) == after_click([((0, 1), 6)], 1, 2) == {((0, 1, 2), 6)}
    assert after_click([], 2, 3) == {((2, 3), None)}


def test_a_sum_is_set_from_any_cell_of_its_cage():
    assert with_sum(Layout.boxed(2, 2).adding(Cage((0, 1), 3)), 1, 5).rules == (Cage((0, 1), 5),)
