import os

import pytest

from sudoku_desktop.keeping.library import store_collection
from sudoku_desktop.keeping.names import file_name, free_path
from sudoku_desktop.keeping.sources import read_source
from sudoku_desktop.keeping.storage import puzzles_folder
from sudoku_desktop.runtime.budget import Budget
from tests.keeping.window import LINES, game_of


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ('a<b>:"c"/d\\e|f?*\n', "a b c d e f"),
        ("../.hidden. ", "hidden"),
        ("con", "con_"),
        ("LPT1.Monday", "LPT1_.Monday"),
        ("Console", "Console"),
        (" . ", "Untitled"),
        ("caf\udce9", "caf"),
        ("数" * 75, "数" * 75),
    ],
)
def test_a_title_becomes_a_name_that_every_system_takes(title, name):
    assert file_name(title) == name


@pytest.mark.parametrize("sign", "aé数🙂")
def test_long_titles_get_free_names_that_fit(tmp_path, sign):
    for _ in range(11):
        free_path(tmp_path, sign * 300, ".opensudoku").touch(exist_ok=False)
    assert all(len(os.fsencode(path.name)) <= 255 and path.name.startswith(sign * 50) for path in tmp_path.iterdir())


def test_a_collection_is_stored_as_one_file_in_its_order_and_replaces_no_other():
    games = tuple(map(game_of, LINES))
    paths = store_collection("Booklet", games).path, store_collection("Booklet", games[::-1]).path
    assert paths == (puzzles_folder() / "Booklet.jsonl", puzzles_folder() / "Booklet (2).jsonl")
    assert [read_source(path, Budget()).games for path in paths] == [games, games[::-1]]
