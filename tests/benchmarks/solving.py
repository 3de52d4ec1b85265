"""Solving, counting and the live verdict."""

import json
import subprocess
import sys
from itertools import chain, islice
from random import Random

from sudoku_desktop.diagnosis.repairs import find_repairs
from sudoku_desktop.formats.native.writer import puzzle_object
from sudoku_desktop.generator.recipe import Recipe
from sudoku_desktop.puzzle.checking import solves
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver import questions
from sudoku_desktop.solver.answers import Status
from tests.benchmarks.inputs import digits, generated
from tests.benchmarks.measure import Comparison, Figure, peer_module, peer_run, timed

PEER = "sudoku-mip-solver"
STUBBORN = "001000000200000000003000000400000005005000600600000040007103000800000000009020000"
GRIDS = 120  # of the 288 that there are; the peer needs minutes for all of them

# The kernel's own peak for a child includes the memory of the parent that forked it, so the child reads its own.
COLD_START = """
import pathlib, re, sys
from sudoku_desktop.cli.main import main
main(["-f", "-", "--json"])
status = pathlib.Path("/proc/self/status")
print(re.search(r"VmHWM:\\s*(\\d+)", status.read_text())[1] if status.exists() else 0, file=sys.stderr)
"""


def verdict_of(puzzle):
    return questions.solve(puzzle, Budget())


def solution_of(puzzle):
    return verdict_of(puzzle).solutions[0]


def timed_verdicts(puzzles):
    verdict_of(puzzles[0])  # imports and the first model are a cost of starting, not of solving
    return timed(verdict_of, puzzles)


def verdict_seconds(puzzles):
    return timed_verdicts(puzzles)[0]


def flat(boards):
    return [tuple(chain(*board)) for board in boards]


def solve(inputs):
    puzzles = inputs.puzzles * max(1, 1000 // len(inputs.puzzles))  # enough to hide the peer's start
    ours, answers = timed_verdicts(puzzles)
    lines = "".join(digits(puzzle).replace("0", ".") + "\n" for puzzle in puzzles)
    total, output = peer_run("qqwing", "--solve", "--count-solutions", "--one-line", text=lines)
    expected = [("".join(map(str, answer.solutions[0])), answer.status is Status.UNIQUE) for answer in answers]
    printed = output.splitlines()
    agreed = expected == [(grid, "unique" in note) for grid, note in zip(printed[::2], printed[1::2], strict=True)]
    yield Comparison(f"Solve and prove unique, {len(puzzles)} puzzles", ours, "qqwing", total / len(puzzles), 1, agreed)


def solve_by_mip(inputs):
    peer, sample = peer_module("sudoku_mip_solver").SudokuMIPSolver, inputs.sample(30)
    ours, answers = timed_verdicts(sample)
    theirs, boards = timed(lambda puzzle: peer.from_string(digits(puzzle)).find_all_solutions(2), sample)
    agreed = [list(answer.solutions) for answer in answers] == [flat(each) for each in boards]
    yield Comparison(f"Solve and prove unique, {len(sample)} puzzles", ours, PEER, theirs, 50, agreed)


def many_grids(_):
    empty, peer = Puzzle.empty(Layout.boxed(2, 2)), peer_module("sudoku_mip_solver").SudokuMIPSolver
    ours, found = timed(lambda _: list(islice(questions.solutions(empty, Budget()), GRIDS)), range(20))
    theirs, (boards,) = timed(lambda limit: peer.from_string("0" * 16, 2).find_all_solutions(limit), [GRIDS])
    right = all(len({grid for grid in each if solves(empty, grid)}) == GRIDS for each in (found[0], flat(boards)))
    yield Comparison(f"Find {GRIDS} different 4×4 grids", ours, PEER, theirs, 1000, right)


def cold_start(inputs):
    command, text = [sys.executable, "-c", COLD_START], json.dumps(puzzle_object(inputs.big))
    ours, (done,) = timed(
        lambda _: subprocess.run(command, input=text, text=True, capture_output=True, check=True), [0]
    )
    status, megabytes = json.loads(done.stdout)["status"], int(done.stderr.split()[-1]) / 1024
    size = inputs.big.size
    yield Figure(f"Solve a {size}×{size} from a cold start", ours, f"{status}, {megabytes:.0f} MB")


def verdict(inputs):
    typed = [
        Puzzle(puzzle.layout, puzzle.givens[:cells] + (0,) * (len(puzzle.givens) - cells))
        for puzzle in inputs.sample(5)
        for cells in range(len(puzzle.givens) + 1)
    ]
    typed.append(Puzzle(Layout.boxed(3, 3), tuple(map(int, STUBBORN))))
    verdict_of(typed[0])
    slowest = max(timed(verdict_of, [puzzle])[0] for puzzle in typed)
    yield Comparison("Slowest verdict while typing a 9×9", slowest, "an allowance", 0.05, 1)

    rng = Random(1)
    slips = [p.edited([(cell, value % 9 + 1)]) for p in inputs.sample(10) for cell, value in [rng.choice(p.clues)]]
    yield Comparison("Repairs for one slip", timed(lambda p: find_repairs(p, Budget()), slips)[0], "an allowance", 0.1)

    recipe = Recipe(variants=frozenset({"killer"}), difficulty=0.9, seed=1)
    killers = generated(recipe, 20)
    classic = verdict_seconds(inputs.sample(200))
    yield Comparison("Verdict on a 9×9 killer", verdict_seconds(killers), "ours on a classic", classic, 1 / 20)


BENCHMARKS = [solve, solve_by_mip, many_grids, cold_start, verdict]
