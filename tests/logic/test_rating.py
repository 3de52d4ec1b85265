import pytest

from sudoku_desktop.logic.coach import explain
from sudoku_desktop.logic.minutes import estimate, level_beside_time
from sudoku_desktop.logic.rating import Rating, level_of, rate
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.rules.kinds.cage import Cage
from sudoku_desktop.runtime.budget import Budget, Stopped
from tests.logic.positions import BY_LEVEL, NINE, patterned, solved


@pytest.mark.parametrize("level", Level)
def test_the_level_is_that_of_the_hardest_step(level):
    puzzle, solution = solved(BY_LEVEL[level])
    rating = rate(puzzle, solution, Budget())
    steps = list(explain(puzzle, solution, Budget()))
    assert rating.level == max(step.level for step in steps) == level
    assert rating.technique in [step.id for step in steps] or level is Level.EXTREME


@pytest.mark.parametrize("level", Level)
def test_a_ceiling_below_the_level_gives_no_level(level):
    puzzle, solution = solved(BY_LEVEL[level])
    found = [level_of(puzzle, solution, Budget(), ceiling) for ceiling in Level]
    assert found == [None] * level + [level] * (len(Level) - level)


def test_the_score_repeats_and_rises_with_the_work():
    levels = Level.BEGINNER, Level.MEDIUM, Level.EXTREME
    scores = [rate(*solved(BY_LEVEL[level]), Budget()).score for level in levels * 2]
    assert scores[:3] == scores[3:]
    assert 0 < scores[0] < scores[1] < scores[2]


def test_minutes_rise_with_the_score_and_say_when_they_are_a_guess():
    usual = estimate(1000, 9)
    assert (round(usual.minutes), usual.text, usual.caveat) == (11, "About 11 minutes", "")
    assert estimate(100_000, 9).minutes > usual.minutes > estimate(0, 9).minutes == 0
    assert all(
        each.extrapolated for each in (estimate(100_000, 9), estimate(1000, 16), estimate(1000, 9, classic=False))
    )
    assert [estimate(score, 9).text for score in (0, 14_162, 300_000)] == [
        "Under a minute",
        "About 35 minutes",
        "About 2 hours",
    ]


def test_a_time_that_does_not_suit_the_level_is_remarked_on():
    eleven_minutes, seventeen_minutes = 1000, 2700
    assert [level_beside_time(Level.HARD, score, 9) for score in (eleven_minutes, seventeen_minutes)] == [
        "Hard, but quick",
        "Hard",
    ]
    assert [level_beside_time(Level.MEDIUM, score, 9) for score in (eleven_minutes, seventeen_minutes)] == [
        "Medium",
        "Medium, but long",
    ]


def test_a_full_grid_is_for_beginners():
    puzzle, solution = patterned(3, 2, 1)
    assert rate(puzzle, solution, Budget()) == Rating(Level.BEGINNER, 0, None)
    assert level_of(puzzle, None, Budget()) is Level.BEGINNER


def test_only_a_puzzle_with_one_solution_gets_a_level_unaided():
    puzzle, _ = solved(BY_LEVEL[Level.HARD])
    assert level_of(puzzle, None, Budget()) is Level.HARD
    assert level_of(Puzzle.empty(NINE), None, Budget()) is None
    assert level_of(puzzle.edited([(0, 1), (1, 1)]), None, Budget()) is None
    wrong_sum = Layout.boxed(2, 1).with_rules([Cage((1,), 1)])
    assert level_of(Puzzle(wrong_sum, (1, 0, 0, 0)), None, Budget()) is None


@pytest.mark.parametrize("question", [rate, level_of])
def test_a_stopped_rating_gives_no_answer(question):
    with pytest.raises(Stopped):
        question(*solved(BY_LEVEL[Level.EASY]), Budget(0))
