import pytest

from sudoku_desktop.keeping.storage import puzzles_folder
from tests.ui.user import User, digits

SMALL = "1.3..4.22.4..3.1"


def tiles(user):
    model = user.front.model
    return [model.data(model.index(row)) for row in range(model.rowCount())]


def names(user):
    return [tile.split(",")[0] for tile in tiles(user)]


@pytest.fixture
def browser(player):
    """The library, with two puzzles and a damaged file."""
    player.enter(2, "4")
    player.save_as("Monday")
    (puzzles_folder() / "Tiny.txt").write_text(SMALL)
    (puzzles_folder() / "Broken.sudoku").write_text("{")
    player.press("Ctrl+L")
    player.sees("3 puzzles")
    yield player
    if player.front is not player.window:
        player.click("Close")


def search(user, text):
    user.control("Search").setText(text)
    user.wait(lambda: len(tiles(user)) == 1)


def test_tiles_give_size_level_and_progress_and_are_sorted_and_searched(browser):
    browser.wait(lambda: any(tile.startswith("Monday, 9×9, Beginner · 2% done") for tile in tiles(browser)))
    browser.pick("Order", "By name")
    browser.wait(lambda: names(browser) == ["Broken", "Monday", "Tiny"])
    search(browser, "4X4")
    browser.click("Open")
    browser.sees("4×4 · 8 clues")


def test_a_level_is_searched_for(browser):
    for words, found in ("beginner", {"Monday", "Tiny"}), ("expert", set()), ("Beginner 9x9", {"Monday"}):
        browser.control("Search").setText(words)
        browser.wait(lambda found=found: set(names(browser)) == found)


def test_the_open_puzzle_follows_a_rename_and_no_file_is_replaced(browser):
    search(browser, "monday")
    for name, outcome in ("Broken", "already exists"), ("Friday", "0 of 3 puzzles"):
        browser.click("Rename")
        browser.type(name)
        browser.press("Return")
        browser.sees(outcome)
    assert sorted(path.name for path in puzzles_folder().iterdir()) == ["Broken.sudoku", "Friday.sudoku", "Tiny.txt"]
    assert browser.window.windowTitle().startswith("Friday")


def test_a_puzzle_is_moved_to_the_trash(browser):
    search(browser, "tiny")
    browser.click("Move to trash")
    browser.sees("0 of 2 puzzles")
    assert not (puzzles_folder() / "Tiny.txt").exists()


def test_an_example_opens_as_a_copy(user):
    user.click("Examples")
    user.sees("12 puzzles")
    user.press("Return")
    user.sees("Exactly one solution", "6×6")
    assert user.window.workspace.documents.document.path is None


def test_a_collection_is_listed_and_paged_and_its_bad_line_is_reported(user, tmp_path):
    lines = [User.TEXTBOOK, User.TEXTBOOK[::-1], User.TEXTBOOK[1:], *[User.TEXTBOOK] * 4998]
    (tmp_path / "many.sdm").write_text("\n".join(lines))
    user.open(tmp_path / "many.sdm")
    user.sees("5,000 puzzles", "1 entry was left out")
    user.click("Close")
    user.sees("1 entry left out", "ine 3", "Puzzle 1 of 5,000")
    user.press("Alt+Right")
    user.sees("Puzzle 2 of 5,000")
    assert user.position.givens == digits(User.TEXTBOOK[::-1])


def test_a_reading_that_gave_up_says_so(user):
    user.paste("\n".join([User.TEXTBOOK] * 1200 + [User.TEXTBOOK[1:]] * 1100 + [User.TEXTBOOK]))
    user.click("Close")
    user.sees("Only a part was read")
