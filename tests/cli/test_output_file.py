import pytest

from sudoku_desktop.formats.native.writer import dump
from sudoku_desktop.game.position import Layer
from tests.formats.samples import LINE, SOLVED, only_game


@pytest.mark.parametrize(
    ("name", "start"),
    [("a.PDF", b"%PDF"), ("a.png", b"\x89PNG"), ("a.csv", b"5,3,4"), ("a.json", b'{"size":9'), ("a.dat", b"534678")],
)
def test_the_suffix_names_the_format(cli, tmp_path, name, start):
    assert cli("-s", LINE, "-q", "-o", tmp_path / name).status == 0
    assert (tmp_path / name).read_bytes().startswith(start)


def test_a_generated_puzzle_is_saved_as_a_game(cli, tmp_path):
    made = cli("--generate-only", "--seed", 1, "--json").object
    cli("--generate-only", "--seed", 1, "-o", tmp_path / "new.sudoku")
    assert list(only_game((tmp_path / "new.sudoku").read_bytes()).position.shown) == made["givens"]


def test_a_solved_game_keeps_the_players_moves_one_undo_away(cli, tmp_path):
    game = only_game(LINE)
    game = game.moved_to(game.position.changed(Layer.ENTRIES, {2: 1}))
    cli("-s", dump(game).decode(), "-o", tmp_path / "solved.sudoku")
    solved = only_game((tmp_path / "solved.sudoku").read_bytes())
    assert ("".join(map(str, solved.position.shown)), solved.undo().position) == (SOLVED, game.position)


@pytest.mark.parametrize("flags", [["--count"], ["--json"], ["-m", 2], ["--convert", "line"]], ids=str)
def test_a_result_that_the_suffix_cannot_hold_is_refused(cli, tmp_path, flags):
    run = cli("-s", LINE, *flags, "-o", tmp_path / "a.pdf")
    assert (run.status, list(tmp_path.iterdir())) == (2, [])
    assert ".pdf file cannot hold" in run.err


@pytest.mark.parametrize("name", ["game.sudoku", "renamed.txt"])
def test_a_saved_game_is_never_replaced(cli, tmp_path, name):
    (tmp_path / name).write_bytes(game := dump(only_game(LINE)))
    run = cli("-q", "-o", tmp_path / name)
    assert (run.status, (tmp_path / name).read_bytes()) == (1, game)
    assert "saved game" in run.err
