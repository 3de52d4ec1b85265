"""Rating and hints."""

from random import Random
from statistics import quantiles

from sudoku_desktop.logic.board import Board
from sudoku_desktop.logic.coach import explain, next_hint
from sudoku_desktop.logic.finding import Finding
from sudoku_desktop.logic.rating import rate
from sudoku_desktop.logic.step import Family
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.questions import solve
from tests.benchmarks.inputs import digits
from tests.benchmarks.measure import Comparison, cpu_seconds, peer_module, timed
from tests.benchmarks.solving import solution_of

PATIENCE = 10  # seconds to prove a puzzle unique
MOST_WITH_RULES = 30


def reaches(puzzle, path, solution):
    placed = puzzle.edited(each for step in path for each in step.place)
    return placed.givens == solution and all(solution[cell] != value for step in path for cell, value in step.remove)


def rated_in_full(puzzle):
    """The peer works out every step, even of an extreme puzzle, which our rating alone does not."""
    solution = solution_of(puzzle)
    return rate(puzzle, solution, Budget()), list(explain(puzzle, solution, Budget()))


def rating(inputs):
    """Each side has a scale of its own, so the ratings cannot be checked against each other."""
    sample, peer = inputs.sample(30), peer_module("hodoku").Solver()
    solution_of(sample[0])
    ours, _ = timed(rated_in_full, sample)
    theirs, _ = timed(lambda puzzle: peer.rate(digits(puzzle)), sample)
    yield Comparison(f"Solve and rate with every step, {len(sample)} puzzles", ours, "hodoku-py", theirs, 3)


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


def hint_times(puzzle):
    """Each hint is asked for afresh, as the window does, and comes with whether it was only a single."""
    answer = solve(puzzle, Budget(PATIENCE))
    if answer.status is not Status.UNIQUE or puzzle.layout.unchecked:
        return
    solution, near = answer.solutions[0], None
    board = Board(puzzle.layout, puzzle.givens, solution, Budget())
    while board.blanks:
        started = cpu_seconds()
        steps = next_hint(puzzle, tuple(board.values), board.candidates, solution, Budget(), near=near)
        yield cpu_seconds() - started, len(steps) == 1 and steps[0].family is Family.SINGLE and not steps[0].seen
        for step in steps:
            Finding(step.id, None, step.remove, step.place).apply(board)
        near = steps[-1].place[0][0] if steps[-1].place else near


def hint_row(name, puzzles, allowance, *, with_singles=True):
    times = [each for puzzle in puzzles for each in hint_times(puzzle)]
    every, harder = [seconds for seconds, _ in times], [seconds for seconds, is_single in times if not is_single]
    remark = f"{centile_95(harder):.2f} s without the singles; " * with_singles + f"the slowest took {max(every):.2f} s"
    centile = centile_95(every if with_singles else harder)
    return Comparison(f"Next hint, {name}, 95th centile", centile, "an allowance", allowance, 1, remark=remark)


def centile_95(values):
    return quantiles(values, n=20)[-1]


def hints(inputs):
    """Most of a classic puzzle's hints are singles, which would flatter its figure."""
    yield hint_row("extreme classics", inputs.deep, 0.5, with_singles=False)


def killer_hints(inputs):
    yield hint_row(f"{len(inputs.killers)} killers", inputs.killers, 0.3)


def rule_hints(inputs):
    sample = Random(1).sample(inputs.with_rules, min(MOST_WITH_RULES, len(inputs.with_rules)))
    yield hint_row(f"{len(sample)} with rules", sample, 0.3)


BENCHMARKS = [rating, explaining, hints, killer_hints, rule_hints]
