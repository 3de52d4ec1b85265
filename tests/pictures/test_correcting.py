import math
from dataclasses import replace

from sudoku_desktop.pictures.correcting import corrected
from sudoku_desktop.pictures.vision.reading import CellReading, GridReading
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import with_values
from sudoku_desktop.puzzle.symbols import Alphabet
from sudoku_desktop.rules.kinds.worded import Worded
from sudoku_desktop.runtime.budget import Budget

LAYOUT = Layout.boxed(2, 2)
CLUES = (1, 0, 0, 0, 0, 0, 0, 2, 0, 0, 4, 0, 0, 3, 0, 0)  # every one is needed
SOLUTION = (1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1)


def seen(chances, entry_odds=-12):
    odds = tuple(math.log(chances.get(value, 1e-9)) for value in range(5))
    return CellReading(odds, entry_odds, doubtful=len(chances) > 1 or abs(entry_odds) < 3)


def correct(cells, layout=LAYOUT):
    all_cells = tuple(cells.get(cell) or seen({clue: 1}) for cell, clue in enumerate(CLUES))
    reading = GridReading(LAYOUT, Alphabet.NUMBERS, all_cells, (), ((0, 0),) * 4, None)
    return corrected(reading, lambda _: layout, Budget())


def test_misread_clues_are_put_right():
    assert correct({1: seen({1: 0.7, 0: 0.3}), 7: seen({0: 0.9, 2: 0.1})}).puzzle.givens == CLUES


def test_the_likelier_of_two_corrections_is_taken():
    assert (
        correct({7: seen({0: 0.6, 2: 0.35}), 1: seen({0: 0.9, 2: 0.1}), 6: seen({0: 0.9, 1: 0.1})}).puzzle.givens
        == CLUES
    )


def test_a_reading_with_one_solution_is_kept():
    assert correct({1: seen({2: 0.6, 0: 0.4})}).puzzle.givens == with_values(CLUES, [(1, 2)])


def test_a_puzzle_that_really_has_no_solution_or_several_stays_as_pictured():
    doubt = {10: seen({4: 0.9, 1: 0.1})}
    assert correct({1: seen({1: 1}), **doubt}).puzzle.givens == with_values(CLUES, [(1, 1)])
    assert correct({7: seen({0: 1}), 0: seen({0: 1}), **doubt}).puzzle.givens == with_values(CLUES, [(0, 0), (7, 0)])


def test_a_wrong_entry_that_passed_for_print_becomes_an_entry():
    puzzle, entries, *_ = correct({1: seen({1: 1}, entry_odds=-1)})
    assert (puzzle.givens, entries[1]) == (CLUES, 1)


def test_unclear_writing_is_read_as_the_answer_but_a_clear_mistake_is_kept():
    _, entries, *_ = correct({1: seen({3: 0.7, 2: 0.3}, 12), 2: seen({4: 1}, 12), 3: seen({2: 0.6, 1: 0.4}, 12)})
    assert entries[1:4] == (SOLUTION[1], 4, 2)


def test_nothing_is_corrected_under_rules_that_were_not_read():
    assert correct({7: seen({0: 0.9, 2: 0.1})}, replace(LAYOUT, rules=(Worded(),))).puzzle.givens[7] == 0
