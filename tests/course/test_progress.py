from datetime import date, datetime, time, timedelta

from sudoku_desktop.course.attempts import Attempt, Mark
from sudoku_desktop.course.progress import Progress, Standing
from sudoku_desktop.course.syllabus import TRUNK, all_units

START = date(2024, 3, 1)


def attempt(technique, mark, day=0):
    return Attempt(datetime.combine(START + timedelta(day), time(20)).astimezone(), technique, mark)


def first_day_due(*attempts):
    return next((day for day in range(99) if Progress(attempts).due(START + timedelta(day))), None)


def test_a_mistake_comes_back_after_longer_and_longer_waits_until_it_is_learnt():
    attempts = [attempt("x-wing", Mark.WRONG), attempt("x-wing", Mark.RIGHT)]
    for day in 1, 4, 11:
        assert first_day_due(*attempts) == day
        attempts.append(attempt("x-wing", Mark.RIGHT, day))
    assert first_day_due(*attempts) is None


def test_another_mistake_starts_the_waits_again():
    marks = (Mark.WRONG, 0), (Mark.RIGHT, 1), (Mark.WRONG, 6)
    assert first_day_due(*(attempt("x-wing", *each) for each in marks)) == 7


def test_the_next_unit_follows_the_track_that_was_worked_on_last():
    attempts = []
    for technique, mark, expected in [
        ("last-cell", Mark.DRILLED, "last-cell"),
        ("last-cell", Mark.SOLVED, "hidden-single-in-box"),
        ("x-wing", Mark.RIGHT, "x-wing"),
        ("hidden-single-in-box", Mark.WRONG, "hidden-single-in-box"),
        ("x-wing", Mark.RIGHT, "hidden-single-in-box"),
        ("jellyfish", Mark.DRILLED, "hidden-single-in-box"),
        ("last-of-sum", Mark.SOLVED, "few-combinations"),
        (TRUNK.units[-1], Mark.SOLVED, "hidden-single-in-box"),
    ]:
        attempts.append(attempt(technique, mark))
        assert Progress(attempts).next_unit() == expected
    assert Progress(attempt(unit, Mark.KNOWN) for unit in all_units()).next_unit() is None


def test_more_drills_take_nothing_away_and_an_unknown_technique_is_passed_over():
    progress = Progress([attempt("pointing", Mark.SOLVED), attempt("pointing", Mark.DRILLED), attempt("?", Mark.WRONG)])
    assert (progress.standing("pointing"), progress.due(date.max)) == (Standing.FINISHED, [])
