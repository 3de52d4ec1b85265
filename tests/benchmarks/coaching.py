"""Rating and hints."""

from random import Random
from statistics import quantiles

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.coach import explain, next_hint
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.rating import rate
from sudoku_desktop.logic.step import Level
from sudoku_desktop.runtime.budget import Budget
from tests.benchmarks.inputs import digits
from tests.benchmarks.measure import Comparison, cpu_seconds, peer_module, timed
from tests.benchmarks.solving import solution_of


def reaches(puzzle, path, solution):
    placed = puzzle.edited(each for step in path for each in step.place)
    return placed.givens == solution and all(solution[cell] != value for step in path for cell, value in step.remove)


def rating(inputs):
    """Each side has a scale of its own, so the ratings cannot be checked against each other."""
    sample, peer = inputs.sample(30), peer_module("hodoku").Solver()
    solution_of(sample[0])
    ours, _ = timed(lambda puzzle: rate(puzzle, solution_of(puzzle), Budget()), sample)
    theirs, _ = timed(lambda puzzle: peer.rate(digits(puzzle)), sample)
    yield Comparison(f"Solve and rate, {len(sample)} puzzles", ours, "hodoku-py", theirs, 3)


def explaining(inputs):
    sample, peer = Random(1).sample(inputs.deep, min(20, len(inputs.deep))), peer_module("hodoku").Solver()
    ours, paths = timed(lambda puzzle: list(explain(puzzle, solution_of(puzzle), Budget())), sample)
    theirs, results = timed(lambda puzzle: peer.solve(digits(puzzle)), sample)
    solutions = [solution_of(puzzle) for puzzle in sample]
    right = all(map(reaches, sample, paths, solutions))
    right &= [result.solution for result in results] == ["".join(map(str, grid)) for grid in solutions]
    plain = sum(all(step.id != "trial" for step in path) for path in paths)
    work = f"Solve and explain, {len(sample)} extreme puzzles"
    yield Comparison(work, ours, "hodoku-py", theirs, 5, right, f"{plain} with no trial")


def hints(inputs):
    """Each is asked for afresh, as the window does. Singles would flatter the figure, so they are left out."""
    seconds = []
    for puzzle in inputs.deep:
        solution = solution_of(puzzle)
        board = Board(puzzle.layout, puzzle.givens, solution, Budget())
        while board.blanks:
            started = cpu_seconds()
            steps = next_hint(puzzle, tuple(board.values), board.candidates, solution, Budget())
            seconds += [cpu_seconds() - started] * any(step.level > Level.EASY for step in steps)
            for step in steps:
                Finding(step.id, None, step.remove, step.place).apply(board)
    centile, remark = quantiles(seconds, n=20)[-1], f"the slowest took {max(seconds):.2f} s"
    yield Comparison("Next hint at 9×9, 95th centile", centile, "an allowance", 0.5, 1, remark=remark)


BENCHMARKS = [rating, explaining, hints]
