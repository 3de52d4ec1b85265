import pytest

from sudoku_desktop.puzzle.checking import solves
from tests.ui.user import User, digits

TWO_WAYS = "0034341200434321"  # the 1s and 2s of the first two columns can be exchanged


@pytest.mark.parametrize("engine", ["clasp", "HiGHS"])
def test_solve_shows_the_solution_and_says_that_it_is_the_only_one(player, engine):
    player.set_up(Engine=engine)
    player.press("Ctrl+Return")
    player.sees("This is the only solution")
    assert player.position.shown == digits(User.SOLUTION)
    player.press("Ctrl+Z")
    assert player.position.shown == digits(User.TEXTBOOK)


def test_solve_works_from_the_clues_and_names_the_entries_that_differ(player):
    player.enter(2, "1")
    player.press("Ctrl+Return")
    player.click("Show the solution")
    player.sees("1 entry differs from it: r1c3")
    player.click("Clear solution")
    assert player.position.shown[:4] == (5, 3, 1, 0)


def test_of_several_solutions_solve_shows_one_that_agrees_with_the_player(user):
    user.paste(TWO_WAYS)
    user.press("Ctrl+E")
    for value in "12":
        user.enter(0, value)
        user.press("Ctrl+Return")
        if value == "1":  # once spoilt, a game is not asked about again
            user.click("Show the solution")
        user.sees("One of several solutions", "All of your entries agree")
        assert user.position.solved[0] == int(value)


def test_a_12x12_is_generated_and_solved(user):
    user.press("Ctrl+G")
    user.choose_rules(4, 3)
    user.pick("Level", "Medium")
    user.click("Generate")
    user.sees("cells to go", "12×12 (4×3 boxes)", "Medium")
    user.press("Ctrl+Return")
    user.sees("This is the only solution")
    assert solves(user.controller.puzzle, user.position.shown)


def test_the_slider_sets_the_clue_count_and_a_seed_repeats(user):
    made = []
    for _ in range(2):
        serial = user.controller.serial
        user.press("Ctrl+G")
        user.pick("Level", "By the number of clues")
        user.click("Technique, symmetry")
        user.pick("Symmetry", "No symmetry")
        user.control("Difficulty").setValue(50)
        user.control("Seed").setText("7")
        user.click("Generate")
        user.wait(lambda serial=serial: user.controller.serial > serial)
        made.append(user.controller.puzzle)
    user.sees("Difficulty 0.50 was reached, with seed 7", "49 clues")
    assert made[0] == made[1]


def test_a_side_over_the_limit_cannot_be_made(user):
    user.press("Ctrl+N")
    user.choose_rules(11, 10)
    user.sees("from 1 to 100")
    user.press("Return")
    assert user.front is not user.window
    user.press("Esc")


def test_solutions_are_counted_paged_and_saved(user, tmp_path):
    user.new(2, 2)
    user.menu("count")
    user.sees("288 solutions", "The count is exact")
    user.click("Page through them")
    user.sees("Solution 1 of 100")
    user.click("Find all")
    user.sees("All solutions", "Solution 1 of 288", "16 highlighted cells vary")
    first = user.scene.position.shown
    user.click("Next")
    assert user.scene.position.shown != first
    user.click("Save as text")
    user.choose_file(tmp_path / "all.txt")
    user.settle()
    assert len(set((tmp_path / "all.txt").read_text().split())) == 288


def test_a_file_opens_with_the_solutions_that_were_found(launch, tmp_path):
    user = launch()
    user.paste(TWO_WAYS)
    user.menu("solutions")
    user.sees("Solution 1 of 2")
    user.save_as(tmp_path / "two.sudoku")
    launch(tmp_path / "two.sudoku").sees("All solutions", "Solution 1 of 2")


def test_count_says_that_it_left_the_entries_out(player):
    player.enter(2, "1")
    player.menu("count")
    player.sees("1 solution", "Your entries were left out")


def test_solve_asks_before_it_spoils_a_game_and_offers_a_hint_instead(player):
    player.enter(2, "4")
    player.menu("solve")
    player.click("Give me a hint")
    player.sees("Where to look")
    assert not any(player.position.solved)
