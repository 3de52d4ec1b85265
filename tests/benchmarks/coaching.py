"""Rating and hints."""

from sudoku_desktop.logic.coach import explain
from sudoku_desktop.logic.rating import rate
from sudoku_desktop.puzzle.budget import Budget
from sudoku_desktop.solver.questions import solve
from tests.benchmarks.inputs import digits
from tests.benchmarks.measure import Comparison, cpu_seconds, peer_module, timed


def solution_of(puzzle):
    return solve(puzzle, Budget()).solutions[0]


def rating(inputs):
    sample, peer = inputs.sample(30), peer_module("hodoku").Solver()
    solution_of(sample[0])
    ours, _ = timed(lambda puzzle: rate(puzzle, solution_of(puzzle), Budget()), sample)
    theirs, _ = timed(lambda puzzle: peer.rate(digits(puzzle)), sample)
    yield Comparison(f"Solve and rate, {len(sample)} puzzles", ours, "hodoku-py", theirs, 3)


def hints(inputs):
    slowest = 0.0
    for puzzle in inputs.sample(10):
        steps = explain(puzzle, solution_of(puzzle), Budget())
        last = cpu_seconds()
        for _ in steps:
            now = cpu_seconds()
            slowest, last = max(slowest, now - last), now
    yield Comparison("Slowest hint at 9×9", slowest, "an allowance", 0.1, 1)


BENCHMARKS = [rating, hints]
