from datetime import date

import pytest

from sudoku_desktop.generator.daily import Daily
from sudoku_desktop.generator.generate import generate
from sudoku_desktop.generator.randomness import PortableRandom
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.engines.clasp import Clasp


@pytest.mark.parametrize("daily", Daily)
def test_a_days_puzzle_owes_nothing_to_the_engine_but_its_proof(daily, monkeypatch):
    searches, search = [], Clasp.search
    monkeypatch.setattr(Clasp, "search", lambda *args, **named: searches.append(1) or search(*args, **named))
    monkeypatch.delattr(Clasp, "refutes")
    monkeypatch.setattr(PortableRandom, "_randbelow", None)  # behind the choices that Python may change
    for day in range(1, 4):
        made = generate(daily.recipe(date(2027, 1, day)), Budget())
        assert (made.level, made.note, len(searches)) == (daily.level, "", day)
