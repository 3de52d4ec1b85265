from datetime import date
from zlib import crc32

import pytest

from sudoku_desktop.generator.daily import Daily
from sudoku_desktop.generator.generate import generate
from sudoku_desktop.generator.randomness import PortableRandom
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.engines.clasp import Clasp

# The checksums of the first two days of 2027. A change to them needs a major version.
RELEASED = {
    Daily.EASY: (3850685078, 1220968702),
    Daily.MEDIUM: (2558730107, 5566372),
    Daily.HARD: (1773665864, 3508173984),
    Daily.KILLER: (2414534121, 826416389),
}


@pytest.mark.parametrize("daily", Daily)
def test_a_days_puzzle_never_changes_and_owes_nothing_to_the_engine_but_its_proof(daily, monkeypatch):
    searches, search = [], Clasp.search
    monkeypatch.setattr(Clasp, "search", lambda *args, **named: searches.append(1) or search(*args, **named))
    monkeypatch.delattr(Clasp, "refutes")
    monkeypatch.setattr(PortableRandom, "_randbelow", None)  # behind the choices that Python may change
    for day, checksum in enumerate(RELEASED[daily], 1):
        made = generate(daily.recipe(date(2027, 1, day)), Budget())
        assert (made.level, made.note, len(searches)) == (daily.level, "", day)
        cages = [(rule.cells, rule.number) for rule in made.puzzle.layout.rules]
        assert crc32(repr((made.puzzle.givens, cages)).encode()) == checksum
