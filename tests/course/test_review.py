from dataclasses import replace

from sudoku_desktop.course.review import longest_pauses, way_on
from sudoku_desktop.game import edits
from sudoku_desktop.game.game import Game
from sudoku_desktop.game.position import Layer
from sudoku_desktop.game.timeline import placements_of
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget

SOLUTION = 1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1
START = Game.start(Puzzle(Layout.boxed(2, 2), (0, 0, 0, *SOLUTION[3:])))


def played(game, *moves):
    for cell, value, seconds in moves:
        game = game.moved_to(game.position.changed(Layer.ENTRIES, {cell: value}), seconds)
    return game


def test_time_spent_on_marks_and_mistakes_counts_towards_the_next_right_value():
    game = played(START, (0, 1, 5), (1, 3, 20))
    game = played(game.moved_to(edits.fill_marks(game.position), 30), (1, 2, 65), (2, 3, 67))
    placements = placements_of(game)
    assert placements == [((0,), 5, ()), ((1,), 60, (1,)), ((2,), 2, ())]
    assert longest_pauses(placements) == [1, 0, 2]
    found = way_on(game, placements[:1], SOLUTION, Budget())
    assert (found.position.played[:3], found.hardest.id) == ((1, 0, 0), "last-cell")


def test_only_the_go_after_a_restart_counts():
    game = played(START, (0, 1, 500))
    game = played(game.moved_to(edits.restart(game.position), 0), (2, 3, 1), (1, 2, 3), (0, 1, 6))
    assert [each.seconds for each in placements_of(game)] == [1, 2, 3]


def test_a_game_without_times_or_without_its_whole_history_has_no_review():
    game = played(START, (0, 1, 5), (1, 2, 6), (2, 3, 7))
    assert placements_of(game)
    assert not placements_of(replace(game, times=()))
    assert not placements_of(replace(game, done=game.done[1:], times=game.times[1:]))
