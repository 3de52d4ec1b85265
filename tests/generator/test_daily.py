from datetime import date

from sudoku_desktop.generator.daily import daily_recipe
from sudoku_desktop.generator.generate import generate
from sudoku_desktop.runtime.budget import Budget


def test_a_days_puzzle_never_changes():
    givens = generate(daily_recipe(date(2026, 12, 26)), Budget()).puzzle.givens
    assert (
        "".join(map(str, givens)) == "004600050680000001010024000001900060020703080060001300000180030700000012090005600"
    )
