"""Generating. Where there is a peer, it has the same job, and the model checks the puzzles of both sides."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean

from sudoku_desktop.formats.reading import read
from sudoku_desktop.generator.generate import generate as generate_one
from sudoku_desktop.generator.generate import seeded
from sudoku_desktop.generator.recipe import Recipe, least_clues
from sudoku_desktop.logic.rating import level_of
from sudoku_desktop.logic.step import Level
from sudoku_desktop.puzzle.layout import Layout
from sudoku_desktop.puzzle.puzzle import Puzzle
from sudoku_desktop.puzzle.symmetry import Symmetry
from sudoku_desktop.rules.catalogue import rule_variants
from sudoku_desktop.runtime.batches import core_count
from sudoku_desktop.runtime.budget import Budget
from sudoku_desktop.solver.answers import Status
from sudoku_desktop.solver.questions import solve
from tests.benchmarks.inputs import digits
from tests.benchmarks.measure import Comparison, Figure, peer_module, peer_run, timed

KILLER = frozenset({"killer"})
# The most times as long as Solo that a 9×9 may take; other levels must be level with it.
SLOWER = {Level.EASY: 3, Level.MEDIUM: 1.5}
# The setting of Solo's that most often gives each of our levels; "a" is for no symmetry. Its gentlest puzzles have far
# fewer clues than a beginner's, so that level has no peer.
SOLO_LEVELS = [
    ((3, 3), Level.EASY, "3x3adb", 200, 60),
    ((3, 3), Level.MEDIUM, "3x3adi", 200, 60),
    ((3, 3), Level.HARD, "3x3ade", 200, 60),
    ((3, 3), Level.EXPERT, "3x3ade", 200, 60),
    ((3, 3), Level.EXTREME, "3x3adu", 200, 10),
    ((4, 4), Level.HARD, "4x4ada", 20, 8),
]


def ours(recipes):
    """The mean time and the puzzles, after one that loads what all of them share."""
    recipes = list(recipes)
    generate_one(Recipe(recipes[0].box, seed=0, difficulty=0.1), Budget())
    seconds, made = timed(lambda recipe: generate_one(recipe, Budget()), recipes)
    return seconds, [each.puzzle for each in made]


def batch(count, **recipe):
    return seeded(Recipe(seed=1, **recipe), count)


def theirs(program, *arguments):
    """The mean time and the puzzles, from a program that prints one to a line."""
    seconds, output = peer_run(program, *arguments)
    lines = output.split()
    return seconds / len(lines), [read(line, Budget()).games[0].puzzle for line in lines]


def solo(parameters, count):
    return theirs("sgt-solo", "--generate", count, f"{parameters}#1")


def all_unique(puzzles):
    return all(solve(puzzle, Budget()).status is Status.UNIQUE for puzzle in puzzles)


def with_level(puzzles, level):
    answers = [(puzzle, solve(puzzle, Budget())) for puzzle in puzzles]
    unique = [(puzzle, answer.solutions[0]) for puzzle, answer in answers if answer.status is Status.UNIQUE]
    return [puzzle for puzzle, solution in unique if level_of(puzzle, solution, Budget()) is level]


def mean_clues(puzzles):
    return mean(puzzle.clue_count for puzzle in puzzles)


def same_clues(work, peer, their_seconds, their_puzzles, target, **recipe):
    """We are asked for as many clues as each of the peer's puzzles has."""
    size = their_puzzles[0].size
    span = size**2 - least_clues(size)
    difficulties = (min(1, (size**2 - puzzle.clue_count - 0.5) / span) for puzzle in their_puzzles)
    seconds, puzzles = ours(Recipe(difficulty=each, seed=seed, **recipe) for seed, each in enumerate(difficulties))
    fair = all_unique(puzzles + their_puzzles) and mean_clues(puzzles) <= 1.02 * mean_clues(their_puzzles)
    remark = f"{mean_clues(puzzles):.1f} clues against {mean_clues(their_puzzles):.1f}"
    return Comparison(work, seconds, peer, their_seconds, target, fair, remark)


def generate(_):
    peer = peer_module("sudoku_mip_solver").SudokuMIPSolver
    for box, count in ((3, 3), 8), ((4, 3), 2):
        seconds, made = timed(lambda seed, box=box: peer.generate_random_puzzle(*box, random_seed=seed), range(count))
        boards = (tuple(value or 0 for row in solver.board for value in row) for solver, _ in made)
        puzzles = [Puzzle(Layout.boxed(*box), givens) for givens in boards]
        size = puzzles[0].size
        yield same_clues(f"Generate a {size}×{size}", "sudoku-mip-solver", seconds, puzzles, 50, box=box)


def few_clues(_):
    yield same_clues("Generate a 9×9", "qqwing", *theirs("qqwing", "--generate", 200, "--one-line"), None)
    yield same_clues("Generate a 25×25", "Solo 5x5adb", *solo("5x5adb", 3), 1, box=(5, 5))
    yield same_clues("Generate a 9×9 jigsaw", "Solo 9jadb", *solo("9jadb", 100), 1 / 3, variants=frozenset({"jigsaw"}))


def levels(_):
    """Solo has a scale of its own, so its time is shared among those of its puzzles that have our level."""
    seconds, puzzles = ours(batch(60, level=Level.BEGINNER))
    yield Figure("Generate a 9×9, beginner", seconds, f"{mean_clues(puzzles):.1f} clues")
    for box, level, parameters, their_count, count in SOLO_LEVELS:
        seconds, puzzles = ours(batch(count, box=box, level=level))
        their_seconds, their_puzzles = solo(parameters, their_count)
        work = f"Generate a {puzzles[0].size}×{puzzles[0].size}, {level.key}"
        met, their_met = with_level(puzzles, level), with_level(their_puzzles, level)
        remark = f"{len(met)} of {count} have the level, against {len(their_met)} of {their_count}"
        if met and their_met:
            remark += f"; {mean_clues(met):.1f} clues against {mean_clues(their_met):.1f}"
            their_seconds *= their_count / len(their_met)
            yield Comparison(
                work,
                seconds * count / len(met),
                f"Solo {parameters}",
                their_seconds,
                1 / SLOWER.get(level, 1),
                remark=remark,
            )
        else:
            yield Figure(work, seconds, remark)


def symmetric(_):
    """As the window asks for them. Solo is measured without symmetry."""
    for work, count, recipe in (
        *((f"9×9, {level.key}", 40, {"level": level}) for level in (Level.EASY, Level.MEDIUM, Level.HARD)),
        ("9×9 killer", 40, {"variants": KILLER}),
        *((f"9×9 killer, {level.key}", 10, {"variants": KILLER, "level": level}) for level in list(Level)[1:4]),
    ):
        seconds, puzzles = ours(batch(count, symmetry=Symmetry.ROTATE_180, **recipe))
        yield Figure(f"Generate a symmetric {work}", seconds, f"{mean_clues(puzzles):.1f} clues")


def rare_levels(_):
    for work, count, recipe in (
        ("Generate a 6×6, medium", 20, {"box": (3, 2), "level": Level.MEDIUM}),
        ("Generate a 9×9 killer, expert", 10, {"variants": KILLER, "level": Level.EXPERT}),
    ):
        seconds, puzzles = ours(batch(count, **recipe))
        yield Figure(work, seconds, f"{len(with_level(puzzles, recipe['level']))} of {count} met")


def killers(_):
    """Neither has givens. Fewer cages are harder to make unique, so ours may not have more."""
    their_seconds, their_puzzles = solo("3x3ka", 200)
    seconds, puzzles = ours(batch(100, variants=KILLER))
    cages, their_cages = (mean(len(puzzle.layout.rules) for puzzle in each) for each in (puzzles, their_puzzles))
    fair = all_unique(puzzles + their_puzzles) and not mean_clues(puzzles) and cages <= their_cages
    remark = f"{cages:.1f} cages against {their_cages:.1f}"
    yield Comparison("Generate a 9×9 killer", seconds, "Solo 3x3ka", their_seconds, 1 / 5, fair, remark)


def other_variants(_):
    for key in *(each.key for each in rule_variants()), "samurai":
        seconds, puzzles = ours(batch(5, variants=frozenset({key}), level=Level.MEDIUM))
        remark = f"{len(with_level(puzzles, Level.MEDIUM))} of 5 met, {mean_clues(puzzles):.0f} givens"
        yield Figure(f"Generate a 9×9 {key}, medium", seconds, remark)


def jobs(inputs):
    """By the wall clock, so the machine must be idle."""
    if core_count() < 2:
        return
    with tempfile.TemporaryDirectory() as folder:
        collection = Path(folder, "puzzles.txt")
        collection.write_text(
            "".join(digits(puzzle) + "\n" for puzzle in inputs.puzzles) * (15_000 // len(inputs.puzzles))
        )
        for work, flags in (
            ("Generate 200 hard 9×9, --jobs 2", ["--generate-only", "-n", "200", "--level", "hard", "--seed", "1"]),
            ("Solve a large collection, --jobs 2", ["-f", collection, "--json"]),
        ):
            (alone, expected), (together, output) = (_command(*flags, "--jobs", count) for count in "12")
            yield Comparison(work, together, "--jobs 1", alone, 1.6, output == expected)


def _command(*flags):
    started = time.perf_counter()
    ended = subprocess.run(
        [Path(sys.executable).with_name("sudoku-desktop-cli"), *flags], capture_output=True, check=True
    )
    return time.perf_counter() - started, ended.stdout


BENCHMARKS = [generate, few_clues, levels, symmetric, rare_levels, killers, other_variants, jobs]
