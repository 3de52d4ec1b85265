import pytest

from sudoku_desktop.assets import asset
from sudoku_desktop.formats.reading import read
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.questions import solve


@pytest.mark.parametrize("path", sorted(asset("examples").glob("*.sudoku")), ids=lambda path: path.stem)
def test_each_example_has_a_title_one_solution_and_the_level_it_states(path):
    (game,) = read(path.read_bytes(), Budget()).games
    answer = solve(game.puzzle, Budget())
    assert game.details.title
    assert answer.status is Status.UNIQUE
    assert level_of(game.puzzle, answer.solutions[0], Budget()).label == game.details.level
