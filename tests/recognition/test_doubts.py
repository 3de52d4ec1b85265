"""A reading that does not give one solution is no verdict on the puzzle."""

import json
from functools import partial

import pytest

from sudoku_desktop import Sudoku
from sudoku_desktop.cli.running import run
from sudoku_desktop.formats.writing import FORMATS
from sudoku_desktop.game.game import Game
from sudoku_desktop.recognition.doubts import doubted_unless_unique
from sudoku_desktop.recognition.recognised import choice_note
from tests.formats.samples import GIVENS, PUZZLE, SOLVED, opened
from tests.formats.test_sudokupad import scl
from tests.recognition.test_recognition import GREEN, NINE, PURPLE, WHISPER, line

CLUES = {divmod(cell, 9): value for cell, value in enumerate(GIVENS) if value}
whispering = partial(scl, NINE, WHISPER, lines=[line(6, 7, colour=GREEN)])


@pytest.mark.parametrize(("values", "status"), [(CLUES, "unique"), ({}, "multiple"), (CLUES | {(0, 2): 1}, "none")])
def test_a_recognised_puzzle_is_checked_only_if_it_has_one_solution(values, status, capsys):
    puzzle = Sudoku.load(whispering(values=values))
    run(["-s", whispering(values=values), "--json"])
    answer = json.loads(capsys.readouterr().out)
    copies = [Sudoku.load(puzzle.to_text(name)).unchecked for name in ("sudoku", "json", "sudokupad")]
    assert answer["status"] == status
    assert {puzzle.unchecked, answer.get("unchecked", False), *copies} == {status != "unique"}


def test_a_classic_grid_in_doubt_can_still_be_written_as_a_line():
    game = doubted_unless_unique(Game.start(PUZZLE), lambda _: False)
    assert game.position.layout.unchecked
    assert list(FORMATS["line"].write([game])) == list(FORMATS["line"].write([Game.start(PUZZLE)]))


def test_a_classic_puzzle_keeps_its_verdict():
    assert not Sudoku.load(scl(NINE, values=CLUES | {(0, 2): 1})).unchecked


def test_a_reading_that_the_setters_solution_chose_is_named():
    def note(*strokes):
        lines = [line(*cells, colour=PURPLE) for cells in strokes]
        return choice_note(opened(scl(NINE, "Purple lines are renbans.", solution=SOLVED, lines=lines)).recognised[0])

    assert "Renban" in note((6, 5), (5, 13))  # as one line, it would repeat a value
    assert not note((3, 4), (4, 5))
