import random
from dataclasses import replace

import pytest

from sudoku_desktop.formats.native.writer import dump
from sudoku_desktop.formats.reading import read
from sudoku_desktop.game import edits
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Layer, Position
from sudoku_desktop.puzzle.checking import legal_candidates
from sudoku_desktop.runtime.budget import Budget
from tests.solver.cases import TEXTBOOK

START = Position.start(TEXTBOOK)
BLANKS = [cell for cell, given in enumerate(TEXTBOOK.givens) if not given]


def entered(position, cell, value):
    return edits.give_back_marks(edits.enter(position, [(cell, value)], tidy_marks=True))


@pytest.mark.parametrize("filled_at", [0, 15])
def test_marks_stay_the_candidates_whatever_is_entered_changed_or_erased(filled_at):
    rng, position, marked = random.Random(filled_at), START, []
    for turn in range(200):
        if turn == filled_at:
            position = edits.fill_marks(position)
            marked = [cell for cell in BLANKS if not position.played[cell]]
        position = entered(position, rng.choice(BLANKS), rng.choice([0, rng.randint(1, 9)]))
        legal = legal_candidates(position.layout, position.played)
        assert all(position.marks[cell] == legal[cell] for cell in marked if not position.played[cell])


def test_only_what_an_entry_took_comes_back():
    position = edits.toggle_mark(edits.toggle_mark(START, Layer.NOTES, [10, 11], 4), Layer.MARKS, [11, 18], 4)
    position = edits.toggle_mark(position, Layer.NOTES, [11], 2)
    position = edits.erase(entered(position, 2, 4), [11], Layer.NOTES)
    position = entered(position, 2, 0)
    assert [position.notes[cell] for cell in (10, 11, 18)] == [1 << 4, 0, 0]
    assert [position.marks[cell] for cell in (10, 11)] == [0, 1 << 4]


def test_each_move_keeps_its_time_through_undo_and_a_file():
    game = Game.start(TEXTBOOK).moved_to(edits.fill_marks(START))
    for seconds, cell in (5, 2), (9.04, 3), (30, 5):
        game = game.moved_to(entered(game.position, cell, 4), seconds)
    game = replace(game.undo(), seconds=40)
    assert read(dump(game), Budget()).games == (game,)
    assert (game.move_times, game.redo().move_times) == ((None, 5, 9), (None, 5, 9, 30))
    assert game.moved_to(entered(game.position, 6, 1), 41).move_times == (None, 5, 9, 41)
