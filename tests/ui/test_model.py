"""The model window."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QListWidget

from sudoku_desktop.formats.native.writer import dump
from sudoku_desktop.game.game import Game
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.rules.kinds.thermometer import Thermometer
from sudoku_desktop.rules.kinds.worded import Worded
from sudoku_desktop.solver.model.rows import RowFamily
from sudoku_desktop.ui.features.model.lighting import Shade
from sudoku_desktop.ui.features.model.notation import equation_of, sentence_of
from tests.solver.cases import FOUR, FREEZER, KILLER, SPARSE, thinned, typed
from tests.ui.user import LEFT, PLAIN


@pytest.fixture
def study(launch, tmp_path):
    def start(puzzle):
        (tmp_path / "puzzle.sudoku").write_bytes(dump(Game.start(puzzle)))
        user = launch(tmp_path / "puzzle.sudoku")
        user.menu("model")
        return user

    return start


def pick_cell(user, cell):
    board = user.control("The grid")
    QTest.mouseClick(board, LEFT, PLAIN, board.centre_of(cell))


def items(user, name):
    listed = user.control(name, QListWidget)
    return [listed.item(index).text() for index in range(listed.count())]


def lit(user, shade):
    values, cells = (user.control("The grid").lighting.shades == shade).nonzero()
    return {(cell, value + 1) for cell, value in zip(cells, values, strict=True)}


def test_every_family_has_an_equation_and_a_sentence():
    assert all(set("=≤≥") & set(equation_of(family)) and sentence_of(family).endswith(".") for family in RowFamily)


def test_the_families_lead_to_their_rows_and_the_model_is_exported(study, tmp_path):
    user = study(SPARSE)
    user.sees("729 binaries, 344 rows, 2,936 nonzeros", "Each box B holds each value v exactly once.")
    user.click("20 rows")
    assert items(user, "The rows")[0].split() == ["fixed_value_at_1_7", "x(1,7,2)", "=", "1"]
    assert lit(user, Shade.LISTED) | lit(user, Shade.LEFT) == set(SPARSE.clues)
    user.click("Export LP")
    user.choose_file(tmp_path / "sparse.lp")
    user.sees("Saved sparse.lp")
    assert "Binaries" in (tmp_path / "sparse.lp").read_text()


def test_a_cell_a_house_and_a_rule_show_their_rows_and_light_their_variables(study):
    user = study(Puzzle.empty(KILLER.layout.adding(Thermometer((1, 2)), Worded(text="Something else."))))
    user.sees("Killer cage", "Thermometer", "Some rules are not understood")
    pick_cell(user, 1)
    assert lit(user, Shade.LEFT) == {(1, value) for value in FOUR.values}
    user.pick("Whose rows", "the cage")
    assert items(user, "The rows")[0].endswith("pick(1,4) + pick(2,3) = 1")
    user.pick("Whose rows", "the thermometer")
    user.control("The rows", QListWidget).setCurrentRow(1)
    assert items(user, "The rows")[1].endswith("x(1,2,2) ≤ x(1,3,3) + x(1,3,4)")
    assert (lit(user, Shade.LEFT), lit(user, Shade.RIGHT)) == ({(1, 2)}, {(2, 3), (2, 4)})
    user.pick("Whose rows", "column 2")
    user.press("Right")
    assert lit(user, Shade.LEFT) == {(cell, 1) for cell in (2, 6, 10, 14)}
    user.click("Close")


def test_the_cube_goes_from_the_givens_through_presolve_to_a_solution(study):
    user = study(FREEZER)
    user.click("Cube")
    assert lit(user, Shade.GIVEN) == set(FREEZER.clues)
    before = lit(user, Shade.OPEN)
    user.click("Presolve")
    user.sees("Left for the search")
    assert lit(user, Shade.OPEN) and lit(user, Shade.REMOVED) == before - lit(user, Shade.OPEN) != set()
    user.click("Solution")
    user.sees("one of several solutions")
    user.control("The value whose layer").setValue(7)
    user.sees("Layer for 7")
    assert list(user.control("The grid").lighting.solved.values()) == [7] * 8
    user.click("Close")


def test_branching_by_hand_goes_down_across_and_back(study):
    user = study(typed("1234341200000000", (2, 2)))
    user.click("Relaxation")
    user.sees("does not solve the puzzle: 8 cells are split")
    pick_cell(user, 8)
    assert sorted(items(user, "The cell’s")) == ["x(3,1,2) = 0.5", "x(3,1,4) = 0.5"]
    user.click("Fix at 1")
    user.sees("4 cells are still split")
    user.click("Fix at 0")
    user.sees("the grid is a solution")
    first = lit(user, Shade.ON)
    user.click("Other branch")
    user.sees("the grid is a solution")
    assert lit(user, Shade.ON) != first
    user.click("Back")
    user.sees("4 cells are still split")
    assert len(items(user, "Fixed by hand")) == 1
    user.click("Close")


def test_the_relaxation_waits_to_be_asked_before_it_spoils_a_game(player):
    player.enter(2, "4")
    player.menu("model")
    player.click("Relaxation")
    player.sees("will be marked as helped")
    assert not player.controller.game.tally.spoilt
    player.click("Solve the relaxation")
    player.sees("The relaxation alone solves the puzzle")
    assert player.controller.game.tally.spoilt
    player.click("Close")


def test_the_comparison_can_be_cancelled_and_taken_up_again(study):
    user = study(SPARSE)
    user.sees("729 binaries")
    user.click("Engines")
    user.click("Compare engines")
    user.front.jobs.cancel()
    user.sees("Stopped: Running clasp")
    user.click("Try again")
    user.sees("Solutions\n1\n1\nRows\n344\n344\nVariables\n729\n729")
    user.click("Close")


def test_a_model_that_is_too_large_for_a_view_is_refused_there(study):
    user = study(thinned((7, 6), 0))
    for page, button in ("Cube", "Presolve"), ("Relaxation", "Relaxation"), ("Engines", "Compare engines"):
        user.click(page)
        user.click(button)
        user.sees("the givens leave 74,088 variables open")
    user.click("Close")
