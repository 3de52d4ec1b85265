import pytest
from PySide6.QtWidgets import QPushButton

from sudoku_desktop.assets import asset
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.render.scene import broken_rules
from sudoku_desktop.rules.kinds.cage import Cage

KILLER = asset("examples", "09-only-sums.sudoku")


def test_regions_are_painted_by_dragging_and_wrong_sizes_are_named(user):
    user.new(2, 2, "Jigsaw")
    user.drag(0, 1, 2)
    user.sees("The layout is unfinished", "The region at r1c1 has 3 cells, not 4")
    for stroke in (0, 4), (3, 7, 6, 10), (5, 9, 8, 12), (11, 15, 14, 13):
        user.drag(*stroke)
    user.click("Type the clues")
    user.type("1234")
    user.press("Ctrl+Return")
    user.sees("solution")
    user.settle()
    assert user.controller.layout.regions == (0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 1, 3, 2, 3, 3, 3)
    assert solves(user.controller.puzzle, user.position.shown)


def test_a_half_drawn_layout_is_saved_with_its_undo(launch, tmp_path):
    user = launch()
    user.new(5, 1, "Jigsaw")
    user.drag(0, 1, 2)
    user.save_as(tmp_path / "draft.sudoku")
    later = launch(tmp_path / "draft.sudoku")
    later.sees("has 3 cells, not 5")
    later.press("Ctrl+Z")
    later.sees("25 cells are in no region")


def test_a_cage_is_made_changed_and_deleted(user):
    user.new(3, 3, "Killer")
    user.drag(0, 1, 10)
    user.type("15")
    assert user.controller.layout.rules == (Cage((0, 1, 10), 15),)
    user.enter(1, "7")
    assert user.controller.layout.rules == (Cage((0, 1, 10), 7),)
    user.press("Del")
    assert user.controller.layout.rules == ()
    user.press("Ctrl+Z", "Ctrl+Z")
    assert user.controller.layout.rules == (Cage((0, 1, 10), 15),)


def test_impossible_sums_are_named(user):
    user.new(3, 3, "Killer")
    user.drag(0, 1)
    user.type("18")
    user.sees("r1c1", "18", "17")


def test_a_mistyped_sum_is_blamed_and_repaired(launch):
    user = launch(KILLER)
    user.sees("Exactly one solution")
    puzzle = user.controller.puzzle
    cage = next(cage for cage in puzzle.layout.rules if cage.number == 8)
    user.press("Ctrl+E")
    user.click("Rules")
    user.enter(cage.cells[0], "10")
    user.sees("No solution", "the cage at")
    user.click(f"The clue of the cage at {puzzle.layout.cell_name(cage.cells[0])} may be 8")
    assert set(user.controller.layout.rules) == set(puzzle.layout.rules)


def test_play_shows_a_cages_combinations_and_marks_a_broken_sum(launch):
    user = launch(KILLER)
    user.sees("Ways to make 16")
    user.click("7+9")
    assert user.control("7+9").property("role") == "struck"
    user.enter(4, "2")
    user.control("2+6")
    assert not [each for each in user.window.findChildren(QPushButton) if each.isVisible() and each.text() == "3+5"]
    user.enter(13, "5")
    assert broken_rules(user.scene) == {2}


@pytest.mark.parametrize("rule", ["X", "Windoku", "Jigsaw", "Killer"])
def test_each_variant_is_generated_copied_and_pasted(user, rule):
    user.press("Ctrl+G")
    user.click(rule)
    user.click("Generate")
    user.sees("cells to go", f"9×9 {rule}", "Easy")
    puzzle = user.controller.puzzle
    text = user.copy()
    user.new(2, 2)
    user.paste(text)
    assert user.controller.puzzle == puzzle


def test_a_rule_is_added_to_the_open_puzzle_and_undone(player):
    player.menu("rules")
    player.click("X")
    player.click("Apply")
    player.sees("9×9 X", "No solution")
    player.press("Ctrl+Z")
    player.sees("Exactly one solution")
