"""How well the score and the time agree with players' times, measured on puzzles that they were not fitted to."""

from itertools import product
from math import exp, log
from random import Random
from statistics import correlation, linear_regression, median
from unittest.mock import patch

from sudoku_desktop.logic import effort
from sudoku_desktop.logic.rating import rate
from sudoku_desktop.runtime.budget import Budget
from tests.benchmarks.inputs import puzzle_in, records
from tests.benchmarks.measure import Figure, timed
from tests.benchmarks.solving import solution_of

FOLDS = 10
WEIGHTS = list(product((0.25, 0.5, 1.0), (0.03, 0.1, 0.3)))  # of a hidden single in a line, and of a naked single


def ranks(values):
    """Equal values share the middle of their places."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def agreement(scores, games):
    return correlation(ranks(scores), ranks([game["human"] for game in games]))


def scores_with(weights, solved):
    with patch.multiple(effort, _IN_LINE=weights[0], _NAKED=weights[1]):
        return [rate(puzzle, solution, Budget()).score for puzzle, solution in solved]


def cross_validated(games, scores):
    """Each game's seconds, from the weights and the power law that fit the games of the other folds best."""
    order, predicted = Random(1).sample(range(len(games)), len(games)), {}
    for fold in range(FOLDS):
        held_out = order[fold::FOLDS]
        others = sorted(set(order) - set(held_out))
        known = [games[index] for index in others]
        best = max(scores, key=lambda each: agreement([each[index] for index in others], known))
        power, constant = linear_regression([log(best[i]) for i in others], [log(game["seconds"]) for game in known])
        predicted |= {index: exp(constant) * best[index] ** power for index in held_out}
    return [predicted[index] for index in range(len(games))]


def players(inputs):
    for path in inputs.players:
        games = records(path)
        solved = [(puzzle, solution_of(puzzle)) for puzzle in map(puzzle_in, games)]
        seconds, scores = timed(lambda weights, solved=solved: scores_with(weights, solved), WEIGHTS)
        predicted = cross_validated(games, scores)
        error = median(abs(each / game["seconds"] - 1) for each, game in zip(predicted, games, strict=True))
        remark = f"rank correlation {agreement(predicted, games):.2f}; the time is off by a median {error:.0%}"
        yield Figure(f"Rate {len(games)} of {path.name}, cross-validated", seconds / len(games), remark)


BENCHMARKS = [players]
